"""The coach's hints. They depend on one seat's views of the turn so far, and on nothing else.

No clock, load or process has a say in them, so a review can work out every hint that a player was given.
"""

from dataclasses import dataclass
from functools import cache
from random import Random

from greenroom.kernel.chance import mix
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.match import Match, last_move
from greenroom.kernel.parts import Advice, Move, View

_MOST_PLANS = 6
"""After this many changes of plan in a row, each position is taken by itself. It bounds a hint's work."""
_RECALLED = 64
"""For how many steps of a turn a player may still be carrying out a hint."""

_NOT_YOURS = Advice((), "There is nothing for you to do just now.")
_WAIT = Advice((), "The others have yet to answer, and what they say may give you a better choice.")
_DONE = Advice((), "You have had your say. It is up to the others now.")


def hint(game: Game, view: View, budget: float = 1.0) -> Advice:
    """The strongest bot's advice, as no character, to a player who has no earlier hint to carry out."""
    if not view.legal:
        return _NOT_YOURS
    if (rules := rules_of(game)).bot_waits_for(view):
        return _WAIT
    # One seed serves a whole turn, so that only a real change can tip a close call the other way.
    rng = Random(mix(view.turns, b"%d" % (view.seat or 0)))
    if judge := rules.judge():
        return judge.advise(view, rng, judge.hint_budget * budget)
    return [*rules.strategies().values()][-1](view, rng)


@dataclass(frozen=True, slots=True)
class _Step:
    view: View
    played: Move
    """The seat's own move that led here. Empty if it was somebody else's."""


class TurnHints:
    """The hints that one seat gets through one turn, which is shown to it a move at a time."""

    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._seat, self._rules = game, seat, rules_of(game)
        self._expert = self._rules.judge()
        self._steps: list[_Step] = []
        self._fresh = cache(lambda step: hint(game, self._steps[step].view))

    @property
    def view(self) -> View:
        return self._steps[-1].view

    def see(self, position: Match) -> None:
        view = position.view(self._seat)
        mover, move, *_ = last_move(position) if self._steps else (None, ())
        # Another seat's private drafting must not show in a hint.
        if not self._steps or mover == self._seat or view != self.view:
            self._steps.append(_Step(view, move if mover == self._seat else ()))

    def hint(self, view: View) -> Advice:
        """For the latest view, or for any other that a review imagines."""
        return self._hint(len(self._steps) - 1) if view is self.view else hint(self._game, view)

    def advised(self, move: Move) -> bool:
        """Whether that move, in the latest view, carries out a hint of this turn or a part of one."""
        assert self._expert is not None
        effects = self._expert.effects(self.view, move)
        return any(
            effects <= self._expert.effects(self._steps[step].view, planned)
            for step in range(len(self._steps))[: -_RECALLED - 1 : -1]
            if (planned := self._hint(step).move)
        )

    def _hint(self, last: int) -> Advice:
        first = next((step for step in range(last, 0, -1) if self._is_new_question(step)), 0)
        advice, plans = self._fresh(first), 1
        for step in range(first + 1, last + 1):
            if kept := self._kept(advice, step):
                advice = kept
            elif plans < _MOST_PLANS:
                advice, plans = self._fresh(step), plans + 1
            else:
                return self._fresh(last)
        return advice

    def _is_new_question(self, step: int) -> bool:
        """Whether somebody else's move has left the seat with a decision to make."""
        view, played = self._steps[step].view, self._steps[step].played
        return not played and self._seat in view.actors and not self._rules.bot_waits_for(view)

    def _kept(self, advice: Advice, step: int) -> Advice | None:
        """What the advice for the step before comes to at this one, or None if it no longer holds."""
        before, view, played = self._steps[step - 1].view, self._steps[step].view, self._steps[step].played
        is_idle = self._seat not in view.actors
        if advice is _DONE:
            return (
                _DONE
                if is_idle and not played and self._fresh(step).move == self._fresh(step - 1).move
                else None
            )
        if self._expert is None or not advice.move or (is_idle and not played):
            return None
        try:
            rest = self._expert.rest_of(advice.move, played, view)
            if not rest:
                return _DONE if rest == () and is_idle and self._fresh(step).move else None
            self._game.imagine(view, seed=0).play(self._seat, *rest)
        except IllegalMove:
            return None
        # In another order, what is left could undo what was played.
        holds = self._expert.effects(view, rest) <= self._expert.effects(before, advice.move)
        return Advice(rest, advice.reason) if holds else None
