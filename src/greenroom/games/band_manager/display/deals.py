"""What an offer would come to for its guest, from what everybody can see."""

from dataclasses import dataclass
from operator import attrgetter

from greenroom.games.band_manager.display.tour import Lineup, Outlook, gains, preview_tour, spoils
from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules import flow, grid
from greenroom.games.band_manager.rules.actions import Admit, AnyAction, LiftBadge
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import BandState, Tour
from greenroom.games.band_manager.rules.terms import Offer, Placed
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.parts import Data

TYPICAL_VALUE = 1
"""What the card in a slot that is still empty is taken to be worth."""


@dataclass(frozen=True, slots=True)
class Deal(Data):
    """An offer's terms, with its picks estimated for the finished tour.

    The estimate fills the gaps with the other offers that fit and then with typical cards, and gives a
    manager who has no badge the first free column.
    """

    cards: tuple[Placed, ...]
    badge: str | None
    keeps: str | None
    """The card under the badge, if there is one yet."""
    picks: int
    fan_picks: int
    first_pick: int | None
    gaps: int
    """How many slots it leaves for others to fill."""
    rivals: tuple[int, ...]
    """Whose offers want one of the same slots, or the same badge column."""


@dataclass(frozen=True, slots=True)
class Prospect(Data):
    """What admitting an offer would lead to."""

    admit: tuple[AnyAction, ...]
    """The manager's move, which first takes their own cards and badge out of the way."""
    obstacle: str | None
    outlook: Outlook | None
    deal: Deal


def prospect_of(view: BandView, before: BandState, offer: Offer) -> Prospect:
    ruleset, deal = before.ruleset, deal_of(before.ruleset, view, before.on_tour(), offer)
    clearing, obstacle = making_room(before, offer)
    if obstacle:
        return Prospect((), obstacle, None, deal)
    state = before.copy()
    state.on_tour().offers[offer.seat] = offer
    move = (*clearing, Admit(offer.seat, offer.revision))
    for action in move:
        flow.apply(state, state.active, action, SeededChance(0), [])
    return Prospect(move, None, preview_tour(ruleset, view, state.on_tour()), deal)


def making_room(state: BandState, offer: Offer) -> tuple[list[AnyAction], str | None]:
    """What the manager must move for the offer, and why it could not be admitted even so."""
    ruleset, tour = state.ruleset, state.on_tour()
    wanted = [tour.grid[placed.slot] for placed in offer.cards if placed.slot in tour.grid]
    freed = [placed.slot for placed in wanted if placed.seat == tour.manager]
    lifts = grid.badge_in_column(ruleset, tour.badges, offer.badge, offer.seat) == tour.manager
    clearing: list[AnyAction] = [LiftBadge()] if lifts else []
    clearing += [ruleset.take_backs[slot] for slot in freed]
    if tour.actions_left[tour.manager] <= len(clearing):
        return [], "The band manager has too few actions left in this negotiation."
    cards, badges = tour.grid, tour.badges
    if clearing:
        cards = {slot: placed for slot, placed in cards.items() if slot not in freed}
        badges = {
            s: slot for s, slot in badges.items() if slot in cards and not (lifts and s == tour.manager)
        }
    obstacle = grid.obstacle(ruleset, cards, badges, offer)
    return [] if obstacle else clearing, obstacle


def deal_of(ruleset: Ruleset, view: BandView, tour: Tour, offer: Offer) -> Deal:
    likely = _overlay(ruleset, tour, offer)
    free_rows = ruleset.abilities(view.players[tour.manager].crew).free_rows
    gaps = grid.missing(ruleset, likely.grid, free_rows)
    left, rivals = len(gaps), []
    for other in sorted(tour.offers.values(), key=attrgetter("revision")):
        if other.seat == offer.seat:
            continue
        if _compete(ruleset, offer, other):
            rivals.append(other.seat)
        fills_gaps = other.cards and all(placed.slot in gaps for placed in other.cards)
        if fills_gaps and grid.obstacle(ruleset, likely.grid, likely.badges, other) is None:
            likely = _overlay(ruleset, likely, other)
            gaps = grid.missing(ruleset, likely.grid, free_rows)
    taken = [ruleset.slots[slot].column for slot in likely.badges.values()]
    if free := [suit for suit in SUITS if suit not in taken]:
        likely.badges.setdefault(tour.manager, f"{free[0]}-1")
    fans, _, order = spoils(ruleset, view, likely, gaps, TYPICAL_VALUE)
    return Deal(
        offer.cards, offer.badge or None, *gains(likely, fans, order, offer.seat), left, tuple(rivals)
    )


def _overlay(ruleset: Ruleset, tour: Tour | Lineup, offer: Offer) -> Lineup:
    """With the offer on the grid, in place of its guest's old terms and of whatever is in its way."""
    cards = {slot: placed for slot, placed in tour.grid.items() if placed.seat != offer.seat}
    for placed in offer.cards:
        cards[placed.slot] = placed
    ousted = grid.badge_in_column(ruleset, tour.badges, offer.badge, offer.seat)
    badges = {seat: slot for seat, slot in tour.badges.items() if seat not in (offer.seat, ousted)}
    if offer.badge:
        badges[offer.seat] = offer.badge
    return Lineup(tour.manager, cards, badges, {*tour.guests, offer.seat})


def _compete(ruleset: Ruleset, one: Offer, other: Offer) -> bool:
    same_column = bool(one.badge) and ruleset.column_of(one.badge) == ruleset.column_of(other.badge)
    return same_column or not {p.slot for p in one.cards}.isdisjoint([p.slot for p in other.cards])
