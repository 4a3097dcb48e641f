"""Where games are played: here, in a pool of processes, or on a Dask cluster."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from greenroom.bots.pool import Pool
from greenroom.kernel.errors import GreenroomError
from greenroom.lab.simulation.rows import play_batch

T = TypeVar("T")

BATCH_SECONDS = 0.5
"""Long enough that sending a batch costs little, and short enough that Ctrl-C loses little."""
BATCHES_PER_WORKER = 4
"""Batches handed out for each worker, so that none idles while an earlier batch is awaited."""


class Workers(ABC):
    @abstractmethod
    def count(self) -> int: ...

    @abstractmethod
    def start(self, task: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        """Starts the task, and returns a function that waits for its result."""

    def batches(self, job_text: str, start: int, stop: int) -> Iterator[bytes]:
        """Those games' lines, in order. Only a few batches exist at a time, however many games there are."""
        pending: deque[tuple[int, Callable[[], tuple[bytes, float]]]] = deque()
        played, seconds = 0, 0.0
        while pending or start < stop:
            room = BATCHES_PER_WORKER * self.count()
            while start < stop and len(pending) < room:
                # Batches shrink towards the end, so that the workers finish together.
                size = min(int(BATCH_SECONDS * played / (seconds or 1)), played, (stop - start) // room) or 1
                pending.append((size, self.start(play_batch, job_text, start, start + size)))
                start += size
            size, result = pending.popleft()
            lines, took = result()
            played, seconds = played + size, seconds + took
            yield lines


class InProcess(Workers):
    def count(self) -> int:
        return 1

    def start(self, task: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        return partial(task, *arguments)


class _PoolWorkers(Workers):
    def __init__(self, pool: Pool, workers: int) -> None:
        self._pool = pool
        self._workers = workers

    def count(self) -> int:
        return self._workers

    def start(self, task: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        return self._pool.submit(task, *arguments).result


@contextmanager
def on_this_machine(workers: int) -> Iterator[Workers]:
    if workers == 1:
        yield InProcess()
        return
    try:
        with Pool(workers) as pool:
            yield _PoolWorkers(pool, workers)
    except BrokenProcessPool:
        raise GreenroomError("A worker process was killed, perhaps for want of memory.") from None
