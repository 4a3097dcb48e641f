"""Who may do what in each phase."""

from collections.abc import Callable, Sequence
from typing import Any

from greenroom.games.bebop.rules.actions import (
    AnyAction,
    Book,
    Claim,
    KeepDice,
    Perform,
    Reroll,
    TakeFromBag,
    TakeFromQueue,
)
from greenroom.games.bebop.rules.phases import choices, turn
from greenroom.games.bebop.rules.state import BebopState, Phase
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event

_LISTERS: dict[Phase, Callable[[BebopState, int], Sequence[AnyAction]]] = {
    "turn": choices.placements,
    "reroll": choices.rerolls,
    "insta_book": choices.insta_books,
    "second_claim": choices.placements,
    "order": choices.orders,
    "take": choices.takes,
}

_HANDLERS: dict[Phase, dict[type, Callable[[BebopState, int, Any, Chance, list[Event]], None]]] = {
    "turn": {Claim: turn.claim, Book: turn.book},
    "reroll": {Reroll: turn.reroll, KeepDice: turn.keep_dice},
    "insta_book": {Book: turn.book},
    "second_claim": {Claim: turn.claim},
    "order": {Perform: turn.perform},
    "take": {TakeFromQueue: turn.take_from_queue, TakeFromBag: turn.take_from_bag},
}

_EXPECTED: dict[Phase, str] = {
    "turn": "Claim a seat or book one.",
    "reroll": "First reroll one of your dice, or keep them.",
    "insta_book": "An Insta-Book must be booked at once.",
    "second_claim": "After a Double Claim you must claim another seat.",
    "order": "First pick which stage performs next.",
    "take": "First take a new die.",
}


def actors(state: BebopState) -> tuple[int, ...]:
    return (state.active,) if state.ending is None else ()


def legal(state: BebopState, seat: int) -> Sequence[AnyAction]:
    return _LISTERS[state.phase](state, seat) if seat == state.active else ()


def apply(state: BebopState, seat: int, action: Action, chance: Chance, events: list[Event]) -> None:
    if seat != state.active:
        raise IllegalMove("It is not your turn.")
    try:
        handler = _HANDLERS[state.phase][type(action)]
    except KeyError:
        raise IllegalMove(_EXPECTED[state.phase]) from None
    handler(state, seat, action, chance, events)
