"""The tables in memory, each loaded from its log when asked for and unloaded when idle."""

import asyncio
import logging
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from sqlalchemy import Connection

from greenroom.server import tokens
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.decide import NewTable
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.entries import EditionChosen
from greenroom.server.tables.core.setup import Setup
from greenroom.server.tables.core.state import Table
from greenroom.server.tables.hooks import TableHooks
from greenroom.server.tables.loader import Loader
from greenroom.server.tables.runtime import TableRuntime
from greenroom.server.tables.storage import EventLog, add_started_table, add_table
from greenroom.server.tables.timer import TableTimer
from greenroom.store.store import Store

logger = logging.getLogger(__name__)

_ID = re.compile("[0-9a-f]{1,32}")

UNLOAD_AFTER = 300.0
"""Seconds without a visitor."""


class Bots(Protocol):
    """Whatever plays one table's bots."""

    skip_wanted: bool
    """A tap on "skip ahead" that has yet to be passed to the server that leads."""

    @property
    def busy(self) -> bool: ...
    def wake(self) -> None: ...
    def skip_ahead(self) -> None: ...
    async def stop(self) -> None: ...


@dataclass(slots=True)
class _Loaded:
    runtime: TableRuntime
    bots: Bots
    timer: TableTimer
    used_at: float


class TableRegistry:
    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        hooks: Mapping[str, TableHooks],
        make_bots: Callable[[TableRuntime], Bots],
        now: Callable[[], float],
    ) -> None:
        """`hooks` go by the name of their game."""
        self.catalog = catalog
        self.now = now
        self._store = store
        self._hooks = hooks
        self._make_bots = make_bots
        self._loader = Loader(store, catalog)
        self._loaded: dict[str, _Loaded] = {}
        self._loading: dict[str, asyncio.Task[TableRuntime]] = {}
        self.on_change: Callable[[], None] = lambda: None
        """Called when there is something that other servers should know at once."""
        self.on_load: Callable[[TableRuntime], None] = lambda _: None

    def __iter__(self) -> Iterator[TableRuntime]:
        return iter([loaded.runtime for loaded in self._loaded.values()])

    def count(self) -> int:
        return len(self._loaded)

    def in_memory(self, table_id: str) -> TableRuntime | None:
        loaded = self._loaded.get(table_id)
        return loaded.runtime if loaded else None

    def live_games(self) -> set[tuple[str, int]]:
        """The id and seq of each running game that somebody is at."""
        # A table counts as in use just after loading, but the daily clock loads tables that nobody visits.
        visited = (each for each in self if each.table.presence.seen_at or each.table.presence.sockets)
        playing = (each for each in visited if each.table.status == "playing")
        return {(each.id, each.table.seq) for each in playing if timing.is_in_use(each.table, self.now())}

    async def create(self, setup: Setup) -> TableRuntime:
        table_id = tokens.unguessable()
        await self._store.write(lambda connection: add_table(connection, table_id, setup))
        logger.info("Table %s (%s) is made", tokens.for_log(table_id), setup.game)
        return self._add(table_id, Table(self.catalog, setup))

    def hooks_of(self, game: str) -> TableHooks:
        return self._hooks.get(game) or TableHooks()

    def add_started(self, connection: Connection, setup: Setup, edition: str | None) -> str:
        """Makes a table and starts its game, as part of another's transaction. Returns its id."""
        new = NewTable(tokens.unguessable(), setup, (EditionChosen(edition),) if edition else ())
        add_started_table(connection, self.catalog, self.hooks_of(setup.game), new)
        return new.id

    async def evict(self, table_id: str) -> None:
        """Its log has been rewritten or deleted. Its sockets close, and the next call reads it afresh."""
        if loading := self._loading.get(table_id):  # it may be reading the log as it was
            await asyncio.wait([loading])
        if loaded := self._loaded.pop(table_id, None):
            loaded.runtime.closed = True
            loaded.runtime.publish()
            await _stop([loaded])

    async def get(self, table_id: str) -> TableRuntime:
        if loaded := self._loaded.get(table_id):
            runtime, loaded.used_at = loaded.runtime, self.now()
        else:
            # After a restart all of a table's players ask at once.
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            runtime = await asyncio.shield(self._loading[table_id])
        if self._store.shared:  # the caller's last call may have gone to another server
            await runtime.refresh()
        return runtime

    def bots(self, runtime: TableRuntime) -> Bots:
        return self._loaded[runtime.id].bots

    def wake(self, runtime: TableRuntime) -> None:
        """Somebody has come or gone. Bots and clocks stop while everybody is away."""
        if loaded := self._loaded.get(runtime.id):
            loaded.timer.wake()
            loaded.bots.wake()

    async def unload_idle(self) -> None:
        now, idle = self.now(), []
        for table_id, loaded in list(self._loaded.items()):
            if timing.is_in_use(loaded.runtime.table, now) or loaded.bots.busy:
                loaded.used_at = now
            elif now - loaded.used_at >= UNLOAD_AFTER:
                loaded.runtime.closed = True
                idle.append(self._loaded.pop(table_id))
        await _stop(idle)

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await _stop(list(self._loaded.values()))

    async def _load(self, table_id: str) -> TableRuntime:
        try:
            table = await self._loader.load(table_id) if _ID.fullmatch(table_id) else None
            if table is None:
                raise Refusal(ErrorCode.NO_SUCH_TABLE, "There is no such table on this server.")
            return self._add(table_id, table)
        finally:
            del self._loading[table_id]

    def _add(self, table_id: str, table: Table) -> TableRuntime:
        log = EventLog(table_id, self._store, self.hooks_of)
        runtime = TableRuntime(table_id, table, log, self.now)
        bots = self._make_bots(runtime)
        runtime.subscribers.add(bots.wake)
        self._loaded[table_id] = _Loaded(runtime, bots, TableTimer(runtime), self.now())
        self.on_load(runtime)
        self.wake(runtime)
        self.on_change()
        return runtime


async def _stop(tables: list[_Loaded]) -> None:
    for loaded in tables:
        loaded.runtime.subscribers.clear()
    await asyncio.gather(*(each.stop() for loaded in tables for each in (loaded.timer, loaded.bots)))
