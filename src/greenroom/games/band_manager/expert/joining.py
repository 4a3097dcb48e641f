"""The expert on somebody else's tour. It compares each deal with what happens if it stays out."""

from collections.abc import Iterator

from greenroom.games.band_manager import actions as act
from greenroom.games.band_manager.bots import joining as casual
from greenroom.games.band_manager.bots import sketch
from greenroom.games.band_manager.bots.pitches import Pitch, Room
from greenroom.games.band_manager.bots.plans import standing_terms
from greenroom.games.band_manager.expert import words
from greenroom.games.band_manager.expert.mind import Mind
from greenroom.games.band_manager.grid import Grid
from greenroom.games.band_manager.guest import in_slot_order
from greenroom.games.band_manager.state import NEGOTIATION_ACTIONS
from greenroom.games.band_manager.terms import Placed
from greenroom.games.band_manager.view import TourView
from greenroom.kernel.parts import Advice, Move

OFFERS = 4
STYLES = ((sketch.LOAD, 0.1), (0.0, 0.1), (0.0, 1.0))
"""Its reluctance to lay a card, and the share of the pot that it chooses them for: few, cheap, or strong."""


def negotiate(mind: Mind, tour: TourView) -> tuple[float, Advice]:
    seat = mind.seat
    if seat in tour.asked or seat in tour.unanswered:
        return _answer(mind, tour)
    if seat in mind.view.actors:
        return _consent(mind, tour)
    # Unasked, it only mends an offer that no longer fits or fills a gap, and only if that helps it.
    move = casual.negotiate(mind.judge, tour).move
    if move and isinstance(move[-1], act.MakeOffer) and (chance := mind.outcome(move)) > mind.outcome(()):
        return chance, Advice(move, "The tour has room for this offer, and it beats staying out.")
    return 0.0, casual.QUIET


def _consent(mind: Mind, tour: TourView) -> tuple[float, Advice]:
    if NEGOTIATION_ACTIONS - tour.actions_left >= casual.PATIENCE:
        return 0.0, Advice((act.Leave("This deal keeps changing."),), "Leave: this deal keeps changing.")
    chance = mind.chance(tour.grid, tour.badges) + mind.stake * mind.weights.word * mind.sociable
    if chance >= mind.no_tour[mind.seat] or chance >= mind.outcome((act.Leave(),)):
        return chance, Advice((act.Agree(tour.revision),), words.for_agreeing(mind, tour))
    said, reason = words.against(mind, tour.grid, tour.badges)
    return 0.0, Advice((act.Leave(said),), reason)


def _answer(mind: Mind, tour: TourView) -> tuple[float, Advice]:
    room, no = Room(mind.judge, tour), act.Refuse if standing_terms(mind.judge, mind.seat) else act.Decline
    pitches = _pitches(mind, room)
    if not pitches:
        said, reason = words.NOTHING_TO_OFFER
        return 0.0, Advice((no(said),), reason)
    tried = [(mind.outcome(move) - (pitch.score - pitch.appeal), pitch, move) for pitch, move in pitches]
    chance, pitch, move = max(tried, key=lambda attempt: attempt[0])
    # An offer that it expects to come to nothing is still made if it is good: the manager may surprise it.
    gain = chance - mind.outcome((no(),))
    if gain > 0 or (gain == 0 and pitch.score > mind.no_tour[mind.seat]):
        return chance, Advice(move, words.for_offer(mind, pitch))
    said, reason = words.against(mind, *_sketch(mind, room, pitch.cards, pitch.badge))
    return 0.0, Advice((no(said),), reason)


def _pitches(mind: Mind, room: Room) -> list[tuple[Pitch, Move]]:
    """The offers worth trying: a casual bot's best, and those that would suit this seat most."""
    judge, tour, weights = mind.judge, room.tour, mind.weights
    terms = standing_terms(judge, mind.seat)
    usual = [pitch for pitch in room.pitches(room.usable(terms[-1].cards) if terms else ()) if pitch.cards]
    if not usual:
        return []
    share, holes = len(usual[0].cards), _holes(room, usual[0].cards)
    found = dict.fromkeys(
        [*((p.cards, p.badge) for p in usual), *(() if room.request else _shrewd(mind, room))]
    )
    rejected = {(offer.cards, offer.badge) for offer in tour.rejected}
    rated = []
    for cards, badge in found:
        if (cards, badge) not in rejected and _holes(room, cards) <= holes:
            grid, badges = _sketch(mind, room, cards, badge)
            chance = mind.chance(grid, badges) + mind.company(grid, badges)
            rude = weights.greed * judge.greed(cards, grid[badge].card)
            rude += weights.shirking * max(0, share - len(cards))
            rated.append(Pitch(cards, badge, chance, chance - rude * mind.stake))
    rated[1:] = sorted(rated[1:], key=lambda pitch: -pitch.appeal)
    offers = [(pitch, casual.offer(judge, tour, pitch)) for pitch in rated]
    return [(pitch, advice.move) for pitch, advice in offers if advice][: mind.effort(OFFERS)]


def _holes(room: Room, cards: tuple[Placed, ...]) -> int:
    """The slots that those cards leave with nobody known to fill them."""
    return len(sketch.gaps(room.judge, room.filled(cards), room.level))


def _sketch(mind: Mind, room: Room, cards: tuple[Placed, ...], badge: str) -> tuple[Grid, dict[int, str]]:
    """The tour that those terms would be part of, once the others have filled the rest."""
    judge = mind.judge
    grid = room.filled(cards)
    column = judge.box.slots[badge].column
    badges = {seat: slot for seat, slot in room.badges.items() if judge.box.slots[slot].column != column}
    return grid, sketch.likely_badges(judge, grid, {**badges, mind.seat: badge})


def _shrewd(mind: Mind, room: Room) -> Iterator[tuple[tuple[Placed, ...], str]]:
    """In each column: its best card under its badge or its badge on another's, with few or cheap cards."""
    judge, seat = mind.judge, mind.seat
    guests = {other: slot for other, slot in room.badges.items() if other != judge.manager}
    for column in sketch.free_columns(judge, guests):
        for start in room.starts(room.grid, column):
            for reluctance, share in STYLES:
                full = sketch.fill(judge, start, room.level, {**room.givers, seat: reluctance}, share)
                cards = in_slot_order(placed for placed in full.values() if placed.seat == seat)
                if not cards or sketch.stand_ins_left(judge, full, seat) < 0:
                    continue
                there = sketch.in_column(judge, {**room.grid, **{p.slot: p for p in cards}}, column)
                own = [placed for placed in there if placed.seat == seat]
                for under in (*own[:1], *there[:1]):
                    yield cards, under.slot
