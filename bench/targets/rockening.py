"""The Rockening: games among casual bots are short and have trades, and one outbuilds random players."""

from collections.abc import Iterator
from statistics import median

from bench.targets import Measure, share
from greenroom import Game, Match
from greenroom.bots.arena import Series
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.rules.events import BandShown, Traded
from greenroom.games.rockening.rules.state import RockState
from greenroom.kernel.match import state_of

# For bench/engine.py, as multiples of catanatron's.
LEAST_STEPS = 3
MOST_COPY = 0.5
# For bench/environments.py, as a multiple of PettingZoo's Connect Four.
LEAST_STEPS_OF_CONNECT_FOUR = 1

_PACED = range(3, 7)
"""The player counts that have a target for length and trades."""
EXPERT_WINS = {4: 0.40}
LEGEND_WINS = {4: 0.33}
BUDGETS = (0.02, 0.1, 3)
RUNG = 1.15
"""The multiple of its even share that a level wins among the level below."""
OFF_THE_LADDER = ("random",)
"""Random voters cannot tell a good band, so among them no level wins by playing well."""


def measures(game: Game, players: int, games: int, seed: int, workers: int) -> Iterator[Measure]:
    if players in _PACED:
        yield from _all_casual(Series(game, players, ["casual"], seed), games)
    series = Series(game, players, ["casual", *["random"] * (players - 1)], seed)
    best = sum(fields_best_band(series.match(n), series.seating(n).index("casual")) for n in range(games))
    yield share("one casual among random: best band", best / games, 0.8)


def fields_best_band(match: Match, seat: int) -> bool:
    """Whether it beats every other band at the first showing, by the bots' own measure."""
    bands = [event.band for event in match.events(None) if isinstance(event, BandShown)][: match.players]
    state = state_of(match)
    assert isinstance(state, RockState)
    evaluator = evaluator_for(state.ruleset, state.options)
    appeals = {band.seat: evaluator.appeal(band.parts) for band in bands}
    return appeals.pop(seat) > max(appeals.values())


def _all_casual(series: Series, games: int) -> Iterator[Measure]:
    turns, traded = [], 0
    for match in map(series.match, range(games)):
        turns.append(match.turns / match.players)
        traded += any(isinstance(event, Traded) for event in match.events(None))
    yield Measure("all casual: median turns each", median(turns), 4, 10, ".1f")
    yield share("all casual: games with a trade", traded / games, 0.51)
