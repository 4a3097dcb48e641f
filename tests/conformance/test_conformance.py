from itertools import product
from typing import get_args

import pytest

import greenroom
from tests.conformance.playthrough import play_through
from tests.conformance.probes import probe_of
from tests.conformance.suite import conform


def games_of(name):
    """Every set of options at every count. Random games are long, so there the sets take turns."""
    counts, sets = greenroom.load(name).players, probe_of(name).OPTIONS
    games = list(product(counts, sets, ("casual", "unruly")))
    for turn in range(max(len(counts), len(sets))):
        games.append((counts[turn % len(counts)], sets[turn % len(sets)], "random"))
    return [(*game, seed) for seed, game in enumerate(games)]


def cases():
    for name in greenroom.GAMES:
        for players, options, style, seed in games_of(name):
            label = "-".join([name, style, str(players), *(f"{k}={v}" for k, v in options.items())])
            yield pytest.param(name, players, options, style, seed, id=label)


@pytest.mark.parametrize(("name", "players", "options", "style", "seed"), list(cases()))
def test_the_game_conforms(name, players, options, style, seed):
    conform(greenroom.load(name), players, options, style, seed)


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_those_games_play_every_type_of_action(name):
    game = greenroom.load(name)
    unplayed = set(get_args(game._rules.shapes.action))
    for case in games_of(name):
        if unplayed:
            unplayed -= set(map(type, play_through(game, *case)[0].strays))
    assert not unplayed
