"""The kinds of mistake that a review finds."""

from greenroom.games.bebop.edition.pieces import DIE_NUMBER
from greenroom.games.bebop.rules.actions import AnyAction, Book, Claim, Perform
from greenroom.games.bebop.rules.lookahead import booking
from greenroom.games.bebop.rules.state import BebopState

MISTAKES = {
    "hex": "You claim a weak hex when a better one is free. Look where everybody’s dice would score.",
    "special_seat": "You misjudge your special seats. Keep each for a hex or a turn that needs its power.",
    "booked_early": "You book too soon. An open seat can wait, but a good empty hex will not.",
    "booked_late": "You claim another seat when one that you hold is ready to book.",
    "booking": "You book the wrong die or seat. Count the listeners and banners as well as the family.",
    "stage": "You set off stages that pay your rivals. Count the listeners before you fill the last hex.",
    "dice": "You reroll or take the wrong dice. Choose them for the seats that you hold.",
}


def kind_of(state: BebopState, played: AnyAction, better: AnyAction) -> str:
    """The key in `MISTAKES` for playing the one action instead of the other."""
    if isinstance(played, Perform) or _stage_lead(state, played) < min(0, _stage_lead(state, better)):
        return "stage"
    match played, better:
        case Claim(), Claim():
            return "hex" if played.tile == better.tile else "special_seat"
        case Claim(), Book():
            return "booked_late"
        case Book(), Claim():
            return "booked_early"
        case Book(), Book():
            return "booking"
    return "dice"


def _stage_lead(state: BebopState, action: AnyAction) -> int:
    """What the stages that the action sets off pay the player, less the most that they pay a rival."""
    if not isinstance(action, Book):
        return 0
    die, spot = DIE_NUMBER[action.colour][action.face], state.board.numbers[action.hex]
    result = booking(state, state.active, die, spot)
    gains = list(result.gains)
    return gains.pop(state.active) - result.points - max(gains)
