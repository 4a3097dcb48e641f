"""The last few bookings, when nothing is left to chance, searched in every order with the real rules."""

from math import perm, prod

from greenroom.games.bebop.rules.actions import AnyAction
from greenroom.games.bebop.rules.flow import apply, legal
from greenroom.games.bebop.rules.phases.finale import scores
from greenroom.games.bebop.rules.state import BebopState
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.hooks.expert import effort

LINES = 80
"""The most ways to finish that the usual budget plays out."""
_MOST_LINES = 4000


def is_solvable(state: BebopState, budget: float) -> bool:
    """Whether the rest can be searched exactly: all tiles are placed, all dice known, and few lines left."""
    if state.phase not in ("turn", "order") or any(map(any, state.supplies)):
        return False
    hands = [(len(hand), len(spots)) for hand, spots in zip(state.hands, state.open, strict=True)]
    lines = prod(perm(dice, spots) * perm(spots) for dice, spots in hands)
    return 0 < lines <= min(effort(LINES, budget), _MOST_LINES)


def after(state: BebopState, action: AnyAction) -> BebopState:
    """The state after an action that draws nothing."""
    state = state.copy()
    apply(state, state.active, action, SeededChance(0), [])
    return state


def result(state: BebopState) -> list[float]:
    """The final scores if all play their best. Winners get a point more, for the tie-break's sake."""
    if state.ending:
        return [score + (seat in state.winners) for seat, score in enumerate(scores(state))]
    results = [result(after(state, action)) for action in legal(state, state.active)]
    return max(results, key=lambda points: margin(points, state.active))


def margin(points: list[float], seat: int) -> float:
    """That seat's lead over the best of the others."""
    return points[seat] - max(points[:seat] + points[seat + 1 :])
