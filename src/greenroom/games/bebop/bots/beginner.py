"""The beginner, which plays for the family points that it can see now.

It makes a newcomer's mistakes. It does not count listeners, so it sets off stages for other players. It books
each seat at once, forgets the banners, and plays its special seats last, as if they were plain ones.
"""

from random import Random

from greenroom.games.bebop.bots.styles import Style
from greenroom.games.bebop.edition.pieces import BASIC, COLOUR_OF, DICE, DIE_NUMBER, TILE_NUMBER
from greenroom.games.bebop.rules.actions import (
    KEEP_DICE,
    REROLLS,
    AnyAction,
    Book,
    Claim,
    TakeFromQueue,
)
from greenroom.games.bebop.rules.imagine import glimpsed_state
from greenroom.games.bebop.rules.lookahead import family_points
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.view import BebopView
from greenroom.kernel.parts import Advice
from greenroom.kernel.text.english import counted

_HASTE = 3.0
"""How much more a booking appeals than another claim."""
_BESIDE_A_STAGE = 0.5
_SPECIAL = 0.4
"""How much it shies from a special seat."""
_OVERLOOKED = 2.0
"""How much less it notices a hex that only a special seat can have."""


def advise(board: Board, view: BebopView, rng: Random, style: Style) -> Advice:
    state = glimpsed_state(board, view)
    if state.phase == "reroll":
        return _reroll(state)
    appeals = {action: _appeal(state, action) + style.bonus(state, action) for action in view.legal}
    most = max(appeals.values())
    action = rng.choice([action for action, appeal in appeals.items() if appeal == most])
    return Advice((action,), _reason(state, action))


def _points(state: BebopState, action: AnyAction) -> int:
    """The most that the action scores in a family, now or at the next booking."""
    numbers = state.board.numbers
    match action:
        case Book(colour, face, name):
            return family_points(state, DIE_NUMBER[colour][face], numbers[name])
        case Claim(_, name):
            return max(family_points(state, die, numbers[name]) for die in state.hands[state.active])
        case TakeFromQueue(colour, face):
            spots = (*state.open[state.active], *state.empty_normal)
            return max([family_points(state, DIE_NUMBER[colour][face], spot) for spot in spots], default=0)
    return 0


def _appeal(state: BebopState, action: AnyAction) -> float:
    appeal: float = _points(state, action)
    if isinstance(action, Claim):
        spot = state.board.numbers[action.hex]
        appeal += _BESIDE_A_STAGE * bool(state.board.stages_needing[spot])
        appeal -= _SPECIAL * (TILE_NUMBER[action.tile] != BASIC)
        appeal -= _OVERLOOKED * (spot not in state.empty_normal)
    return appeal + _HASTE * isinstance(action, Book)


def _reroll(state: BebopState) -> Advice:
    """Only when no die matches a face beside the new seat, and one is of the right colour."""
    hand, spot = state.hands[state.active], state.latest
    assert spot is not None
    if all(family_points(state, die, spot) <= 1 for die in hand):
        for die in hand:
            if state.is_beside_colour(spot, COLOUR_OF[die]):
                return Advice((REROLLS[die],), f"No face in that family matches my {DICE[die]}.")
    return Advice((KEEP_DICE,), "I like my dice as they are.")


def _reason(state: BebopState, action: AnyAction) -> str:
    if points := _points(state, action):
        return f"That {'scores' if isinstance(action, Book) else 'should score'} {counted(points, 'point')}."
    return "I see no family to join, so this will do."
