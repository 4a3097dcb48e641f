"""The offers that the expert thinks worth trying as a guest."""

from collections.abc import Iterator
from dataclasses import dataclass

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual import joining as casual
from greenroom.games.band_manager.bots.casual.offers import Room
from greenroom.games.band_manager.bots.casual.plans import standing_terms
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Mind
from greenroom.games.band_manager.rules.grid import Badges, Grid
from greenroom.games.band_manager.rules.phases.guest import in_slot_order
from greenroom.games.band_manager.rules.terms import Placed
from greenroom.kernel.parts import Move

OFFERS = 4
STYLES = ((autofill.LOAD, 0.1), (0.0, 0.1), (0.0, 1.0))
"""Its reluctance to lay a card, and the share of the pot that it chooses them for: few, cheap, or strong."""


@dataclass(frozen=True, slots=True)
class Candidate:
    move: Move
    grid: Grid
    """The tour that it would be part of, once the others have filled the rest."""
    badges: Badges
    chance: float
    """Of winning, if that tour went."""
    rudeness: float
    """The chance that it would give up not to make an offer so greedy or so thin."""


def best_offers(mind: Mind, room: Room) -> list[Candidate]:
    """A casual bot's best, then those that would suit this seat most and leave the tour no harder to fill."""
    judge, seat, weights = mind.judge, mind.seat, mind.weights
    terms = standing_terms(judge, seat)
    pitches = room.pitches(room.usable(terms[-1].cards) if terms else ())
    usual = [(pitch.cards, pitch.badge) for pitch in pitches if pitch.cards]
    if not usual:
        return []
    share = usual[0][0]
    filled = len(room.filled(share))
    rejected = {(offer.cards, offer.badge) for offer in room.tour.rejected}
    found = []
    for cards, badge in dict.fromkeys([*usual, *(() if room.request else _shrewd(mind, room))]):
        grid, move = room.filled(cards), casual.offering(judge, room.tour, cards, badge)
        if move and (cards, badge) not in rejected and len(grid) >= filled:
            badges = room.likely_badges(grid, badge)
            rudeness = weights.greed * judge.greed(cards, grid[badge].card)
            rudeness += weights.shirking * max(0, len(share) - len(cards))
            chance = mind.chance(grid, badges) + mind.company(grid, badges)
            found.append(Candidate(move, grid, badges, chance, rudeness * mind.stake))
    found[1:] = sorted(found[1:], key=lambda offer: offer.rudeness - offer.chance)
    return found[: mind.effort(OFFERS)]


def _shrewd(mind: Mind, room: Room) -> Iterator[tuple[tuple[Placed, ...], str]]:
    """In each free column and each style: its badge on its own best card there, or on anybody's."""
    judge, seat = mind.judge, mind.seat
    for column in room.free_columns():
        for start in room.starts(room.grid, column):
            for reluctance, share in STYLES:
                full = autofill.fill(judge, start, room.level, {**room.givers, seat: reluctance}, share)
                cards = in_slot_order(placed for placed in full.values() if placed.seat == seat)
                if not cards or autofill.stand_ins_left(judge, full, seat) < 0:
                    continue
                there = autofill.in_column(judge, {**room.grid, **{p.slot: p for p in cards}}, column)
                own = [placed for placed in there if placed.seat == seat]
                for under in (*own[:1], *there[:1]):
                    yield cards, under.slot
