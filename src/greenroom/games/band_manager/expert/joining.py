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

USUAL_OFFERS = 2
SHREWD_OFFERS = 6
HOLE = 0.05
"""What an offer loses, before it is tried, for each slot that it leaves with nobody known to fill it."""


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
    chance, otherwise = mind.chance(tour.grid, tour.badges), mind.outcome((act.Leave(),))
    if NEGOTIATION_ACTIONS - tour.actions_left >= casual.PATIENCE:
        return otherwise, Advice((act.Leave("This deal keeps changing."),), "This deal keeps changing.")
    # Having offered, it keeps its word unless that costs it dearly.
    if chance + mind.weights.goodwill + mind.weights.bother >= otherwise:
        return chance, Advice((act.Agree(tour.revision),), words.for_agreeing(mind, tour))
    said, reason = words.against(mind, tour.grid, tour.badges)
    return otherwise, Advice((act.Leave(said),), reason)


def _answer(mind: Mind, tour: TourView) -> tuple[float, Advice]:
    judge, room = mind.judge, Room(mind.judge, tour)
    standing = bool(standing_terms(judge, mind.seat))
    no = act.Refuse if standing else act.Decline
    best, chosen = mind.outcome((no(),)), None
    pitches = _pitches(mind, room)
    for pitch, move in pitches:
        greed = judge.greed(pitch.cards, _under(room, pitch))
        chance = mind.outcome(move) - mind.weights.greed * greed
        # An offer that changes nothing for it is still made if it is fair: the manager may see it otherwise.
        fair = chosen is None and not standing and not greed and pitch.score > mind.no_tour[mind.seat]
        if chance > best + (-1e-9 if fair else 1e-9):
            best, chosen = chance, Advice(move, words.for_offer(mind, pitch))
    if chosen:
        return best, chosen
    if not pitches:
        said, reason = words.NOTHING_TO_OFFER
    else:
        said, reason = words.against(mind, *_sketch(mind, room, pitches[0][0].cards, pitches[0][0].badge))
    return best, Advice((no(said),), reason)


def _under(room: Room, pitch: Pitch) -> str:
    return {**room.grid, **{placed.slot: placed for placed in pitch.cards}}[pitch.badge].card


def _pitches(mind: Mind, room: Room) -> list[tuple[Pitch, Move]]:
    """The offers worth trying: a casual bot's best, and those that would suit this seat most."""
    judge, tour = mind.judge, room.tour
    terms = standing_terms(judge, mind.seat)
    usual = [pitch for pitch in room.pitches(room.usable(terms[-1].cards) if terms else ()) if pitch.cards]
    others = [] if room.request else list(_shrewd(mind, room))
    rejected = {(offer.cards, offer.badge) for offer in tour.rejected}
    rated: dict[object, Pitch] = {}
    for cards, badge in [*((pitch.cards, pitch.badge) for pitch in usual), *others]:
        if (cards, badge) not in rated and (cards, badge) not in rejected:
            grid, badges = _sketch(mind, room, cards, badge)
            chance = mind.chance(grid, badges)
            faults = HOLE * len(sketch.gaps(judge, grid, room.level))
            faults += 2 * mind.weights.greed * judge.greed(cards, grid[badge].card)
            rated[cards, badge] = Pitch(cards, badge, chance, chance - faults)
    first = [
        rated.pop((p.cards, p.badge))
        for p in usual[: mind.effort(USUAL_OFFERS)]
        if (p.cards, p.badge) in rated
    ]
    rest = sorted(rated.values(), key=lambda pitch: -pitch.appeal)[: mind.effort(SHREWD_OFFERS)]
    offers = [(pitch, casual.offer(judge, tour, pitch)) for pitch in (*first, *rest)]
    return [(pitch, advice.move) for pitch, advice in offers if advice]


def _sketch(mind: Mind, room: Room, cards: tuple[Placed, ...], badge: str) -> tuple[Grid, dict[int, str]]:
    """The tour that those terms would be part of, once the others have filled the rest."""
    judge = mind.judge
    grid = sketch.fill(
        judge, {**room.grid, **{placed.slot: placed for placed in cards}}, room.level, room.givers
    )
    column = judge.box.slots[badge].column
    badges = {seat: slot for seat, slot in room.badges.items() if judge.box.slots[slot].column != column}
    return grid, sketch.likely_badges(judge, grid, {**badges, mind.seat: badge})


def _shrewd(mind: Mind, room: Room) -> Iterator[tuple[tuple[Placed, ...], str]]:
    """In each column: its best card under its badge or its badge on another's, with few or cheap cards."""
    judge, seat = mind.judge, mind.seat
    guests = {other: slot for other, slot in room.badges.items() if other != judge.manager}
    for column in sketch.free_columns(judge, guests):
        for start in room.starts(room.grid, column):
            for reluctance, share in (
                (2 * sketch.LAST_RESORT, 0.1),
                (sketch.LAST_RESORT / 2, 0.1),
                (0.0, 0.1),
                (0.0, 1.0),
            ):
                full = sketch.fill(judge, start, room.level, {**room.givers, seat: reluctance}, share)
                cards = in_slot_order(placed for placed in full.values() if placed.seat == seat)
                if not cards or sketch.stand_ins_left(judge, full, seat) < 0:
                    continue
                there = sketch.in_column(judge, {**room.grid, **{p.slot: p for p in cards}}, column)
                own = [placed for placed in there if placed.seat == seat]
                for under in (*own[:1], *there[:1]):
                    yield cards, under.slot
