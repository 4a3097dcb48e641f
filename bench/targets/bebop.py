"""Bebop: most stages perform, the turn order is fair, and one casual bot beats random ones."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bench.targets import Measure, share
from greenroom import Game
from greenroom.bots.arena import Series, summarise
from greenroom.games.bebop.edition.schema import BOARDS

# For bench/engine.py, as multiples of catanatron's.
LEAST_STEPS = 5
MOST_COPY = 0.5
# And as a multiple of OpenSpiel's `hex`.
LEAST_STEPS_OF_HEX = 0.35
# For bench/environments.py, as a multiple of PettingZoo's Connect Four.
LEAST_STEPS_OF_CONNECT_FOUR = 2
EXPERT_WINS = {2: 0.80, 4: 0.55}
EXPERT_WINS_OVER_ISMCTS = 0.75
LEGEND_WINS = {2: 0.70, 4: 0.40}
BUDGETS_AGAINST = 2, "legend"
"""An expert loses to nearly any budget, so the usual legend is the yardstick."""


def measures(game: Game, players: int, games: int, seed: int, workers: int) -> Iterator[Measure]:
    for board in BOARDS:
        series = Series(game, players, ["casual"], seed, {"board": board})
        with ProcessPoolExecutor(workers) as pool:
            performed, wins = zip(
                *pool.map(partial(_outcome, series), range(games), chunksize=8), strict=True
            )
        yield Measure(f"{board}: stages that perform", sum(performed) / games, 0.7, 0.95, ".1%")
        for place, shares in enumerate(zip(*wins, strict=True), 1):
            name = f"{board}: wins from place {place}"
            yield Measure(name, sum(shares) / games, 1 / players - 0.1, 1 / players + 0.1, ".1%")
        series = Series(game, players, ["casual", *["random"] * (players - 1)], seed, {"board": board})
        won = summarise(series.results(games, workers)).wins["casual"]
        yield share(f"{board}: one casual among random wins", won, 0.95)


def _outcome(series: Series, number: int) -> tuple[float, list[float]]:
    """The share of stages that performed, and of the win by place in the turn order."""
    end = series.match(number).view(None)
    seats = [(end.first + place) % series.players for place in range(series.players)]
    performed = sum(not tokens for tokens in end.stages.values()) / len(end.stages)
    return performed, [(seat in end.winners) / len(end.winners) for seat in seats]
