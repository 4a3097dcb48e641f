"""Work on so many rows that it would hold up the tables, such as the import of a large file.

One such job runs at a time. It reads and computes in a process of its own, and writes a little at a time.
"""

import asyncio
import gc
import sys
import time
import zlib
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import TypeAlias, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from greenroom.kernel.errors import GreenroomError
from greenroom.server.bots.process import Worker, WorkerLost
from greenroom.server.errors import ErrorCode, RateLimited, Refusal
from greenroom.store.engines import engine_for, for_snapshots
from greenroom.store.errors import StoreError
from greenroom.store.store import Job, Store

T = TypeVar("T")

Packed: TypeAlias = Sequence[bytes]
"""A large file in compressed pieces, as copying the whole of it would hold the GIL for too long."""

MOST_WAITING, MOST_FROM_AN_ADDRESS = 120_000_000, 80_000_000
"""Bytes of uploads that have yet to be dealt with."""
LEAST_SIZE = 2_000_000
"""What a smaller job counts as, which bounds their number."""
MOST_MEMORY = 1_000_000_000
NICENESS = 10
TIMEOUT = 300.0
IDLE = 120.0
"""Seconds for which the process waits for another job."""
REST, LONGEST_REST = 2.0, 0.05
"""How many times as long as a write took the next one waits, and for how many seconds at most."""
QUIET = 1.0
"""Seconds without anybody else's write, after which there is no need to wait."""
_PIECE = 256_000


class BulkWork:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._place = store.engine.url.render_as_string(hide_password=False)
        self._turn, self._writing = asyncio.Lock(), asyncio.Lock()
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._next_write = self._others_at = 0.0
        self._writes = 0
        self._waiting: Counter[str] = Counter()
        self._worker = Worker(NICENESS)
        self._ending: asyncio.TimerHandle | None = None
        self.scanning = asyncio.Semaphore(2)
        """Held for a read that may go through many rows, so that some of the store's readers stay free."""

    @contextmanager
    def room_for(self, address: str, size: int = 0) -> Iterator[None]:
        """A place in the queue, for a job that holds that many bytes while it waits."""
        size = max(size, LEAST_SIZE)
        if (
            self._waiting.total() + size > MOST_WAITING
            or self._waiting[address] + size > MOST_FROM_AN_ADDRESS
        ):
            raise RateLimited(ErrorCode.TOO_FAST, "The server is busy with other imports and exports.", 30)
        self._waiting[address] += size
        try:
            yield
        finally:
            self._waiting -= Counter({address: size})

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        """Around a whole job, as SQLite's log would pile up if one wrote while another was reading.

        An address has one job at most in the line, so that its others hold up nobody else.
        """
        async with self._lines.setdefault(address, asyncio.Lock()), self._turn:
            if self._ending:
                self._ending.cancel()
            try:
                yield
            finally:
                self._ending = asyncio.get_running_loop().call_later(IDLE, self.close)

    async def warm(self, module: str) -> None:
        """Starts the process, which takes a second or two, ahead of a likely job from that module."""
        if not self._worker.started and not self._turn.locked():
            async with self.turn(""):
                with suppress(GreenroomError):  # the job itself will say so
                    await self.read(partial(_import, module))

    async def read(self, job: Job[T]) -> T:
        """During a turn. The job and its result must pickle."""
        try:
            return await self._in_process(job)
        except (MemoryError, TimeoutError):
            self.close()
            raise Refusal(ErrorCode.TOO_LARGE, "That is more than this server can work on at once.") from None
        except WorkerLost:
            raise StoreError("the process that was reading it has ended") from None
        except SQLAlchemyError as error:
            raise self.store._failure(error) from None

    async def _in_process(self, job: Job[T]) -> T:
        return await self._worker.run(partial(_alone, self._place, job), TIMEOUT)

    async def write(self, job: Job[T]) -> T:
        """One short step of many. While others are writing too, they have the writer for most of the time."""
        async with self._writing:
            if self.store.writes != self._writes:
                self._others_at = time.monotonic()
            if time.monotonic() < self._others_at + QUIET:
                await asyncio.sleep(self._next_write - time.monotonic())
            began, self._writes = time.monotonic(), self.store.writes + 1
            result = await self.store.write(job)
            self._next_write = (ended := time.monotonic()) + min(REST * (ended - began), LONGEST_REST)
            return result

    def close(self) -> None:
        self._worker.end()


def packed(data: bytes) -> Packed:
    return [zlib.compress(data[start : start + _PIECE], 1) for start in range(0, len(data), _PIECE)]


def unpacked(pieces: Packed) -> Iterator[bytes]:
    return map(zlib.decompress, pieces)


def _import(module: str, connection: Connection) -> None:
    import_module(module)


def _alone(place: str, job: Job[T]) -> T:
    """In the worker."""
    if sys.platform == "linux":  # no other system enforces it
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        most = MOST_MEMORY if hard == resource.RLIM_INFINITY else min(hard, MOST_MEMORY)
        resource.setrlimit(resource.RLIMIT_DATA, (most, hard))
    gc.collect()
    gc.disable()  # during a job, it would walk the same rows again and again
    return read_at(place, job)


def read_at(place: str, job: Job[T]) -> T:
    engine = engine_for(place)
    try:
        with for_snapshots(engine).connect() as connection:
            return job(connection)
    finally:
        engine.dispose()
