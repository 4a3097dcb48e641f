"""Phase one, assembling the band: what the manager's and the guests' actions have in common."""

from bisect import insort
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache

from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.crew import title_of
from greenroom.games.band_manager.rules.grid import is_valid, stand_ins
from greenroom.games.band_manager.rules.ruleset import Slot
from greenroom.games.band_manager.rules.state import BandState, Tour
from greenroom.games.band_manager.rules.terms import Placed, Request, place
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event
from greenroom.kernel.seats import clockwise
from greenroom.kernel.text.plain import check_text

REASON_LIMIT = 80


def waited_for(state: BandState, tour: Tour) -> tuple[int, ...]:
    """Those who owe an answer, then those who owe their agreement, then the manager."""
    answering = _ending_with_manager(tour.manager, state.players, *tour.unanswered, *tour.asked)
    if not tour.guests or len(tour.agreed) == len(tour.guests) or not tour_is_valid(state, tour):
        return answering
    agreeing = tour.guests.difference(tour.agreed, answering)
    return answering[:-1] + _ending_with_manager(tour.manager, state.players, *agreeing)


@cache
def _ending_with_manager(manager: int, players: int, *guests: int) -> tuple[int, ...]:
    return (*(seat for seat in clockwise(manager, players) if seat in guests), manager)


def tour_is_valid(state: BandState, tour: Tour) -> bool:
    return is_valid(
        state.ruleset, tour.grid, tour.badges, tour.guests, state.abilities(tour.manager).free_rows
    )


def reason(text: str) -> str:
    """Check the optional reason that goes with a refusal or a request."""
    check_text(text, "A reason", REASON_LIMIT)
    return text.strip()


def find_slot(state: BandState, slot: str) -> Slot:
    if slot not in state.ruleset.slots:
        raise IllegalMove("The grid has no such slot.")
    return state.ruleset.slots[slot]


def check_badge_slot(state: BandState, slot: str) -> None:
    if find_slot(state, slot).column == "fan":
        raise IllegalMove("A badge cannot go in the fan column.")


def find_own_card(state: BandState, tour: Tour, seat: int, card: str) -> Placed:
    """A card that is not in the seat's hand is its own only if it lies on the grid."""
    for placed in tour.grid.values():
        if placed.card == card and placed.seat == seat:
            return placed
    raise IllegalMove("Banked fans cannot tour." if card in state.banked[seat] else "That is not your card.")


def check_stand_in(state: BandState, new: Placed, beside: Iterable[Placed]) -> None:
    """For a card on a slot that does not take it. `beside` are those laid or drafted so far."""
    if find_slot(state, new.slot).column == "fan":
        raise IllegalMove("Only a fan card can go in the fan column.")
    kind = state.ruleset.cards[new.card].kind
    if kind == "fan" or not state.abilities(new.seat).stand_ins:
        raise IllegalMove(f"A {kind} card goes in the {kind} column.")
    understudy = title_of(state.ruleset.edition, "understudy")
    if new.slot not in state.ruleset.stand_in_slots[new.card]:
        raise IllegalMove(f"Your {understudy} can only move a card one column to the left.")
    if not _may_stand_in(state, new, beside):
        raise IllegalMove(f"Your {understudy} is standing in already. Take that card back first.")


def _may_stand_in(state: BandState, new: Placed, beside: Iterable[Placed]) -> bool:
    staying = (placed for placed in beside if placed.slot != new.slot and placed.card != new.card)
    return stand_ins(state.ruleset, staying) < state.abilities(new.seat).stand_ins


def legal_stand_ins(
    state: BandState,
    seat: int,
    cards: Iterable[str],
    beside: Collection[Placed],
    action: Callable[[str, str], Action],
    undo: Mapping[str, Action],
    taken: Collection[str] = (),
) -> tuple[Action, ...]:
    """Where the seat's Understudy could put a card, or take one back, beside those placed so far."""
    if not state.abilities(seat).stand_ins:
        return ()
    slots = state.ruleset.stand_in_slots
    places = [place(slot, card, seat) for card in cards for slot in slots[card] if slot not in taken]
    standing = [
        placed for placed in beside if placed.slot in slots[placed.card]
    ]  # only these count against it
    return tuple(
        undo[new.slot] if new in beside else action(new.card, new.slot)
        for new in places
        if not standing or _may_stand_in(state, new, standing)
    )


def may_badge(state: BandState, tour: Tour) -> bool:
    """Whether the manager may have a badge on the grid."""
    return bool(tour.guests) or state.abilities(tour.manager).solo_badge


def put_on_grid(state: BandState, tour: Tour, placed: Placed) -> None:
    state.hands[placed.seat].remove(placed.card)
    state.unseen.discard(placed.card)
    tour.grid[placed.slot] = placed


def take_off_grid(state: BandState, tour: Tour, slot: str, events: list[Event]) -> None:
    """The card goes back to its owner, and a badge on it is lifted."""
    placed = tour.grid.pop(slot)
    insort(state.hands[placed.seat], placed.card)
    for seat in tour.badges:
        if tour.badges[seat] == slot:
            lift_badge(tour, seat, events)
            break


def lift_badge(tour: Tour, seat: int, events: list[Event]) -> None:
    events.append(ev.BadgeLifted(seat, tour.badges.pop(seat)))


def grid_changed(state: BandState, tour: Tour) -> None:
    tour.revision = state.next_revision()
    tour.agreed.clear()


def remove_guest(state: BandState, tour: Tour, seat: int, events: list[Event]) -> None:
    """Take out a guest who is kicked or leaves, with their cards and badge."""
    tour.guests.remove(seat)
    tour.rejected += (tour.admitted.pop(seat),)
    tour.badges.pop(seat, None)
    stay_out(tour, seat)
    for placed in tour.cards_of(seat):
        take_off_grid(state, tour, placed.slot, events)
    if not may_badge(state, tour) and tour.manager in tour.badges:
        lift_badge(tour, tour.manager, events)
    grid_changed(state, tour)


def stay_out(tour: Tour, seat: int) -> None:
    tour.unanswered.discard(seat)
    tour.offers.pop(seat, None)
    close_request(tour, seat, met=False)


def close_request(tour: Tour, seat: int, *, met: bool) -> None:
    request = tour.asked.pop(seat, None)
    if request is not None:
        tour.answered += (
            Request(seat, request.slot, request.column, "met" if met else "refused", request.text),
        )


def run_out_of_actions(tour: Tour, seat: int, events: list[Event]) -> None:
    events.append(ev.RanOutOfActions(seat))
    tour.known.forget()
    if seat in tour.guests:
        close_request(tour, seat, met=False)
    else:
        stay_out(tour, seat)
