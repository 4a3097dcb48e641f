"""The expert. It takes expectations where others sample, so its judgement has no noise."""

from random import Random
from typing import Any, cast

from greenroom.games.bebop import turn
from greenroom.games.bebop.actions import AnyAction
from greenroom.games.bebop.board import lay_out
from greenroom.games.bebop.expert.position import Position
from greenroom.games.bebop.expert.reasons import reason
from greenroom.games.bebop.expert.search import Search
from greenroom.games.bebop.expert.weights import Weights
from greenroom.games.bebop.imagine import in_sight
from greenroom.games.bebop.pieces import DIE_NUMBER
from greenroom.games.bebop.view import BebopView
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.expert import Expert, Regret, softmax
from greenroom.kernel.parts import Advice, Move

A_MISTAKE = 1.5
"""The fewest points that a move must lose to be regretted. The expert cannot tell closer ones apart."""


class BebopExpert(Expert[BebopView]):
    weights = Weights()

    def __init__(self, rules: Any) -> None:
        self._edition = rules.edition

    def advise(self, view: BebopView, rng: Random, budget: float) -> Advice:
        if not view.legal:
            return Advice((), "It is not your turn.")
        position = self._position(view)
        action = Search(position, budget).best()
        return Advice((action,), reason(position, action))

    def chances(self, view: BebopView, rng: Random) -> tuple[float, ...]:
        return _chances(self._position(view))

    def regret(self, view: BebopView, move: Move, rng: Random, budget: float) -> Regret | None:
        """That of the move's costliest action."""
        position, regrets = self._position(view), []
        for done, action in enumerate(cast("tuple[AnyAction, ...]", move)):
            search = Search(position, budget)
            better = search.best()
            loss = search.worth(better) - search.worth(action)
            if loss >= A_MISTAKE:
                seat = position.state.active
                cost = _chances(position)[seat] - _chances(position, loss)[seat]
                regrets.append(Regret(Advice((*move[:done], better), reason(position, better)), cost))
            state = position.state.copy()
            turn.apply(state, state.active, action, SeededChance(0), [])
            if done + 1 == len(move) or state.turns != view.turns:
                break
            position = Position.of(state, self.weights)
        return max(regrets, key=lambda regret: regret.cost, default=None)

    def _position(self, view: BebopView) -> Position:
        state = in_sight(lay_out(self._edition, view.options.board, len(view.players)), view)
        for seat, player in enumerate(view.players):
            if player.dice is None:
                state.hands[seat] = tuple(sorted(DIE_NUMBER[one.colour, one.face] for one in player.glimpsed))
        return Position.of(state, self.weights)


def _chances(position: Position, loss: float = 0.0) -> tuple[float, ...]:
    """With the active player that many points worse off."""
    players = position.state.players
    # A lead is over the others alone, so leads lie further apart than scores do.
    points = [position.lead(seat) * (players - 1) / players for seat in range(players)]
    points[position.state.active] -= loss
    return softmax(points, 1 + (position.stakes.bookings * 4 / players) ** 0.5)
