"""Writing a table's log: one command at a time, each on disk before anybody hears of it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeAlias

from sqlalchemy import Connection

from greenroom.kernel.match import Match
from greenroom.server.entries import Entry, read_entry, write_entry
from greenroom.server.extension import At
from greenroom.server.extensions import extension_of
from greenroom.server.log import Log, status_of
from greenroom.server.setup import Setup
from greenroom.store import queries
from greenroom.store.store import Job, Store

Change: TypeAlias = Job[tuple[Entry, Match | None]]
"""Runs in the entry's transaction, and gives the entry with the match that it leads to, if a new one."""


def new_table(table_id: str, setup: Setup, *more: Entry) -> Job[None]:
    def job(connection: Connection) -> None:
        queries.add_table(connection, table_id, setup.game)
        for seq, entry in enumerate((setup, *more), 1):
            queries.add_entry(connection, table_id, seq, write_entry(entry))

    return job


class Journal:
    def __init__(self, table_id: str, log: Log, store: Store, on_entry: Callable[[Entry], None]) -> None:
        self._id = table_id
        self._log = log
        self._store = store
        self._on_entry = on_entry
        self._lock = asyncio.Lock()
        self._in_doubt = False

    @asynccontextmanager
    async def command(self) -> AsyncIterator[None]:
        async with self._lock:
            if self._in_doubt:
                await self._catch_up()
            yield

    async def commit(self, change: Change) -> None:
        """Only within a `command`."""
        log = self._log

        def job(connection: Connection) -> tuple[Entry, Match | None]:
            entry, match = change(connection)
            queries.add_entry(connection, self._id, log.seq + 1, write_entry(entry))
            setup = entry if isinstance(entry, Setup) else log.setup
            status = status_of(setup, match or log.match)
            if status != log.status:
                queries.set_status(connection, self._id, status)
                if status == "over":
                    extension_of(setup.game).close(connection, At(self._id, setup, log.game))
            return entry, match

        # A write that fails or is cancelled may have reached the disk all the same.
        self._in_doubt = True
        self._add(*await self._store.write(job))
        self._in_doubt = False

    async def _catch_up(self) -> None:
        # As a write, so that it queues behind the one in doubt.
        seq = self._log.seq
        for body in await self._store.write(
            lambda connection: queries.entries_after(connection, self._id, seq)
        ):
            self._add(read_entry(body), None)
        self._in_doubt = False

    def _add(self, entry: Entry, match: Match | None) -> None:
        self._log.add(entry, match)
        self._on_entry(entry)
