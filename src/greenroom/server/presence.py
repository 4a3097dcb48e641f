"""Who is at a table."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

GRACE = 30.0
"""Seconds for which somebody counts as present after their last call: a reload is not an absence."""
POLL_GAP = 6.0
"""The longest silence of a client that polls and is still there."""


def now() -> float:
    return time.monotonic()


class Presence:
    def __init__(self, clock: Callable[[], float] = lambda: now()) -> None:
        self.now = clock
        self._opened_at = clock()  # after a restart, everybody gets the time to come back
        self._seen_at: dict[str, float] = {}
        self._polling_until: dict[str, float] = {}
        self._watched_until = 0.0
        self._sockets: Counter[str | None] = Counter()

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

    def is_connected(self, holder: str) -> bool:
        return self._sockets[holder] > 0 or self.now() < self._polling_until.get(holder, 0.0)

    def away_for(self, holder: str) -> float:
        return 0.0 if self._sockets[holder] else self.now() - self._seen_at.get(holder, self._opened_at)

    def is_present(self, holder: str) -> bool:
        return self.away_for(holder) < GRACE

    @property
    def watched(self) -> bool:
        """Whether a person could be following the bots' moves."""
        return self._sockets.total() > 0 or self.now() < self._watched_until
