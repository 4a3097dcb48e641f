"""How long each person has kept the table waiting. It is kept in memory, so downtime never counts."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from greenroom.server.setup import Clock

ALLOWANCE: dict[Clock, float] = {"relaxed": 120.0, "brisk": 40.0}
"""Seconds for one decision."""
IDLE = 120.0
"""Seconds of being waited for, without a sign of life, after which the others may step in."""


@dataclass(frozen=True, slots=True)
class Readings:
    """By seat, in seconds ago."""

    waited_since: dict[int, float]
    active_at: dict[int, float]


class Clocks:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._banked = 0.0
        self._running_since: float | None = now()
        self._waited_since: dict[int, float] = {}
        self._active_at: dict[int, float] = {}

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def _time(self) -> float:
        return self._banked + (0.0 if self._running_since is None else self._now() - self._running_since)

    def run(self, running: bool) -> None:
        self._banked = self._time()
        self._running_since = self._now() if running else None

    def wait_for(self, seats: Collection[int]) -> None:
        """Those who were waited for already keep their time."""
        self._waited_since = {seat: self._waited_since.get(seat, self._time()) for seat in seats}

    def restart(self, seat: int | None = None) -> None:
        for waited in self._waited_since:
            if seat in (None, waited):
                self._waited_since[waited] = self._time()

    def note_activity(self, seat: int) -> None:
        self._active_at[seat] = self._time()

    def readings(self) -> Readings:
        return Readings(self._from_now(self._waited_since), self._from_now(self._active_at))

    def set_to(self, readings: Readings) -> None:
        """As the server that leads the table has them, so that this one can carry on if that one dies."""
        self._waited_since = self._from_now(readings.waited_since)
        self._active_at = self._from_now(readings.active_at)

    def _from_now(self, times: dict[int, float]) -> dict[int, float]:
        return {seat: self._time() - time for seat, time in times.items()}

    def time_left(self, seat: int, clock: Clock) -> float | None:
        if clock not in ALLOWANCE or seat not in self._waited_since:
            return None
        return max(0.0, ALLOWANCE[clock] - (self._time() - self._waited_since[seat]))

    def is_idle(self, seat: int) -> bool:
        since = self._waited_since.get(seat)
        return since is not None and self._time() - max(since, self._active_at.get(seat, since)) >= IDLE
