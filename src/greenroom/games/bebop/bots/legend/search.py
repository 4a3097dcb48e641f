"""The search: the best few choices are each played on for some decisions, in imagined matches."""

from functools import cached_property
from math import sqrt

from greenroom.games.bebop.bots.legend.choices import Choice, Chooser, liveliest
from greenroom.games.bebop.bots.styles import Style
from greenroom.games.bebop.rules.actions import AnyAction, Claim
from greenroom.games.bebop.rules.flow import apply
from greenroom.games.bebop.rules.imagine import imagine
from greenroom.games.bebop.rules.phases.seats import can_claim
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.view import BebopView
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.hooks.expert import effort

HEXES = 40
"""How many empty hexes the usual budget tries."""
REPLY_HEXES = 6
"""Further on it tries this many of the best again, and this many that look good by then."""
STEPS = 16
"""How many later decisions the usual budget plays, over all of its lines, for every two players.

A turn is about two decisions, so four lines each go once round the table.
"""
_MOST_LINES, _MOST_DEPTH = 8, 6
"""Beyond these, a larger budget plays each line in more imagined matches."""
_USUAL_STAGES = 16
"""A forecast takes longer with more stages than this, so fewer are made."""
_PLACING = ("turn", "second_claim")


class Search:
    """Finds the active player's best action. Only a claim or a booking is worth playing on."""

    def __init__(
        self, chooser: Chooser, view: BebopView, state: BebopState, budget: float, style: Style
    ) -> None:
        self._chooser, self._view, self._state, self._style = chooser, view, state, style
        self._budget = budget * min(1, _USUAL_STAGES / len(state.board.stages))
        steps = STEPS * self._budget if state.phase in _PLACING else 0
        self._lines = min(_MOST_LINES, int(sqrt(steps)))
        depth = min(_MOST_DEPTH, steps / self._lines) if self._lines > 1 else 0
        self._depth = round(depth * state.players / 2)
        self._fade: float = chooser.weights.fade ** (2 / state.players)
        self._samples = max(1, int(steps / (_MOST_LINES * _MOST_DEPTH)))

    def best(self) -> AnyAction:
        liked = [(choice, self._style.bonus(self._state, choice.action)) for choice in self._choices]
        liked.sort(key=lambda pair: -pair[0].merit - pair[1])
        least = liked[0][0].merit + liked[0][1] - self._chooser.weights.margin
        close = [(choice, bonus) for choice, bonus in liked[: self._lines] if choice.merit + bonus > least]
        if len(close) < 2:
            return liked[0][0].action
        return max(close, key=lambda pair: self._played_on(pair[0]) + pair[1])[0].action

    def value(self, action: AnyAction) -> float:
        """Of any legal action, in points. Only values from the same position can be compared."""
        known = next((choice for choice in self._choices if choice.action == action), None)
        return self._played_on(known or self._chooser.rated(self._state, action))

    def next_step(self, state: BebopState) -> AnyAction:
        return self._chooser.choices(state, ())[0].action

    @cached_property
    def _choices(self) -> list[Choice]:
        return self._chooser.choices(self._state, _hexes(self._state, effort(HEXES, self._budget)))

    def _played_on(self, choice: Choice) -> float:
        if not self._depth:
            return choice.merit
        return sum(self._line(choice, sample) for sample in range(self._samples)) / self._samples

    def _line(self, choice: Choice, sample: int) -> float:
        """The choice's merit, corrected by the news of each decision that follows it.

        The news is the best forecast that the decision finds, less that of the position in which it is made.
        A lucky roll or an imagined hand raises both alike, so one sample is nearly free of noise.
        """
        chooser, chance, total, weight = self._chooser, SeededChance(sample), choice.forecast, 1.0
        state = imagine(self._state.board, self._view, chance)
        if state.hands != self._state.hands:
            choice = chooser.rated(state, choice.action)
        for _ in range(self._depth):
            apply(state, state.active, choice.action, chance, [])
            if state.ending:
                break
            before = chooser.forecast(state) if choice.action.ends_move else choice.forecast
            choice, weight = (
                chooser.choices(state, self._reply_hexes(state))[0],
                weight * self._fade,
            )
            news = zip(total, choice.forecast, before, strict=True)
            total = [so_far + weight * (new - old) for so_far, new, old in news]
        return chooser.merit(total, self._state.active)

    @cached_property
    def _best_hexes(self) -> list[int]:
        """What is good for me to claim is mostly good for a rival too."""
        names = [choice.action.hex for choice in self._choices if isinstance(choice.action, Claim)]
        return [self._state.board.numbers[name] for name in dict.fromkeys(names)]

    def _reply_hexes(self, state: BebopState) -> list[int]:
        best = [spot for spot in self._best_hexes if spot in state.empty_normal][:REPLY_HEXES]
        return list(dict.fromkeys(best + _hexes(state, 2 * REPLY_HEXES - len(best))))


def _hexes(state: BebopState, count: int) -> list[int]:
    is_claiming = state.phase in _PLACING and can_claim(state, state.active)
    return liveliest(state, state.empty_normal, count) if is_claiming else []
