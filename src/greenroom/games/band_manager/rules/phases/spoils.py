"""Phases two to five: reveal the spoils, divide them, clear the grid, and the manager's hand limit."""

from bisect import insort

from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.actions import Bank, Discard, Pick
from greenroom.games.band_manager.rules.crew import Effect, title_of
from greenroom.games.band_manager.rules.grid import (
    crew_on_grid,
    had_fewest_picks,
    level,
    packed_up,
    payout,
    pick_order,
)
from greenroom.games.band_manager.rules.phases import decks
from greenroom.games.band_manager.rules.phases.turn import check_for_win, end_turn
from greenroom.games.band_manager.rules.state import BandState, Tour
from greenroom.games.band_manager.rules.terms import NO_DRAFT
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event


def reveal_spoils(state: BandState, tour: Tour, chance: Chance, events: list[Event]) -> None:
    assert tour.band is not None
    for pending in (tour.unanswered, tour.offers, tour.asked):
        pending.clear()
    for seat in range(state.players):
        tour.set_draft(seat, NO_DRAFT)
    members = (tour.manager, *sorted(tour.guests))
    grid = tuple(tour.grid[slot] for slot in state.ruleset.slots if slot in tour.grid)
    events.append(ev.TourSetOut(tour.manager, tour.band, level(state.ruleset, tour.grid), members, grid))
    abilities = state.all_abilities()
    if any(state.crews):
        effects = crew_on_grid(
            state.ruleset, tour.grid, tour.badges, tour.manager, not tour.guests, abilities
        )
        events += map(ev.CrewHelped, effects)
    fans, career = payout(state.ruleset, tour.grid, abilities)
    tour.pot = decks.draw_fans(state, fans, chance, events) + decks.draw_career(state, career, chance, events)
    events.append(ev.SpoilsRevealed(tuple(tour.pot)))
    state.phase = "divide"
    if tour.guests and tour.pot:
        return
    _take(state, tour, tour.manager, tuple(tour.pot), chance, events)


def is_booking(state: BandState) -> bool:
    """Whether the next card is the Booker's."""
    tour = state.on_tour()
    due = tour.picks == 1 and tour.booked < state.abilities(tour.manager).bookings
    return due and any(state.ruleset.cards[card].kind != "fan" for card in tour.pot)


def picker(state: BandState) -> int:
    tour = state.on_tour()
    if is_booking(state):
        return tour.manager
    return pick_order(state.ruleset, tour.manager, tour.badges, tour.picks + 1)[-1]


def legal_picks(state: BandState, seat: int) -> list[Action]:
    if seat != picker(state):
        return []
    booking, cards = is_booking(state), state.ruleset.cards
    return [Pick(card) for card in state.on_tour().pot if not (booking and cards[card].kind == "fan")]


def pick(state: BandState, seat: int, action: Pick, chance: Chance, events: list[Event]) -> None:
    tour = state.on_tour()
    if seat != picker(state):
        raise IllegalMove("It is not your pick.")
    if action.card not in tour.pot:
        raise IllegalMove("That card is not in the pot.")
    if not is_booking(state):
        tour.picks += 1
    elif state.ruleset.cards[action.card].kind == "fan":
        booker = title_of(state.ruleset.edition, "booker")
        raise IllegalMove(f"Your {booker} takes a career card, not a fan card.")
    else:
        tour.booked += 1
        events.append(ev.CrewHelped(Effect(seat, "booker", 1)))
    _take(state, tour, seat, (action.card,), chance, events)


def _take(
    state: BandState, tour: Tour, seat: int, cards: tuple[str, ...], chance: Chance, events: list[Event]
) -> None:
    for card in cards:
        tour.pot.remove(card)
        insort(state.hands[seat], card)
    if cards:
        events.append(ev.Picked(seat, cards))
    if not check_for_win(state, seat, events) and not tour.pot:
        _clear_grid(state, tour, chance, events)


def _clear_grid(state: BandState, tour: Tour, chance: Chance, events: list[Event]) -> None:
    for seat, slot in sorted(tour.badges.items()):
        card = tour.grid.pop(slot).card
        insort(state.hands[seat], card)
        events.append(ev.KeptBadgedCard(seat, card))
    for seat, able in enumerate(state.all_abilities()):
        if able.packs_up and (placed := packed_up(state.ruleset, tour.grid, tour.badges, seat)):
            insort(state.hands[seat], tour.grid.pop(placed.slot).card)
            events.append(ev.CrewHelped(Effect(seat, "roadie", 1), kept=placed.card))
    for slot in sorted(tour.grid):
        decks.discard(state, tour.grid[slot].card)
    _sell_merch(state, tour, chance, events)
    state.tour = None
    state.phase = "hand_limit"
    _end_turn_within_limit(state, events)


def _sell_merch(state: BandState, tour: Tour, chance: Chance, events: list[Event]) -> None:
    members = (tour.manager, *sorted(tour.guests))
    order = pick_order(state.ruleset, tour.manager, tour.badges, tour.picks)
    for seat in members:
        due = state.abilities(seat).merch_cards
        if not due or not had_fewest_picks(order, members, seat):
            continue
        if cards := decks.draw_in_secret(state, seat, due, chance, events):
            events.append(ev.CrewHelped(Effect(seat, "merch_seller", len(cards)), cards))


def _end_turn_within_limit(state: BandState, events: list[Event]) -> None:
    seat = state.active
    held, usual = len(state.hands[seat]), state.ruleset.edition.hand_limit
    if held > state.abilities(seat).hand_limit:
        return
    if held > usual:
        events.append(ev.CrewHelped(Effect(seat, "roadie", held - usual)))
    end_turn(state, events, idle=False)


def legal_shedding(state: BandState, seat: int) -> list[Action]:
    cards = state.ruleset.cards
    hand = state.hands[seat] if seat == state.active else []
    return [Bank(card) if cards[card].kind == "fan" else Discard(card) for card in hand]


def discard(state: BandState, seat: int, action: Discard, chance: Chance, events: list[Event]) -> None:
    _check_shed(state, seat, action.card)
    if state.ruleset.cards[action.card].kind == "fan":
        raise IllegalMove("Fan cards are banked, not discarded.")
    state.hands[seat].remove(action.card)
    state.unseen.discard(action.card)
    decks.discard(state, action.card)
    events.append(ev.Discarded(seat, action.card))
    _end_turn_within_limit(state, events)


def bank(state: BandState, seat: int, action: Bank, chance: Chance, events: list[Event]) -> None:
    _check_shed(state, seat, action.card)
    if state.ruleset.cards[action.card].kind != "fan":
        raise IllegalMove("Only fan cards can be banked.")
    state.hands[seat].remove(action.card)
    state.banked[seat] += (action.card,)
    events.append(ev.Banked(seat, action.card))
    _end_turn_within_limit(state, events)


def _check_shed(state: BandState, seat: int, card: str) -> None:
    if seat != state.active:
        raise IllegalMove("Only the band manager has a hand limit.")
    if card not in state.hands[seat]:
        raise IllegalMove("That card is not in your hand.")
