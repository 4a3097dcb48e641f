"""The casual bot on somebody else's tour."""

from greenroom.games.band_manager.bots.casual.evaluator import DECISIVE, Judge
from greenroom.games.band_manager.bots.casual.offers import Pitch, Room, redraft
from greenroom.games.band_manager.bots.casual.plans import standing_terms
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.grid import missing, obstacle
from greenroom.games.band_manager.rules.state import NEGOTIATION_ACTIONS
from greenroom.games.band_manager.rules.terms import Placed
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Advice, Move

# The gain that each step takes. They lie apart, so that a small change never makes a bot go back and forth.
GLADLY = 0.5
WORTH_OFFERING = 0.0
WORTH_STAYING = -0.75

PATIENCE = 40
"""After this many actions, or two rejections, a bot only speaks when it is spoken to."""

QUIET = Advice((), "There is nothing to do for now.")


def negotiate(judge: Judge, tour: TourView) -> Advice:
    seat, room = judge.seat, Room(judge, tour)
    member = seat in tour.guests
    valid = judge.is_valid(tour)
    terms = standing_terms(judge, seat)
    if terms and seat not in tour.agreed:
        on_grid = member and valid
        score = judge.score(tour.grid, tour.badges) if on_grid else room.score(terms[0].cards, terms[0].badge)
        # An unfinished tour may yet be mended, unless it would hand somebody the game.
        if score < (WORTH_STAYING if on_grid else 3 * WORTH_STAYING):
            return Advice((act.Leave() if member else act.Decline(),), _why_not(score))
    if seat in tour.asked or seat in tour.unanswered:
        return _answer(judge, tour, room)
    if seat in judge.view.actors:
        return Advice((act.Agree(tour.revision),), "This deal beats staying out.")
    return QUIET if valid and member else _speak_up(judge, tour, room)


def _why_not(score: float) -> str:
    if score < -DECISIVE / 2:
        return "I will not help somebody who is about to win."
    return "This tour would cost me more than it pays."


def _answer(judge: Judge, tour: TourView, room: Room) -> Advice:
    terms = standing_terms(judge, judge.seat)
    kept = room.usable(terms[-1].cards) if terms else ()
    # A tour that is one card short pays nothing, so a request gets some leeway.
    least = WORTH_STAYING / 2 if terms else WORTH_OFFERING
    pitches = [pitch for pitch in room.pitches(kept) if pitch.cards or terms]
    for pitch in pitches:
        if pitch.score > least and (advice := _offer(judge, tour, pitch)):
            return advice
    reason = _why_not(pitches[0].score) if pitches else "I have nothing that this tour needs."
    return Advice((act.Refuse() if terms else act.Decline(),), reason)


def _speak_up(judge: Judge, tour: TourView, room: Room) -> Advice:
    """Unasked: mend terms that no longer fit, or fill a gap that nobody has claimed."""
    seat, ruleset = judge.seat, judge.ruleset
    rejections = sum(offer.seat == seat for offer in tour.rejected)
    if rejections >= 2 or NEGOTIATION_ACTIONS - tour.actions_left >= PATIENCE:
        return QUIET
    terms = standing_terms(judge, seat)
    latest = terms[-1] if terms else None
    cards = latest.cards if latest else ()
    blocked = latest and (
        obstacle(ruleset, tour.grid, tour.badges, latest.offer) if latest.offer else not latest.badge
    )
    if blocked or any(ruleset.slots[placed.slot].level > room.level for placed in cards):
        for pitch in room.pitches(room.usable(cards)):
            fits = obstacle(ruleset, tour.grid, tour.badges, pitch.offer(seat)) is None
            if fits and pitch.cards and pitch.score > WORTH_OFFERING:
                return _offer(judge, tour, pitch) or QUIET
        return QUIET
    claimed = {*room.grid, *(placed.slot for placed in cards), *(asked.slot for asked in tour.asked.values())}
    gaps = set(missing(ruleset, tour.grid, judge.free_rows)) - claimed if tour.grid else set()
    for pitch in room.pitches(cards) if gaps else ():
        fits = obstacle(ruleset, tour.grid, tour.badges, pitch.offer(seat)) is None
        if fits and pitch.score > GLADLY and any(placed.slot in gaps for placed in pitch.cards):
            return _offer(judge, tour, pitch) or QUIET
    return QUIET


def _offer(judge: Judge, tour: TourView, pitch: Pitch) -> Advice | None:
    move = offering(judge, tour, pitch.cards, pitch.badge)
    return Advice(move, "My share is worth more than the cards that it costs me.") if move else None


def offering(judge: Judge, tour: TourView, cards: tuple[Placed, ...], badge: str) -> Move:
    """Empty if those terms stand already, or there are too few actions left to offer them."""
    move = (*redraft(judge.ruleset, tour.draft, cards, badge), act.MakeOffer())
    standing = [(terms.cards, terms.badge) for terms in standing_terms(judge, judge.seat)]
    return () if len(move) >= tour.actions_left or (cards, badge) in standing else move
