"""`greenroom edition`, `--edition`, and the worked example of the docs."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import greenroom
from greenroom import cli
from tests.editions.files import SAMPLES, SMALL, STANDARD, changed

PAGE = Path(__file__).parents[2] / "docs" / "host" / "editions.md"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*args):
        with pytest.raises(SystemExit) as stop:
            cli.main([*map(str, args)])
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_an_export_survives_powershell(run, name):
    """It reads a program's output in the console's code page, and redirects it as UTF-16."""
    status, out, _ = run("edition", "export", name.upper())
    Path("mine.toml").write_bytes(out.replace("\n", "\r\n").encode().decode("cp437").encode("utf-16"))
    assert (status, out.isascii()) == (0, True)
    mine, standard = greenroom.load(name, edition="mine.toml"), greenroom.load(name)
    assert mine.start(seed=1).record() == standard.start(seed=1).record()
    assert f"edition of {standard.title} that can be played" in run("edition", "check", "mine.toml")[1]


def test_every_command_that_reads_a_file_names_an_encoding_that_is_not_unicode(run):
    text = changed(SMALL["bebop"], "Seaside", "Café")
    Path("mine.toml").write_text(text, encoding="cp1252")
    simulate = ("simulate", "bebop", "--edition", "mine.toml", "--seed", 1, "--record", 0)
    record = json.loads(run(*simulate)[1])
    Path("game.json").write_text(json.dumps(record, ensure_ascii=False), encoding="cp1252")
    for command in (("edition", "check", "mine.toml"), simulate, ("replay", "game.json")):
        status, _, err = run(*command)
        assert status == 0
        assert re.fullmatch(r'Warning: \S+: .* read as Windows-1252, which gives "Café" in line .*\n', err)
    assert "Edition: Café." in run("replay", "game.json")[1]


def test_check_draws_a_board(run):
    _, out, _ = run("edition", "check", SAMPLES / "one-board.toml")
    assert "\nD         2  S2   2               3  S3   3   4  S4  S4\nE           2   2    " in out
    assert re.search(r"Normal hexes +20 +32 +41\nVIP hexes +1 +1 +1\nStages +3 +5 +6\n", out)


def test_check_warns_of_a_deadline_out_of_reach(run):
    assert "cannot reach" not in run("edition", "check", SAMPLES / "eight-bands.toml")[1]
    Path("mine.toml").write_text(changed(SMALL["rockening"], "= 30", "= 43"), encoding="utf-8")
    assert "cannot reach Deadline" in run("edition", "check", "mine.toml")[1]


def test_check_prints_any_title_on_any_console(tmp_path):
    (tmp_path / "mine.toml").write_text(changed(SMALL["bebop"], "Long", "Löng\u202e"), encoding="utf-8")
    command = [sys.executable, "-m", "greenroom", "edition", "check", tmp_path / "mine.toml"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True)
    assert b"The L?ng Pier" in done.stdout


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("edition export beebop", "Did you mean 'bebop'?"),
        ("edition check nowhere.toml", "Cannot read nowhere.toml"),
        ("edition check slip.toml", "slip.toml, line 2: There is no game 'bebob'. Did you mean 'bebop'?"),
        ("edition check nameless.toml", "one of: band-manager, bebop, rockening"),
        ("simulate rockening --edition pier.toml", "this one has 'bebop'"),
        ("simulate bebop --edition pier.toml --set board=tight --workers 2", "has no tight board"),
    ],
)
def test_a_mistake_gets_one_line(run, line, why):
    for name, game in (("pier", 'game = "bebop"'), ("slip", 'game = "bebob"'), ("nameless", "")):
        Path(f"{name}.toml").write_text(changed(SMALL["bebop"], 'game = "bebop"', game), encoding="utf-8")
    status, out, err = run(*line.split())
    assert (status, out) == (1, "")
    assert why in err.splitlines()[-1]


def test_simulate_plays_the_edition_in_other_processes(run):
    args = ("--games", 4, "--seed", 1, "--workers", 2, "--json")
    _, out, _ = run("simulate", "bebop", "--edition", SAMPLES / "one-board.toml", *args)
    # Five seats each, to claim and to book, where a Double Claim may save a turn.
    turns = json.loads(out)["turns"]
    assert 18 <= turns["min"] <= turns["max"] <= 20


def test_the_worked_example(run):
    page = PAGE.read_text(encoding="utf-8")
    text, *others = re.findall(r"(?s)```toml\n(.*?)```", page)
    Path("garage.toml").write_text(text, encoding="utf-8")
    check, simulate, mistake = re.findall(r"(?s)\$ greenroom (.*?)\n(.*?)```", page)
    assert run(*shlex.split(check[0])) == (0, check[1], "")
    assert run(*shlex.split(simulate[0]))[0] == 0
    Path("garage.toml").write_text(changed(text, '"chops"', '"chpos"'), encoding="utf-8")
    assert run(*shlex.split(mistake[0])) == (1, "", mistake[1])
    assert len(others) == 2
    for other in others:
        Path("other.toml").write_text(other, encoding="utf-8")
        assert run("edition", "check", "other.toml")[0] == 0


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_every_figure_of_an_export_has_its_source(name):
    """On its line, or in the nearest comment above it."""
    comment, was_comment = "", False
    for line in STANDARD[name].split("\nname = ")[1].splitlines()[1:]:
        if line.startswith("#"):
            comment = comment + line if was_comment else line
        elif re.match(r"\w+ = ", line):
            assert re.search("(?i)rulebook|ours|review", line.partition(" #")[2] or comment), line
        was_comment = line.startswith("#")
