"""Reading stored logs a few at a time.

SQLite's driver takes the GIL again for every row. Beside many threads that replay games, as after a restart,
a read would take so long that the database would seem to be away.
"""

import asyncio
from functools import partial

from greenroom.server.errors import Refusal
from greenroom.server.tables.core.catalog import Catalog
from greenroom.server.tables.core.state import Table
from greenroom.server.tables.storage import is_bulky, reporting_damage, table_from
from greenroom.server.tokens import for_log
from greenroom.store.errors import Damaged, UnreadableRow
from greenroom.store.queries import entries_after
from greenroom.store.store import Store

LONG = 1000
"""Entries. Longer or bulky logs have a queue of their own, so that no usual table waits for them."""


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
                return await asyncio.to_thread(table_from, self._catalog, table_id, rows) if rows else None
        async with self._long:
            rows += await self._store.read(partial(read, seq=rows[-1].seq))
            return await asyncio.to_thread(table_from, self._catalog, table_id, rows)
