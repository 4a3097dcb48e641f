"""Writing a table's log: one command at a time, each on disk before anybody hears of it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeAlias, TypeVar

from pydantic import ValidationError
from sqlalchemy import Connection

from greenroom.kernel.codec import describe
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.match import Match
from greenroom.server.entries import Entry, read_entry, write_entry
from greenroom.server.extension import At
from greenroom.server.extensions import extension_of
from greenroom.server.log import Log, status_of
from greenroom.server.refusal import Refusal
from greenroom.server.setup import Setup
from greenroom.server.tokens import for_log
from greenroom.store import queries
from greenroom.store.errors import Conflict, StoreError
from greenroom.store.queries import NewEntry
from greenroom.store.store import Job, Store

logger = logging.getLogger(__name__)

T = TypeVar("T")

Change: TypeAlias = Job[tuple[Entry, Match | None]]
"""Runs in the entry's transaction, and gives the entry with the match that it leads to, if a new one."""
Rows: TypeAlias = Sequence[tuple[int, str | bytes]]


def new_table(table_id: str, setup: Setup, *more: Entry) -> Job[None]:
    def job(connection: Connection) -> None:
        queries.add_table(connection, table_id, setup.game)
        bodies = map(write_entry, (setup, *more))
        queries.add_entries(connection, [NewEntry(table_id, *row) for row in enumerate(bodies, 1)])

    return job


def add_up(table_id: str, rows: Rows) -> Log:
    with _unless_damaged(table_id):
        entries = _in_order(rows, 0)
        if not isinstance(setup := next(entries), Setup):
            raise GreenroomError("The log does not start with a setup.")
        log = Log(setup)
        for entry in entries:
            log.add(entry)
    return log


def _in_order(rows: Rows, last: int) -> Iterator[Entry]:
    for wanted, (seq, body) in enumerate(rows, last + 1):
        if seq != wanted:
            raise GreenroomError(f"Entry {wanted} is missing.")
        try:
            yield read_entry(body)
        except ValidationError as error:  # its own text quotes the entry, which may hold the invite
            raise GreenroomError(f"Entry {seq} cannot be read: {describe(error.errors())}") from None


@contextmanager
def _unless_damaged(table_id: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        logger.error("Table %s is damaged, and its data is kept: %r", for_log(table_id), error)
        # The cause could name a secret card, so it goes to the server's log alone.
        raise Refusal(409, "damaged", "This table's saved game is damaged. Its data has been kept.") from None


class Journal:
    def __init__(self, table_id: str, log: Log, store: Store, on_entry: Callable[[Entry], None]) -> None:
        self._id = table_id
        self._log = log
        self._store = store
        self._on_entry = on_entry
        self._lock = asyncio.Lock()
        self._in_doubt = False
        self.closed = False
        """Set when the table leaves memory, where another copy may take its place."""

    async def run(self, command: Callable[[], Awaitable[T]]) -> T:
        """The database orders the entries. A command that another server has overtaken is judged anew."""
        async with self._lock:
            if self.closed:
                raise StoreError("this table was being put away")
            if self._in_doubt:
                await self._catch_up()
            while True:
                try:
                    return await command()
                except GreenroomError as error:
                    away = isinstance(error, StoreError) and not isinstance(error, Conflict)
                    if away or not self._store.shared or not await self._catch_up():
                        raise

    async def refresh(self, up_to: int | None = None) -> None:
        """Take in what other servers have written."""
        async with self._lock:
            if up_to is None or up_to > self._log.seq:
                await self._catch_up()

    async def add(self, entry: Entry, match: Match | None = None) -> None:
        """As `commit`, for an entry that needs nothing else of the database."""
        if match is not None and match.over:
            await self.commit(lambda connection: (entry, match))
        else:
            await self._write(NewEntry(self._id, self._log.seq + 1, write_entry(entry)))
            self._add(entry, match)

    async def commit(self, change: Change) -> None:
        """Only within a command."""
        log = self._log
        # The log may move on before a write that was given up on has its turn.
        seq, setup, match, game, was = log.seq + 1, log.setup, log.match, log.game, log.status

        def job(connection: Connection) -> tuple[Entry, Match | None]:
            entry, played = change(connection)
            NewEntry(self._id, seq, write_entry(entry))(connection)
            latest = entry if isinstance(entry, Setup) else setup
            if (status := status_of(latest, played or match)) != was:
                queries.set_status(connection, self._id, status)
                if status == "over":
                    extension_of(setup.game).close(connection, At(self._id, latest, game))
            return entry, played

        self._add(*await self._write(job))
        if log.status != was:
            logger.info("Table %s (%s) is %s", for_log(self._id), setup.game, log.status)

    async def _write(self, job: Job[T]) -> T:
        # A write that fails or is cancelled may have reached the disk all the same.
        self._in_doubt = True
        result = await self._store.write(job)
        self._in_doubt = False
        return result

    async def _catch_up(self) -> bool:
        """Says whether there was anything new."""
        seq = self._log.seq
        # As a write, it queues behind the one in doubt.
        ask = self._store.write if self._in_doubt else self._store.read
        rows = await ask(lambda connection: queries.entries_after(connection, self._id, seq))
        with _unless_damaged(self._id):
            for entry in _in_order(rows, seq):
                self._add(entry, None)
        self._in_doubt = False
        return bool(rows)

    def _add(self, entry: Entry, match: Match | None) -> None:
        self._log.add(entry, match)
        self._on_entry(entry)
