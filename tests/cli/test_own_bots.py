"""`--bots package.module:name` in `simulate` and `lab`."""

import json
import textwrap
from pathlib import Path

import pytest

from greenroom.bots.ranking import rating
from greenroom.games import RULES
from greenroom.kernel.errors import IllegalMove

AT_RANDOM = """
    import random

    def choose(view):
        print("thinking")
        return random.choice(view.legal)
"""
FAILS_NOW_AND_THEN = """
    import random

    def choose(view):
        if random.random() < 0.01:
            raise KeyError(view.turns)
        return [view.legal[0]]
"""
CASUAL = """
    import greenroom

    bot = greenroom.bot(greenroom.load("bebop"), "casual", seed=1)
"""


def how_to_repeat(errors):
    return textwrap.dedent(errors.split("decision:\n\n")[1].split("\n\n")[0])


def test_a_seed_repeats_a_bot_that_draws_from_random_in_any_number_of_workers(run, own_bot):
    own_bot(AT_RANDOM)
    line = "simulate bebop --bots mine:choose,random --games 6 --seed 3 --json"
    status, out, err = run(line)
    assert (status, set(json.loads(out)["wins"])) == (0, {"mine:choose", "random"})
    assert "thinking" in err
    assert run(f"{line} --workers 2")[1] == out


def test_it_is_rated_against_levels_of_the_ladder_as_they_were_measured(run, own_bot):
    own_bot(CASUAL)
    line = "simulate bebop --games 2 --seed 1 --bots mine:bot.choose"
    assert "mine:bot.choose has a rating of at least " in run(f"{line},beginner")[1]
    [found] = json.loads(run(f"{line},beginner --json")[1])["ratings"].values()
    # Wilson's interval for two wins in two games starts at 0.342.
    least = RULES["bebop"].ratings["beginner"] - 113
    assert found == {"value": None, "interval": [pytest.approx(least, abs=1), None]}
    for unrated in ("", ",random", ",beginner --rules 1", ",beginner --budget 2"):
        assert json.loads(run(f"{line}{unrated} --json")[1])["ratings"] == {}


@pytest.mark.parametrize(
    ("share", "own_seats", "others", "expected"),
    [(0.5, 1, [900], 900), (10 / 11, 1, [900], 1300), (0.25, 1, [700] * 3, 700), (0.5, 2, [600] * 2, 600)],
)
def test_an_even_share_is_an_equal_rating_and_odds_of_ten_are_400_more(share, own_seats, others, expected):
    found = rating(share, 100, own_seats, others)
    assert found.interval[0] < found.value == expected < found.interval[1]


@pytest.mark.parametrize("workers", [1, 2])
def test_an_exception_comes_with_the_view_and_the_seed_that_repeat_it(run, own_bot, workers):
    own_bot(FAILS_NOW_AND_THEN)
    line = "simulate bebop --bots mine:choose,random --seed 3"
    status, out, err = run(f"{line} --games 40 --workers {workers}")
    last = err.splitlines()[-1]
    assert (status, out) == (1, "")
    assert 'mine.py", line 6, in choose' in err
    assert "own.py" not in err
    with pytest.raises(KeyError) as again:
        exec(how_to_repeat(err), {})
    assert f"raised KeyError: {again.value}. That was game" in last
    repeat = last.partition("simulate repeats it with --seed 3 ")[2].rstrip(".")
    assert run(f"{line} {repeat}")[2].splitlines()[-1] == last


@pytest.mark.parametrize(
    ("returned", "said"),
    [
        ("None", "returned None. A move is an action"),
        ("[]", "returned []. A move"),
        ("17", "returned 17. A move"),
        ("{'type': 'keep_dice'}", "returned {'type': 'keep_dice'}. A move"),
        ("greenroom.bebop.actions.KeepDice()", "which is illegal."),
        ("greenroom.rockening.actions.EndTurn()", "which is illegal."),
        ("exit(0)", "raised SystemExit"),
    ],
)
def test_a_wrong_move_is_named(run, own_bot, returned, said):
    own_bot(f"import greenroom\nfrom sys import exit\nchoose = lambda view: {returned}")
    status, _, err = run("simulate bebop --bots mine:choose --seed 1")
    assert status == 1
    assert said in err.splitlines()[-1]
    assert "--seed 1 --record 0" in err
    assert IllegalMove.__name__ not in err


@pytest.mark.parametrize(
    ("source", "name", "said"),
    [
        (
            "",
            "expret:Dot",
            "There is no bot level 'expret'. Did you mean 'expert'? Nor is there such a module",
        ),
        ("", "mine.py", "A bot of your own is written package.module:name."),
        ("", "mine.py:choose", "with no path or .py"),
        ("", "./mine:choose", "with no path or .py"),
        ("", "mine:", "is written package.module:name"),
        ("", "mine:choose", "module 'mine' has no attribute 'choose'"),
        ("\nimport no_such_library", "mine:choose", "No module named 'no_such_library' ("),
        ("\n\n1 / 0", "mine:choose", "mine.py, line 3)"),
        ("def choose(view) pass", "mine:choose", "SyntaxError"),
        ("choose = 3", "mine:choose", "must be a function from a view to a move"),
        (CASUAL, "mine:bot", "Try mine:bot.choose."),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(run, own_bot, source, name, said):
    own_bot(source)
    status, _, err = run(f"simulate bebop --bots {name}")
    assert (status, err.count("\n")) == (1, 1)
    assert said in err


def test_the_lab_reports_on_it_and_never_mixes_the_games_of_two_versions(run, own_bot):
    own_bot(FAILS_NOW_AND_THEN.replace("0.01", "0.004"))
    line = "lab bebop --bots mine:choose,random --games 12 --seed 3 --workers 1 --out report.html"
    status, _, err = run(line)
    assert (status, "games are kept" in err) == (1, True)
    with pytest.raises(KeyError):
        exec(how_to_repeat(err), {})
    own_bot(AT_RANDOM)
    assert "an unfinished run with another version of your bot" in run(line)[2]
    Path("report.progress").unlink()
    assert run(line)[0] == 0
    assert "mine:choose" in Path("report.html").read_text(encoding="utf-8")
