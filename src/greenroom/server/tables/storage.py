"""A table's event log in the database: the transaction for each decision, and reading the entries back."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial, reduce
from typing import TypeAlias, TypeVar

from pydantic import ValidationError
from sqlalchemy import Connection

from greenroom.kernel.codec import adapter, describe
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.match import last_move
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.commands import Start
from greenroom.server.tables.core.decide import Decision, NewTable, decide_start
from greenroom.server.tables.core.drafts import Draft
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.editions.text import BULKY, TableEdition, plain_size
from greenroom.server.tables.core.entries import Entry, Moved, read_entry, write_entry
from greenroom.server.tables.core.setup import Seat, Setup
from greenroom.server.tables.core.state import Table, apply, status_of
from greenroom.server.tables.gig_results import keep_gig_result
from greenroom.server.tables.hooks import LobbyContext, MoveContext, TableContext, TableHooks
from greenroom.server.tables.results import keep_results
from greenroom.server.tables.seat_index import index_seats, named_in
from greenroom.server.tokens import for_log
from greenroom.store import queries
from greenroom.store.queries import NewEntry, StoredEntry
from greenroom.store.store import Job, Store

logger = logging.getLogger(__name__)

T = TypeVar("T")

Rows: TypeAlias = Sequence[StoredEntry]
HooksOf: TypeAlias = Callable[[str], TableHooks]
"""By the name of a game."""


class EventLog:
    def __init__(self, table_id: str, store: Store, hooks_of: HooksOf) -> None:
        self._id = table_id
        self._store = store
        self._hooks_of = hooks_of
        self.shared = store.shared
        """Whether other servers may be writing to it too."""
        self.in_doubt = False
        """Whether a write failed or was cancelled. It may have reached the disk all the same."""

    async def append(self, table: Table, decision: Decision) -> None:
        entry, match = decision.entry, decision.match
        hooks = self._hooks_of(table.setup.game)
        eventful = match and (match.over or hooks.handles(table.setup, last_move(match)[-1]))
        if isinstance(entry, Setup) or eventful or timing.is_daily(table):
            await self._write(partial(_transaction, self._hooks_of, self._id, table, decision))
        else:  # the store writes these in one statement with other tables' entries
            await self._write(NewEntry(self._id, table.seq + 1, write_entry(entry)))

    async def append_start(self, table: Table, command: Start) -> Decision:
        return await self._write(partial(_start, self._hooks_of(table.setup.game), self._id, table, command))

    async def rows_after(self, seq: int) -> Rows:
        # As a write, it queues behind the one in doubt.
        run = self._store.write if self.in_doubt else self._store.read
        return await run(lambda connection: queries.entries_after(connection, self._id, seq))

    async def keep_draft(self, draft: Draft) -> None:
        body = adapter(Draft).dump_json(draft).decode()
        await self._store.write(partial(queries.keep_draft, table=self._id, seat=draft.seat, body=body))

    async def draft(self, seat: int) -> Draft | None:
        body = await self._store.read(partial(queries.draft, table=self._id, seat=seat))
        with suppress(ValidationError):  # a damaged draft must not hang the table
            draft: Draft = adapter(Draft).validate_json(body or "")
            return draft
        return None

    async def _write(self, job: Job[T]) -> T:
        self.in_doubt = True
        result = await self._store.write(job)
        self.in_doubt = False
        return result


def _start(
    hooks: TableHooks, table_id: str, table: Table, command: Start, connection: Connection
) -> Decision:
    """A start is decided inside its transaction, where an extension supplies options such as decks."""
    if not table.setup.gig:  # whose deal is the day's
        options = hooks.on_start(connection, LobbyContext(table_id, table.setup, table.game))
        command = replace(command, extra_options=options, own_components=hooks.brings_own_components(options))
    decision = decide_start(table, command)
    _transaction(lambda _: hooks, table_id, table, decision, connection)
    return decision


def _transaction(
    hooks_of: HooksOf, table_id: str, table: Table, decision: Decision, connection: Connection
) -> None:
    entry, hooks, match = decision.entry, hooks_of(table.setup.game), decision.match or table.match
    context = TableContext(table_id, entry if isinstance(entry, Setup) else table.setup)
    if isinstance(entry, Setup):
        _run_seat_hooks(connection, hooks, context, table.setup.seats, table.status)
    elif isinstance(entry, Moved) and decision.match:
        moved = MoveContext(table_id, table.setup, decision.match, entry.timed_out)
        hooks.on_move(connection, moved, last_move(decision.match)[-1])
    if following := decision.next_table:
        _add_with_people(connection, hooks_of(following.setup.game), following)
    NewEntry(table_id, table.seq + 1, write_entry(entry))(connection)
    if "daily" in (table.setup.clock, context.setup.clock):
        queries.set_due(connection, table_id, time.time())  # the bots may not get to answer before a crash
    if (status := status_of(context.setup, match)) != table.status:
        queries.set_status(connection, table_id, status)
        if status == "over":
            queries.remove_drafts(connection, table_id)
            hooks.on_end(connection, context)
            if match:
                keep_results(connection, table_id, table, context.setup, match)
            if match and table.setup.gig:
                keep_gig_result(connection, table_id, table, match)
    reseated = context.setup.seats != table.setup.seats or named_in(context.setup) != named_in(table.setup)
    if table.status != "over" and (status == "over" or reseated):
        index_seats(connection, table_id, context.setup, match.winners if match else ())


def _run_seat_hooks(
    connection: Connection, hooks: TableHooks, context: TableContext, before: Sequence[Seat], status: str
) -> None:
    known = {(seat.token_hash, seat.name, seat.profile) for seat in before}
    for number, seat in enumerate(context.setup.seats):
        if seat.token_hash and (seat.token_hash, seat.name, seat.profile) not in known:
            hooks.on_join(connection, context, number)
        elif status == "playing" and not seat.token_hash and before[number].token_hash:
            hooks.on_leave(connection, context, number)


def add_table(connection: Connection, table_id: str, setup: Setup, *more: Entry) -> None:
    queries.add_table(connection, table_id, setup.game, setup.room.id if setup.room else None)
    bodies = map(write_entry, (setup, *more))
    queries.add_entries(connection, [NewEntry(table_id, *row) for row in enumerate(bodies, 1)])


def _add_with_people(connection: Connection, hooks: TableHooks, new: NewTable) -> None:
    add_table(connection, new.id, new.setup, *new.entries)
    _run_seat_hooks(connection, hooks, TableContext(new.id, new.setup), (), "lobby")
    index_seats(connection, new.id, new.setup)


def add_started_table(connection: Connection, catalog: Catalog, hooks: TableHooks, new: NewTable) -> None:
    _add_with_people(connection, hooks, new)
    table = reduce(apply, new.entries, Table(catalog, new.setup))
    _start(hooks, new.id, table, Start(new.setup.host or ""), connection)


def replayed(catalog: Catalog, rows: Rows) -> Table:
    table = deque(replaying(catalog, rows), maxlen=1)[0]
    if table.edition:
        table.edition.prepare()
    return table


def replaying(catalog: Catalog, rows: Rows) -> Iterator[Table]:
    """The table after each entry."""
    entries = read_entries(rows, 0)
    if not isinstance(setup := next(entries)[0], Setup):
        raise GreenroomError("The log does not start with a setup.")
    catalog.game(setup.game, setup.rules)  # refuses a game or rules that this server lacks
    yield (table := Table(catalog, setup))
    for entry, date in entries:
        table = timing.dated(table, apply(table, entry), entry, date)
        yield table


def is_bulky(rows: Rows) -> bool:
    return any(plain_size(row.body) > BULKY for row in rows)


def prepare_editions(table: Table, rows: Rows) -> list[TableEdition]:
    """For a thread: those that the rows after that table bring, to be held until they are applied."""
    texts = (getattr(entry, "edition", None) for entry, _ in read_entries(rows, table.seq))
    return [table.catalog.prepared(table.setup.game, table.rules, text) for text in texts if text]


def read_entries(rows: Rows, after: int) -> Iterator[tuple[Entry, float]]:
    """Each with its date."""
    for wanted, (seq, body, date) in enumerate(rows, after + 1):
        if seq != wanted:
            raise GreenroomError(f"Entry {wanted} is missing.")
        try:
            yield read_entry(body), date
        except ValidationError as error:  # its own text quotes the entry, which may hold the invite
            raise GreenroomError(f"Entry {seq} cannot be read: {describe(error.errors())}") from None


@contextmanager
def reporting_damage(table_id: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        logger.error("Table %s is damaged: %r", for_log(table_id), error)
        # The cause could name a secret card, so it goes to the server's log alone.
        message = (
            f"This saved game ({for_log(table_id)}) is damaged, and cannot go on. You can start another. "
            "Tell the person who runs this Greenroom, who may have a backup."
        )
        raise Refusal(ErrorCode.DAMAGED, message) from None
