"""Reads and writes off the event loop. Writes that arrive together share one commit."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from greenroom.store.database import StoreError, cause_of

T = TypeVar("T")

Job: TypeAlias = Callable[[Connection], T]


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._waiting: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(self, job: Job[T]) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return job(connection)

        try:
            return await asyncio.to_thread(run)
        except SQLAlchemyError as error:
            raise StoreError(cause_of(error)) from error

    async def write(self, job: Job[T]) -> T:
        """Run the job, whole or not at all, and return once it is on disk.

        It may run twice, the first time rolled back, so it must change nothing but the database.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await done

    async def close(self) -> None:
        if self._committing is not None:
            await self._committing
        self._writer.shutdown()
        self._engine.dispose()

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            results = await loop.run_in_executor(self._writer, self._commit, [job for job, _ in batch])
            for (_, done), result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)

    def _commit(self, jobs: list[Job[Any]]) -> list[Any]:
        """Each job's result or error."""
        try:
            with self._engine.begin() as connection:
                return [job(connection) for job in jobs]
        except Exception as error:
            if len(jobs) > 1:  # one job's failure must not be the others'
                return [self._commit([job])[0] for job in jobs]
            return [StoreError(cause_of(error)) if isinstance(error, SQLAlchemyError) else error]
