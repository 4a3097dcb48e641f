"""The offers that the expert thinks worth trying as a guest."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual import joining as casual
from greenroom.games.band_manager.bots.casual.offers import OfferPlanner
from greenroom.games.band_manager.bots.casual.plans import standing_terms
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.rules.grid import Badges, Grid
from greenroom.games.band_manager.rules.phases.guest import in_slot_order
from greenroom.games.band_manager.rules.terms import Placed
from greenroom.kernel.parts import Move

OFFERS = 4
STYLES = ((autofill.RELUCTANCE_PER_CARD, 0.1), (0.0, 0.1), (0.0, 1.0))
"""Pairs of reluctance and assumed share of the pot, which choose few cards, cheap cards or strong cards."""

OfferTerms: TypeAlias = tuple[tuple[Placed, ...], str]
"""The cards of an offer, and the slot for its badge."""


@dataclass(frozen=True, slots=True)
class Candidate:
    move: Move
    grid: Grid
    """The tour that it would be part of, once the others have filled the rest."""
    badges: Badges
    chance: float
    """The chance of winning if that tour set out."""
    penalty: float
    """The penalty for a badge that takes too much or for too few cards, as a chance of winning."""


def best_offers(negotiator: Negotiator, planner: OfferPlanner) -> list[Candidate]:
    """A casual bot's best, then those that would suit this seat most and leave the tour no harder to fill."""
    return ranked(negotiator, planner, likely_terms(negotiator, planner))[: negotiator.effort(OFFERS)]


def likely_terms(negotiator: Negotiator, planner: OfferPlanner) -> list[OfferTerms]:
    """A casual bot's offers, its best first, and unless something was asked for, more self-serving ones."""
    terms = standing_terms(negotiator.evaluator, negotiator.seat)
    rated_offers = planner.rated_offers(planner.usable(terms[-1].cards) if terms else ())
    usual = [(rated.cards, rated.badge) for rated in rated_offers if rated.cards]
    return [*usual, *_self_serving_offers(negotiator, planner)] if usual and not planner.request else usual


def ranked(negotiator: Negotiator, planner: OfferPlanner, terms: list[OfferTerms]) -> list[Candidate]:
    """Those that can be made. The first sets what a fair share is and stays first, and the best follow."""
    if not terms:
        return []
    evaluator, weights, share = negotiator.evaluator, negotiator.weights, terms[0][0]
    filled = len(planner.filled(share))
    rejected = {(offer.cards, offer.badge) for offer in planner.tour.rejected}
    found = []
    for cards, badge in dict.fromkeys(terms):
        grid, move = planner.filled(cards), casual.offering(evaluator, planner.tour, cards, badge)
        if move and (cards, badge) not in rejected and len(grid) >= filled:
            badges = planner.likely_badges(grid, badge)
            penalty = weights.greed_penalty * evaluator.greed(cards, grid[badge].card) if badge else 0.0
            penalty += weights.shortfall_penalty * max(0, len(share) - len(cards))
            chance = negotiator.chance(grid, badges) + negotiator.social_bonus(grid, badges)
            found.append(Candidate(move, grid, badges, chance, penalty * negotiator.odds_to_chance))
    found[1:] = sorted(found[1:], key=lambda offer: offer.penalty - offer.chance)
    return found


def _self_serving_offers(negotiator: Negotiator, planner: OfferPlanner) -> Iterator[OfferTerms]:
    """In each free column and each style: its badge on its own best card there, or on anybody's."""
    evaluator, seat = negotiator.evaluator, negotiator.seat
    for column in planner.free_columns():
        for start in planner.starts(planner.grid, column):
            for reluctance, share in STYLES:
                full = autofill.fill(
                    evaluator, start, planner.level, {**planner.givers, seat: reluctance}, share
                )
                cards = in_slot_order(placed for placed in full.values() if placed.seat == seat)
                if not cards or autofill.stand_ins_left(evaluator, full, seat) < 0:
                    continue
                there = autofill.in_column(evaluator, {**planner.grid, **{p.slot: p for p in cards}}, column)
                own = [placed for placed in there if placed.seat == seat]
                for under in (*own[:1], *there[:1]):
                    yield cards, under.slot
