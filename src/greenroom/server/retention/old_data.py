"""What the server's owner can list and delete. An extension may add kinds of its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, delete, func, select, update

from greenroom.kernel.parts import Data
from greenroom.server.retention.results import erase_unclaimed_results
from greenroom.server.rooms import storage
from greenroom.server.tables.gig_results import abandon_try
from greenroom.server.tables.hooks import TableHooks
from greenroom.server.workshop import storage as workshop
from greenroom.store import queries
from greenroom.store.schema import entries, seats, tables
from greenroom.store.schema.alerts import alert_marks
from greenroom.store.schema.editions import editions, room_editions
from greenroom.store.schema.rooms import room_lines, room_members, rooms


@dataclass(frozen=True, slots=True)
class Kept(Data):
    id: str
    about: str
    used_at: float
    """Seconds since 1970."""


@dataclass(frozen=True, slots=True)
class Kind:
    unused_since: Callable[[Connection, float], list[Kept]]
    """The longest unused first."""
    delete: Callable[[Connection, str], list[str]]
    """Returns the ids of all that it has deleted or changed, which is none if there is no such thing."""


def built_in(hooks: Mapping[str, TableHooks]) -> dict[str, Kind]:
    """`hooks` go by the name of their game."""
    return {
        "games": Kind(_games, partial(_delete_game, hooks)),
        "rooms": Kind(_rooms, partial(_delete_room, hooks)),
        "editions": Kind(_editions, _delete_edition),
    }


def _games(connection: Connection, then: float) -> list[Kept]:
    last = func.max(entries.c.at)
    found = (
        select(tables.c.id, tables.c.game, tables.c.status, last)
        .join(entries, entries.c.table_id == tables.c.id)
        .group_by(tables.c.id, tables.c.game, tables.c.status)
        .having(last <= then)
    )
    names: dict[str, list[str]] = {}
    sitting = select(seats.c.table_id, seats.c.name).where(seats.c.holder.is_not(None))
    for table, name in connection.execute(sitting.order_by(seats.c.seat)):
        names.setdefault(table, []).append(name)
    return [
        Kept(table, f"{game}, {status}" + (f": {', '.join(names[table])}" if table in names else ""), at)
        for table, game, status, at in connection.execute(found.order_by(last))
    ]


def _delete_game(hooks: Mapping[str, TableHooks], connection: Connection, table: str) -> list[str]:
    """The table's own row stays, as a card's history may name it. Its room and people keep its result."""
    connection.execute(delete(entries).where(entries.c.table_id == table))
    kept = update(tables).where(tables.c.id == table, tables.c.status != "deleted").values(status="deleted")
    if (row := connection.execute(kept.returning(tables.c.game, tables.c.room)).first()) is None:
        return []
    hooks.get(row.game, TableHooks()).on_delete(connection, table)
    queries.remove_drafts(connection, table)
    abandon_try(connection, table)
    connection.execute(delete(alert_marks).filter_by(table_id=table))
    erase_unclaimed_results(connection, table)
    if row.room is None:
        queries.remove_seats(connection, table)
    return _announced(connection, [table, *filter(None, [row.room])])


def _rooms(connection: Connection, then: float) -> list[Kept]:
    about = {
        room.id: f"{room.title}: {', '.join(it.name for it in room.members) or 'nobody'}"
        for room in storage.rooms_where(connection, rooms.c.used_at <= then)
    }
    unused = select(rooms.c.id, rooms.c.used_at).where(rooms.c.used_at <= then).order_by(rooms.c.used_at)
    return [Kept(room, about.get(room, "damaged"), at) for room, at in connection.execute(unused)]


def _delete_room(hooks: Mapping[str, TableHooks], connection: Connection, room: str) -> list[str]:
    """With its games and its chat. Its people keep their keys, cards and other rooms."""
    if not connection.execute(update(rooms).where(rooms.c.id == room).values(seq=rooms.c.seq + 1)).rowcount:
        return []
    its_games = list(connection.scalars(select(tables.c.id).where(tables.c.room == room)))
    connection.execute(update(tables).where(tables.c.room == room).values(room=None))
    for table in its_games:
        queries.remove_seats(connection, table)
        _delete_game(hooks, connection, table)
    for rows in (room_lines, room_members, room_editions):
        connection.execute(delete(rows).where(rows.c.room == room))
    connection.execute(delete(rooms).where(rooms.c.id == room))
    return [*its_games, *_announced(connection, [room])]


def _editions(connection: Connection, then: float) -> list[Kept]:
    found = workshop.editions_where(connection, editions.c.changed_at <= then)
    return [Kept(it.id, f"{it.game}: {it.outline.name}", it.changed_at) for it in reversed(found)]


def _delete_edition(connection: Connection, edition: str) -> list[str]:
    """Tables and rooms that chose it have copies."""
    return list(connection.scalars(delete(editions).filter_by(id=edition).returning(editions.c.id)))


def _announced(connection: Connection, changed: list[str]) -> list[str]:
    for each in changed:
        queries.announce(connection, each)
    return changed
