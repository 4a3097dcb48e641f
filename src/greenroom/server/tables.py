"""The tables in memory, each loaded from its log when asked for and put away when idle."""

import asyncio
import logging
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from greenroom.server import presence, tokens
from greenroom.server.bot_runner import BotRunner
from greenroom.server.journal import new_table
from greenroom.server.loader import Loader
from greenroom.server.log import Log
from greenroom.server.refusal import Refusal
from greenroom.server.setup import Setup
from greenroom.server.steward import Steward
from greenroom.server.table import Table
from greenroom.server.thinking import Thinkers
from greenroom.store.store import Store

logger = logging.getLogger(__name__)

_ID = re.compile("[0-9a-f]{1,32}")

IDLE = 300.0
"""Seconds without a visitor after which a table leaves memory."""


@dataclass(slots=True)
class _Open:
    table: Table
    runner: BotRunner
    steward: Steward
    used_at: float


class Tables:
    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self._store = store
        self._thinkers = thinkers
        self._loader = Loader(store)
        self._open: dict[str, _Open] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self.on_change: Callable[[], None] = lambda: None
        """Called when there is something that other servers should know at once."""

    def __iter__(self) -> Iterator[Table]:
        return iter([held.table for held in self._open.values()])

    def in_memory(self, table_id: str) -> Table | None:
        held = self._open.get(table_id)
        return held.table if held else None

    async def create(self, setup: Setup) -> Table:
        table_id = tokens.unguessable()
        await self._store.write(new_table(table_id, setup))
        logger.info("Table %s (%s) is made", tokens.for_log(table_id), setup.game)
        return self._hold(table_id, Log(setup))

    async def get(self, table_id: str) -> Table:
        if held := self._open.get(table_id):
            table, held.used_at = held.table, presence.now()
        else:
            # After a restart all of a table's players ask at once.
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        if self._store.shared:  # the caller's last call may have gone to another server
            await table.journal.refresh()
        return table

    def bots(self, table: Table) -> BotRunner:
        return self._open[table.id].runner

    def wake(self, table: Table) -> None:
        """Somebody has come or gone. Bots and clocks stop while everybody is away."""
        if held := self._open.get(table.id):
            held.steward.wake()
            held.runner.wake()

    async def put_away_idle(self) -> None:
        now, idle = presence.now(), []
        for table_id, held in list(self._open.items()):
            if held.table.presence.watched or held.table.anybody_present() or held.runner.busy:
                held.used_at = now
            elif now - held.used_at >= IDLE:
                held.table.journal.closed = True
                idle.append(self._open.pop(table_id))
        await _stop(idle)

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await _stop(list(self._open.values()))

    async def _load(self, table_id: str) -> Table:
        try:
            log = await self._loader.log_of(table_id) if _ID.fullmatch(table_id) else None
            if log is None:
                raise Refusal(404, "no_such_table", "There is no such table on this server.")
            return self._hold(table_id, log)
        finally:
            del self._loading[table_id]

    def _hold(self, table_id: str, log: Log) -> Table:
        table = Table(table_id, log, self._store)
        runner = BotRunner(table, self._thinkers)
        table.listeners.add(runner.wake)
        self._open[table_id] = _Open(table, runner, Steward(table), presence.now())
        self.wake(table)
        self.on_change()
        return table


async def _stop(tables: list[_Open]) -> None:
    for held in tables:
        held.table.listeners.clear()
    await asyncio.gather(*(keeper.stop() for held in tables for keeper in (held.steward, held.runner)))
