"""The expert's entry point, and all that the legend shares with it.

The expert averages over rolls and draws and samples nothing, so it has no noise.
"""

from abc import abstractmethod
from collections.abc import Callable
from random import Random
from typing import Any, Protocol, cast

from greenroom.games.bebop.bots.expert import endgame
from greenroom.games.bebop.bots.expert.position import Position
from greenroom.games.bebop.bots.expert.reasons import reason
from greenroom.games.bebop.bots.expert.search import Search
from greenroom.games.bebop.bots.expert.weights import Weights
from greenroom.games.bebop.bots.mistakes import MISTAKES, kind_of
from greenroom.games.bebop.bots.styles import style_of
from greenroom.games.bebop.rules.actions import AnyAction
from greenroom.games.bebop.rules.imagine import glimpsed_state
from greenroom.games.bebop.rules.ruleset import Ruleset
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.view import BebopView
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.hooks.expert import Expert, Regret, softmax
from greenroom.kernel.parts import Advice, Move

MIN_REGRET_POINTS = 1.5
"""The fewest points that a move must lose to be regretted. A search cannot tell closer ones apart."""


class Thinking(Protocol):
    """A search of one position."""

    def best(self) -> AnyAction: ...

    def value(self, action: AnyAction, /) -> float: ...

    def next_step(self, state: BebopState) -> AnyAction:
        """The reroll or the Insta-Book's booking that it would choose later in this turn."""
        ...


class BebopSearcher(Expert[BebopView]):
    mistakes = MISTAKES

    def __init__(self, rules: Any, character: str | None = None) -> None:
        self._rules = rules
        self._ruleset: Ruleset = rules.ruleset
        self._style = style_of(character)

    @abstractmethod
    def _search(self, view: BebopView, position: Position, budget: float) -> Thinking: ...

    @abstractmethod
    def _estimate(self, view: BebopView, position: Position) -> tuple[list[float], float]:
        """The expected final scores, up to a constant, and their uncertainty in points."""

    def advise(self, view: BebopView, rng: Random, budget: float) -> Advice:
        if not view.legal:
            return Advice((), "It is not your turn.")
        position = self._position(view)
        search = self._search(view, position, budget)
        action = search.best()
        return Advice((action,), reason(position, action, search.next_step))

    def chances(self, view: BebopView, rng: Random) -> tuple[float, ...]:
        return softmax(*self._forecast(view, self._position(view)))

    def regret(
        self, view: BebopView, move: Move, hint: Callable[[BebopView], Advice], rng: Random
    ) -> Regret | None:
        """The regret of the move's costliest action."""
        regrets = []
        actions = cast("tuple[AnyAction, ...]", move)
        for done, action in enumerate(actions):
            if done:
                # Only a move's last action may draw, so the earlier ones can be replayed exactly.
                state = endgame.after(self._rules.imagine(view, SeededChance(0)), actions[done - 1])
                view = self._rules.view(state, view.seat)
            better = hint(view)
            if (advised := cast("AnyAction", better.move[0])) == action:
                continue
            position = self._position(view)
            search, seat = self._search(view, position, self.hint_budget), position.state.active
            loss = search.value(advised) - search.value(action)
            if loss >= MIN_REGRET_POINTS:
                points, spread = self._forecast(view, position)
                chance = softmax(points, spread)[seat]
                points[seat] -= loss
                cost = chance - softmax(points, spread)[seat]
                advice = Advice((*move[:done], *better.move), better.reason)
                regrets.append(Regret(advice, cost, kind_of(position.state, action, advised)))
        return max(regrets, key=lambda regret: regret.cost, default=None)

    def _position(self, view: BebopView) -> Position:
        """As the expert weighs it. Reasons come from this at either level."""
        board = self._ruleset.board(view.options.board, len(view.players))
        weights = self.weights if isinstance(self.weights, Weights) else BebopExpert.weights
        return Position.of(glimpsed_state(board, view), weights)

    def _forecast(self, view: BebopView, position: Position) -> tuple[list[float], float]:
        if endgame.is_solvable(position.state, 1):
            return endgame.result(position.state), 0.4 * max(1, position.majorities.bookings) ** 0.5
        return self._estimate(view, position)


class BebopExpert(BebopSearcher):
    weights = Weights()

    def _search(self, view: BebopView, position: Position, budget: float) -> Thinking:
        return Search(position, budget, self._style)

    def _estimate(self, view: BebopView, position: Position) -> tuple[list[float], float]:
        players = position.state.players
        # A lead is over the others alone, so leads lie further apart than scores do.
        points = [position.lead(seat) * (players - 1) / players for seat in range(players)]
        return points, 1 + (position.majorities.bookings * 4 / players) ** 0.5
