"""Who is at a table."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

GRACE = 30.0
"""Seconds for which somebody counts as present after their last call: a reload is not an absence."""
POLL_GAP = 6.0
"""The longest silence of a client that polls and is still there."""
BELIEVED = 5.0
"""Seconds for which another server's sighting holds."""
_MOST_TOLD = 24  # twice the largest table, and well within what a notification can hold


def now() -> float:
    return time.monotonic()


@dataclass(frozen=True, slots=True)
class Sighting:
    """What one server tells the others of who is at a table. Times are seconds ago."""

    connected: tuple[str, ...]
    watched: bool
    seen: dict[str, float]
    opened: float


class Presence:
    def __init__(self, clock: Callable[[], float] = lambda: now()) -> None:
        self.now = clock
        self._opened_at = clock()  # after a restart, everybody gets the time to come back
        self._seen_at: dict[str, float] = {}
        self._polling_until: dict[str, float] = {}
        self._watched_until = 0.0
        self._sockets: Counter[str | None] = Counter()
        self._elsewhere: dict[str, tuple[float, Sighting]] = {}
        """Each other server's last sighting, and until when it holds."""

    def saw(self, holder: str) -> None:
        self._seen_at[holder] = self.now()

    def polled(self, holder: str | None, *, by_page: bool) -> None:
        if holder is not None:
            self._polling_until[holder] = self.now() + POLL_GAP
        if by_page:
            self._watched_until = self.now() + POLL_GAP

    @contextmanager
    def connected(self, holder: str | None) -> Iterator[None]:
        self._sockets[holder] += 1
        try:
            yield
        finally:
            self._sockets[holder] -= 1
            if holder is not None:
                self.saw(holder)

    def has_socket(self, holder: str) -> bool:
        return self._sockets[holder] > 0

    def is_connected(self, holder: str) -> bool:
        return self._is_here(holder) or any(holder in other.connected for other in self._sightings())

    def away_for(self, holder: str) -> float:
        return 0.0 if self._sockets[holder] else self.now() - self._seen_at.get(holder, self._opened_at)

    def is_present(self, holder: str) -> bool:
        return self.away_for(holder) < GRACE

    @property
    def watched(self) -> bool:
        """Whether a person could be following the bots' moves."""
        return self._watched_here() or any(other.watched for other in self._sightings())

    def sighting(self) -> Sighting:
        holders = sorted(filter(None, {*self._sockets, *self._seen_at, *self._polling_until}))
        latest = sorted(holders, key=self.away_for)[:_MOST_TOLD]
        return Sighting(
            tuple(holder for holder in holders if holder in latest and self._is_here(holder)),
            self._watched_here(),
            {holder: round(self.away_for(holder), 2) for holder in latest},
            round(self.now() - self._opened_at, 2),
        )

    def hear(self, server: str, sighting: Sighting) -> None:
        now = self.now()
        self._elsewhere = {name: heard for name, heard in self._elsewhere.items() if now < heard[0]}
        self._elsewhere[server] = now + BELIEVED, sighting
        self._opened_at = min(self._opened_at, now - sighting.opened)
        for holder, ago in sighting.seen.items():
            self._seen_at[holder] = max(self._seen_at.get(holder, -math.inf), now - ago)

    def knows(self, server: str) -> bool:
        return server in self._elsewhere

    def _sightings(self) -> list[Sighting]:
        return [sighting for until, sighting in self._elsewhere.values() if self.now() < until]

    def _is_here(self, holder: str) -> bool:
        return self.has_socket(holder) or self.now() < self._polling_until.get(holder, 0.0)

    def _watched_here(self) -> bool:
        return self._sockets.total() > 0 or self.now() < self._watched_until
