import pytest

from greenroom.server.rooms.core.names import normalised, told_apart
from tests.tables.fake_table import refused

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
REAL = [
    *("Ann", "Mary-Jane O’Neil", "J.", "Zoë", "Nguyễn Thị", "Gal·la", "Мария", "Σοφία", "さくら", "李雷"),
    *("ジョン・レノン", "민준", "محمد", "שָׂרָה", "प्रिया", "สมชาย", "ሰላም", "7", "علی\u200cرضا", "ශ්\u200dරී"),
    *("🎸", "Bo ❤\ufe0f", "👩🏽\u200d🎤", f"Isla {SCOTLAND}", "🇯🇵", "\U0001fa77 Cy 🥁"),
]


@pytest.mark.parametrize("name", REAL)
def test_a_real_name_is_kept_as_it_is(name):
    assert normalised(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Ann \u00a0 Lee ", "Ann Lee"), ("Ａｎｎ", "Ann"), ("Zoe\u0308", "Zoë"), ("A\u200dnn\ufe0f", "Ann")],
)
def test_a_name_has_one_spelling(typed, kept):
    assert normalised(typed) == kept


@pytest.mark.parametrize(
    "name",
    [
        *("", " ", "\u00a0", "\u3000", "\u200b", "\u200d", "\u2060", "\ufeff", "\u00ad", "\ufe0f", "\u034f"),
        *("\u3164", "\uffa0", "\u115f", "\u2800\u2800", "\U0001d159", "\U000e0041", "\u0301", "."),
        *("Ann\u200b", "\u202ennA", "Ann\nBo", "\ufdfa\ufdfa"),
    ],
    ids=ascii,
)
def test_one_that_looks_blank_hides_something_or_grows_too_long_is_refused(name):
    with refused("bad_name"):
        normalised(name)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *(("Ann", "Ann"), ("Ann", "ANN"), ("Ann", "\u0410nn"), ("Ann", "A nn"), ("Ann", "Ann\u2800")),
        *(("Bill", "BiII"), ("Sam", "Sarn"), ("Bo", "B0"), ("O'Neil", "O’Neil"), ("❤", "❤\ufe0f")),
        *(("カナ", "力ナ"), ("Петя", "\u03a0етя"), ("علي", "عل\u06cc"), ("Ann", "You")),
    ],
)
def test_a_look_alike_gets_a_number(first, second):
    assert told_apart(second, [first]) == f"{second} 2"


@pytest.mark.parametrize(("first", "second"), [("Ann", "Anna"), ("Al", "Ai"), ("José", "Jose"), ("🎸", "🥁")])
def test_a_name_that_looks_different_gets_none(first, second):
    assert told_apart(second, [first]) == second


def test_the_number_is_free_and_fits():
    assert told_apart("Ann", ["Ann", "ann2"]) == "Ann 3"
    assert told_apart("x" * 32, ["x" * 32]) == "x" * 29 + " 2"
