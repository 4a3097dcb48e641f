"""Every statement, as a function of a connection."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    LargeBinary,
    Table,
    cast,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.dialects import sqlite

from greenroom.store.schema import drafts, entries, seats, settings, sittings, tables, uploads

ENTRY_CHANNEL = "greenroom_entries"
"""On PostgreSQL each new entry is announced here as "TABLE SEQ", when it is committed."""
REWRITTEN = 0
"""In place of a seq: whatever has that id must be read afresh."""

_ROWS_PER_INSERT = 200  # rows in a statement, which may have only so many parameters


@dataclass(slots=True)
class NewEntry:
    """Also a job that adds it, which the store runs in one statement with others of its kind."""

    table: str
    seq: int
    body: str

    def __call__(self, connection: Connection) -> None:
        add_entries(connection, [self])


class StoredEntry(NamedTuple):
    seq: int
    body: str | bytes
    at: float


def insert_new(connection: Connection, table: Table, **values: Any) -> bool:
    """Add the row unless its key is taken, even by another server at this moment. Says whether it did."""
    return connection.execute(_insert_new(connection.dialect.name, table), values).first() is not None


@cache
def _insert_new(database: str, table: Table) -> Executable:
    dialect: Any = sqlite
    if database == "postgresql":
        from sqlalchemy.dialects import postgresql as dialect
    statement: Executable = dialect.insert(table).on_conflict_do_nothing().returning(*table.primary_key)
    return statement


def announce(connection: Connection, changed: str) -> None:
    """Tells the other servers, on commit, that the table, room or person with that id must be read afresh."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(ENTRY_CHANNEL, f"{changed} {REWRITTEN}")))


def add_table(connection: Connection, table: str, game: str, room: str | None = None) -> None:
    new = {"id": table, "game": game, "status": "lobby", "created_at": time.time(), "room": room}
    connection.execute(insert(tables), new)


def set_status(connection: Connection, table: str, status: str) -> None:
    connection.execute(update(tables).where(tables.c.id == table).values(status=status))


def set_due(connection: Connection, table: str, date: float | None, unless_after: int | None = None) -> None:
    """When the server must next look at the table, unless it has had an entry after that seq."""
    change = update(tables).where(tables.c.id == table).values(due_at=date)
    if unless_after is not None:
        change = change.where(~exists().where(entries.c.table_id == table, entries.c.seq > unless_after))
    connection.execute(change)


def tables_due(connection: Connection, date: float) -> list[str]:
    due = select(tables.c.id).where(tables.c.due_at <= date, tables.c.status == "playing")
    return list(connection.scalars(due.order_by(tables.c.due_at)))


def add_entries(connection: Connection, new: Sequence[NewEntry]) -> None:
    """In one order on every server, so that two commits never wait for each other."""
    shared, now = connection.dialect.name == "postgresql", time.time()
    new = sorted(new, key=attrgetter("table"))
    row = "(%s, %s, %s, %s)" if shared else "(?, ?, ?, ?)"
    for start in range(0, len(new), _ROWS_PER_INSERT):
        rows = new[start : start + _ROWS_PER_INSERT]
        statement = f"INSERT INTO entries (table_id, seq, body, at) VALUES {', '.join([row] * len(rows))}"
        if shared:
            statement = (
                f"WITH added AS ({statement} RETURNING table_id, seq) "
                f"SELECT pg_notify('{ENTRY_CHANNEL}', table_id || ' ' || seq) FROM added"
            )
        values = tuple(value for entry in rows for value in (entry.table, entry.seq, entry.body, now))
        connection.exec_driver_sql(statement, values)


def undecoded(connection: Connection, column: ColumnElement[Any]) -> ColumnElement[Any]:
    """JSON as bytes, as SQLite's driver would fail the whole query on one damaged text."""
    return cast(column, LargeBinary) if connection.dialect.name == "sqlite" else column


def entries_after(connection: Connection, table: str, seq: int, most: int | None = None) -> list[StoredEntry]:
    body = undecoded(connection, entries.c.body)
    later = select(entries.c.seq, body, entries.c.at).where(entries.c.table_id == table, entries.c.seq > seq)
    return list(map(StoredEntry._make, connection.execute(later.order_by(entries.c.seq).limit(most))))


def keep_draft(connection: Connection, table: str, seat: int, body: str) -> None:
    if not insert_new(connection, drafts, table_id=table, seat=seat, body=body):
        connection.execute(update(drafts).filter_by(table_id=table, seat=seat).values(body=body))


def draft(connection: Connection, table: str, seat: int) -> str | None:
    body: str | None = connection.scalar(select(drafts.c.body).filter_by(table_id=table, seat=seat))
    return body


def remove_drafts(connection: Connection, table: str) -> None:
    connection.execute(delete(drafts).filter_by(table_id=table))


def lobbies_untouched_since(connection: Connection, then: float) -> list[str]:
    touched = exists().where(entries.c.table_id == tables.c.id, entries.c.at >= then)
    old = select(tables.c.id).where(tables.c.status == "lobby", tables.c.created_at < then, ~touched)
    return list(connection.scalars(old))


def remove_table(connection: Connection, table: str, last: int) -> None:
    """If it has had an entry since `last`, the foreign key refuses."""
    connection.execute(delete(entries).where(entries.c.table_id == table, entries.c.seq <= last))
    remove_seats(connection, table)
    connection.execute(delete(tables).where(tables.c.id == table))


def remove_seats(connection: Connection, table: str) -> None:
    for rows in (seats, sittings):
        connection.execute(delete(rows).where(rows.c.table_id == table))


def keep_upload(connection: Connection, name: str, body: bytes, most: int) -> None:
    """Removes all but the `most` newest."""
    if not insert_new(connection, uploads, id=name, at=time.time(), body=body):
        connection.execute(update(uploads).where(uploads.c.id == name).values(at=time.time()))
    newest = select(uploads.c.id).order_by(uploads.c.at.desc()).limit(most)
    connection.execute(delete(uploads).where(uploads.c.id.not_in(newest)))


def has_upload(connection: Connection, name: str) -> bool:
    return bool(connection.scalar(select(exists().where(uploads.c.id == name))))


def upload(connection: Connection, name: str) -> bytes | None:
    body: bytes | None = connection.scalar(select(uploads.c.body).where(uploads.c.id == name))
    return body


def remove_uploads_before(connection: Connection, then: float) -> None:
    connection.execute(delete(uploads).where(uploads.c.at < then))


def setting(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(select(settings.c.value).where(settings.c.name == name))
    return value


def set_setting(connection: Connection, name: str, value: str | None) -> None:
    connection.execute(delete(settings).where(settings.c.name == name))
    if value is not None:
        connection.execute(insert(settings).values(name=name, value=value))


def first_setting(connection: Connection, name: str, value: str) -> str:
    """What it is set to, which is `value` only if no server has set it before."""
    insert_new(connection, settings, name=name, value=value)
    return setting(connection, name) or value
