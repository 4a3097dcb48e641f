"""The casual bot on somebody else's tour."""

from greenroom.games.band_manager.bots.casual.evaluator import WIN_SCORE, Evaluator
from greenroom.games.band_manager.bots.casual.offers import OfferPlanner, RatedOffer, redraft
from greenroom.games.band_manager.bots.casual.plans import standing_terms
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.grid import missing, obstacle
from greenroom.games.band_manager.rules.state import NEGOTIATION_ACTIONS
from greenroom.games.band_manager.rules.terms import Placed
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Advice, Move

# The thresholds lie apart, so that a small change never makes a bot go back and forth.
MIN_GAIN_TO_VOLUNTEER = 0.5
MIN_GAIN_TO_OFFER = 0.0
MIN_GAIN_TO_STAY = -0.75

MOST_UNASKED_ACTIONS = 40
"""After this many actions, or two rejected offers, a bot acts only when it is asked."""

NO_MOVE = Advice((), "There is nothing to do for now.")
NOT_WITHOUT_A_BADGE = "Without a badge, a guest picks nothing and keeps nothing."


def negotiate(evaluator: Evaluator, tour: TourView) -> Advice:
    seat, planner = evaluator.seat, OfferPlanner(evaluator, tour)
    member = seat in tour.guests
    valid = evaluator.is_valid(tour)
    terms = standing_terms(evaluator, seat)
    if lost_badge(evaluator, tour) and evaluator.score(tour.grid, tour.badges) <= 0:
        if seat in tour.asked:
            return _answer(evaluator, tour, planner)
        return Advice((act.Leave(), *offer_with_a_badge(evaluator, tour)), NOT_WITHOUT_A_BADGE)
    if terms and seat not in tour.agreed:
        on_grid = member and valid
        score = (
            evaluator.score(tour.grid, tour.badges)
            if on_grid
            else planner.score(terms[0].cards, terms[0].badge)
        )
        # An unfinished tour may yet be mended, unless it would hand somebody the game.
        if score < (MIN_GAIN_TO_STAY if on_grid else 3 * MIN_GAIN_TO_STAY):
            return Advice((act.Leave() if member else act.Decline(),), _why_not(score))
    if seat in tour.asked or seat in tour.unanswered:
        return _answer(evaluator, tour, planner)
    if seat in evaluator.view.actors:
        return Advice((act.Agree(tour.revision),), "This deal beats staying out.")
    return NO_MOVE if valid and member else _volunteer(evaluator, tour, planner)


def lost_badge(evaluator: Evaluator, tour: TourView) -> bool:
    """Whether this seat must now agree to a tour from which its badge was lifted, or leave it."""
    member = evaluator.seat in tour.guests
    return member and standing_terms(evaluator, evaluator.seat)[0].badge is None and evaluator.is_valid(tour)


def offer_with_a_badge(evaluator: Evaluator, tour: TourView) -> Move:
    """What a guest offers on leaving for want of a badge. Leaving withdraws an offer, so it is made again."""
    if (offer := tour.offers.get(evaluator.seat)) is None:
        return _volunteer(evaluator, tour, OfferPlanner(evaluator, tour)).move
    move = (*redraft(evaluator.ruleset, tour.draft, offer.cards, offer.badge), act.MakeOffer())
    return move if len(move) < tour.actions_left else ()


def _why_not(score: float) -> str:
    if score < -WIN_SCORE / 2:
        return "I will not help somebody who may be about to win."
    return "This tour would cost me more than it pays."


def _answer(evaluator: Evaluator, tour: TourView, planner: OfferPlanner) -> Advice:
    terms = standing_terms(evaluator, evaluator.seat)
    kept = planner.usable(terms[-1].cards) if terms else ()
    # A tour that is one card short pays nothing, so a request gets some leeway.
    least = MIN_GAIN_TO_STAY / 2 if terms else MIN_GAIN_TO_OFFER
    rated_offers = [rated for rated in planner.rated_offers(kept) if rated.cards or terms]
    for rated in rated_offers:
        if rated.score > least and (advice := _offer(evaluator, tour, rated)):
            return advice
    reason = _why_not(rated_offers[0].score) if rated_offers else "I have nothing that this tour needs."
    return Advice((act.Refuse() if terms else act.Decline(),), reason)


def _volunteer(evaluator: Evaluator, tour: TourView, planner: OfferPlanner) -> Advice:
    """Without being asked, replace terms that no longer fit, or fill a gap that nobody has claimed."""
    seat, ruleset = evaluator.seat, evaluator.ruleset
    rejections = sum(offer.seat == seat for offer in tour.rejected)
    if rejections >= 2 or NEGOTIATION_ACTIONS - tour.actions_left >= MOST_UNASKED_ACTIONS:
        return NO_MOVE
    terms = standing_terms(evaluator, seat)
    latest = terms[-1] if terms else None
    cards = latest.cards if latest else ()
    blocked = latest and (
        obstacle(ruleset, tour.grid, tour.badges, latest.offer) if latest.offer else latest.badge is None
    )
    if blocked or any(ruleset.slots[placed.slot].level > planner.level for placed in cards):
        for rated in planner.rated_offers(planner.usable(cards)):
            fits = obstacle(ruleset, tour.grid, tour.badges, rated.offer(seat)) is None
            if fits and rated.cards and rated.score > MIN_GAIN_TO_OFFER:
                return _offer(evaluator, tour, rated) or NO_MOVE
        return NO_MOVE
    claimed = {
        *planner.grid,
        *(placed.slot for placed in cards),
        *(asked.slot for asked in tour.asked.values()),
    }
    gaps = set(missing(ruleset, tour.grid, evaluator.free_rows)) - claimed if tour.grid else set()
    for rated in planner.rated_offers(cards) if gaps else ():
        fits = obstacle(ruleset, tour.grid, tour.badges, rated.offer(seat)) is None
        if (
            fits
            and rated.score > MIN_GAIN_TO_VOLUNTEER
            and any(placed.slot in gaps for placed in rated.cards)
        ):
            return _offer(evaluator, tour, rated) or NO_MOVE
    return NO_MOVE


def _offer(evaluator: Evaluator, tour: TourView, rated: RatedOffer) -> Advice | None:
    move = offering(evaluator, tour, rated.cards, rated.badge)
    gain = "My share" if rated.badge else "Even with no badge, what my crew draws"
    return Advice(move, f"{gain} is worth more than the cards that it costs me.") if move else None


def offering(evaluator: Evaluator, tour: TourView, cards: tuple[Placed, ...], badge: str) -> Move:
    """Empty if those terms stand already, or there are too few actions left to offer them."""
    move = (*redraft(evaluator.ruleset, tour.draft, cards, badge), act.MakeOffer())
    standing = [(terms.cards, terms.badge) for terms in standing_terms(evaluator, evaluator.seat)]
    return () if len(move) >= tour.actions_left or (cards, badge) in standing else move
