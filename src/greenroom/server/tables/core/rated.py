"""Which games are rated: those that one person plays unaided, against bots of the ladder, as they come."""

from typing import Literal, TypeAlias

from greenroom.kernel.rules import AnyRules
from greenroom.server.tables.core.setup import HUMAN, Setup

Unrated: TypeAlias = Literal[
    "gig", "people", "bots", "edition", "rules", "components", "hint", "take_back", "stand_in", "earlier"
]
"""Why a game is not rated. It is stored. An `earlier` game began before hints were logged."""


def unrated_by_setup(kind: type[AnyRules], setup: Setup, own_edition: bool) -> Unrated | None:
    """The levels' ratings were measured with the standard edition and the latest rules."""
    if setup.gig:
        return "gig"
    bots = [seat.kind for seat in setup.seats if seat.kind != HUMAN]
    if setup.seats_for_people > 1:
        return "people"
    if any(seat.bot for seat in setup.seats) or not bots or not all(level in kind.ratings for level in bots):
        return "bots"
    if own_edition:
        return "edition"
    return None if setup.rules in (None, kind.latest) else "rules"


def is_forfeit(before: Setup, after: Setup, turns: int) -> bool:
    """Whether a rated game that is abandoned so is lost: not in the first round, nor if its room did it."""
    by_the_room = before.room and after.room and before.room.seq != after.room.seq
    return turns >= len(before.seats) and not by_the_room
