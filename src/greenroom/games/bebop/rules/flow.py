"""Who may do what in each phase."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from greenroom.games.bebop.rules.actions import (
    KEEP_DICE,
    REROLLS,
    TAKE_FROM_BAG,
    TAKES,
    AnyAction,
    Book,
    Claim,
    KeepDice,
    Perform,
    Reroll,
    TakeFromBag,
    TakeFromQueue,
)
from greenroom.games.bebop.rules.phases import turn
from greenroom.games.bebop.rules.phases.placements import placements
from greenroom.games.bebop.rules.state import BebopState, Phase
from greenroom.games.bebop.rules.tuples import distinct
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event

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
    if seat != state.active:
        return ()
    phase = state.phase
    if phase in ("turn", "second_claim"):
        return placements(state, seat)
    if phase == "reroll":
        return _rerolls(state.hands[seat])
    if phase == "take":
        takes = {die: TAKES[die] for die in state.queue}.values()
        return (*takes, TAKE_FROM_BAG) if state.bag else tuple(takes)
    return _orders(state) if phase == "order" else _insta_books(state, seat)


def _orders(state: BebopState) -> Sequence[AnyAction]:
    return tuple([state.board.performs[number] for number in state.due])


def _insta_books(state: BebopState, seat: int) -> Sequence[AnyAction]:
    assert state.latest is not None
    return tuple([state.board.books[die][state.latest] for die in distinct(state.hands[seat])])


@lru_cache(maxsize=4096)
def _rerolls(hand: tuple[int, ...]) -> tuple[AnyAction, ...]:
    return (KEEP_DICE, *(REROLLS[die] for die in distinct(hand)))


def apply(state: BebopState, seat: int, action: Action, chance: Chance, events: list[Event]) -> None:
    if seat != state.active:
        raise IllegalMove("It is not your turn.")
    handler = _HANDLERS[state.phase].get(type(action))
    if handler is None:
        raise IllegalMove(_EXPECTED[state.phase])
    handler(state, seat, action, chance, events)
