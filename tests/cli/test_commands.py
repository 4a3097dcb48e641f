import json
import shlex

import pytest

import greenroom
from greenroom import cli
from greenroom.bots.arena import Series
from greenroom.games import RULES

GAME = greenroom.load("band-manager")


@pytest.fixture
def saved(tmp_path):
    def saved(text, encoding="utf-8"):
        (tmp_path / "game.json").write_text(text, encoding=encoding)
        return shlex.quote(str(tmp_path / "game.json"))

    return saved


def test_help_lists_every_command(run):
    status, out, _ = run("--help")
    assert status == 0
    assert all(
        f"\n  {command} " in out for command in ("serve", "simulate", "lab", "replay", "deck", "edition")
    )


def test_version(run):
    status, out, _ = run("--version")
    assert (status, out.split()[0], out.count(".")) == (0, "greenroom", 2)


def test_flags_without_a_command_are_for_serve(run):
    assert run("--lan --host 127.0.0.1") == (1, "", "greenroom: Give --host or --lan, not both.\n")
    assert cli._with_command([]) == ["serve"]


def test_simulate_prints_json_alone_on_standard_output(run):
    line = "simulate band-manager --players 4 --bots casual --games 3 --seed 5 --set quick=True --json"
    status, out, err = run(line)
    result = json.loads(out)
    assert (status, result["games"], result["wins"], result["endings"]) == (0, 3, {"casual": 1}, {"fans": 3})
    assert (len(result["seat_wins"]), sum(result["seat_wins"])) == (4, pytest.approx(1))
    turns = sorted(Series(GAME, 4, ["casual"], 5, {"quick": True}).match(n).turns for n in range(3))
    assert result["turns"]["median"] == turns[1]
    assert "3/3" in err


def test_simulate_reports_in_words(run):
    assert "1 game of 3 players, seed 5" in run("simulate band-manager --games 1 --seed 5")[1]


def test_simulate_and_replay_name_the_rules_version(run, saved):
    line, latest = "simulate bebop --games 2 --seed 5", RULES["bebop"].latest
    assert json.loads(run(f"{line} --json")[1])["rules"] == latest
    assert json.loads(run(f"{line} --rules 1 --json")[1])["rules"] == 1
    assert "seed 5, rules version 1" in run(f"{line} --rules 1")[1]
    file = saved(run(f"{line} --rules 1 --record 0")[1])
    assert "2 players, rules version 1" in run(f"replay {file}")[1]
    status, _, err = run(f"{line} --rules {latest + 1}")
    assert (status, f"Bebop has no rules version {latest + 1}. It has 1" in err) == (1, True)


def test_simulate_prints_the_record_of_one_game(run):
    record = json.loads(run("simulate band-manager --seed 5 --record 7")[1])
    assert record == Series(GAME, 3, ["casual"], 5).match(7).record()


def test_an_interrupt_is_quiet(run, monkeypatch):
    def interrupted(self, number):
        raise KeyboardInterrupt

    monkeypatch.setattr(Series, "result", interrupted)
    status, out, err = run("simulate band-manager --workers 1")
    assert (status, out) == (130, "")
    assert "Interrupt" not in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulat", "simulat"),
        ("simulate", "GAME"),
        ("simulate band-manger", "Did you mean 'band-manager'"),
        ("simulate band-manager --players 9", "3 to 5 players"),
        ("simulate band-manager --games 0", "--games"),
        ("simulate band-manager --bots casul", "Did you mean 'casual'"),
        ("simulate band-manager --bots casual:Dott", "no character 'Dott'"),
        ("simulate band-manager --bots casual:", "character"),
        ("simulate band-manager --players 3 --bots casual,random", "one for each"),
        ("simulate band-manager --set quick", "OPTION=VALUE"),
        ("simulate band-manager --set quick=maybe", "true or false"),
        ("simulate band-manager --set seed=1", "no option 'seed'"),
        ("simulate band-manager --edition nowhere.toml", "Cannot read nowhere.toml"),
        ("simulate band-manager --budget 0", "A budget is a number above 0"),
        ("simulate band-manager --record 3", "needs the --seed"),
        ("replay nowhere.json", "Cannot read nowhere.json"),
    ],
)
def test_a_mistake_gets_one_line(run, line, cause):
    status, out, err = run(line)
    assert (status != 0, out, err.count("\n")) == (True, "", 1)
    assert cause in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_gives_the_result(run, saved, encoding):
    match = Series(GAME, 3, ["casual"], seed=1).match(0)
    path = saved(json.dumps(match.record()), encoding)
    result = json.loads(run(f"replay {path} --json")[1])
    assert (result["scores"], result["winners"]) == (list(match.scores), list(match.winners))
    assert f"Ended by fans after {match.turns} turns" in run(f"replay {path}")[1]


def test_replay_shows_the_names_that_a_record_keeps(run, saved):
    record = GAME.start(3, seed=1).record()
    assert "names" not in json.loads(run(f"replay {saved(json.dumps(record))} --json")[1])
    path = saved(json.dumps({**record, "names": ["[red]Ana", " Ben\n B ", "Cy"]}))
    assert json.loads(run(f"replay {path} --json")[1])["names"] == ["[red]Ana", "Ben B", "Cy"]
    rows = [line.split() for line in run(f"replay {path}")[1].splitlines()[-3:]]
    assert rows == [["0", "[red]Ana", "0"], ["1", "Ben", "B", "0"], ["2", "Cy", "0"]]


def test_replay_shows_an_unfinished_game_and_its_text_safely(run, saved):
    record = GAME.start(3, seed=1).record()
    record["edition"]["name"] = "[red]\u202e Mine"
    status, out, _ = run(f"replay {saved(json.dumps(record))}")
    assert status == 0
    assert "Edition: [red] Mine." in out
    assert "waiting for seat 0, 1, 2" in out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ('{\n"format": }', "line 2, column 11"),
        ('{"\\u001b[2J": 1, "\\u001b[2J": 2}', "x1b[2J"),
        ('{"format": NaN}', "not a Greenroom record"),
        ("[]", "not a Greenroom record"),
        ('{"format": 1, "format": 2}', "given twice"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_replay_names_what_is_wrong_with_a_file(run, saved, text, cause):
    status, out, err = run(f"replay {saved(text)}")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
