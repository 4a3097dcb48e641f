"""The expert on somebody else's tour. It compares each deal with what happens if it stays out."""

from greenroom.games.band_manager.bots.casual import joining as casual
from greenroom.games.band_manager.bots.casual.offers import Room
from greenroom.games.band_manager.bots.casual.plans import standing_terms
from greenroom.games.band_manager.bots.expert.negotiation import reasons, remarks
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Mind
from greenroom.games.band_manager.bots.expert.negotiation.offers import best_offers
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.grid import Badges, Grid
from greenroom.games.band_manager.rules.state import NEGOTIATION_ACTIONS
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Advice

No = type[act.Decline | act.Refuse | act.Leave]


def negotiate(mind: Mind, tour: TourView) -> Advice:
    if mind.seat in tour.asked or mind.seat in tour.unanswered:
        return _answer(mind, tour)
    if mind.seat in mind.view.actors:
        return _consent(mind, tour)
    # Unasked, it only mends an offer that no longer fits or fills a gap, and only if that helps it.
    move = casual.negotiate(mind.judge, tour).move
    if move and isinstance(move[-1], act.MakeOffer) and mind.outcome(move) > mind.outcome(()):
        return Advice(move, reasons.SPEAK_UP)
    return casual.QUIET


def _consent(mind: Mind, tour: TourView) -> Advice:
    if tour.actions_left < NEGOTIATION_ACTIONS / 2:
        return Advice((act.Leave(remarks.ENDLESS),), reasons.ENDLESS)
    chance = mind.chance(tour.grid, tour.badges) + mind.stake * mind.weights.word
    if _beats_saying_no(mind, chance, act.Leave):
        return Advice((act.Agree(tour.revision),), reasons.for_agreeing(mind, tour))
    return _say_no(mind, act.Leave, tour.grid, tour.badges)


def _answer(mind: Mind, tour: TourView) -> Advice:
    no: No = act.Refuse if standing_terms(mind.judge, mind.seat) else act.Decline
    offers = best_offers(mind, Room(mind.judge, tour))
    if not offers:
        return Advice((no(remarks.NOTHING_FITS),), reasons.NOTHING_FITS)
    chances = [mind.outcome(offer.move) - offer.rudeness for offer in offers]
    offer = offers[chances.index(max(chances))]
    # An offer that it expects to come to nothing is still made if it is good: the manager may surprise it.
    hope = 1e-9 if offer.chance > mind.no_tour[mind.seat] else -1e-9
    if _beats_saying_no(mind, max(chances) + hope, no):
        return Advice(offer.move, reasons.for_offer(mind, offer))
    return _say_no(mind, no, offer.grid, offer.badges)


def _beats_saying_no(mind: Mind, chance: float, no: No) -> bool:
    """A tour that goes without it seldom helps it, so a deal that beats no tour at all is enough."""
    if no is not act.Refuse and chance > mind.no_tour[mind.seat] + mind.bother:
        return True
    return chance >= mind.outcome((no(),))


def _say_no(mind: Mind, no: No, grid: Grid, badges: Badges) -> Advice:
    objection = remarks.objection(mind, grid, badges)
    return Advice((no(objection),), reasons.OBJECTIONS[objection])
