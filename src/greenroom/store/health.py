"""Whether the database can save a move, and the looks that find damage before a player does."""

import asyncio
import math
import os
import shutil
import time
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, update

from greenroom.store import queries
from greenroom.store.database import check_pages
from greenroom.store.engines import file_of
from greenroom.store.errors import Damaged, Emptied, StoreError
from greenroom.store.schema import settings
from greenroom.store.store import Store

PROBE_HOLDS, FAILED_PROBE_HOLDS = 10.0, 1.0
"""Seconds for which one trial write answers for all who ask."""
LEAST_FREE = 5_000_000
"""Bytes. SQLite needs about that for its write-ahead log."""
MOST_EXAMINED = 100_000_000
"""Bytes. To read a larger file through would hold up a start, so that is left to the backups."""
_LARGE_PROBE = 32_000


class HealthCheck:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = None if store.shared else file_of(store.engine)
        self._opened = self._file.stat() if self._file else None
        self._probing = asyncio.Lock()
        self._probed_at = -math.inf

    async def check(self) -> None:
        """Raises `Damaged` for good, or another `StoreError` for as long as a move would fail."""
        condition = self._store.condition
        self.look_for_file()
        if condition.damage:
            raise Damaged(condition.damage)
        await self._store.read(lambda connection: connection.exec_driver_sql("SELECT 1").all())
        if self._file and shutil.disk_usage(self._file.parent).free < LEAST_FREE:
            raise StoreError("its disk is full")
        async with self._probing:
            holds = FAILED_PROBE_HOLDS if condition.failure else PROBE_HOLDS
            if time.monotonic() - self._probed_at >= holds:
                await self._probe()
        if condition.failure:
            raise StoreError(condition.failure)

    def look_for_file(self) -> None:
        """SQLite writes on into a file that has been deleted, and all of that ends with the process."""
        if self._file and self._opened:
            with suppress(FileNotFoundError):
                if os.path.samestat(now := self._file.stat(), self._opened) and now.st_size:
                    return
            gone = "its file was deleted, emptied or replaced while in use, so moves are not being kept"
            self._store.condition.found(Emptied(gone))

    async def examine(self) -> None:
        """Has SQLite read its file through."""
        with suppress(StoreError, FileNotFoundError):  # the store reports one, and `look_for_file` the other
            if self._file and self._file.stat().st_size <= MOST_EXAMINED:
                await self._store.read(partial(check_pages, pragma="quick_check"))

    async def _probe(self) -> None:
        """After a failure it writes more than a move does, as a few bytes may fit where a move did not."""
        condition = self._store.condition
        size = _LARGE_PROBE if condition.failure else 8
        try:
            await self._store.write(partial(_write_noise, size=size))
        except Damaged:
            raise
        except StoreError as error:
            condition.failed(str(error))
        else:
            if size == _LARGE_PROBE:
                condition.recovered()
        self._probed_at = time.monotonic()


def _write_noise(connection: Connection, size: int) -> None:
    """No database can skip it as unchanged, or compress it away."""
    noise = os.urandom(size).hex()
    if not queries.insert_new(connection, settings, name="health_check", value=noise):
        connection.execute(update(settings).filter_by(name="health_check").values(value=noise))
