"""The tables in memory, each loaded from its log when first asked for."""

import asyncio
import logging
import re

from pydantic import ValidationError

from greenroom.kernel.errors import GreenroomError
from greenroom.server import tokens
from greenroom.server.bot_runner import BotRunner
from greenroom.server.entries import read_entry
from greenroom.server.journal import new_table
from greenroom.server.log import Log
from greenroom.server.refusal import Refusal
from greenroom.server.setup import Setup
from greenroom.server.steward import Steward
from greenroom.server.table import Table
from greenroom.server.thinking import Thinkers
from greenroom.store import queries
from greenroom.store.store import Store

logger = logging.getLogger(__name__)

_ID = re.compile("[0-9a-f]{1,32}")


class Tables:
    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self._store = store
        self._thinkers = thinkers
        self._tables: dict[str, Table] = {}
        self._runners: dict[str, BotRunner] = {}
        self._stewards: dict[str, Steward] = {}

    async def create(self, setup: Setup) -> Table:
        table_id = tokens.unguessable()
        await self._store.write(new_table(table_id, setup))
        return self._open(table_id, Log(setup))

    async def get(self, table_id: str) -> Table:
        if table_id in self._tables:
            return self._tables[table_id]
        last, bodies = 0, list[str]()
        if _ID.fullmatch(table_id):
            last, bodies = await self._store.read(
                lambda db: (queries.last_seq(db, table_id), queries.entries_after(db, table_id, 0))
            )
        if not bodies:
            raise Refusal(404, "no_such_table", "There is no such table on this server.")
        log = await asyncio.to_thread(_add_up, table_id, bodies, last)
        # Another request may have loaded it meanwhile, and played on.
        return self._tables.get(table_id) or self._open(table_id, log)

    def bots(self, table: Table) -> BotRunner:
        return self._runners[table.id]

    def wake(self, table: Table) -> None:
        """Somebody has come or gone. Bots and clocks stop while everybody is away."""
        self._stewards[table.id].wake()
        self._runners[table.id].wake()

    async def close(self) -> None:
        await asyncio.gather(*(steward.stop() for steward in self._stewards.values()))
        await asyncio.gather(*(runner.stop() for runner in self._runners.values()))

    def _open(self, table_id: str, log: Log) -> Table:
        self._tables[table_id] = table = Table(table_id, log, self._store)
        self._runners[table_id] = runner = BotRunner(table, self._thinkers)
        table.listeners.add(runner.wake)
        self._stewards[table_id] = Steward(table)
        self.wake(table)
        return table


def _add_up(table_id: str, bodies: list[str], last: int) -> Log:
    try:
        if len(bodies) < last:
            raise GreenroomError("An entry is missing from the log.")
        setup, *entries = map(read_entry, bodies)
        if not isinstance(setup, Setup):
            raise GreenroomError("The log does not start with a setup.")
        log = Log(setup)
        for entry in entries:
            log.add(entry)
    except (GreenroomError, ValidationError, AssertionError, IndexError):
        logger.exception("Table %s is damaged", table_id)
        # The cause could name a secret card, so it goes to the server's log alone.
        raise Refusal(409, "damaged", "This table's saved game is damaged. Its data has been kept.") from None
    return log
