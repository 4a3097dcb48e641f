"""A table in memory. For each command: lock, decide, commit, apply, publish."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence

from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.match import Match
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.commands import BotMove, Command, Start
from greenroom.server.tables.core.decide import Unchanged, check_start, decide
from greenroom.server.tables.core.drafts import Draft, is_current, new_draft
from greenroom.server.tables.core.entries import Entry
from greenroom.server.tables.core.state import Table, apply
from greenroom.server.tables.storage import (
    EventLog,
    is_bulky,
    prepare_editions,
    read_entries,
    reporting_damage,
)
from greenroom.server.tokens import for_log
from greenroom.store.errors import Conflict, StoreError

logger = logging.getLogger(__name__)


class TableRuntime:
    def __init__(self, table_id: str, table: Table, log: EventLog, now: Callable[[], float]) -> None:
        self.id = table_id
        self.now = now
        self.table = timing.opened(table, now())
        """It holds only entries that are on disk, so whatever is read from it may be published."""
        self.subscribers: set[Callable[[], None]] = set()
        """Each is called when there is something new to tell."""
        self.publications = 0
        self.leading = not log.shared
        """Whether this server runs the table's bots and clocks."""
        self.closed = False
        """Set when the table leaves memory, where another copy may take its place."""
        self.drafting: set[int] = set()
        """The seats that have saved a draft here since other servers were last told."""
        self._log = log
        self._lock = asyncio.Lock()

    async def execute(self, command: Command) -> int:
        """Returns the seq of the command's entry or, if it needs none, the table's.

        The database orders the entries, so a command that another server has overtaken is decided again.
        """
        async with self._lock:
            if self.closed:
                raise StoreError("this table was being unloaded")
            if self._log.in_doubt:
                await self._catch_up()
            while True:
                try:
                    return await self._try(command)
                except GreenroomError as error:
                    away = isinstance(error, StoreError) and not isinstance(error, Conflict)
                    if away or not self._log.shared or not await self._catch_up():
                        raise

    async def save_draft(self, person: str, seen: int, actions: Sequence[object]) -> None:
        """Nothing is published. The lock keeps a draft from being written after the game's end."""
        async with self._lock:
            draft = new_draft(self.table, person, seen, actions)
            await self._log.keep_draft(draft)
            self.table = timing.drafted(self.table, draft.seat, self.now())
            self.drafting.add(draft.seat)

    async def draft(self, seat: int) -> Draft | None:
        """Read each time, as any server may have saved it."""
        draft = await self._log.draft(seat)
        return draft if draft and is_current(self.table, draft) else None

    async def refresh(self, up_to: int | None = None) -> None:
        """Take in what other servers have written."""
        async with self._lock:
            if up_to is None or up_to > self.table.seq:
                await self._catch_up()

    def publish(self) -> None:
        self.publications += 1
        for subscriber in list(self.subscribers):
            subscriber()

    async def _try(self, command: Command) -> int:
        table = self.table
        if isinstance(command, BotMove) and not self.leading:
            raise Refusal(ErrorCode.STALE, "Another server has taken over this table's bots.")
        if isinstance(command, Start):
            check_start(table, command.by)
            decision = await self._log.append_start(table, command)
        else:
            outcome = decide(table, command, self.now())
            if isinstance(outcome, Unchanged):
                return outcome.seq
            await self._log.append(table, decision := outcome)
        self._apply(decision.entry, decision.match, time.time())
        if self.table.status != table.status:
            logger.info("Table %s (%s) is %s", for_log(self.id), table.setup.game, self.table.status)
        return self.table.seq

    async def _catch_up(self) -> bool:
        """Says whether there was anything new."""
        rows = await self._log.rows_after(self.table.seq)
        with reporting_damage(self.id):
            _held = await asyncio.to_thread(prepare_editions, self.table, rows) if is_bulky(rows) else ()
            for entry, date in read_entries(rows, self.table.seq):
                self._apply(entry, None, date)
        self._log.in_doubt = False
        return bool(rows)

    def _apply(self, entry: Entry, played: Match | None, date: float) -> None:
        after = timing.dated(self.table, apply(self.table, entry, played), entry, date)
        self.table = timing.applied(self.table, after, entry, self.now())
        self.publish()
