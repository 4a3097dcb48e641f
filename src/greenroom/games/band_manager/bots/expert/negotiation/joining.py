"""The expert on somebody else's tour. It compares each deal with what happens if it stays out."""

from collections.abc import Callable

from greenroom.games.band_manager.bots.casual import joining as casual
from greenroom.games.band_manager.bots.casual.offers import OfferPlanner
from greenroom.games.band_manager.bots.casual.plans import standing_terms
from greenroom.games.band_manager.bots.expert.negotiation import reasons, remarks
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.bots.expert.negotiation.offers import Candidate, best_offers
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.grid import Badges, Grid
from greenroom.games.band_manager.rules.state import NEGOTIATION_ACTIONS
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Advice

No = type[act.Decline | act.Refuse | act.Leave]


Offers = Callable[[Negotiator, OfferPlanner], list[Candidate]]


def negotiate(negotiator: Negotiator, tour: TourView, offers: Offers = best_offers) -> Advice:
    if negotiator.seat in tour.asked or negotiator.seat in tour.unanswered:
        return _answer(negotiator, offers(negotiator, OfferPlanner(negotiator.evaluator, tour)))
    if negotiator.seat in negotiator.view.actors:
        return _consent(negotiator, tour)
    # When not asked, it only replaces an offer that no longer fits or fills a gap, and only for a gain.
    move = casual.negotiate(negotiator.evaluator, tour).move
    if move and isinstance(move[-1], act.MakeOffer) and negotiator.outcome(move) > negotiator.outcome(()):
        return Advice(move, reasons.for_volunteering(negotiator, tour))
    return casual.NO_MOVE


def _consent(negotiator: Negotiator, tour: TourView) -> Advice:
    if tour.actions_left < NEGOTIATION_ACTIONS / 2:
        return Advice((act.Leave(remarks.ENDLESS),), reasons.ENDLESS)
    if negotiator.is_free_ride(tour.grid, tour.badges, negotiator.seat):
        return Advice((act.Leave(remarks.FREE_RIDE),), reasons.for_refusing(remarks.FREE_RIDE, leaving=True))
    # It owes no loyalty to a deal whose badge was taken away, or that leaves it no pick.
    lost_badge = casual.lost_badge(negotiator.evaluator, tour)
    is_loyal = not lost_badge and negotiator.seat in negotiator.forecast.pickers(tour.grid, tour.badges)
    loyalty = is_loyal * negotiator.odds_to_chance * negotiator.weights.leaving_penalty
    chance = negotiator.chance(tour.grid, tour.badges) + negotiator.liking(tour.grid, tour.badges)
    if _beats_saying_no(negotiator, chance + loyalty, act.Leave):
        return Advice((act.Agree(tour.revision),), reasons.for_agreeing(negotiator, tour))
    if lost_badge:
        move = (act.Leave(remarks.BADGE_LIFTED), *casual.offer_with_a_badge(negotiator.evaluator, tour))
        return Advice(move, casual.NOT_WITHOUT_A_BADGE)
    return _say_no(negotiator, act.Leave, tour.grid, tour.badges)


def _answer(negotiator: Negotiator, offers: list[Candidate]) -> Advice:
    no: No = act.Refuse if standing_terms(negotiator.evaluator, negotiator.seat) else act.Decline
    if not offers:
        return Advice((no(remarks.NOTHING_FITS),), reasons.NOTHING_FITS)
    chances = [negotiator.outcome(offer.move) - offer.penalty for offer in offers]
    offer = offers[chances.index(max(chances))]
    # An offer that it expects to come to nothing is still made if it is good: the manager may surprise it.
    hope = 1e-9 if offer.chance > negotiator.no_tour[negotiator.seat] else -1e-9
    if _beats_saying_no(negotiator, max(chances) + hope, no):
        return Advice(offer.move, reasons.for_offer(negotiator, offer))
    return _say_no(negotiator, no, offer.grid, offer.badges)


def _beats_saying_no(negotiator: Negotiator, chance: float, no: No) -> bool:
    """A tour that goes without it seldom helps it, so a deal that beats no tour at all is enough."""
    if no is not act.Refuse and chance > negotiator.no_tour[negotiator.seat] + negotiator.min_gain:
        return True
    return chance >= negotiator.outcome((no(),))


def _say_no(negotiator: Negotiator, no: No, grid: Grid, badges: Badges) -> Advice:
    objection = remarks.objection(negotiator, grid, badges)
    return Advice((no(objection),), reasons.for_refusing(objection, leaving=no is act.Leave))
