"""A room in memory: its latest known state, who is connected, and whom to tell of a change."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy import Connection, Row

from greenroom.server.rooms import history, storage
from greenroom.server.rooms.core.state import Room
from greenroom.server.tables.core.parts.presence import Presence
from greenroom.store.store import Store

_RECORDS_HOLD = 600.0
"""Seconds. With no change at all, tonight still becomes last night."""


@dataclass(frozen=True, slots=True)
class Records:
    """What the database knows of a room, beside the room itself."""

    lines: Sequence[Row[Any]]
    games: list[history.TableRow]
    all_time: dict[str, history.Score]
    tonight: dict[str, history.Score]
    night_began: float


class RoomRuntime:
    def __init__(self, store: Store, room: Room, uptime: float) -> None:
        self.room = room
        self.presence = Presence(opened_at=uptime)
        self.used_at = uptime
        self.here: frozenset[str] = frozenset()
        """As last published."""
        self.subscribers: set[Callable[[], None]] = set()
        """Each is called when there is something new to tell."""
        self.guards: set[Callable[[], None]] = set()
        """Each is called when somebody may have lost their place."""
        self._store = store
        self._records: tuple[float, asyncio.Task[Records]] | None = None

    def take(self, room: Room) -> None:
        """Reads and writes can overtake each other, so only a later state counts."""
        if room.seq > self.room.seq:
            before, self.room = self.room, room
            if _admitted(before) != _admitted(room):
                self.alert_guards()
            self.outdate()

    def alert_guards(self) -> None:
        for guard in list(self.guards):
            guard()

    def outdate(self) -> None:
        self.forget_records()
        self.publish()

    def forget_records(self) -> None:
        self._records = None

    def publish(self) -> None:
        for subscriber in list(self.subscribers):
            subscriber()

    async def records(self) -> Records:
        """Read once for all who ask."""
        now = time.time()
        if self._records is None or now - self._records[0] > _RECORDS_HOLD:
            self._records = now, asyncio.create_task(self._store.read(partial(_read, self.room.id, now)))
        try:
            return await asyncio.shield(self._records[1])
        except Exception:
            self.forget_records()
            raise


def _admitted(room: Room) -> tuple[object, ...]:
    return {member.id for member in room.members}, {screen.id for screen in room.screens}, room.private


def _read(room_id: str, now: float, connection: Connection) -> Records:
    played_here, began = history.of_room(room_id), history.night_began(connection, room_id, now)
    return Records(
        storage.latest_lines(connection, room_id),
        history.unfinished(connection, played_here) + history.finished(connection, played_here),
        history.standings(connection, room_id),
        history.standings(connection, room_id, began),
        began,
    )
