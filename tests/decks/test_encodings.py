"""A deck's bytes become the right text, or the person is told which encoding was guessed."""

import pytest

from greenroom.decks import BadDeck, UnclearColumns, read_deck
from tests.decks.shapes import HEADER


def deck(band, member="Ann"):
    return f"{HEADER}{band},{member},1,0\n"


@pytest.mark.parametrize("band", ["Owls", "é", "Čechomor", "夜の梟", "A+B-C", "<meta charset=koi8-r>"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_read_without_a_warning(encoding, band):
    imported = read_deck(deck(band).encode(encoding))
    assert (imported.cards[0].band, imported.encoding, imported.warnings) == (band, None, ())


@pytest.mark.parametrize(
    ("encoding", "band", "member"),
    [
        ("Windows-1252", "Größenwahn’s Café", "Søren Muñoz"),
        ("Windows-1250", "Żółte Łodzie", "Jiří Dvořák"),
        ("Windows-1251", "Ночные совы", "Иван Петров"),
        ("CP932", "夜のふくろう", "山田たろう"),
    ],
)
def test_another_encoding_is_detected_and_named(encoding, band, member):
    imported = read_deck(deck(band, member).encode(encoding))
    [card], [warning] = imported.cards, imported.warnings
    assert (card.band, card.members[0].name, imported.encoding) == (band, member, encoding)
    assert f'read as {encoding}, which gives "{band.split()[0]}" in line 2' in warning


@pytest.mark.parametrize(
    ("encoding", "band"), [("Windows-1250", "Čechomor"), ("Mac-Roman", "Café Détour"), ("CP850", "Größe")]
)
def test_a_guess_that_may_be_wrong_is_named_and_can_be_replaced(encoding, band):
    data = deck(band).encode(encoding)
    guessed = read_deck(data)
    assert f"read as {guessed.encoding}" in guessed.warnings[0]
    chosen = read_deck(data, encoding=encoding.lower())
    assert (chosen.cards[0].band, chosen.encoding, chosen.warnings) == (band, encoding, ())


def test_a_file_of_two_encodings_shows_the_garbled_word():
    data = deck("Café").encode() + "Größe,Jo,1,0".encode("cp1252")
    assert '"CafÃ©" in line 2' in read_deck(data).warnings[0]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    text = HEADER + (" " * 1000 + "\n") * 300 + "Café,Zoé,1,0\n"
    assert read_deck(text.encode(encoding)).cards[0].band == "Café"


def test_a_short_file_may_end_with_ctrl_z():
    assert read_deck(deck("Café").encode() + b"\x1a").cards[0].band == "Café"


def test_a_refusal_names_the_guess_too():
    with pytest.raises(BadDeck, match=r"more wins .*\n.* read as Windows-1252"):
        read_deck(f"{HEADER}Café,Zoé,1,2".encode("cp1252"))
    with pytest.raises(UnclearColumns, match="read as Windows-1252") as unclear:
        read_deck("Café,Zoé,1,0".encode("cp1252"))
    assert unclear.value.encoding == "Windows-1252"


@pytest.mark.parametrize(
    "name", ["klingon", "", "base64", "rot13", "zlib", "punycode", "unicode_escape", "a\0"]
)
def test_a_name_that_is_no_text_encoding_is_refused(name):
    with pytest.raises(BadDeck, match="There is no text encoding"):
        read_deck(deck("Owls").encode(), encoding=name)


def test_a_chosen_encoding_that_does_not_fit_names_the_line():
    with pytest.raises(BadDeck, match=r"line 2: this is not UTF-8 text\. Choose another"):
        read_deck(deck("Café").encode("cp1252"), encoding="utf8")
