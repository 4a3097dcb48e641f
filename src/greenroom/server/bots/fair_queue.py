"""A weighted fair queue."""

import heapq
from collections.abc import Hashable
from itertools import count
from typing import Generic, TypeVar

T = TypeVar("T")


class FairQueue(Generic[T]):
    """Each flow gets an equal share, by cost, however much it has waiting. Within one, the oldest is first.

    So cheap work passes a backlog of costly work, and no flow can starve another.
    """

    def __init__(self) -> None:
        self._heap: list[tuple[int, int, Hashable, T]] = []
        self._order = count()
        self._now = 0
        """The finish of what was taken last, in costs since the start."""
        self._last_finish: dict[Hashable, int] = {}

    def __len__(self) -> int:
        return len(self._heap)

    def put(self, item: T, flow: Hashable, cost: int) -> None:
        finish = self._last_finish[flow] = self._last_finish.get(flow, self._now) + cost
        heapq.heappush(self._heap, (finish, next(self._order), flow, item))

    def take(self) -> T:
        self._now, _, flow, item = heapq.heappop(self._heap)
        if self._last_finish[flow] == self._now:
            del self._last_finish[flow]
        return item
