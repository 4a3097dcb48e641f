"""Band Manager: games among casual bots finish and vary, and one casual bot beats random ones."""

from collections.abc import Iterator
from statistics import median

from bench.targets import Measure, share
from greenroom import Game
from greenroom.bots.arena import Series, summarise
from greenroom.games.band_manager.rules.events import TourSetOut

LEAST_STEPS = 6
MOST_COPY = 0.5
# For bench/environments.py, as a multiple of PettingZoo's Connect Four.
LEAST_STEPS_OF_CONNECT_FOUR = 1
EXPERT_WINS = {4: 0.45}
LEGEND_WINS = {4: 0.36}
BUDGETS = (0.1, 0.3, 0.5, 3)
"""Hints use 0.5."""


def measures(game: Game, players: int, games: int, seed: int, workers: int) -> Iterator[Measure]:
    yield from _all_casual(Series(game, players, ["casual"], seed), games)
    series = Series(game, players, ["casual", *["random"] * (players - 1)], seed)
    summary = summarise(series.results(games, workers))
    yield share("one casual among random: it wins", summary.wins["casual"], 0.9)
    if players == 3:
        yield share("one casual among random: end by fans", summary.endings.get("fans", 0) / games, 0.7)


def _all_casual(series: Series, games: int) -> Iterator[Measure]:
    by_fans, turns, tours = 0, [], []
    for match in map(series.match, range(games)):
        by_fans += match.ending == "fans"
        turns.append(match.turns)
        tours += [(len(e.members), e.level) for e in match.events(None) if isinstance(e, TourSetOut)]
    yield share("all casual: end by fans", by_fans / games, 0.98)
    yield Measure("all casual: median turns", median(turns), 8, 30)
    yield Measure("all casual: shared tours", sum(members > 1 for members, _ in tours), 1)
    yield Measure("all casual: solo tours", sum(members == 1 for members, _ in tours), 1)
    yield Measure("all casual: tours above level 1", sum(level > 1 for _, level in tours), 1)
