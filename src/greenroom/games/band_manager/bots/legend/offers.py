"""The offers that the legend tries as a guest: those that no other beats for both it and the manager."""

from collections.abc import Iterator

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual.offers import OfferPlanner
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.bots.expert.negotiation.offers import (
    Candidate,
    OfferTerms,
    likely_terms,
    ranked,
)
from greenroom.games.band_manager.rules.phases.guest import in_slot_order
from greenroom.games.band_manager.rules.terms import Placed, place

USUAL_OFFERS = 3
FRONTIER_OFFERS = 6
VARIED_SETS = 3
CARD_SETS = 30
"""The most sets of cards that it rates, each with its badge in every free column."""


def frontier_offers(negotiator: Negotiator, planner: OfferPlanner) -> list[Candidate]:
    """The expert's best, and an even spread along the frontier. The simulation shows how far it can go."""
    terms = likely_terms(negotiator, planner)
    chosen = ranked(negotiator, planner, terms)[: negotiator.effort(USUAL_OFFERS)]
    if not chosen:
        return []
    sets = dict.fromkeys(cards for cards, _ in terms)
    sets |= dict.fromkeys(
        other for cards in list(sets)[:VARIED_SETS] for other in _variations(planner, cards)
    )
    wider = [one for cards in list(sets)[: negotiator.effort(CARD_SETS)] for one in _badged(planner, cards)]
    moves = {offer.move for offer in chosen}
    everything = ranked(negotiator, planner, terms + wider)
    frontier = [offer for offer in _frontier(negotiator, everything) if offer.move not in moves]
    count = min(len(frontier), negotiator.effort(FRONTIER_OFFERS))
    return chosen + [frontier[len(frontier) * (2 * step + 1) // (2 * count)] for step in range(count)]


def _variations(planner: OfferPlanner, cards: tuple[Placed, ...]) -> Iterator[tuple[Placed, ...]]:
    """With one card less, or one other card in a slot that is free."""
    evaluator, ruleset = planner.evaluator, planner.evaluator.ruleset
    for gone in cards if len(cards) > 1 else ():
        yield tuple(placed for placed in cards if placed != gone)
    used = {placed.card for placed in cards}
    spare = {
        (ruleset.cards[card].kind, ruleset.cards[card].value): card
        for card in evaluator.cards[evaluator.seat]
        if card not in used
    }
    for slot in autofill.gaps(evaluator, planner.grid, planner.level):
        for card in spare.values():
            if slot in ruleset.fits[card]:
                kept = [placed for placed in cards if placed.slot != slot]
                yield in_slot_order([*kept, place(slot, card, evaluator.seat)])


def _badged(planner: OfferPlanner, cards: tuple[Placed, ...]) -> Iterator[OfferTerms]:
    """With the badge on the best card of each free column, if that meets any request."""
    request, grid = planner.request, {**planner.grid, **{placed.slot: placed for placed in cards}}
    if request and request.slot and all(placed.slot != request.slot for placed in cards):
        return
    for column in planner.free_columns():
        if not request or request.column in (None, column):
            yield from ((cards, p.slot) for p in autofill.in_column(planner.evaluator, grid, column)[:1])


def _frontier(negotiator: Negotiator, offers: list[Candidate]) -> list[Candidate]:
    """From the best for this seat to the best for the manager."""
    forecast, frontier, to_beat = negotiator.forecast, [], -1.0
    for offer in sorted(offers, key=lambda offer: offer.penalty - offer.chance):
        if (managers := forecast.after_tour(offer.grid, offer.badges)[forecast.manager]) > to_beat:
            frontier.append(offer)
            to_beat = managers
    return frontier
