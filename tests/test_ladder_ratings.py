"""The script that fits the levels' ratings."""

import json

import pytest

import greenroom
from greenroom.kernel.game import rules_of
from scripts import ladder_ratings as script


def test_the_fit_finds_the_ratings_that_made_the_wins():
    """400 points are odds of 10 to 1, for each seat."""
    tally = {
        "casual beginner": {"wins": [10_000, 1_000]},
        "expert casual expert": {"wins": [10_000, 1_000, 10_000]},
    }
    fitted = script.fit(tally, ["beginner", "casual", "expert"])
    assert fitted == {"beginner": (600, 11), "casual": (1000, 0), "expert": (1400, 11)}


def test_a_run_that_is_resumed_plays_the_games_of_one_that_is_not():
    wanted = ["casual random"]
    game, whole, resumed = greenroom.load("bebop"), {}, {}
    assert len([*script.add_games(game, whole, wanted, 2)]) == 2
    assert [len([*script.add_games(game, resumed, wanted, games)]) for games in (1, 2, 2)] == [1, 1, 0]
    assert resumed == whole == {"casual random": {"games": 2, "wins": [2, 0]}}


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_the_ratings_are_those_of_the_kept_games_and_rise_with_the_ladder(name):
    ratings = rules_of(game := greenroom.load(name)).ratings
    fitted = script.fit(json.loads(script.TALLIES.read_text())[name], list(ratings))
    assert ratings == pytest.approx({level: rating for level, (rating, _) in fitted.items()}, abs=1)
    assert sorted(ratings, key=ratings.get) == [it for it in script.ladder(game) if it in ratings]
