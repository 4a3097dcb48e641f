"""Every game's rules code can read the rules version that its match was set up under."""

import copy
import gc
import pickle
import weakref
from functools import cache

import pytest

import greenroom
from greenroom.games import RULES
from greenroom.games.band_manager import BandManager
from greenroom.games.bebop import Bebop
from greenroom.games.rockening import Rockening
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.records.replay import read_record, replay_record
from greenroom.kernel.rules import BaseRuleset, cached_per_ruleset


class SecondVersion:
    """Adds to each move's events the version that `apply` finds on its state."""

    latest = 2

    def apply(self, state, seat, action, chance, events):
        super().apply(state, seat, action, chance, events)
        events.append(state.ruleset.version)


class BandManager2(SecondVersion, BandManager):
    pass


class Bebop2(SecondVersion, Bebop):
    pass


class Rockening2(SecondVersion, Rockening):
    pass


KINDS = {kind.name: kind for kind in (BandManager2, Bebop2, Rockening2)}
each_game = pytest.mark.parametrize("name", KINDS)


def standard_edition(name):
    return rules_of(greenroom.load(name)).edition


@cache
def second_version(name):
    return Game(KINDS[name](standard_edition(name), KINDS[name].latest))


def play_first_action(match):
    seat = match.actors()[0]
    return match.play(seat, match.legal(seat)[0])


def version_in_apply(match):
    return play_first_action(match)[-1]


def replayed(match):
    return replay_record(read_record(match.record()), KINDS, seed=1)[1]


CONTINUATIONS = {
    "itself": lambda game, match: match,
    "copy": lambda game, match: match.copy(),
    "deepcopy": lambda game, match: copy.deepcopy(match),
    "pickle": lambda game, match: pickle.loads(pickle.dumps(match)),
    "imagine": lambda game, match: game.imagine(match.view(0), seed=1),
    "imagine with a pickled game": lambda game, match: pickle.loads(pickle.dumps(game)).imagine(
        match.view(0), 1
    ),
    "replay": lambda game, match: replayed(match),
}


@each_game
@pytest.mark.parametrize("how", CONTINUATIONS)
def test_apply_sees_the_version_of_its_match(name, how):
    # This would fill any cache that is keyed by the edition alone.
    play_first_action(greenroom.load(name).start(seed=1))
    game = second_version(name)
    match = game.start(seed=1)
    play_first_action(match)
    assert version_in_apply(CONTINUATIONS[how](game, match)) == 2


@each_game
def test_a_record_of_version_1_still_gets_version_1(name):
    play_first_action(second_version(name).start(seed=1))
    old = Game(RULES[name](standard_edition(name), 1)).start(seed=1)
    play_first_action(old)
    again = replayed(old)
    assert (again.record()["rules"], version_in_apply(again)) == (1, 1)


@each_game
def test_nothing_outlives_the_rules_that_it_was_cached_for(name):
    """A cache outside the ruleset would keep it alive, and could hand its entries to another version."""
    game = Game(RULES[name](standard_edition(name), 1))
    match, bot = game.start(seed=1), greenroom.bot(game, "expert", seed=1, budget=0.1)
    for _ in range(15):
        view = match.view(match.actors()[0])
        rules_of(game).preview(view)
        match.play(view.seat, *bot.choose(view))
    ruleset = weakref.ref(rules_of(game).ruleset)
    assert ruleset().caches
    assert not pickle.loads(pickle.dumps(game))._rules.ruleset.caches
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
