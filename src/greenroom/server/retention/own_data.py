"""A person's own data: a copy of it, and its deletion."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection, delete, func, select, update

from greenroom.server.rooms import history, people, storage
from greenroom.server.rooms.core import membership
from greenroom.server.rooms.core.names import quoted
from greenroom.server.rooms.people import Identity, PersonHooks
from greenroom.server.tables.core.entries import Entry, Said, read_entry, write_entry
from greenroom.server.tables.core.setup import Person, Seat, Setup
from greenroom.server.tables.storage import HooksOf
from greenroom.store import queries
from greenroom.store.schema import entries, seats, sittings, tables
from greenroom.store.schema import rooms as schema

NOBODY = "Somebody"
_LINES = schema.room_lines


def export(connection: Connection, person: Identity, hooks: Sequence[PersonHooks]) -> dict[str, Any]:
    row = people.row_of(connection, person.id)
    said = select(_LINES.c.room, _LINES.c.at, _LINES.c.text).filter_by(person=person.id, said=True)
    rooms = [
        {
            "id": room.id,
            "name": room.title,
            "your_name": room.member(person.id).name,
            **history.standings(connection, room.id).get(person.id, history.Score())._asdict(),
        }
        for room in storage.rooms_of(connection, person.id)
    ]
    games = [
        {
            "id": game.id,
            "game": game.game,
            "status": game.status,
            "began_at": game.created_at,
            "room": game.room,
            "players": [
                {"name": it.name, "you": it.holder in person.holders, "won": it.won} for it in game.seats
            ],
            "chat": [said.text for said in _said_at(connection, game.id, person.holders)],
        }
        for game in history.games(connection, history.of_person(person.holders), None)
    ]
    return {
        "name": row.name,
        "created_at": row.created_at,
        "rooms": rooms,
        "chat": [line._asdict() for line in connection.execute(said.order_by(_LINES.c.at))],
        "games": games,
        **{name: value for each in hooks for name, value in each.export(connection, person.id).items()},
    }


def erase(
    connection: Connection, person: Identity, hooks: Sequence[PersonHooks], table_hooks: HooksOf
) -> list[str]:
    """They must have left their unfinished games. Returns the ids of the rooms and tables that it changed."""
    changed = []
    for found in storage.rooms_of(connection, person.id):
        room = storage.lock(connection, found.id)
        storage.save(connection, room, membership.leave(room, person.id), time.time())
    about_them = select(_LINES.c.room, _LINES.c.name).filter_by(person=person.id).distinct()
    for room_id, name in connection.execute(about_them).all():
        unnamed = func.replace(_LINES.c.text, quoted(name), quoted(NOBODY))
        connection.execute(update(_LINES).filter_by(room=room_id, said=False).values(text=unnamed))
        queries.announce(connection, room_id)
        changed.append(room_id)
    connection.execute(delete(_LINES).filter_by(person=person.id))
    sat_at = select(sittings.c.table_id).where(sittings.c.holder.in_(person.holders))
    for table, game in connection.execute(
        select(tables.c.id, tables.c.game).where(tables.c.id.in_(sat_at))
    ).all():
        for name in _erase_from_log(connection, table, person.holders):
            table_hooks(game).on_erase(connection, table, name, NOBODY)
            connection.execute(update(seats).filter_by(table_id=table, name=name).values(name=NOBODY))
        queries.announce(connection, table)
        changed.append(table)
    connection.execute(update(seats).where(seats.c.holder.in_(person.holders)).values(name=NOBODY))
    connection.execute(delete(sittings).where(sittings.c.holder.in_(person.holders)))
    for each in hooks:
        each.on_deleted(connection, person.id)
    people.end_keys(connection, hooks, person.id)
    connection.execute(update(schema.person_keys).filter_by(person=person.id).values(person=None))
    connection.execute(delete(schema.person_tokens).filter_by(person=person.id))
    connection.execute(delete(schema.people).filter_by(id=person.id))
    return changed


def _log(connection: Connection, table: str) -> Iterator[tuple[int, Entry]]:
    for seq, body in queries.entries_after(connection, table, 0):
        try:
            yield seq, read_entry(body)
        except ValidationError:
            return  # it is damaged from here on, and nobody can open it


def _said_at(connection: Connection, table: str, holders: Sequence[str]) -> Iterator[Said]:
    seat = None
    for _, entry in _log(connection, table):
        if isinstance(entry, Setup):
            seat = next((n for n, it in enumerate(entry.seats) if it.token_hash in holders), None)
        elif isinstance(entry, Said) and entry.seat == seat:
            yield entry


def _erase_from_log(connection: Connection, table: str, holders: Sequence[str]) -> set[str]:
    """The one change that a log ever undergoes. No move is touched. Returns the names that they went by."""
    names: set[str] = set()
    for seq, entry in _log(connection, table):
        if isinstance(entry, Setup):
            names |= _names_in(entry, holders)
        if (erased := _without(entry, names, holders)) != entry:
            connection.execute(
                update(entries).filter_by(table_id=table, seq=seq).values(body=write_entry(erased))
            )
    return names


def _names_in(setup: Setup, holders: Sequence[str]) -> set[str]:
    present: list[Seat | Person] = [*setup.seats, *setup.knocks]
    hosting = [setup.room.host_name] if setup.room and setup.host in holders else []
    return {*hosting, *(it.name for it in present if it.name and it.token_hash in holders)}


def _without(entry: Entry, names: set[str], holders: Sequence[str]) -> Entry:
    if isinstance(entry, Said) and entry.name in names:
        return replace(entry, name=NOBODY, text="…")
    if not isinstance(entry, Setup):
        return entry
    note, room = entry.note, entry.room
    for name in names:
        note = note and note.replace(quoted(name), quoted(NOBODY))
    # A seat keeps the name of somebody who has left it to a bot.
    theirs = (None, *holders)
    return replace(
        entry,
        seats=tuple(
            replace(it, name=NOBODY) if it.name in names and it.token_hash in theirs else it
            for it in entry.seats
        ),
        knocks=tuple(it for it in entry.knocks if it.token_hash not in holders),
        room=replace(room, host_name=NOBODY) if room and entry.host in holders else room,
        note=note,
    )
