"""The steps of a turn. Each checks its action before it changes anything."""

from greenroom.games.bebop.edition.pieces import (
    BACKSTAGE_PASS,
    BOOT,
    DICE,
    DIE_NUMBER,
    DOUBLE_CLAIM,
    EMPTY_NORMAL,
    INSTA_BOOK,
    TILE_NUMBER,
    TILE_TITLES,
    TILES,
    VIP,
)
from greenroom.games.bebop.rules.actions import (
    Book,
    Claim,
    Perform,
    Reroll,
    TakeFromBag,
    TakeFromQueue,
)
from greenroom.games.bebop.rules.phases import dice, seats, stages
from greenroom.games.bebop.rules.phases.finale import finish
from greenroom.games.bebop.rules.state import BebopState
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event

_NO_HEX = "That hex is not in play."
_NO_DIE = "There is no such die."


def claim(state: BebopState, seat: int, action: Claim, chance: Chance, events: list[Event]) -> None:
    board = state.board
    try:
        tile, spot = TILE_NUMBER[action.tile], board.numbers[action.hex]
    except (KeyError, TypeError):
        raise IllegalMove(_NO_HEX if action.tile in TILES else "There is no such kind of seat.") from None
    if not state.supplies[seat][tile]:
        raise IllegalMove(f"You have no {TILE_TITLES[tile]} left.")
    if len(state.open[seat]) >= board.open_seats:
        raise IllegalMove(f"You have {len(state.open[seat])} open seats, the limit, so you must book one.")
    if state.tiles[spot] != EMPTY_NORMAL:
        _check_power(state, seat, tile, spot)
    seats.claim(state, seat, tile, spot, events)
    state.phase = "reroll"


def _check_power(state: BebopState, seat: int, tile: int, spot: int) -> None:
    """Only a special seat goes anywhere but on an empty normal hex."""
    if spot in state.empty_vip:
        if tile != VIP:
            raise IllegalMove("Only a VIP seat may go on a VIP hex.")
    elif spot in state.empty_backstage:
        if tile != BACKSTAGE_PASS:
            raise IllegalMove("Only a Backstage Pass may go on a stage.")
    elif state.is_booked(spot):
        raise IllegalMove("That seat is already booked.")
    elif not any(spot in spots for spots in state.open):
        raise IllegalMove("Only a Backstage Pass may go on a stage, and only once that stage has performed.")
    elif tile != BOOT:
        raise IllegalMove("That hex is taken. Only the Boot can replace an open seat.")
    elif spot in state.open[seat]:
        raise IllegalMove("You cannot boot your own seat.")
    elif spot not in seats.bootable(state, seat):
        raise IllegalMove(f"A {TILE_TITLES[state.tiles[spot]]} cannot be booted.")


def reroll(state: BebopState, seat: int, action: Reroll, chance: Chance, events: list[Event]) -> None:
    events.append(dice.reroll(state, seat, _in_hand(state, seat, action), chance))
    keep_dice(state, seat, action, chance, events)


def keep_dice(state: BebopState, seat: int, action: Action, chance: Chance, events: list[Event]) -> None:
    """End the reroll step. An Insta-Book or a Double Claim carries the turn on."""
    assert state.latest is not None
    tile = state.tiles[state.latest]
    if tile == INSTA_BOOK:
        state.phase = "insta_book"
    elif tile == DOUBLE_CLAIM and seats.can_claim(state, seat):
        state.phase = "second_claim"
    else:
        end_turn(state, events)


def book(state: BebopState, seat: int, action: Book, chance: Chance, events: list[Event]) -> None:
    die = _in_hand(state, seat, action)
    try:
        spot = state.board.numbers[action.hex]
    except (KeyError, TypeError):
        raise IllegalMove(_NO_HEX) from None
    if state.phase == "insta_book" and spot != state.latest:
        raise IllegalMove("The die must go on the Insta-Book that you have just placed.")
    if spot not in state.open[seat]:
        raise IllegalMove("A die must go on one of your own open seats.")
    events.append(seats.book(state, seat, die, spot))
    _after_booking(state, seat, chance, events)


def perform(state: BebopState, seat: int, action: Perform, chance: Chance, events: list[Event]) -> None:
    try:
        number = state.board.stage_numbers[action.stage]
    except (KeyError, TypeError):
        raise IllegalMove("There is no such stage.") from None
    if number not in state.due:
        raise IllegalMove("That stage is not waiting to perform.")
    events.append(stages.perform(state, number))
    _after_booking(state, seat, chance, events)


def _after_booking(state: BebopState, seat: int, chance: Chance, events: list[Event]) -> None:
    if state.due:
        events += stages.perform_unasked(state)
    if state.due:
        state.phase = "order"
    elif not state.in_stock[seat]:
        end_turn(state, events)
    elif state.bag or len(set(state.queue)) > 1:
        state.phase = "take"
    else:
        # There is nothing to choose, and nothing to refill the queue with.
        dice.take_from_queue(state, seat, state.queue[0], chance, events)
        end_turn(state, events)


def take_from_queue(
    state: BebopState, seat: int, action: TakeFromQueue, chance: Chance, events: list[Event]
) -> None:
    try:
        die = DIE_NUMBER[action.colour][action.face]
    except (KeyError, TypeError):
        raise IllegalMove(_NO_DIE) from None
    if die not in state.queue:
        raise IllegalMove(f"There is no {DICE[die]} die in the booking queue.")
    dice.take_from_queue(state, seat, die, chance, events)
    end_turn(state, events)


def take_from_bag(
    state: BebopState, seat: int, action: TakeFromBag, chance: Chance, events: list[Event]
) -> None:
    if not state.bag:
        raise IllegalMove("The bag is empty. Take a die from the booking queue.")
    dice.draw_into_hand(state, seat, chance, events)
    end_turn(state, events)


def end_turn(state: BebopState, events: list[Event]) -> None:
    """On to the next player who has a seat to place or book."""
    state.turns += 1
    for seat in state.board.next_seats[state.active]:
        if state.in_stock[seat] or state.open[seat]:
            state.active = seat
            state.phase = "turn"
            return
    finish(state, events)


def _in_hand(state: BebopState, seat: int, action: Book | Reroll) -> int:
    try:
        die = DIE_NUMBER[action.colour][action.face]
    except (KeyError, TypeError):
        raise IllegalMove(_NO_DIE) from None
    if die not in state.hands[seat]:
        raise IllegalMove(f"You have no {DICE[die]} die.")
    return die
