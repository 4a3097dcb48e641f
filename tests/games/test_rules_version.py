"""A match keeps the rules version that it was set up under, and no two versions share a cache."""

import copy
import gc
import pickle
import weakref

import pytest

import greenroom
from greenroom.games import RULES
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.match import state_of
from greenroom.kernel.rules import BaseRuleset, cached_per_ruleset
from tests.versions import each_version

each_game = pytest.mark.parametrize("name", RULES)


def pickled(value):
    return pickle.loads(pickle.dumps(value))


CONTINUATIONS = {
    "itself": lambda game, match: match,
    "copy": lambda game, match: match.copy(),
    "deepcopy": lambda game, match: copy.deepcopy(match),
    "pickle": lambda game, match: pickled(match),
    "imagine": lambda game, match: game.imagine(match.view(0), seed=1),
    "imagine with a pickled game": lambda game, match: pickled(game).imagine(match.view(0), seed=1),
    "replay": lambda game, match: greenroom.replay(match.record()),
}


@each_version
@pytest.mark.parametrize("how", CONTINUATIONS)
def test_the_rules_code_sees_the_version_of_its_match(name, rules, how):
    game = greenroom.load(name, rules=rules)
    match = game.start(seed=1)
    seat = match.actors()[0]
    match.play(seat, match.legal(seat)[0])
    assert match.record()["rules"] == rules
    assert state_of(CONTINUATIONS[how](game, match)).ruleset.version == rules


@each_game
def test_the_default_is_the_latest_with_any_edition(name):
    edition = RULES[name].standard_edition
    games = (greenroom.load(name), greenroom.load(name, edition), greenroom.load(name, edition, rules=1))
    assert [game.start(seed=1).record()["rules"] for game in games] == [2, 2, 1]


@pytest.mark.parametrize("rules", [0, 3, "1", 1.0, True])
def test_a_version_that_the_game_lacks_is_refused(rules):
    with pytest.raises(greenroom.GreenroomError, match=f"no rules version {rules!r}. It has 1 and 2"):
        greenroom.load("bebop", rules=rules)


@each_game
def test_nothing_outlives_the_rules_that_it_was_cached_for(name):
    """A cache outside the ruleset would keep it alive, and could hand its entries to another version."""
    game = Game(RULES[name](rules_of(greenroom.load(name)).edition, 1))
    match, bot = game.start(seed=1), greenroom.bot(game, "expert", seed=1, budget=0.1)
    for _ in range(15):
        view = match.view(match.actors()[0])
        rules_of(game).preview(view)
        match.play(view.seat, *bot.choose(view))
    ruleset = weakref.ref(rules_of(game).ruleset)
    assert ruleset().caches
    assert not pickled(game)._rules.ruleset.caches
    del game, match, bot
    gc.collect()
    assert ruleset() is None


def test_a_cached_function_is_run_once_for_each_ruleset_and_argument():
    runs = []

    @cached_per_ruleset(maxsize=4)
    def times_version(ruleset, number):
        runs.append(number)
        return number * ruleset.version

    first, second = BaseRuleset("edition", 1), BaseRuleset("edition", 2)
    calls = [(first, 3), (second, 3), (first, 3), (second, 5), (second, 3)]
    assert [times_version(*call) for call in calls] == [3, 6, 3, 10, 6]
    assert runs == [3, 3, 5]
