"""What keeps a log from growing without end, and one person from using up what the others need.

The first `SHARED` entries are anybody's. Each later one is charged to a reserve, and only that can run out.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core.entries import EditionChosen, Entry, Moved, Ordered, Said
from greenroom.server.tables.core.setup import Setup

SHARED = 50_000
RESERVE = 5_000
"""Some twice the longest game's entries."""

DOOR, HOST = "door", "host"
"""The reserves of those without a seat."""
_PLAY = "play"


def for_play(seat: int) -> str:
    """By seat and not by person, as anybody can come back as somebody new."""
    return f"{_PLAY} {seat}"


def for_the_rest(seat: int | None) -> str:
    return f"rest {seat}"


@dataclass(frozen=True, slots=True)
class Reserves:
    spent: Mapping[str, int] = field(default_factory=dict)
    last_played: str = ""
    """It pays for the moves of bots, orders and clocks, as a person can provoke any number of those."""
    unprompted: int = 0
    """How many of those there have been since."""

    def after(self, entry: Entry, setup: Setup) -> "Reserves":
        """`setup` is the one before the entry."""
        if _is_automatic(entry):
            return Reserves(self._charging(self.last_played), self.last_played, self.unprompted + 1)
        if (reserve := _charged_for(entry, setup)) is None:
            return self
        if reserve.startswith(_PLAY):
            return Reserves(self._charging(reserve), reserve)
        return Reserves(self._charging(reserve), self.last_played, self.unprompted)

    def check(self, entry: Entry, setup: Setup) -> None:
        if _is_automatic(entry):
            if self.unprompted >= RESERVE:
                raise _worn_out("its bots have made all the moves that they may")
        elif (reserve := _charged_for(entry, setup)) and self.spent.get(reserve, 0) >= RESERVE:
            if reserve == DOOR:
                raise _worn_out("it takes no more newcomers")
            what = "moves" if reserve.startswith(_PLAY) else "messages and changes"
            raise _worn_out(f"you have used up your share of its {what}")

    def _charging(self, reserve: str) -> Mapping[str, int]:
        return {**self.spent, reserve: self.spent.get(reserve, 0) + 1}


def _is_automatic(entry: Entry) -> bool:
    return isinstance(entry, Moved) and entry.id is None


def _charged_for(entry: Entry, setup: Setup) -> str | None:
    match entry:
        case Setup():
            return entry.charged_to
        case Moved():
            return for_play(entry.move.seat)
        case Ordered():
            return for_play(entry.seat)
        case Said():
            return for_the_rest(entry.seat)
        case EditionChosen():
            return for_the_rest(setup.seat_of(setup.host))
    return None  # there is one start and one hint, a take-back needs a move, and a daily clock needs hours


def _worn_out(why: str) -> Refusal:
    return Refusal(ErrorCode.TABLE_WORN_OUT, f"This table's log is very long, and {why}. Start a new table.")
