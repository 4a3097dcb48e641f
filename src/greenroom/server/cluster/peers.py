"""Sharing tables and rooms with the other servers on a PostgreSQL database.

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

from pydantic import TypeAdapter, ValidationError

from greenroom.kernel.codec import adapter
from greenroom.kernel.errors import GreenroomError
from greenroom.server import tokens
from greenroom.server.rooms.people import Directory
from greenroom.server.rooms.registry import RoomRegistry
from greenroom.server.rooms.runtime import RoomRuntime
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.parts.presence import PresenceReport
from greenroom.server.tables.registry import TableRegistry
from greenroom.server.tables.runtime import TableRuntime
from greenroom.store.errors import StoreError
from greenroom.store.notifications import SESSION_TIMEOUT, PeerChannel, Written, peer_channel
from greenroom.store.queries import REWRITTEN
from greenroom.store.store import Store

logger = logging.getLogger(__name__)

HEARTBEAT = 0.5
REPEAT = 2.0
"""Seconds after which a server reports on a table again, though nothing has changed."""


@dataclass(frozen=True, slots=True)
class _ClockReport:
    """By seat: `Clocks.used` and `Clocks.silent`, under the names that released servers send."""

    waited_since: dict[int, float]
    active_at: dict[int, float]


@dataclass(frozen=True, slots=True)
class _Report:
    server: str
    table: str
    seq: int
    sighting: PresenceReport
    clocks: _ClockReport | None
    """Only the leader's."""
    skip: bool
    drafting: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class _RoomReport:
    server: str
    room: str
    sighting: PresenceReport


_ANY_REPORT: TypeAdapter[_Report | _RoomReport] = TypeAdapter(_Report | _RoomReport)


class Peers:
    def __init__(self, store: Store, tables: TableRegistry, rooms: RoomRegistry, people: Directory) -> None:
        self._rooms = rooms
        self._people = people
        self._store = store
        self._tables = tables
        self._name = tokens.unguessable()
        self._led: set[str] = set()
        self._reported: dict[str, tuple[object, float]] = {}
        """What was last reported of each table and room, and when."""
        self._report_now = asyncio.Event()
        self._refreshing: set[asyncio.Task[None]] = set()
        self._lost = False
        tables.on_change = self._report_now.set

    async def run(self) -> None:
        while True:
            try:
                async with peer_channel(self._store.engine) as channel:
                    await self._share(channel)
            except (StoreError, TimeoutError) as error:
                if not self._lost:
                    cause = str(error) or "it does not answer"
                    logger.error("The database is away, so bots and clocks wait: %s", cause)
                self._lost = True
            await asyncio.sleep(HEARTBEAT)

    async def _share(self, channel: PeerChannel) -> None:
        if self._lost:
            logger.warning("The database is back")
        self._lost = False
        try:
            for runtime in self._tables:  # this server had no news of what was written meanwhile
                self._spawn(runtime.refresh())
            self._spawn(self._rooms.reload([it.room.id for it in self._rooms]))
            self._people.changed()
            await _until_one_ends(self._listen(channel), self._send_reports(channel))
        finally:
            self._led.clear()
            for runtime in self._tables:
                runtime.leading = False
            for task in self._refreshing:
                task.cancel()

    async def _listen(self, channel: PeerChannel) -> None:
        async for news in channel.listen():
            if isinstance(news, Written) and news.seq == REWRITTEN:
                self._people.changed(news.table)
                self._spawn(self._rooms.reload([news.table]))
            elif isinstance(news, Written):
                if (runtime := self._tables.in_memory(news.table)) and news.seq > runtime.table.seq:
                    self._spawn(runtime.refresh(news.seq))
            else:
                with suppress(ValidationError):  # from another version, during an upgrade
                    if isinstance(report := _ANY_REPORT.validate_json(news), _Report):
                        self._take_report(report)
                    else:
                        self._take_room_report(report)

    def _spawn(self, reading: Coroutine[Any, Any, None]) -> None:
        async def refresh() -> None:
            # If this fails, the next report that is ahead of the table brings it about again.
            with suppress(GreenroomError):
                await reading

        self._refreshing.add(task := asyncio.create_task(refresh()))
        task.add_done_callback(self._refreshing.discard)

    def _take_report(self, report: _Report) -> None:
        runtime = self._tables.in_memory(report.table)
        if runtime is None or report.server == self._name:
            return
        if report.server not in runtime.table.presence.reports:
            self._reported.pop(runtime.id, None)
            self._report_now.set()
        runtime.table = timing.reported(runtime.table, report.server, report.sighting, runtime.now())
        if report.seq > runtime.table.seq:
            self._spawn(runtime.refresh(report.seq))
        elif (clocks := report.clocks) and report.seq == runtime.table.seq:
            runtime.table = timing.synced(runtime.table, clocks.waited_since, clocks.active_at, runtime.now())
        for seat in report.drafting:
            runtime.table = timing.drafted(runtime.table, seat, runtime.now())
        if report.skip and runtime.leading:
            self._tables.bots(runtime).skip_ahead()
        self._tables.wake(runtime)

    def _take_room_report(self, report: _RoomReport) -> None:
        if (runtime := self._rooms.in_memory(report.room)) is None or report.server == self._name:
            return
        if report.server not in runtime.presence.reports:
            self._reported.pop(report.room, None)
            self._report_now.set()
        now = self._tables.now()
        until = now + timing.REPORT_HOLDS
        runtime.presence = runtime.presence.after_report(report.server, report.sighting, now, until)
        self._rooms.note_presence(runtime)

    async def _send_reports(self, channel: PeerChannel) -> None:
        while True:
            self._report_now.clear()
            async with asyncio.timeout(SESSION_TIMEOUT):
                await self._lead(channel)
                reports = [*map(self._report, self._tables), *map(self._room_report, self._rooms)]
                await channel.send([report for report in reports if report])
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await self._report_now.wait()

    async def _lead(self, channel: PeerChannel) -> None:
        loaded = {runtime.id for runtime in self._tables}
        self._reported = {
            each: last
            for each, last in self._reported.items()
            if each in loaded or self._rooms.in_memory(each)
        }
        if gone := self._led - loaded:
            self._led -= gone
            await channel.resign(gone)
        if wanted := loaded - self._led:
            self._led.update(await channel.lead(wanted))
        for runtime in self._tables:
            if runtime.id in self._led and not runtime.leading:
                logger.info("Table %s is led by this server", tokens.for_log(runtime.id))
                runtime.leading = True
                self._tables.wake(runtime)

    def _report(self, runtime: TableRuntime) -> str | None:
        table, now, bots = runtime.table, runtime.now(), self._tables.bots(runtime)
        presence = table.presence.report(now)
        skip, bots.skip_wanted = bots.skip_wanted, False
        facts = (presence.connected, presence.watched)
        last, last_at = self._reported.get(runtime.id, (None, 0.0))
        due = time.monotonic() - last_at >= REPEAT and timing.is_in_use(table, now)
        if facts == last and not due and not skip:
            return None
        self._reported[runtime.id] = facts, time.monotonic()
        drafting, runtime.drafting = tuple(runtime.drafting), set()
        clocks = table.clocks.read(now)
        leaders = _ClockReport(dict(clocks.used), dict(clocks.silent)) if runtime.leading else None
        report = _Report(self._name, runtime.id, table.seq, presence, leaders, skip, drafting)
        return adapter(_Report).dump_json(report).decode()

    def _room_report(self, runtime: RoomRuntime) -> str | None:
        presence, room = runtime.presence.report(self._tables.now()), runtime.room.id
        last, last_at = self._reported.get(room, (None, 0.0))
        if presence.connected == last and not (presence.connected and time.monotonic() - last_at >= REPEAT):
            return None
        self._reported[room] = presence.connected, time.monotonic()
        return adapter(_RoomReport).dump_json(_RoomReport(self._name, room, presence)).decode()


async def _until_one_ends(*coroutines: Coroutine[Any, Any, None]) -> None:
    tasks = [asyncio.create_task(coroutine) for coroutine in coroutines]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()
