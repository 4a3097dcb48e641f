"""Phase one, assembling the band: what the manager's and the guests' actions have in common."""

from bisect import insort
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace

from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.grid import is_valid, stand_ins
from greenroom.games.band_manager.rules.ruleset import Slot
from greenroom.games.band_manager.rules.state import BandState, Tour
from greenroom.games.band_manager.rules.terms import Placed
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event
from greenroom.kernel.seats import clockwise
from greenroom.kernel.text.plain import check_text

REASON_LIMIT = 80


def waited_for(state: BandState) -> tuple[int, ...]:
    """Those who owe an answer, then those who owe their agreement, then the manager."""
    tour = state.on_tour()
    others, owing = clockwise(tour.manager, state.players), []
    for seat in others:
        if seat in tour.unanswered or seat in tour.asked:
            owing.append(seat)
    if tour.guests and len(tour.agreed) < len(tour.guests) and tour_is_valid(state, tour):
        owing += sorted(tour.guests.difference(tour.agreed, owing), key=others.index)
    owing.append(tour.manager)
    return tuple(owing)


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


def check_own_card_fits(
    state: BandState, tour: Tour, seat: int, card: str, slot: str, beside: Iterable[Placed]
) -> None:
    """One's own cards are those in hand and on the grid. `beside` are those laid or drafted so far."""
    if card not in state.hands[seat] and all(p.card != card or p.seat != seat for p in tour.grid.values()):
        raise IllegalMove(
            "Banked fans cannot tour." if card in state.banked[seat] else "That is not your card."
        )
    if slot in state.ruleset.fits[card]:
        return
    if find_slot(state, slot).column == "fan":
        raise IllegalMove("Only a fan card can go in the fan column.")
    kind = state.ruleset.cards[card].kind
    if kind == "fan" or not state.abilities(seat).stand_ins:
        raise IllegalMove(f"A {kind} card goes in the {kind} column.")
    if slot not in state.ruleset.stand_in_slots[card]:
        raise IllegalMove("Your Understudy can only move a card one column to the left.")
    if not _may_stand_in(state, Placed(slot, card, seat), beside):
        raise IllegalMove("Your Understudy is standing in already. Take that card back first.")


def _may_stand_in(state: BandState, new: Placed, beside: Iterable[Placed]) -> bool:
    staying = (placed for placed in beside if placed.slot != new.slot and placed.card != new.card)
    return stand_ins(state.ruleset, staying) < state.abilities(new.seat).stand_ins


def legal_stand_ins(
    state: BandState,
    seat: int,
    cards: Iterable[str],
    beside: Collection[Placed],
    place: Callable[[str, str], Action],
    undo: Mapping[str, Action],
    taken: Collection[str] = (),
) -> list[Action]:
    """Where the seat's Understudy could put a card, or take one back, beside those placed so far."""
    if not state.abilities(seat).stand_ins:
        return []
    slots = state.ruleset.stand_in_slots
    places = [Placed(slot, card, seat) for card in cards for slot in slots[card] if slot not in taken]
    standing = [
        placed for placed in beside if placed.slot in slots[placed.card]
    ]  # only these count against it
    return [
        undo[new.slot] if new in beside else place(new.card, new.slot)
        for new in places
        if not standing or _may_stand_in(state, new, standing)
    ]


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
    for seat in [seat for seat, badged in tour.badges.items() if badged == slot]:
        lift_badge(tour, seat, events)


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
        tour.answered += (replace(request, status="met" if met else "refused"),)


def spend_action(tour: Tour, seat: int, events: list[Event]) -> None:
    left = tour.actions_left[seat]
    if left:
        tour.actions_left[seat] = left - 1
    if left == 1:
        events.append(ev.RanOutOfActions(seat))
        if seat in tour.guests:
            close_request(tour, seat, met=False)
        else:
            stay_out(tour, seat)
