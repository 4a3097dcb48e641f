"""A few whole offers for a guest to choose from, each unlike the others."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual.evaluator import WIN_SCORE, Evaluator
from greenroom.games.band_manager.bots.casual.offers import OfferPlanner, redraft
from greenroom.games.band_manager.bots.casual.plans import standing_terms
from greenroom.games.band_manager.display.deals import Deal, deal_of, making_room
from greenroom.games.band_manager.rules import grid
from greenroom.games.band_manager.rules.actions import AnyAction, MakeOffer
from greenroom.games.band_manager.rules.phases.guest import in_slot_order
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import BandState
from greenroom.games.band_manager.rules.terms import NO_BADGE, Offer, Placed, Request
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Data

MOST_OFFERS = 3

_MAKE_OFFER = MakeOffer()


@dataclass(frozen=True, slots=True)
class ReadyOffer(Data):
    move: tuple[AnyAction, ...]
    """It drafts the offer and makes it."""
    label: str
    """How it differs from the first."""
    deal: Deal
    displaces: bool
    """Whether the manager would have to move a card or their badge for it."""
    caution: str | None


def ready_offers(evaluator: Evaluator, tour: TourView, state: BandState) -> tuple[ReadyOffer, ...]:
    """The likeliest to be admitted and to pay comes first. After a request, all of them meet it.

    The seat's draft plays no part in the choice, so the moves lack the drafting until `from_draft` adds it.
    """
    ruleset, request = evaluator.ruleset, tour.asked.get(evaluator.seat)
    planner = OfferPlanner(evaluator, tour)
    rejected = [(offer.badge, offer.cards) for offer in tour.rejected if offer.seat == evaluator.seat]
    standing = [(terms.cards, terms.badge) for terms in standing_terms(evaluator, evaluator.seat)]
    outlines: list[object] = []
    ready: list[ReadyOffer] = []
    blocked: list[ReadyOffer] = []
    for offer in _candidates(planner):
        wanted = _meets(ruleset, offer, request) if request else (offer.badge, offer.cards) not in rejected
        # An offer of no card, or of no badge, is a last resort.
        idle = ready and not (offer.cards and offer.badge)
        outline = _outline(planner, offer)
        if not wanted or idle or outline in outlines or (offer.cards, offer.badge) in standing:
            continue
        if grid.stand_ins(ruleset, offer.cards) > evaluator.abilities[offer.seat].stand_ins:
            continue
        clearing, obstacle = making_room(state, offer)
        # A manager may ask for a column that is taken, meaning to free it.
        if obstacle and (ready or blocked or not request):
            continue
        deal = deal_of(ruleset, evaluator.view, state.on_tour(), offer)
        caution = obstacle or _caution(planner, offer)
        first = "As asked" if request else "To help the tour" if caution else "Suggested"
        label = _label(ruleset, deal, ready) if ready else first
        found = ReadyOffer((_MAKE_OFFER,), label, deal, bool(clearing), caution)
        if obstacle:
            blocked.append(found)
        else:
            ready.append(found)
            outlines.append(outline)
        if len(ready) == MOST_OFFERS:
            break
    return tuple(ready or blocked)


def from_draft(ruleset: Ruleset, offers: tuple[ReadyOffer, ...], tour: TourView) -> tuple[ReadyOffer, ...]:
    """With moves that start from the seat's draft, up to the first that it has too few actions left for."""
    found = []
    for it in offers:
        move = (*redraft(ruleset, tour.draft, it.deal.cards, it.deal.badge or NO_BADGE), *it.move)
        if len(move) >= tour.actions_left:
            break
        found.append(ReadyOffer(move, it.label, it.deal, it.displaces, it.caution))  # type: ignore[arg-type]
    return tuple(found)


def _candidates(planner: OfferPlanner) -> Iterator[Offer]:
    """The casual bot's choice, the smallest offer and the largest, and then the runners-up of each kind."""
    evaluator, tour = planner.evaluator, planner.tour
    standing = tour.offers[evaluator.seat].cards if evaluator.seat in tour.offers else _on_grid(planner)
    planners = [planner]
    if tour.offers.keys() - {evaluator.seat}:
        # Nobody should lose a place by being slower than the others.
        planners.append(OfferPlanner(evaluator, replace(tour, offers={})))
    last_resorts: list[Offer] = []
    for each in planners:
        kept = each.usable(standing)
        rated = [rated.offer(evaluator.seat) for rated in each.rated_offers(kept)]
        bots = [offer for offer in rated if offer.cards]
        kinds = [bots, _with_weakest_card(each, bots), _smallest(each, kept), _largest(each, kept)]
        for place in range(max(map(len, kinds))):
            yield from (kind[place] for kind in kinds if place < len(kind))
        last_resorts += [offer for offer in rated if not offer.cards]
    yield from _just_as_asked(planner, standing)
    yield from last_resorts


def _on_grid(planner: OfferPlanner) -> tuple[Placed, ...]:
    return in_slot_order(p for p in planner.tour.grid.values() if p.seat == planner.evaluator.seat)


def _with_weakest_card(planner: OfferPlanner, offers: list[Offer]) -> list[Offer]:
    """Those offers, with the cheapest card that will do for a request in place of the strongest."""
    evaluator, slot = planner.evaluator, planner.request and planner.request.slot
    found = []
    for offer in offers if slot else ():
        others = [placed for placed in offer.cards if placed.slot != slot]
        spare = sorted(set(evaluator.cards[offer.seat]).difference(placed.card for placed in others))
        fitting = [card for card in spare if slot in evaluator.ruleset.fits[card]]
        if slot and fitting and offer.badge != slot:
            weakest = Placed(slot, min(fitting, key=evaluator.price.__getitem__), offer.seat)
            found.append(replace(offer, cards=in_slot_order([*others, weakest])))
    return found


def _smallest(planner: OfferPlanner, kept: tuple[Placed, ...]) -> list[Offer]:
    """The cards that stand already, or else one card, which comes back from under the badge."""
    if kept:
        return _with_badges(planner, kept)
    evaluator = planner.evaluator
    gaps = autofill.gaps(evaluator, planner.grid, planner.level)
    cards = [card for slot in gaps if (card := autofill.best_card(evaluator, planner.grid, slot))]
    return _best_first(planner, [offer for card in cards for offer in _with_badges(planner, (card,))])


def _largest(planner: OfferPlanner, kept: tuple[Placed, ...]) -> list[Offer]:
    """Every gap that this guest can fill."""
    evaluator, start = planner.evaluator, {**planner.grid, **{placed.slot: placed for placed in kept}}
    full = autofill.fill(evaluator, start, planner.level, {evaluator.seat: 0.0})
    return _with_badges(planner, in_slot_order(p for p in full.values() if p.seat == evaluator.seat))


def _with_badges(planner: OfferPlanner, cards: tuple[Placed, ...]) -> list[Offer]:
    """Those cards, with the badge on each of them that is in a free column."""
    free, slots = planner.free_columns(), planner.evaluator.ruleset.slots
    offers = [Offer(p.seat, cards, p.slot, 0) for p in cards if slots[p.slot].column in free]
    return _best_first(planner, offers)


def _best_first(planner: OfferPlanner, offers: list[Offer]) -> list[Offer]:
    price = planner.evaluator.price
    return sorted(offers, key=lambda offer: [-price[p.card] for p in offer.cards if p.slot == offer.badge])


def _just_as_asked(planner: OfferPlanner, standing: tuple[Placed, ...]) -> Iterator[Offer]:
    """The standing cards and what the request names, with the badge wherever there is a card, or nowhere."""
    evaluator, request, tour = planner.evaluator, planner.request, planner.tour
    if request is None:
        return
    ruleset, seat = evaluator.ruleset, evaluator.seat
    others = {slot: placed for slot, placed in tour.grid.items() if placed.seat != seat}
    cards = {placed.slot: placed for placed in standing if placed.slot not in others}
    column = [slot.id for slot in ruleset.slots.values() if slot.column == request.column]
    bare = not any(slot in cards or slot in others for slot in column)
    slot = request.slot or (column[0] if bare else None)
    if slot and slot not in cards:
        card = autofill.best_card(evaluator, cards, slot) or autofill.best_card(evaluator, {}, slot)
        if card is None:
            return
        cards = {p.slot: p for p in (*(p for p in cards.values() if p.card != card.card), card)}
    badges = [slot for slot in (*cards, *others) if ruleset.slots[slot].column != "fan"]
    for badge in badges + [NO_BADGE] * (ruleset.badge_optional and bool(cards)):
        yield Offer(seat, in_slot_order(cards.values()), badge, 0)


def _meets(ruleset: Ruleset, offer: Offer, request: Request) -> bool:
    if request.slot:
        return any(placed.slot == request.slot for placed in offer.cards)
    return ruleset.column_of(offer.badge) == request.column


def _outline(planner: OfferPlanner, offer: Offer) -> object:
    """What makes offers alike: as many cards, one place in the pick order and, for a request, one worth."""
    ruleset, asked = planner.evaluator.ruleset, planner.request and planner.request.slot
    worth = sum([ruleset.cards[placed.card].value for placed in offer.cards]) if asked else None
    return len(offer.cards), ruleset.column_of(offer.badge), worth


def _label(ruleset: Ruleset, deal: Deal, earlier: list[ReadyOffer]) -> str:
    first = earlier[0].deal
    stake, firsts = (
        (len(each.cards), sum(ruleset.cards[placed.card].value for placed in each.cards))
        for each in (deal, first)
    )
    more_cards = stake[0] - firsts[0]
    moved = ruleset.column_of(deal.badge) != ruleset.column_of(first.badge)
    both_pick = deal.first_pick is not None and first.first_pick is not None
    differences = {
        "Give less": stake < firsts and bool(more_cards or not moved),
        "Give more": stake > firsts and bool(more_cards or not moved),
        "Pick sooner": both_pick and (deal.first_pick or 0) < (first.first_pick or 0),
        "Keep another card": deal.keeps not in (None, first.keeps),
        "Another column": deal.badge is not None,
    }
    used = [offer.label for offer in earlier]
    return next((label for label, holds in differences.items() if holds and label not in used), "Another way")


def _caution(planner: OfferPlanner, offer: Offer) -> str | None:
    score = planner.score(offer.cards, offer.badge)
    if score < -WIN_SCORE / 2:
        return "This tour helps somebody who may be about to win."
    if not offer.cards and not planner.request:
        return "It brings no card, so it may well be turned down."
    if score < 0 and offer.badge:
        return "This is likely to cost you more than it pays."
    return None
