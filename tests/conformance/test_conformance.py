from itertools import cycle, product
from typing import get_args

import pytest

import greenroom
from greenroom.bots.bot import levels
from greenroom.games import RULES
from greenroom.kernel.match import may_take_back
from tests.conformance.checks import FOR_THE_ABSENT, the_absent_finish_the_game
from tests.conformance.experts import conform_as_expert
from tests.conformance.playthrough import play_through
from tests.conformance.previews import a_previewer_agrees_with_fresh_previews
from tests.conformance.probes import probe_of
from tests.conformance.suite import conform
from tests.versions import each_version, versions_of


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


def fewer_games_of(name):
    """For earlier rules, which share most of their code: each count and set of options at least once."""
    counts, sets = greenroom.load(name).players, probe_of(name).OPTIONS
    turns = range(max(len(counts), len(sets)))
    games = list(zip(cycle(counts), cycle(sets), cycle(("unruly", "casual")), turns))
    return [*games, (counts[0], {}, "unruly", len(turns)), (counts[0], sets[0], "random", len(turns) + 1)]


def label_of(name, rules, players, options):
    return "-".join([name, f"rules{rules}", str(players), *(f"{k}={v}" for k, v in options.items())])


def cases():
    for name in greenroom.GAMES:
        for rules in versions_of(name):
            games = games_of(name) if rules == RULES[name].latest else fewer_games_of(name)
            for players, options, style, seed in games:
                label = label_of(f"{name}-{style}", rules, players, options)
                yield pytest.param(name, rules, players, options, style, seed, id=label)


@pytest.mark.parametrize(("name", "rules", "players", "options", "style", "seed"), list(cases()))
def test_the_game_conforms(name, rules, players, options, style, seed):
    conform(greenroom.load(name, rules=rules), players, options, style, seed)


def expert_cases():
    """The smallest, a middling and the largest table, each with options of its own. Earlier rules get one."""
    for name, kind in RULES.items():
        counts, sets = kind.players, probe_of(name).OPTIONS
        tables = ((counts[0], {}), (counts[1], sets[0]), (counts[-1], sets[-1]))
        for rules in versions_of(name) if "expert" in levels(greenroom.load(name)) else ():
            for players, options in tables if rules == kind.latest else tables[1:2]:
                game = greenroom.load(name, rules=rules)
                yield pytest.param(game, players, options, id=label_of(name, rules, players, options))


@pytest.mark.parametrize(("game", "players", "options"), list(expert_cases()))
def test_the_expert_conforms(game, players, options):
    conform_as_expert(play_through(game, players, options, "unruly", seed=players))


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_those_games_play_every_type_of_action(name):
    game = greenroom.load(name)
    unplayed = set(get_args(game._rules.shapes.action)) - set(getattr(probe_of(name), "UNLISTED", ()))
    for case in games_of(name):
        if unplayed:
            unplayed -= set(map(type, play_through(game, *case)[0].strays))
    assert not unplayed


@pytest.mark.parametrize("size", [0, 2], ids=["smallest", "larger"])
@pytest.mark.parametrize("name", greenroom.GAMES)
def test_a_tables_previewer_gives_what_a_fresh_preview_does(name, size):
    game = greenroom.load(name)
    a_previewer_agrees_with_fresh_previews(game, game.players[: size + 1][-1], seed=size)


@pytest.mark.parametrize("hook", FOR_THE_ABSENT)
@each_version
def test_a_game_that_everybody_leaves_is_finished_for_them(name, rules, hook):
    game = greenroom.load(name, rules=rules)
    positions = play_through(game, game.players[0], {}, "unruly", 0)
    for position in positions[:: len(positions) // 3]:
        the_absent_finish_the_game(position, hook)


@each_version
def test_some_moves_may_be_taken_back(name, rules):
    game = greenroom.load(name, rules=rules)
    answers = set()
    for position in play_through(game, game.players[0], {}, "unruly", 0)[:-1]:
        after = position.match.copy()
        after.play(position.mover, *position.move)
        answers.add(may_take_back(position.match, after))
    assert answers == {True, False}
