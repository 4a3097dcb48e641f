"""A person's own data: a copy of it, and its deletion."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection, delete, func, select, update

from greenroom.server.retention.results import erase_results, export_results
from greenroom.server.rooms import history, people, storage
from greenroom.server.rooms.core import membership
from greenroom.server.rooms.people import Identity, PersonHooks
from greenroom.server.tables.core.entries import Entry, Said, read_entry, write_entry
from greenroom.server.tables.core.setup import Setup, quoted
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
            "chat": _said_at(connection, game.id, person.holders),
        }
        for game in history.games(connection, history.of_person(person.holders), None)
    ]
    return {
        "name": row.name,
        "created_at": row.created_at,
        "rooms": rooms,
        "chat": [line._asdict() for line in connection.execute(said.order_by(_LINES.c.at))],
        "games": games,
        "results": export_results(connection, person.holders),
        **{name: value for each in hooks for name, value in each.export(connection, person.id).items()},
    }


def erase(
    connection: Connection, person: Identity, hooks: Sequence[PersonHooks], table_hooks: HooksOf
) -> list[str]:
    """They must have left their unfinished games. Returns the ids of the rooms and tables that it changed."""
    changed = []
    for room_id in connection.scalars(select(schema.room_members.c.room).filter_by(person=person.id)).all():
        room = storage.lock(connection, room_id)  # which refuses if it is damaged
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
        queries.announce(connection, table)
        changed.append(table)
    connection.execute(update(seats).where(seats.c.holder.in_(person.holders)).values(name=NOBODY))
    connection.execute(delete(sittings).where(sittings.c.holder.in_(person.holders)))
    erase_results(connection, person.holders)
    for each in hooks:
        each.on_deleted(connection, person.id)
    people.end_keys(connection, hooks, person.id)
    connection.execute(update(schema.person_keys).filter_by(person=person.id).values(person=None))
    connection.execute(delete(schema.person_tokens).filter_by(person=person.id))
    connection.execute(delete(schema.people).filter_by(id=person.id))
    return changed


def _log(connection: Connection, table: str) -> Iterator[tuple[int, Entry]]:
    for seq, body, _ in queries.entries_after(connection, table, 0):
        try:
            yield seq, read_entry(body)
        except ValidationError:
            return  # it is damaged from here on, and nobody can open it


def _log_with_own_seats(
    connection: Connection, table: str, holders: Sequence[str]
) -> Iterator[tuple[int, Entry, set[int]]]:
    """By number, not by name, as another person may have gone by the same name."""
    own: set[int] = set()
    for seq, entry in _log(connection, table):
        if isinstance(entry, Setup):
            # A seat keeps the name of somebody who has left it to a bot.
            left = {n for n, it in enumerate(entry.seats) if n in own and it.stand_in and not it.token_hash}
            own = left | {n for n, it in enumerate(entry.seats) if it.token_hash in holders}
        yield seq, entry, own


def _said_at(connection: Connection, table: str, holders: Sequence[str]) -> list[str]:
    log = _log_with_own_seats(connection, table, holders)
    return [entry.text for _, entry, own in log if isinstance(entry, Said) and entry.seat in own]


def _erase_from_log(connection: Connection, table: str, holders: Sequence[str]) -> set[str]:
    """The one change that a log ever undergoes. No move is touched. Returns the names of their seats."""
    sat_as: set[str] = set()
    names: set[str] = set()
    own: set[int] = set()
    latest = None
    for seq, entry, own in _log_with_own_seats(connection, table, holders):
        erased = entry
        if isinstance(entry, Said) and entry.seat in own:
            erased = replace(entry, name=NOBODY, text="…", reaction=None)
        elif isinstance(entry, Setup):
            sat_as |= {entry.seats[n].name or "" for n in own}
            names |= sat_as | _unseated_names(entry, holders)
            latest = erased = _without(entry, own, names, holders)
        if erased != entry:
            rewritten = update(entries).filter_by(table_id=table, seq=seq)
            connection.execute(rewritten.values(body=write_entry(erased)))
    if latest:  # it takes the next seq, or a copy of the table in memory could write their name again
        body = write_entry(replace(latest, note=None))
        queries.insert_new(connection, entries, table_id=table, seq=seq + 1, at=time.time(), body=body)
    connection.execute(
        update(seats).where(seats.c.table_id == table, seats.c.seat.in_(own)).values(name=NOBODY)
    )
    return sat_as


def _unseated_names(setup: Setup, holders: Sequence[str]) -> set[str]:
    hosting = [setup.room.host_name] if setup.room and setup.host in holders else []
    return {*hosting, *(it.name for it in setup.knocks if it.token_hash in holders)}


def _without(setup: Setup, own: set[int], names: set[str], holders: Sequence[str]) -> Setup:
    note, room = setup.note, setup.room
    for name in names - {it.name for n, it in enumerate(setup.seats) if n not in own}:
        note = note and note.replace(quoted(name), quoted(NOBODY))
    return replace(
        setup,
        seats=tuple(replace(it, name=NOBODY) if n in own else it for n, it in enumerate(setup.seats)),
        knocks=tuple(it for it in setup.knocks if it.token_hash not in holders),
        room=replace(room, host_name=NOBODY) if room and setup.host in holders else room,
        note=note,
    )
