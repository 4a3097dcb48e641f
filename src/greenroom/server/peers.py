"""Sharing tables with the other servers on a PostgreSQL database.

Entries go through the database. Who is present and how the clocks stand are told from server to server,
and are soon forgotten unless told again. One server leads each table: it runs the bots and the clocks.
"""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from greenroom.kernel.codec import adapter
from greenroom.kernel.errors import GreenroomError
from greenroom.server import tokens
from greenroom.server.clocks import Readings
from greenroom.server.presence import Sighting
from greenroom.server.table import Table
from greenroom.server.tables import Tables
from greenroom.store.errors import StoreError
from greenroom.store.store import Store
from greenroom.store.switchboard import SILENCE, Switchboard, Written, switchboard

logger = logging.getLogger(__name__)

BEAT = 0.5
REPEAT = 2.0
"""Seconds after which a server tells of a table again, though nothing has changed."""


@dataclass(frozen=True, slots=True)
class _Report:
    server: str
    table: str
    seq: int
    sighting: Sighting
    clocks: Readings | None
    """Only the leader's."""
    skip: bool


class Peers:
    def __init__(self, store: Store, tables: Tables) -> None:
        self._store = store
        self._tables = tables
        self._name = tokens.unguessable()
        self._led: set[str] = set()
        self._told: dict[str, tuple[object, float]] = {}
        """What was last told of each table, and when."""
        self._hurry = asyncio.Event()
        self._refreshing: set[asyncio.Task[None]] = set()
        self._lost = False
        tables.on_change = self._hurry.set

    async def run(self) -> None:
        while True:
            try:
                async with switchboard(self._store.engine) as board:
                    await self._share(board)
            except (StoreError, TimeoutError) as error:
                if not self._lost:
                    cause = str(error) or "it does not answer"
                    logger.error("The database is away, so bots and clocks wait: %s", cause)
                self._lost = True
            await asyncio.sleep(BEAT)

    async def _share(self, board: Switchboard) -> None:
        if self._lost:
            logger.warning("The database is back")
        self._lost = False
        try:
            for table in self._tables:  # what was written meanwhile was told to nobody here
                self._refresh(table, None)
            await _until_one_ends(self._listen(board), self._speak(board))
        finally:
            self._led.clear()
            for table in self._tables:
                table.leading = False
            for task in self._refreshing:
                task.cancel()

    async def _listen(self, board: Switchboard) -> None:
        async for news in board.listen():
            if isinstance(news, Written):
                if (table := self._tables.in_memory(news.table)) and news.seq > table.log.seq:
                    self._refresh(table, news.seq)
            else:
                with suppress(ValidationError):  # from another version, during an upgrade
                    self._hear(adapter(_Report).validate_json(news))

    def _refresh(self, table: Table, up_to: int | None) -> None:
        async def refresh() -> None:
            # If this fails, the next report that is ahead of the table brings it about again.
            with suppress(GreenroomError):
                await table.journal.refresh(up_to)

        self._refreshing.add(task := asyncio.create_task(refresh()))
        task.add_done_callback(self._refreshing.discard)

    def _hear(self, report: _Report) -> None:
        table = self._tables.in_memory(report.table)
        if table is None or report.server == self._name:
            return
        if not table.presence.knows(report.server):
            self._told.pop(table.id, None)
            self._hurry.set()
        table.presence.hear(report.server, report.sighting)
        if report.seq > table.log.seq:
            self._refresh(table, report.seq)
        elif report.clocks and report.seq == table.log.seq:
            table.clocks.set_to(report.clocks)
        if report.skip and table.leading:
            self._tables.bots(table).skip_ahead()
        self._tables.wake(table)

    async def _speak(self, board: Switchboard) -> None:
        while True:
            self._hurry.clear()
            async with asyncio.timeout(SILENCE):
                await self._lead(board)
                await board.send([report for table in self._tables if (report := self._report(table))])
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT):
                    await self._hurry.wait()

    async def _lead(self, board: Switchboard) -> None:
        held = {table.id for table in self._tables}
        self._told = {table: told for table, told in self._told.items() if table in held}
        if gone := self._led - held:
            self._led -= gone
            await board.resign(gone)
        if wanted := held - self._led:
            self._led.update(await board.lead(wanted))
        for table in self._tables:
            if table.id in self._led and not table.leading:
                logger.info("Table %s is led by this server", tokens.for_log(table.id))
                table.leading = True
                self._tables.wake(table)

    def _report(self, table: Table) -> str | None:
        sighting, now = table.presence.sighting(), time.monotonic()
        skip, table.skip_wanted = table.skip_wanted, False
        facts = (sighting.connected, sighting.watched)
        told, told_at = self._told.get(table.id, (None, 0.0))
        due = now - told_at >= REPEAT and (table.presence.watched or table.anybody_present())
        if facts == told and not due and not skip:
            return None
        self._told[table.id] = facts, now
        clocks = table.clocks.readings() if table.leading else None
        report = _Report(self._name, table.id, table.log.seq, sighting, clocks, skip)
        return adapter(_Report).dump_json(report).decode()


async def _until_one_ends(*coroutines: Coroutine[Any, Any, None]) -> None:
    tasks = [asyncio.create_task(coroutine) for coroutine in coroutines]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()
