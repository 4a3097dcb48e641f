"""What an offer would come to for its guest, from what everybody can see."""

from dataclasses import dataclass

from greenroom.games.band_manager.display.tour import Outlook, preview_tour
from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules import flow, grid
from greenroom.games.band_manager.rules.actions import Admit, AnyAction, LiftBadge, TakeBack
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
    state = before.copy()
    ruleset, tour = state.ruleset, state.on_tour()
    deal = deal_of(ruleset, view, tour, offer)
    tour.offers[offer.seat] = offer
    wanted = {placed.slot for placed in offer.cards}
    clearing: list[AnyAction] = [TakeBack(p.slot) for p in tour.cards_of(tour.manager) if p.slot in wanted]
    if grid.badge_in_column(ruleset, tour.badges, offer.badge, offer.seat) == tour.manager:
        clearing.insert(0, LiftBadge())
    if tour.actions_left[tour.manager] <= len(clearing):
        return Prospect((), "The band manager has too few actions left in this negotiation.", None, deal)
    for action in clearing:
        flow.apply(state, tour.manager, action, SeededChance(0), [])
    if reason := grid.obstacle(ruleset, tour.grid, tour.badges, offer):
        return Prospect((), reason, None, deal)
    admit = Admit(offer.seat, offer.revision)
    flow.apply(state, tour.manager, admit, SeededChance(0), [])
    return Prospect((*clearing, admit), None, preview_tour(ruleset, view, tour), deal)


def deal_of(ruleset: Ruleset, view: BandView, tour: Tour, offer: Offer) -> Deal:
    likely = tour.copy()
    _overlay(ruleset, likely, offer)
    others = sorted((o for o in tour.offers.values() if o.seat != offer.seat), key=lambda o: o.revision)
    free_rows = ruleset.abilities(view.players[tour.manager].crew).free_rows
    left = len(grid.missing(ruleset, likely.grid, free_rows))
    for other in others:
        gaps = grid.missing(ruleset, likely.grid, free_rows)
        fills_gaps = other.cards and all(placed.slot in gaps for placed in other.cards)
        if fills_gaps and grid.obstacle(ruleset, likely.grid, likely.badges, other) is None:
            _overlay(ruleset, likely, other)
    taken = {ruleset.column_of(slot) for slot in likely.badges.values()}
    if free := [suit for suit in SUITS if suit not in taken]:
        likely.badges.setdefault(tour.manager, f"{free[0]}-1")
    outlook = preview_tour(ruleset, view, likely, TYPICAL_VALUE)
    [share] = [share for share in outlook.shares if share.seat == offer.seat]
    rivals = tuple(other.seat for other in others if _compete(ruleset, offer, other))
    return Deal(
        offer.cards,
        offer.badge or None,
        share.keeps,
        share.picks,
        share.fan_picks,
        share.first_pick,
        left,
        rivals,
    )


def _overlay(ruleset: Ruleset, tour: Tour, offer: Offer) -> None:
    """Put the offer on the grid, in place of its guest's old terms and of whatever is in its way."""
    for placed in tour.cards_of(offer.seat):
        del tour.grid[placed.slot]
    tour.grid.update({placed.slot: placed for placed in offer.cards})
    tour.guests.add(offer.seat)
    ousted = grid.badge_in_column(ruleset, tour.badges, offer.badge, offer.seat)
    tour.badges = {seat: slot for seat, slot in tour.badges.items() if seat not in (offer.seat, ousted)}
    if offer.badge:
        tour.badges[offer.seat] = offer.badge


def _compete(ruleset: Ruleset, one: Offer, other: Offer) -> bool:
    same_column = bool(one.badge) and ruleset.column_of(one.badge) == ruleset.column_of(other.badge)
    return same_column or not {p.slot for p in one.cards}.isdisjoint(p.slot for p in other.cards)
