"""The daily clock: a day for each decision. It goes by the dates of the log's entries, so outlasts a restart.

A reminder and the running out of time are entries too, so every server agrees on them.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from greenroom.server.durations import DAY, HOUR

NOTICE = 4 * HOUR
"""The least time from a reminder to its deadline."""
MISSED = HOUR / 4
"""A deadline that is found this late passed while the server was off, when nobody could move."""


class Deadline(NamedTuple):
    date: float
    stage: Literal["running", "reminded", "out"] = "running"
    reminded_at: int = 0
    """The seq of the reminder."""


@dataclass(frozen=True, slots=True)
class DailyClocks:
    deadlines: Mapping[int, Deadline] = field(default_factory=dict)
    """Of the seats that have a decision to make."""
    late: frozenset[int] = frozenset()
    """The seats whose time has run out, with no sign of life since."""
    stopped_at: float | None = None
    """Since when the game has been paused, or has had nobody left to play it."""
    refunds: tuple[float, ...] = ()
    """For each step that can be taken back, the seconds that its seat had left."""

    def left(self, seat: int, date: float) -> float:
        deadline = self.deadlines.get(seat)
        return max(0.0, deadline.date - (self.stopped_at or date)) if deadline else DAY

    def is_out(self, seat: int) -> bool:
        return seat in self.deadlines and self.deadlines[seat].stage == "out"

    def next_date(self) -> float | None:
        """When there is next a reminder to give, or a deadline to enforce."""
        dates = (
            date - (NOTICE if stage == "running" else 0)
            for date, stage, _ in self.deadlines.values()
            if stage != "out"
        )
        return min(dates, default=None) if self.stopped_at is None else None

    def due(self, date: float) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The seats to remind, and those whose time is up."""
        remind: list[int] = []
        out: list[int] = []
        for seat, deadline in sorted(self.deadlines.items()) if self.stopped_at is None else ():
            if deadline.stage == "reminded" and deadline.date <= date:
                (out if date < deadline.date + MISSED else remind).append(seat)
            elif deadline.stage == "running" and deadline.date - NOTICE <= date:
                remind.append(seat)
        return tuple(remind), tuple(out)

    def with_deadline(self, seat: int, deadline: Deadline) -> "DailyClocks":
        return replace(self, deadlines={**self.deadlines, seat: deadline})

    def reminded(self, seat: int, date: float, seq: int) -> "DailyClocks":
        return self.with_deadline(seat, Deadline(date + max(NOTICE, self.left(seat, date)), "reminded", seq))

    def ran_out(self, seat: int, date: float) -> "DailyClocks":
        return replace(self.with_deadline(seat, Deadline(date, "out")), late=self.late | {seat})

    def heard_from(self, seat: int, date: float) -> "DailyClocks":
        """Somebody who is back before the clock has moved for them has a new day."""
        clocks = self.with_deadline(seat, Deadline(date + DAY)) if self.is_out(seat) else self
        return replace(clocks, late=self.late - {seat})

    def waiting_for(self, seats: list[int], date: float) -> "DailyClocks":
        new = Deadline((self.stopped_at or date) + DAY)
        return replace(self, deadlines={seat: self.deadlines.get(seat, new) for seat in seats})

    def stopped(self, date: float) -> "DailyClocks":
        return self if self.stopped_at else replace(self, stopped_at=date)

    def resumed(self, date: float) -> "DailyClocks":
        if self.stopped_at is None:
            return self
        lost = date - self.stopped_at
        later = {seat: it._replace(date=it.date + lost) for seat, it in self.deadlines.items()}
        return replace(self, deadlines=later, stopped_at=None)
