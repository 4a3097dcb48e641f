"""The skilled bot: the expert's search, by a player who has eyes only for its own dice."""

from random import Random

from greenroom.games.bebop.bots.expert.position import Position
from greenroom.games.bebop.bots.expert.reasons import reason
from greenroom.games.bebop.bots.expert.search import Search
from greenroom.games.bebop.bots.expert.weights import Weights
from greenroom.games.bebop.bots.styles import Style
from greenroom.games.bebop.rules.imagine import glimpsed_state
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.games.bebop.rules.view import BebopView
from greenroom.kernel.parts import Advice

_WEIGHTS = Weights(near=0, token=0.5, tokens_to_come=0.3, focus=0, reads_rivals=False)
"""It misses families that are one hex short of a stage, underrates the banners, and ignores who leads."""
_BUDGET = 0.4


def advise(board: Board, view: BebopView, rng: Random, style: Style) -> Advice:
    position = Position.of(glimpsed_state(board, view), _WEIGHTS)
    search = Search(position, _BUDGET, style)
    action = search.best()
    return Advice((action,), reason(position, action, search.next_step))
