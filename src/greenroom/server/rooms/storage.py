"""Rooms in the database. A change locks the room's row, so that servers take turns."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, exists, func, insert, select, update

from greenroom.kernel.codec import adapter
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.rooms import codes
from greenroom.server.rooms.core import timing
from greenroom.server.rooms.core.state import Room
from greenroom.server.tokens import for_log
from greenroom.store import queries
from greenroom.store.errors import UnreadableRow, parsing
from greenroom.store.schema.editions import room_editions
from greenroom.store.schema.rooms import room_lines, room_members, rooms

LINES_KEPT = 1000
LINES_SHOWN = 100

_LINES = select(room_lines).filter_by(room=bindparam("room"))
_LATEST_LINES = _LINES.order_by(room_lines.c.number.desc()).limit(LINES_SHOWN)


def rooms_where(connection: Connection, *where: ColumnElement[bool]) -> list[Room]:
    """The last used first. A damaged one is left out, so that it does not hide the rest."""
    found = []
    for row in _rows_where(connection, *where):
        with suppress(UnreadableRow):
            found.append(_room_in(row))
    return found


def _rows_where(connection: Connection, *where: ColumnElement[bool]) -> Sequence[Any]:
    wanted = select(rooms.c.id, rooms.c.seq, queries.undecoded(connection, rooms.c.body)).where(*where)
    return connection.execute(wanted.order_by(rooms.c.used_at.desc())).all()


def _room_in(row: Any) -> Room:
    room_id, seq, body = row
    with parsing(f"room {for_log(room_id)}"):
        room: Room = adapter(Room).validate_json(body)
    return replace(room, seq=seq)


def read(connection: Connection, room_id: str) -> Room:
    if not (found := _rows_where(connection, rooms.c.id == room_id)):
        raise Refusal(ErrorCode.NO_SUCH_ROOM, "There is no such room on this server.")
    return _room_in(found[0])


def rooms_of(connection: Connection, person: str) -> list[Room]:
    theirs = select(room_members.c.room).where(room_members.c.person == person)
    return rooms_where(connection, rooms.c.id.in_(theirs))


def lock(connection: Connection, room_id: str) -> Room:
    """The room under its next seq."""
    connection.execute(update(rooms).where(rooms.c.id == room_id).values(seq=rooms.c.seq + 1))
    return read(connection, room_id)


def lock_by_code(connection: Connection, code: str, now: float) -> Room:
    room_id = connection.scalar(select(rooms.c.id).where(rooms.c.code == code)) if code.isalpha() else None
    # The code may have changed before the lock was had.
    if room_id and timing.live_code(room := lock(connection, room_id), now) == code and room.members:
        return room
    raise Refusal(ErrorCode.NO_SUCH_ROOM, "No room has that code. Check it, or ask the host for the new one.")


def add(connection: Connection, room: Room, now: float) -> Room:
    connection.execute(insert(rooms).values(id=room.id, seq=room.seq, body="", used_at=now))
    return save(connection, replace(room, members=()), room, now)


def save(connection: Connection, before: Room, room: Room, now: float) -> Room:
    if room.news:
        _add_lines(connection, room, now)
    room = replace(room, code=room.code or _unused_code(connection), news=())
    values = {"body": adapter(Room).dump_json(room).decode(), "code": room.code, "used_at": room.used_at}
    connection.execute(update(rooms).where(rooms.c.id == room.id).values(values))
    for game in before.plan.editions.keys() - room.plan.editions.keys():
        connection.execute(delete(room_editions).filter_by(room=room.id, game=game))
    were, are = ({member.id for member in each.members} for each in (before, room))
    for person in were - are:
        connection.execute(delete(room_members).filter_by(room=room.id, person=person))
    for person in are - were:
        connection.execute(insert(room_members).values(room=room.id, person=person))
    queries.announce(connection, room.id)
    return room


def keep_edition(connection: Connection, room_id: str, game: str, edition: str) -> None:
    connection.execute(delete(room_editions).filter_by(room=room_id, game=game))
    connection.execute(insert(room_editions).values(room=room_id, game=game, body=edition))


def edition_of(connection: Connection, room: Room, game: str) -> str | None:
    """As JSON."""
    if game not in room.plan.editions:
        return None
    body = select(queries.undecoded(connection, room_editions.c.body)).select_from(room_editions)
    stored = connection.scalar(body.filter_by(room=room.id, game=game))
    with parsing(f"the edition of room {for_log(room.id)}"):
        json.loads(edition := stored.decode() if isinstance(stored, bytes) else stored or "")
    return edition


def latest_lines(connection: Connection, room_id: str) -> Sequence[Row[Any]]:
    return connection.execute(_LATEST_LINES, {"room": room_id}).all()[::-1]


def _add_lines(connection: Connection, room: Room, now: float) -> None:
    last = connection.scalar(select(func.max(room_lines.c.number)).filter_by(room=room.id)) or 0
    rows = [
        {"number": number, "person": line.person, "name": line.name, "said": line.said, "text": line.text}
        for number, line in enumerate(room.news, last + 1)
    ]
    connection.execute(insert(room_lines).values(room=room.id, at=now), rows)
    too_old = room_lines.c.number <= last + len(rows) - LINES_KEPT
    connection.execute(delete(room_lines).where(room_lines.c.room == room.id, too_old))


def _unused_code(connection: Connection) -> str:
    while connection.scalar(select(exists().where(rooms.c.code == (code := codes.new_code())))):
        pass
    return code
