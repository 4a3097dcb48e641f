"""Edition files as editors save them."""

import codecs

import pytest

import greenroom
from greenroom.kernel.editions.toml_text import line_of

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
        (b"", "utf-16-le"),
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


def test_an_encoding_that_is_not_unicode_is_named_in_a_warning(tmp_path):
    with pytest.warns(UnicodeWarning, match='édition.toml: .* read as Windows-1252, which gives "Café"'):
        game = load(tmp_path, TEXT.encode("cp1252"))
    assert game.start().record()["edition"]["passion"]["titles"][0] == "Café Rage"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text",
    [f"```toml\n{TEXT}```\n", TEXT.replace(" = ", "\xa0=\xa0"), TEXT + "\x1a", "\ufeff\ufeff" + TEXT],
    ids=["fence", "no-break spaces", "ctrl-z", "two marks"],
)
def test_what_pasting_and_old_tools_add_is_ignored(tmp_path, text):
    assert load(tmp_path, text)._rules.edition == load(tmp_path, TEXT)._rules.edition


BAD = [
    ("format = 1\n# Ночные совы".encode("cp1251"), "this one has none. .* read as Windows-1251"),
    ("format = 1\n# Café\n# Café".encode()[:-1], "line 3: this is not UTF-8"),
    (bytes(range(256)), "not plain text"),
    ("", "is empty.*format = 1"),
    ("#" * 2_000_001, "2,000,000 bytes at most"),
    ("format = 1\ngame = ", "not valid TOML"),
    ("format = 1\ngame = “bebop”", "line 2, column 8: .*straight quotes"),
    ("format = 1\ngame = bebop", "line 2, column 8: .*Text goes in quotes"),
    ("a = [\n1\n2]", "line 3, column 1: .*A comma"),
    ("a = " + "[" * 5000, "nested too deeply"),
    ("a." * 900_000 + "a = 1", "line 1: too many dots"),
    (TEXT.replace("format = 1", "format = 2"), "needs a newer Greenroom"),
    (TEXT.replace("format = 1", 'format = "1"'), "starts with the line format = 1, without quotes"),
    (TEXT.replace("format = 1", "fromat = 1"), "no key 'fromat'. Did you mean 'format'"),
    (TEXT.replace('"band-manager"', '"bebop"'), "this one has 'bebop'"),
    (TEXT.replace("hand_limit", "handlimit"), "no key 'handlimit'. Did you mean 'hand_limit'"),
    (TEXT.replace("hand_limit = 7", "hand_limit = 7\nHand_Limit = 8"), "hand_limit is given twice"),
    (TEXT.replace("hand_limit = 7", ""), "hand_limit is missing"),
    (TEXT + "hand_limit = 7", "hand_limit belongs above the first"),
    (TEXT.replace("= 27", '= "27"'), "fans_to_win must be a whole number, not the text '27'"),
    (TEXT.replace('"hype"', '"Hyep"', 1), "suit: there is no name 'Hyep'. Did you mean 'hype'"),
    (TEXT.replace("= 27", "= 27.5"), "fans_to_win must be a whole number, not 27.5"),
    (TEXT.replace("= 27", "= nan"), "whole number, not nan"),
    (TEXT.replace("= 27", "= true"), "whole number, not true"),
    (TEXT.replace("= 27", "= 0x" + "f" * 5000), "not a huge number"),
    (TEXT.replace('"Standard"', "2024-01-01"), "name must be text in quotes, not 2024-01-01"),
    (TEXT.replace("= 27", "= " + "[" * 250 + "]" * 250), "fans_to_win must be a whole number, not a list"),
    (TEXT.replace("titles = [", "titles = [" + "1," * 10_000, 1), "entries must be 0 to 10000"),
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


PLACES = """\
a = 1.5  # [not] a "heading"
"b.c" = [
  [1, 2],  # ]
  { d = "]#", e.f = 1979-05-27 07:32:00 },
]
[[pile]]
text = '''

first
  [second]
'''
[[pile]]
g = 1
[pile.inner]
h = "\\""
i = 2
"""


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (("a",), 1),
        (("b.c", 0, 1), 3),
        (("b.c", 1, "e", "f"), 4),
        (("pile", 0, "text"), 7),
        (("pile", 0, "text", 1), 10),
        (("pile", 1, "g"), 13),
        (("pile", 1, "absent"), 12),
        (("pile", 1, "inner", "i"), 16),
        (("absent",), None),
    ],
)
def test_the_line_of_a_value(keys, line):
    assert line_of(PLACES, keys) == line
