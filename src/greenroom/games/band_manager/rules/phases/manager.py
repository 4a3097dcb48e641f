"""Phase one as the manager plays it."""

from bisect import insort
from collections.abc import Sequence

from greenroom.games.band_manager.edition.schema import PLAYERS, SUITS
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.grid import badge_in_column, missing, obstacle
from greenroom.games.band_manager.rules.phases import assemble
from greenroom.games.band_manager.rules.phases.placements import Placements
from greenroom.games.band_manager.rules.phases.spoils import reveal_spoils
from greenroom.games.band_manager.rules.phases.turn import stay_home
from greenroom.games.band_manager.rules.ruleset import Column
from greenroom.games.band_manager.rules.state import BandState, Tour
from greenroom.games.band_manager.rules.stories import BAND_NAME_LIMIT, band_name
from greenroom.games.band_manager.rules.terms import Offer, Placed, Request, place
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event
from greenroom.kernel.text.plain import check_text

_LIFT_BADGE, _GIVE_UP = act.LiftBadge(), act.GiveUp()
_TURN_DOWNS = [act.TurnDown(seat) for seat in range(PLAYERS[-1])]
_KICKS = [act.Kick(seat) for seat in range(PLAYERS[-1])]


def legal(state: BandState, tour: Tour) -> Sequence[Action]:
    ruleset, seat = state.ruleset, tour.manager
    if not tour.actions_left[seat]:
        return _final_actions(state, tour)
    own = {slot: placed.card for slot, placed in tour.grid.items() if placed.seat == seat}
    taken = tuple([slot for slot in tour.grid if slot not in own]) if len(own) < len(tour.grid) else ()
    if not tour.known.managers_cards:
        # Sorted, so that laying a card does not change the list.
        tour.known.managers_cards = tuple(sorted([*state.hands[seat], *own.values()]))
    cards = tour.known.managers_cards
    actions: list[Action] = []
    if state.crews[seat]:
        laid = tour.cards_of(seat)
        actions += assemble.legal_stand_ins(state, seat, cards, laid, act.Lay, ruleset.take_backs, taken)
    if assemble.may_badge(state, tour):
        actions += _legal_with_badge(state, tour)
    actions += _legal_with_guests(state, tour)
    actions += _final_actions(state, tour)
    return Placements(ruleset.lays_of(cards, taken), own, ruleset.take_backs, actions)


def _final_actions(state: BandState, tour: Tour) -> tuple[Action, ...]:
    if len(tour.agreed) == len(tour.guests) and assemble.tour_is_valid(state, tour):
        return act.SetOut(tour.revision, _default_name(tour)), _GIVE_UP
    return (_GIVE_UP,)


def _default_name(tour: Tour) -> str:
    """The latest that a member proposed, which is how a bot comes to take it, or else a made-up one."""
    proposed = [name.text for name in tour.proposed_names if name.seat in tour.guests]
    return proposed[-1] if proposed else band_name(placed.card for placed in tour.grid.values())


def _legal_with_badge(state: BandState, tour: Tour) -> list[Action]:
    ruleset, seat = state.ruleset, tour.manager
    actions: list[Action] = [
        ruleset.place_badges[slot]
        for slot in sorted(tour.grid)
        if slot in ruleset.place_badges
        and slot != tour.badges.get(seat)
        and badge_in_column(ruleset, tour.badges, slot, seat) is None
    ]
    return [*actions, _LIFT_BADGE] if seat in tour.badges else actions


def _legal_with_guests(state: BandState, tour: Tour) -> list[Action]:
    ruleset, grid = state.ruleset, tour.grid
    actions: list[Action] = []
    for seat, actions_left in enumerate(tour.actions_left):
        if seat in tour.offers:
            offer = tour.offers[seat]
            if obstacle(ruleset, grid, tour.badges, offer) is None:
                actions.append(act.Admit(seat, offer.revision))
            actions.append(_TURN_DOWNS[seat])
        if seat in tour.guests:
            actions.append(_KICKS[seat])
        if actions_left and seat != tour.manager and seat not in tour.asked:
            asks = ruleset.asks_for_cards[seat].copy()
            for slot in grid:
                del asks[slot]
            actions += asks.values()
            actions += ruleset.asks_for_badges[seat][_badge_column(state, tour, seat)]
    return actions


def _badge_column(state: BandState, tour: Tour, seat: int) -> Column | None:
    """The column of the badge in the seat's offer or, without an offer, on the grid."""
    slot = tour.offers[seat].badge if seat in tour.offers else tour.badges.get(seat)
    return state.ruleset.column_of(slot)


def lay(state: BandState, seat: int, action: act.Lay, chance: Chance, events: list[Event]) -> None:
    tour, card, slot = state.on_tour(), action.card, action.slot
    cleared = [] if card in state.hands[seat] else [assemble.find_own_card(state, tour, seat, card).slot]
    if slot not in state.ruleset.fits[card]:
        assemble.check_stand_in(state, Placed(slot, card, seat), tour.cards_of(seat))
    if there := tour.grid.get(slot):
        if there.seat != seat:
            raise IllegalMove(
                "Another player's card is on that slot. It only comes off if they go or offer anew."
            )
        if there.card == card:
            raise IllegalMove("That card is on that slot already.")
        insort(cleared, slot)
    for old in cleared:
        events.append(ev.TookBack(seat, tour.grid[old].card, old))
        assemble.take_off_grid(state, tour, old, events)
    assemble.put_on_grid(state, tour, place(slot, card, seat))
    events.append(ev.Laid(seat, card, slot))
    assemble.grid_changed(state, tour)


def take_back(state: BandState, seat: int, action: act.TakeBack, chance: Chance, events: list[Event]) -> None:
    tour = state.on_tour()
    placed = tour.grid.get(action.slot)
    if placed is None or placed.seat != seat:
        raise IllegalMove("You have no card on that slot.")
    events.append(ev.TookBack(seat, placed.card, placed.slot))
    assemble.take_off_grid(state, tour, action.slot, events)
    assemble.grid_changed(state, tour)


def place_badge(
    state: BandState, seat: int, action: act.PlaceBadge, chance: Chance, events: list[Event]
) -> None:
    tour = state.on_tour()
    if not assemble.may_badge(state, tour):
        raise IllegalMove(
            "On a solo tour you place no badge: all the spoils are yours, but no card comes back."
        )
    assemble.check_badge_slot(state, action.slot)
    if action.slot not in tour.grid:
        raise IllegalMove("A badge must lie on a card.")
    if badge_in_column(state.ruleset, tour.badges, action.slot, seat) is not None:
        raise IllegalMove("That column already has a badge.")
    if tour.badges.get(seat) == action.slot:
        raise IllegalMove("Your badge is there already.")
    tour.badges[seat] = action.slot
    events.append(ev.BadgePlaced(seat, action.slot))
    assemble.grid_changed(state, tour)


def lift_badge(
    state: BandState, seat: int, action: act.LiftBadge, chance: Chance, events: list[Event]
) -> None:
    tour = state.on_tour()
    if seat not in tour.badges:
        raise IllegalMove("Your badge is not on the grid.")
    assemble.lift_badge(tour, seat, events)
    assemble.grid_changed(state, tour)


def admit(state: BandState, seat: int, action: act.Admit, chance: Chance, events: list[Event]) -> None:
    tour = state.on_tour()
    offer = _offer_of(tour, action.seat)
    if offer.revision != action.revision:
        raise IllegalMove("That offer has changed since you saw it. Look again before you admit it.")
    if reason := obstacle(state.ruleset, tour.grid, tour.badges, offer):
        raise IllegalMove(reason)
    events.append(ev.Admitted(offer))
    tour.admitted[offer.seat] = tour.offers.pop(offer.seat)
    tour.guests.add(offer.seat)
    tour.badges.pop(offer.seat, None)
    # A card that stays on its slot is neither removed nor replaced, so a badge on it stays too.
    for placed in tour.cards_of(offer.seat):
        if placed not in offer.cards:
            assemble.take_off_grid(state, tour, placed.slot, events)
    for placed in offer.cards:
        if placed.slot not in tour.grid:
            assemble.put_on_grid(state, tour, placed)
    if offer.badge:
        tour.badges[offer.seat] = offer.badge
    assemble.grid_changed(state, tour)


def turn_down(state: BandState, seat: int, action: act.TurnDown, chance: Chance, events: list[Event]) -> None:
    tour = state.on_tour()
    offer = _offer_of(tour, action.seat)
    events.append(ev.TurnedDown(action.seat, assemble.reason(action.text)))
    tour.rejected += (offer,)
    del tour.offers[action.seat]


def _offer_of(tour: Tour, seat: int) -> Offer:
    if seat not in tour.offers:
        raise IllegalMove("That player has no offer on the table.")
    return tour.offers[seat]


def ask_for_card(
    state: BandState, seat: int, action: act.AskForCard, chance: Chance, events: list[Event]
) -> None:
    tour = state.on_tour()
    assemble.find_slot(state, action.slot)
    if action.slot in tour.grid:
        raise IllegalMove("You can only ask for a card for an empty slot.")
    _ask(state, tour, Request(action.seat, action.slot, None, text=assemble.reason(action.text)), events)


def ask_for_badge(
    state: BandState, seat: int, action: act.AskForBadge, chance: Chance, events: list[Event]
) -> None:
    tour = state.on_tour()
    if action.column not in SUITS:
        raise IllegalMove("A badge goes in the hype, chops, riffs or gear column.")
    if action.seat != seat and _badge_column(state, tour, action.seat) == action.column:
        raise IllegalMove("That is the column that they have chosen already.")
    _ask(state, tour, Request(action.seat, None, action.column, text=assemble.reason(action.text)), events)


def _ask(state: BandState, tour: Tour, request: Request, events: list[Event]) -> None:
    if request.seat == tour.manager or request.seat not in range(state.players):
        raise IllegalMove("Ask another player.")
    if request.seat in tour.asked:
        raise IllegalMove("That player has yet to answer your last request.")
    if not tour.actions_left[request.seat]:
        raise IllegalMove("That player has no actions left in this negotiation.")
    tour.asked[request.seat] = request
    events.append(ev.Asked(request))


def kick(state: BandState, seat: int, action: act.Kick, chance: Chance, events: list[Event]) -> None:
    tour = state.on_tour()
    if action.seat not in tour.guests:
        raise IllegalMove("You can only kick another member of this tour.")
    events.append(ev.Kicked(action.seat, assemble.reason(action.text)))
    state.kicked_by[action.seat] = seat
    assemble.remove_guest(state, tour, action.seat, events)


def why_not_set_out(state: BandState, tour: Tour) -> str | None:
    if gaps := missing(state.ruleset, tour.grid, state.abilities(tour.manager).free_rows):
        empty = ", ".join(str(state.ruleset.slots[slot]) for slot in gaps)
        return f"Every row must be complete. Still empty: {empty}."
    if not assemble.tour_is_valid(state, tour):
        who = "At least one guest" if state.ruleset.badge_optional else "Every member but the manager"
        return f"{who} needs a badge on the grid."
    if len(tour.agreed) < len(tour.guests):
        return "Every other member must agree to this grid first."
    return None


def set_out(state: BandState, seat: int, action: act.SetOut, chance: Chance, events: list[Event]) -> None:
    tour = state.on_tour()
    if action.revision != tour.revision:
        raise IllegalMove("The grid has changed since you saw it. Look again before you set out.")
    if reason := why_not_set_out(state, tour):
        raise IllegalMove(reason)
    check_text(action.text, "A band name", BAND_NAME_LIMIT)
    tour.band = action.text.strip() or _default_name(tour)
    reveal_spoils(state, tour, chance, events)


def give_up(state: BandState, seat: int, action: act.GiveUp, chance: Chance, events: list[Event]) -> None:
    tour = state.on_tour()
    events.append(ev.GaveUp(seat))
    tour.badges.clear()
    for slot in list(tour.grid):
        assemble.take_off_grid(state, tour, slot, events)
    stay_home(state, chance, events)
