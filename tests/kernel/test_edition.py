"""Edition files as editors save them."""

import codecs

import pytest

import greenroom

GAME = greenroom.load("band-manager")
TEXT = GAME._rules.standard_edition.read_text(encoding="utf-8").replace("Spite", "Café Rage")


def load(tmp_path, content):
    path = tmp_path / "my édition.toml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return greenroom.load("band-manager", edition=str(path))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_encodings_and_line_ends(tmp_path, mark, encoding, newline):
    game = load(tmp_path, mark + TEXT.replace("\n", newline).encode(encoding))
    expected = GAME.start().record()["edition"]
    expected["passion"]["titles"][0] = "Café Rage"
    assert game.start().record()["edition"] == expected


BAD = [
    (b"format = 1\n# Caf\xe9", "line 2: this is not UTF-8"),
    (TEXT.encode("utf-16-le").replace(b"\xe9", b"e"), "Save the file as UTF-8"),
    ("", "format = 1"),
    ("format = 1\ngame = ", "not valid TOML"),
    ("a = " + "[" * 5000, "not valid TOML"),
    (TEXT.replace("format = 1", "format = 2"), "needs a newer Greenroom"),
    (TEXT.replace("format = 1", 'format = "1"'), "starts with the line"),
    (TEXT.replace('"band-manager"', '"bebop"'), "this one has 'bebop'"),
    (TEXT.replace("hand_limit", "handlimit"), "handlimit: there is no such field"),
    (TEXT.replace("= 27", '= "27"'), "fans_to_win: .*integer"),
    (TEXT.replace('"hype"', '"Hype"', 1), "suit: .* or 'gear', not 'Hype'"),
    (TEXT.replace("= 27", "= 27.5"), "fans_to_win: .*integer"),
    (TEXT.replace("= 27", "= nan"), "Bad edition"),
    (TEXT.replace('"Standard"', "2024-01-01"), "date"),
]


@pytest.mark.parametrize(("content", "why"), BAD, ids=[why for _, why in BAD])
def test_a_bad_file_is_named_with_its_fault(tmp_path, content, why):
    with pytest.raises(greenroom.BadEdition, match=f"my édition.toml.*{why}"):
        load(tmp_path, content)


@pytest.mark.parametrize("name", ["missing.toml", ".", "nul\0.toml"])
def test_a_path_that_cannot_be_read(tmp_path, name):
    with pytest.raises(greenroom.BadEdition, match="Cannot read"):
        greenroom.load("band-manager", edition=tmp_path / name)


def test_a_record_replays_without_its_edition_file(tmp_path):
    record = load(tmp_path, TEXT.replace("count = 24", "count = 4")).start().record()
    (tmp_path / "my édition.toml").unlink()
    assert greenroom.replay(record).view(None).fan_deck == 40
