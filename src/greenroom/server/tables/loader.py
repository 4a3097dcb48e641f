"""Reading stored logs a few at a time.

SQLite's driver takes the GIL again for every row. Beside many other loads, as after a restart,
a read would take so long that the database would seem to be away.
"""

import asyncio
from collections.abc import Iterator
from functools import partial
from time import perf_counter

from greenroom.server.errors import Refusal
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.state import Table
from greenroom.server.tables.storage import Rows, is_bulky, replaying, reporting_damage
from greenroom.server.tokens import for_log
from greenroom.store.errors import Damaged, UnreadableRow
from greenroom.store.queries import entries_after
from greenroom.store.store import Store

LONG = 1000
"""Entries. Longer or bulky logs have a queue of their own, so that no usual table waits for them."""
SLICE = 0.0005
"""Seconds of replaying, after which other tables have their turn."""
REST = 0.001
"""Seconds between the slices of a long log, in which the database's writer has the GIL to itself."""


class Loader:
    def __init__(self, store: Store, catalog: Catalog) -> None:
        self._store = store
        self._catalog = catalog
        self._usual = asyncio.Semaphore(2)
        self._long = asyncio.Lock()

    async def load(self, table_id: str) -> Table | None:
        """Damage of any kind is a `Refusal`, so that whoever goes through many tables passes over it."""
        try:
            return await self._load(table_id)
        except Damaged:
            with reporting_damage(table_id):
                raise
        except Refusal:
            self._store.condition.found(UnreadableRow(f"table {for_log(table_id)} cannot be read"))
            raise

    async def _load(self, table_id: str) -> Table | None:
        read = partial(entries_after, table=table_id)
        async with self._usual:
            rows = await self._store.read(partial(read, seq=0, most=LONG))
            if len(rows) < LONG and not is_bulky(rows):
                return await self._replay(table_id, rows) if rows else None
        async with self._long:
            rows += await self._store.read(partial(read, seq=rows[-1].seq))
            return await self._replay(table_id, rows, REST)

    async def _replay(self, table_id: str, rows: Rows, rest: float = 0) -> Table:
        """Moves are replayed on the loop, in slices. Beside a busy thread, it would wait for the GIL after
        every system call.
        """
        tables = replaying(self._catalog, rows)
        with reporting_damage(table_id):
            latest = await asyncio.to_thread(_until_started, tables)
            due = perf_counter() + SLICE
            for table in tables:
                latest = table
                if (stopped := perf_counter()) > due:
                    await asyncio.sleep(rest)
                    # A rest can take far longer than was asked, as with Windows' coarse timers.
                    due = perf_counter() + min(max(SLICE, (perf_counter() - stopped) / 2), 10 * SLICE)
            return latest


def _until_started(tables: Iterator[Table]) -> Table:
    """For a thread, as reading an edition takes long and cannot be sliced."""
    for table in tables:
        if table.match is not None:
            break
    if table.edition:
        table.edition.prepare()
    return table
