"""Finding the games, rooms, people and editions that cannot be read. SQLite has no checksums to show them."""

import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from sqlalchemy import Connection, select

from greenroom.server.retention.old_data import Kind
from greenroom.server.rooms import storage
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.storage import read_entries, replayed
from greenroom.server.workshop import storage as workshop
from greenroom.store import queries
from greenroom.store.backup import Unreadable
from greenroom.store.errors import UnreadableRow
from greenroom.store.schema import tables
from greenroom.store.schema.editions import editions
from greenroom.store.schema.rooms import people, person_keys, rooms


def find_unreadable(
    connection: Connection, catalog: Catalog, kinds: Mapping[str, Kind]
) -> Iterator[Unreadable]:
    def named(kind: str, id: str) -> Unreadable:
        return Unreadable(f"{kind} {id}", lambda target: kinds[f"{kind}s"].delete(target, id))

    keyed = select(person_keys.c.person).where(person_keys.c.person.not_in(select(people.c.id)))
    for person in filter(None, connection.scalars(keyed.distinct()).all()):
        blank = partial(queries.insert_new, table=people, id=person, link_saved=False, created_at=time.time())
        yield Unreadable(f"the name of person {person}", blank)
    known = {None, *connection.scalars(select(rooms.c.id))}
    for room in sorted(filter(None, known)):
        if _fails(partial(_read_room, connection, room)):
            yield named("room", room)
    for game in connection.execute(select(tables).where(tables.c.status != "deleted")).all():
        if game.room not in known or _fails(partial(_read_game, connection, catalog, game.id, game.status)):
            yield named("game", game.id)
    for edition in connection.scalars(select(editions.c.id)).all():
        if _fails(partial(workshop.check_readable, connection, edition)):
            yield named("edition", edition)


def _read_room(connection: Connection, room_id: str) -> None:
    room = storage.read(connection, room_id)
    for game in room.plan.editions:
        storage.edition_of(connection, room, game)


def _read_game(connection: Connection, catalog: Catalog, table: str, status: str) -> None:
    """A finished game is only parsed: to play years of them again would take a backup hours."""
    rows = queries.entries_after(connection, table, 0)
    try:
        if status != "over" or not rows:
            replayed(catalog, rows)
        else:
            list(read_entries(rows, 0))
    except Exception:  # the rules can fail in any way on a move that nobody made
        raise UnreadableRow from None


def _fails(read: Callable[[], None]) -> bool:
    try:
        read()
    except UnreadableRow:
        return True
    return False
