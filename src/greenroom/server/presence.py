"""Who is at a table."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

GRACE = 30.0
"""Seconds for which somebody counts as present after their last call: a reload is not an absence."""


class Presence:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._opened_at = clock()  # after a restart, everybody gets the time to come back
        self._seen_at: dict[str, float] = {}
        self._sockets: Counter[str | None] = Counter()

    def saw(self, holder: str) -> None:
        self._seen_at[holder] = self._clock()

    @contextmanager
    def connected(self, holder: str | None) -> Iterator[None]:
        self._sockets[holder] += 1
        try:
            yield
        finally:
            self._sockets[holder] -= 1
            if holder is not None:
                self.saw(holder)

    def is_present(self, holder: str) -> bool:
        return self._sockets[holder] > 0 or self._clock() - self._seen_at.get(holder, self._opened_at) < GRACE

    @property
    def watched(self) -> bool:
        return self._sockets.total() > 0
