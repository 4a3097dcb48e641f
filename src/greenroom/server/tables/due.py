"""Moves games by the day along while nobody has them open: reminders, deadlines, and bots after a crash."""

import asyncio
import time
from contextlib import suppress
from functools import partial

from greenroom.kernel.errors import GreenroomError
from greenroom.server.durations import HOUR
from greenroom.server.errors import Refusal
from greenroom.server.tables.core.commands import ReadDailyClocks
from greenroom.server.tables.registry import TableRegistry
from greenroom.store import queries
from greenroom.store.store import Store

INTERVAL = 20.0


async def keep_daily_clocks(store: Store, tables: TableRegistry) -> None:
    while True:
        with suppress(GreenroomError):  # the store reports it, and the tables stay due
            await attend_due_tables(store, tables)
        await asyncio.sleep(INTERVAL)


async def attend_due_tables(store: Store, tables: TableRegistry) -> None:
    """Each new entry makes a table due. It stays so until its leader finds it at rest."""
    for table_id in await store.read(partial(queries.tables_due, date=time.time())):
        try:
            runtime = await tables.get(table_id)
            seq = await runtime.execute(ReadDailyClocks(time.time()))
        except Refusal:  # it is damaged, and must not be read again every round
            await store.write(partial(queries.set_due, table=table_id, date=time.time() + HOUR))
            continue
        if not runtime.closed and runtime.leading and not tables.bots(runtime).busy:
            date = runtime.table.daily.next_date()
            await store.write(partial(queries.set_due, table=table_id, date=date, unless_after=seq))
