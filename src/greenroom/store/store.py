"""Reads and writes off the event loop. Writes that arrive together share one commit."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, OperationalError, SQLAlchemyError

from greenroom.store.condition import Condition
from greenroom.store.engines import for_snapshots
from greenroom.store.errors import Conflict, Damaged, StoreError, cause_of, damage_in
from greenroom.store.queries import NewEntry, add_entries

T = TypeVar("T")

Job: TypeAlias = Callable[[Connection], T]
_Batch: TypeAlias = list[tuple[Job[Any], "asyncio.Future[Any]"]]

TIMEOUT = 30.0
"""Seconds after which a database that does not answer counts as unavailable."""
COMMIT_INTERVAL = 0.012
"""Seconds from one commit to the next while writes crowd in. A lone writer never waits."""
_NO_ANSWER = "it does not answer"


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.name != "sqlite"
        """Whether other servers may be writing too."""
        self.writes = 0
        """How many have been asked for."""
        self._snapshots = for_snapshots(engine)
        self._readers = ThreadPoolExecutor(4, "store-reader")
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._waiting: _Batch = []
        self._committing: asyncio.Task[None] | None = None
        self.condition = Condition()

    async def read(self, job: Job[T]) -> T:
        def run() -> T:
            with self._snapshots.connect() as connection:
                return job(connection)

        try:
            async with asyncio.timeout(TIMEOUT):
                return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except TimeoutError:
            raise StoreError(_NO_ANSWER) from None
        except (SQLAlchemyError, Damaged) as error:
            raise self._failure(error) from None

    async def write(self, job: Job[T]) -> T:
        """Run the job, whole or not at all, and return once it is on disk.

        It may run twice, the first time rolled back, so it must change nothing but the database.
        After a `StoreError` other than a `Conflict`, it may be on disk all the same.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        self.writes += 1
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await done

    async def close(self) -> None:
        if self._committing is not None:
            await self._committing
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown()
        self.engine.dispose()

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting, began = self._waiting, [], loop.time()
            commit = loop.run_in_executor(self._writer, self._commit, [job for job, _ in batch])
            while not (await asyncio.wait([commit], timeout=TIMEOUT))[0]:
                stuck, self._waiting = batch + self._waiting, []
                _answer(stuck, [StoreError(_NO_ANSWER) for _ in stuck])
            _answer(batch, commit.result())
            if len(batch) + len(self._waiting) > 1:
                await asyncio.sleep(began + COMMIT_INTERVAL - loop.time())

    def _commit(self, jobs: list[Job[Any]]) -> list[Any]:
        """Each job's result or error."""
        undone = False
        try:
            with self.engine.begin() as connection:
                undone = True
                # One statement for all bare entries is most of what makes a commit cheap.
                add_entries(connection, [job for job in jobs if isinstance(job, NewEntry)])
                results = [None if isinstance(job, NewEntry) else job(connection) for job in jobs]
                undone = False  # a commit that fails may have happened, and must not happen twice
        except Exception as error:
            if undone and len(jobs) > 1:  # one job's failure must not be the others'
                return [self._commit([job])[0] for job in jobs]
            return [self._failure(error) for _ in jobs]
        if self.condition.failure and any(isinstance(job, NewEntry) for job in jobs):
            self.condition.recovered()
        return results

    def _failure(self, error: Exception) -> Exception:
        if damage := damage_in(error):
            self.condition.found(damage)
            return damage
        if not isinstance(error, SQLAlchemyError):
            return error
        if isinstance(error, IntegrityError):
            return Conflict(cause_of(error))
        told = cause_of(error)
        # The driver's message for a lost connection names hosts and users.
        if self.shared and isinstance(error, OperationalError) and not getattr(error.orig, "sqlstate", None):
            told = "it cannot be reached"
        self.condition.failed(told, cause_of(error))
        return StoreError(told)


def _answer(batch: _Batch, results: list[Any]) -> None:
    for (_, done), result in zip(batch, results, strict=True):
        if done.done():
            continue
        if isinstance(result, Exception):
            done.set_exception(result)
        else:
            done.set_result(result)
