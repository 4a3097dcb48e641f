"""What keeps a server that runs for months from growing."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from itertools import count

from pydantic import ValidationError
from sqlalchemy import Connection

from greenroom.server.durations import DAY
from greenroom.server.hosting.limits import RateLimiter
from greenroom.server.tables.core.entries import read_entry
from greenroom.server.tables.core.setup import Setup
from greenroom.server.tables.registry import TableRegistry
from greenroom.store import queries
from greenroom.store.errors import Conflict, StoreError
from greenroom.store.health import HealthCheck
from greenroom.store.store import Store

logger = logging.getLogger(__name__)

INTERVAL = 30.0
_ROUNDS_AN_HOUR = 120
LOBBIES_KEPT = 30 * DAY
UPLOADS_KEPT = DAY


async def run_housekeeping(
    store: Store, tables: TableRegistry, limiter: RateLimiter, health: HealthCheck
) -> None:
    for number in count():
        await tables.unload_idle()
        limiter.prune()
        health.look_for_file()
        if number % _ROUNDS_AN_HOUR == 0:
            with suppress(StoreError):  # the store reports it, and there is always the next hour
                await clear_old(store, tables, time.time())
            if number:  # the start has just done so
                await health.examine()
        await asyncio.sleep(INTERVAL)


async def clear_old(store: Store, tables: TableRegistry, now: float) -> None:
    await store.write(partial(queries.remove_uploads_before, then=now - UPLOADS_KEPT))
    cleared = 0
    for table, last in await store.read(partial(_abandoned_lobbies, then=now - LOBBIES_KEPT)):
        if tables.in_memory(table) is None:
            with suppress(Conflict):  # somebody has just come back to it
                await store.write(partial(queries.remove_table, table=table, last=last))
                cleared += 1
    if cleared:
        logger.info("Abandoned lobbies cleared: %d", cleared)


def _abandoned_lobbies(connection: Connection, then: float) -> list[tuple[str, int]]:
    """With their last seqs. One that a finished game leads to stays, and so does a damaged one."""
    found = []
    for table in queries.lobbies_untouched_since(connection, then):
        rows = queries.entries_after(connection, table, 0)
        with suppress(ValidationError):
            entries = [read_entry(row.body) for row in rows]
            if entries and isinstance(entries[0], Setup) and entries[0].previous is None:
                found.append((table, rows[-1].seq))
    return found
