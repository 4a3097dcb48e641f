"""The rooms that are in use. The database holds the truth, and a room's tables follow it."""

import asyncio
import logging
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from sqlalchemy import Connection

from greenroom.kernel.errors import GreenroomError
from greenroom.server import tokens
from greenroom.server.errors import Refusal
from greenroom.server.giving_way import giving_way
from greenroom.server.rooms import history, storage
from greenroom.server.rooms.core import membership, seating, timing
from greenroom.server.rooms.core.state import Room
from greenroom.server.rooms.runtime import RoomRuntime
from greenroom.server.tables.core import timing as table_timing
from greenroom.server.tables.core.seating import follow_room
from greenroom.server.tables.registry import UNLOAD_AFTER, TableRegistry
from greenroom.server.tables.runtime import TableRuntime
from greenroom.store.errors import StoreError
from greenroom.store.store import Store

logger = logging.getLogger(__name__)

Change: TypeAlias = Callable[[Room], Room]
Job: TypeAlias = Callable[[Connection, Room], Room]
"""A change that also reads or writes other rows, in the same transaction."""

_ID = re.compile("[0-9a-f]{24}")


class RoomRegistry:
    def __init__(self, store: Store, tables: TableRegistry) -> None:
        self._store = store
        self._tables = tables
        self._loaded: dict[str, RoomRuntime] = {}
        tables.on_load = self._watch_table

    def __iter__(self) -> Iterator[RoomRuntime]:
        return iter(list(self._loaded.values()))

    def in_memory(self, room_id: str) -> RoomRuntime | None:
        return self._loaded.get(room_id)

    async def get(self, room_id: str) -> RoomRuntime:
        if (runtime := self._loaded.get(room_id)) and not self._store.shared:
            runtime.used_at = self._tables.now()
            return runtime
        # The caller's last call may have gone to another server.
        known = room_id if _ID.fullmatch(room_id) else ""
        return self._keep(await self._store.read(partial(storage.read, room_id=known)))

    async def reload(self, ids: Sequence[str]) -> None:
        """Those rooms and tables have been rewritten or deleted."""
        # The tables first, as a room's news makes its tables follow it.
        await asyncio.gather(*map(self._tables.evict, ids))
        for each in ids:
            await self.refresh(each)

    async def refresh(self, room_id: str) -> None:
        """Another server, or a transaction that was not the room's own, has changed it."""
        if runtime := self._loaded.get(room_id):
            try:
                runtime.take(await self._store.read(partial(storage.read, room_id=room_id)))
                runtime.outdate()
            except Refusal:
                self._loaded.pop(room_id, None)
                runtime.alert_guards()

    async def change(self, room_id: str, change: Change) -> Room:
        return await self.write(room_id, lambda _, room: change(room))

    async def write(self, room_id: str, job: Job) -> Room:
        def locked(connection: Connection) -> Room:
            before = storage.lock(connection, room_id)
            return storage.save(connection, before, job(connection, before), time.time())

        try:
            return await self.commit(locked)
        except StoreError:
            with suppress(StoreError):  # it may have reached the disk all the same
                await self.refresh(room_id)
            raise

    async def commit(self, job: Callable[[Connection], Room]) -> Room:
        """Runs a transaction that saves a room, and brings the room's running games into line."""
        room = await self._store.write(job)
        before = self._loaded[room.id].room if room.id in self._loaded else None
        self._keep(room)
        if before is None or _what_tables_follow(before) != _what_tables_follow(room):
            await self._lead_tables(room.id)
        return room

    async def start(self, room_id: str, by: str, request: seating.GameRequest, once: str | None) -> list[str]:
        """All the tables start in one transaction, or none does."""
        catalog, key = self._tables.catalog, tokens.hashed(once or tokens.unguessable())

        def job(connection: Connection, room: Room) -> Room:
            room.check_host(by)
            if room.last_start and room.last_start[0] == key:
                return room
            setups = seating.setups_for(room, catalog, request, tokens.unguessable, now := time.time())
            edition = storage.edition_of(connection, room, request.game)
            made = tuple(self._tables.add_started(connection, setup, edition) for setup in setups)
            return replace(seating.started(room, catalog, setups, now), last_start=(key, made))

        # Read first, or the database's one writer would have to.
        planned = partial(storage.edition_of, room=(await self.get(room_id)).room, game=request.game)
        if text := await self._store.read(planned):
            _held = await asyncio.to_thread(catalog.prepared, request.game, None, text)
        _, made = (await self.write(room_id, job)).last_start or ("", ())
        for table in made:
            logger.info("Table %s (%s) is playing", tokens.for_log(table), request.game)
            await self._tables.get(table)  # so that its bots begin
        return list(made)

    async def of_table(self, table: TableRuntime) -> RoomRuntime | None:
        """The table's room. The table catches up with it, in case a crash came between their changes."""
        if (tie := table.table.setup.room) is None:
            return None
        runtime = await self.get(tie.id)
        command = seating.as_the_room_is(runtime.room)
        if follow_room(table.table, command) != table.table.setup:
            await table.execute(command)
        return runtime

    async def seen(self, runtime: RoomRuntime, person: str, polling: bool = True) -> None:
        """A member has called, in the room or at one of its tables."""
        now = self._tables.now()
        runtime.presence = runtime.presence.after_call(person, now)
        if polling and not runtime.presence.has_socket(person):
            runtime.presence = runtime.presence.after_poll(person, now + table_timing.POLL_GAP, by_page=False)
        self.note_presence(runtime)
        await self._note_visit(runtime, person)

    @contextmanager
    def attending(self, runtime: RoomRuntime, person: str | None) -> Iterator[None]:
        """For as long as a socket is open."""
        runtime.presence = runtime.presence.after_connect(person)
        self.note_presence(runtime)
        try:
            yield
        finally:
            runtime.presence = runtime.presence.after_disconnect(person, self._tables.now())
            self.note_presence(runtime)

    def note_presence(self, runtime: RoomRuntime) -> None:
        now = self._tables.now()
        here = frozenset(it.id for it in runtime.room.members if runtime.presence.is_connected(it.id, now))
        if here != runtime.here:
            runtime.here = here
            runtime.publish()
            self._tables.on_change()

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(table_timing.TICK * 2)
            async for runtime in giving_way(self):
                # The cause is logged where it arises, and the next tick tries again.
                with suppress(GreenroomError):
                    await self._tick(runtime)

    async def _tick(self, runtime: RoomRuntime) -> None:
        now, room = self._tables.now(), runtime.room
        self.note_presence(runtime)
        if runtime.here or runtime.guards:
            runtime.used_at = now
        elif now - runtime.used_at >= UNLOAD_AFTER:
            self._loaded.pop(room.id, None)
        for person in runtime.here:
            await self._note_visit(runtime, person)
        heir = timing.host_replacement(runtime.room, runtime.presence, now)
        if heir and not await self._host_is_due_back(runtime):
            away = runtime.room.host
            await self.change(room.id, lambda it: membership.stand_in(it, heir) if it.host == away else it)

    async def _host_is_due_back(self, runtime: RoomRuntime) -> bool:
        """The room's games are read only if its plan does not settle it."""
        if timing.is_due_back(runtime.room, False, time.time()):
            return True
        by_the_day = await self._plays_by_the_day(runtime)
        return timing.is_due_back(runtime.room, by_the_day, time.time())

    async def _plays_by_the_day(self, runtime: RoomRuntime) -> bool:
        """It is asked every second for up to two days, so what is in memory comes first."""
        playing = [game.id for game in (await runtime.records()).games if game.status == "playing"]
        for table_id in sorted(playing, key=lambda it: self._tables.in_memory(it) is None):
            with suppress(Refusal):  # a damaged game must not leave the room without a host
                found = self._tables.in_memory(table_id) or await self._tables.get(table_id)
                if table_timing.is_daily(found.table):
                    return True
        return False

    async def _note_visit(self, runtime: RoomRuntime, person: str) -> None:
        visit = partial(timing.visited, person=person, now=time.time())
        if visit(runtime.room) is not runtime.room:
            with suppress(StoreError):  # a full disk must not keep anybody from looking
                await self.change(runtime.room.id, visit)

    async def _lead_tables(self, room_id: str) -> None:
        for row in await self._store.read(partial(history.unfinished, where=history.of_room(room_id))):
            with suppress(GreenroomError):  # that table catches up when it is next asked for
                await self.of_table(await self._tables.get(row.id))

    def _keep(self, room: Room) -> RoomRuntime:
        now = self._tables.now()
        runtime = self._loaded.get(room.id) or self._loaded.setdefault(
            room.id, RoomRuntime(self._store, room, now)
        )
        runtime.take(room)
        runtime.used_at = now
        return runtime

    def _watch_table(self, table: TableRuntime) -> None:
        if (tie := table.table.setup.room) is None:
            return
        told = table.table.status, table.table.setup.seats

        def tell_room() -> None:
            nonlocal told
            if told != (news := (table.table.status, table.table.setup.seats)):
                told = news
                if runtime := self._loaded.get(tie.id):
                    runtime.outdate()

        table.subscribers.add(tell_room)


def _what_tables_follow(room: Room) -> object:
    return seating.as_the_room_is(replace(room, seq=0))
