import json
import subprocess
import sys

import pytest

from greenroom.cli import main
from tests.decks.shapes import HEADER, SAMPLES


@pytest.fixture
def check(capsys, tmp_path):
    def run(text, *flags, encoding="utf-8"):
        (file := tmp_path / "deck.csv").write_text(text, encoding)
        with pytest.raises(SystemExit) as stop:
            main(["deck", "check", str(file), *flags])
        return stop.value.code, *capsys.readouterr()

    return run


def test_json(check):
    status, out, _ = check((SAMPLES / "clean.csv").read_text("utf-8"), "--json")
    expected = json.loads((SAMPLES / "expected.json").read_bytes())
    expected["cards"] = [card | {"genres": [], "flavour": ""} for card in expected["cards"]]
    assert (status, json.loads(out)) == (0, expected)


def test_columns_are_matched_by_number_or_header(check):
    text = "Band,Folk,Gigs,Wins\nMoss,Cy (keys),5,1"
    status, out, err = check(text)
    assert (status, out) == (1, "")
    assert "Column 2 (Folk) as ignore: Cy (keys)" in err
    status, out, _ = check(text, "--column", "2=members", "--column", "gigs=fights")
    assert status == 0
    assert "Moss: 5 fights, 1 win. Cy (keys)" in out
    assert "No columns have the header 'x'" in check(text, "--column", "x=band")[2]


@pytest.mark.parametrize(
    "text", [HEADER + "A\x1b[2J,B,1,0", "Band,\x1b[2J\nA,\x9b2J", HEADER + "A\u202e,B,1,0"]
)
def test_a_files_text_cannot_drive_the_terminal(check, text):
    _, out, err = check(text, "--encoding", "utf-8")  # detection alone would refuse these as binary
    assert "A" in out + err
    assert not set("\x1b\x9b\u202e") & set(out + err)


def test_a_guessed_encoding_is_named_and_another_can_be_chosen(check):
    text = "Band,Folk,Počet,Wins\nČechomor,Jan,5,1"
    flags = ("--column", "folk=members", "--column", "3=fights")
    assert "Warning: The file is not Unicode, and was read as" in check(text, *flags, encoding="cp1250")[1]
    flags = ("--column", "folk=members", "--column", "počet=fights", "--encoding", "windows-1250")
    status, out, _ = check(text, *flags, encoding="cp1250")
    assert (status, "Warning" in out) == (0, False)
    assert "from Windows-1250 text" in out
    assert "Čechomor: 5 fights" in out
    status, _, err = check(text, "--encoding", "base64")
    assert (status, "There is no text encoding 'base64'" in err) == (1, True)


@pytest.mark.parametrize(
    ("text", "flag", "card"),
    [
        (HEADER + "Elk,Di,1,2\nMoss,Cy,5,1", "--skip-bad-rows", "Moss: 5 fights, 1 win. Cy"),
        ("Artist,Fights,Wins\nMoss,5,1", "--solo", "Moss: 5 fights, 1 win. Moss"),
    ],
)
def test_a_refusal_offers_the_flag_that_gets_past_it(check, text, flag, card):
    status, _, err = check(text)
    assert (status, f"add {flag}." in err) == (1, True)
    status, out, _ = check(text, flag)
    assert (status, card in out) == (0, True)


def test_other_commands_do_not_load_the_importer():
    code = "import sys, greenroom.cli; greenroom.load('bebop'); "
    code += "print({'greenroom.decks', 'python_calamine', 'chardet'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
