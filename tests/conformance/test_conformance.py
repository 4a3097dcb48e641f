from itertools import product
from typing import get_args

import pytest

import greenroom
from greenroom.bots.bot import levels
from greenroom.kernel.match import may_take_back
from tests.conformance.checks import FOR_THE_ABSENT, the_absent_finish_the_game
from tests.conformance.experts import conform_as_expert
from tests.conformance.playthrough import play_through
from tests.conformance.probes import probe_of
from tests.conformance.suite import conform


def games_of(name):
    """Every set of options at every count. Random games are long, so there the sets take turns.

    The defaults are played at the smallest count alone.
    """
    counts, sets = greenroom.load(name).players, probe_of(name).OPTIONS
    games = list(product(counts, sets, ("casual", "unruly")))
    for turn in range(max(len(counts), len(sets))):
        games.append((counts[turn % len(counts)], sets[turn % len(sets)], "random"))
    games += [(counts[0], {}, style) for style in ("casual", "unruly")]
    return [(*game, seed) for seed, game in enumerate(games)]


def label_of(name, players, options):
    return "-".join([name, str(players), *(f"{k}={v}" for k, v in options.items())])


def cases():
    for name in greenroom.GAMES:
        for players, options, style, seed in games_of(name):
            label = label_of(f"{name}-{style}", players, options)
            yield pytest.param(name, players, options, style, seed, id=label)


@pytest.mark.parametrize(("name", "players", "options", "style", "seed"), list(cases()))
def test_the_game_conforms(name, players, options, style, seed):
    conform(greenroom.load(name), players, options, style, seed)


def expert_cases():
    """The smallest, a middling and the largest table, each with options of its own."""
    for game in map(greenroom.load, greenroom.GAMES):
        counts, sets = game.players, probe_of(game.name).OPTIONS
        tables = ((counts[0], {}), (counts[1], sets[0]), (counts[-1], sets[-1]))
        for players, options in tables if "expert" in levels(game) else ():
            yield pytest.param(game, players, options, id=label_of(game.name, players, options))


@pytest.mark.parametrize(("game", "players", "options"), list(expert_cases()))
def test_the_expert_conforms(game, players, options):
    conform_as_expert(play_through(game, players, options, "unruly", seed=players))


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_those_games_play_every_type_of_action(name):
    game = greenroom.load(name)
    unplayed = set(get_args(game._rules.shapes.action))
    for case in games_of(name):
        if unplayed:
            unplayed -= set(map(type, play_through(game, *case)[0].strays))
    assert not unplayed


@pytest.mark.parametrize("hook", FOR_THE_ABSENT)
@pytest.mark.parametrize("name", greenroom.GAMES)
def test_a_game_that_everybody_leaves_is_finished_for_them(name, hook):
    game = greenroom.load(name)
    positions = play_through(game, game.players[0], {}, "unruly", 0)
    for position in positions[:: len(positions) // 3]:
        the_absent_finish_the_game(position, hook)


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_some_moves_may_be_taken_back(name):
    game = greenroom.load(name)
    answers = set()
    for position in play_through(game, game.players[0], {}, "unruly", 0)[:-1]:
        after = position.match.copy()
        after.play(position.mover, *position.move)
        answers.add(may_take_back(position.match, after))
    assert answers == {True, False}
