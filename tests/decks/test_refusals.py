from collections import Counter
from random import Random

import pytest

from greenroom.decks import MAX_BYTES, MAX_ROWS, BadDeck, Column, UnclearColumns, read_deck
from greenroom.games.rockening.edition.cards import fault_of
from tests.decks.shapes import HEADER, MOSS, READABLE_SAMPLES, ROWS, SAMPLES, book, saved


def refusal(data, kind=BadDeck, **options):
    with pytest.raises(kind) as caught:
        read_deck(data, **options)
    return caught.value


def test_a_fault_names_row_band_and_cause():
    data = (SAMPLES / "refused-more-wins-than-fights.csv").read_bytes()
    assert str(refusal(data)) == 'Row 3: "Café Détour" has more wins (12) than fights (7).'


def test_several_faults_come_at_once_with_the_spreadsheets_row_numbers():
    faults = refusal(f'Mine\n\n{HEADER}A,"Ann\nBo",1,2\nB,,1,0\n,Cy,2,0\n' + "D,Di,x,0\n" * 9).faults
    assert faults[:3] == (
        'Row 4: "A" has more wins (2) than fights (1).',
        'Row 5: "B" has no members.',
        "Row 6: the band has no name.",
    )
    assert faults[10:] == ("And 2 more.",)


def test_a_bad_row_does_not_spoil_the_members_under_it():
    assert len(refusal("Band,Member,Fights,Wins\nOwls,Ann,x,0\n,Bo").faults) == 1


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        *((f'{HEADER}A,Ann,"{n}",0', f'"{n}" for fights') for n in ("-1", "2.5", "1.234", "2,000", "#REF!")),
        (HEADER + "A,Ann,,2", "wins (2) but no number of fights"),
        (HEADER + "Soup, Interrupted,Ann,3,1", "put it in quotes"),
        ("band,fights,wins,members\nA,3,1,Ann, Bo", "put it in quotes"),
        (HEADER + 'A,"Ann,3,1\nB,Bo,1,0', "Row 2 opens a quotation mark"),
        ("Band,Members,Genre\nA,Ann (bass, drums)", "bracket without its partner"),
        (HEADER + "A\x1b[2J,Ann,3,1", '"A\ufffd[2J" has a control character'),
        (HEADER + "A\0,Ann,3,1", "Line 2 has a NUL"),
        ("Band,Member,Fights,Wins\nA,Ann,3,1\nA,Bo,4,1", 'Row 3: "A" has 4 for fights here, but 3 in row 2'),
        ("Band,Members,Fights,Wins,Losses\nA,Ann,3,2,2", "more wins and losses (4) than fights (3)"),
        ("Band\tMembers\tRoles\nA\tAnn, Bo\tbass, keys, drums", "do not pair off"),
        ("Band,Members,Record\nA,Ann,2024-03-09", "write wins and losses"),
        ('[{"band": "A", "members": [{"who": "Ann"}]}]', 'no "name"'),
        (HEADER, "no cards"),
        (b"", "empty"),
        ('[{"band": "A" "wins": 1}]', "Line 1, column 15"),
        ('[{"band": "A", "band": "B"}]', "given twice"),
        ('[{"band": {"x": 1}, "members": "Ann"}]', "list or object"),
        ("[" * 5000, "nested too deeply"),
        ('{"format": "greenroom-deck", "version": 2, "cards": []}', 'version "2"'),
        ("Band,Members,Greenroom format\nA,Ann,2", "newer Greenroom"),
        (f"{HEADER}Café,Zoé,1,0\nMoss".encode("utf-16")[:-1], "line 3: this is not UTF-16"),
        (bytes(range(256)), "not plain text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_refusals_name_the_cause(data, cause):
    assert cause in str(refusal(data))


def test_the_limits():
    assert "20 MB" in str(refusal(b"x" * (MAX_BYTES + 1)))
    assert "20 MB" in str(refusal("é" * (MAX_BYTES // 2 + 1)))
    assert "100,000 rows" in str(refusal(HEADER + "A,B,1,0\n" * (MAX_ROWS + 1)))
    assert "100,000 rows" in str(refusal("[" + "{}," * 2 * MAX_ROWS + "{}]"))
    assert "100,000 cards" in str(refusal("band,members,copies\nA,Ann,999999999"))


@pytest.mark.parametrize(
    ("text", "doubt", "answer"),
    [
        ("Moss,Cy Orr (keys),5,0", "No row names", {0: "band", 1: "members", 2: "fights", 3: "wins"}),
        ("A,B,C,D\nMoss,Cy Orr (keys),5,0", "band's name", {0: "band", 1: "members", 2: "fights", 3: "wins"}),
        ("Band,Members,Gigs,Wins\nMoss,Cy Orr (keys),5,0", 'column 3 ("Gigs")', {2: "fights"}),
        ("Band,Members,Fights,Trophies\nMoss,Cy Orr (keys),5,0", "holds the wins", {3: "wins"}),
        ("Band,Members,Fights,Won,Wins\nMoss,Cy Orr (keys),5,1,0", 'Which column is "Wins"', {4: "wins"}),
        ("Band,Artist,Members,Fights,Wins\nX,Moss,Cy Orr (keys),5,0", "Band name", {1: "band"}),
        ("Band,Members,Player,Fights,Wins\nMoss,Cy Orr (keys),Di,5,0", "holds the members?", {2: "ignore"}),
        ("Band,Folk,Fights,Wins\nMoss,Cy Orr (keys),5,0", "holds the members", {1: "members"}),
        ("Band,Bass,Van,Keys,Fights,Wins\nMoss,,Red,Cy Orr,5,0", '("Van") is a role', {2: "ignore"}),
    ],
)
def test_unclear_columns_are_for_the_person_to_match(text, doubt, answer):
    assert doubt in str(refusal(text, UnclearColumns))
    assert read_deck(text, columns=answer).cards == (MOSS,)


def test_unclear_columns_come_with_samples():
    assert refusal("Band,Folk\nA,Ann\nB,\nC,Cy", UnclearColumns).columns == (
        Column(0, "Band", ("A", "B", "C"), "band"),
        Column(1, "Folk", ("Ann", "Cy"), "ignore"),
    )


def test_a_bad_match_is_refused():
    assert "Did you mean 'wins'" in str(refusal(HEADER + "A,B,1,0", columns={3: "win"}))
    assert "4 columns" in str(refusal(HEADER + "A,B,1,0", columns={4: "wins"}))


FILES = {name: (SAMPLES / name).read_bytes() for name in READABLE_SAMPLES} | {"xlsx": saved(book(Deck=ROWS))}


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_refused_with_a_cause_or_keeps_its_other_cards(name):
    data, rng, outcomes = FILES[name], Random(name), Counter()
    whole = read_deck(data).cards
    for _ in range(60):
        start = rng.randrange(len(data))
        patch = rng.choice([b'"', b"[", b"\n", b",", b"{}", b"x", b"", rng.randbytes(2)])
        try:
            cards = read_deck(data[:start] + patch + data[start + rng.randrange(4) :]).cards
        except BadDeck as bad:
            outcomes["refused"] += 1
            faults = bad.faults
        else:
            outcomes["read"] += 1
            assert cards
            assert not any(map(fault_of, cards))
            outcomes["mostly unchanged"] += len(set(whole) - set(cards)) <= 1
            continue
        assert faults
        assert all(fault.endswith((".", "?")) for fault in faults), faults
    assert outcomes["refused"] > 0
    # A workbook's checksums catch nearly all damage. In text, most damage stays within one card.
    assert name == "xlsx" or outcomes["mostly unchanged"] > max(10, outcomes["read"] * 0.6), outcomes
