"""The skilled bot: the expert's ideas, in a player who looks at fewer hexes and counts less exactly."""

from functools import cache
from random import Random

from greenroom.games.bebop.bots.expert.position import Position
from greenroom.games.bebop.bots.expert.reasons import reason
from greenroom.games.bebop.bots.expert.search import Search
from greenroom.games.bebop.bots.expert.weights import Weights
from greenroom.games.bebop.bots.styles import Style
from greenroom.games.bebop.rules.imagine import glimpsed_state
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.view import BebopView
from greenroom.kernel.parts import Advice

_BUDGET = 0.4
_MISCOUNT = 3.0
"""The most points by which it over- or underrates a hex."""


class _Miscounting(Style):
    """A style, with an error of its own for each hex."""

    def __init__(self, style: Style, rng: Random) -> None:
        self._style = style
        self._error = cache(lambda spot: rng.uniform(-_MISCOUNT, _MISCOUNT))

    def claim(self, state: BebopState, tile: int, spot: int) -> float:
        return self._style.claim(state, tile, spot) + self._error(spot)

    def booking(self, state: BebopState, die: int, spot: int) -> float:
        return self._style.booking(state, die, spot) + self._error(spot)


def advise(board: Board, view: BebopView, rng: Random, style: Style) -> Advice:
    position = Position.of(glimpsed_state(board, view), Weights())
    search = Search(position, _BUDGET, _Miscounting(style, rng))
    action = search.best()
    return Advice((action,), reason(position, action, search.next_step))
