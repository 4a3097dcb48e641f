"""Reading what is left of a damaged SQLite file, into a new one."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Engine, MetaData, event, inspect
from sqlalchemy.exc import DatabaseError

from greenroom.store.database import migrate, revision_of
from greenroom.store.errors import StoreError, damage_in
from greenroom.store.schema import REVISION

_LAST_ROWID = 2**63 - 1


def without_foreign_keys(engine: Engine) -> Engine:
    """A row may outlast the one that it refers to, until `remove_orphans`."""
    event.listen(engine, "connect", lambda driver, _: driver.execute("PRAGMA foreign_keys=OFF"))
    return engine


def copy_readable_rows(damaged: Engine, target: Connection) -> list[str]:
    """Says what it could not read."""
    # Before any other statement, or a file that is cut short is refused whole.
    event.listen(damaged, "connect", lambda it, _: it.execute("PRAGMA writable_schema=ON"), insert=True)
    with damaged.connect() as source:
        return _copy(source, target)


def _copy(source: Connection, target: Connection) -> list[str]:
    _make_same_schema(source, target)
    schema = MetaData()
    schema.reflect(target)
    old, new = _driver(source), _driver(target)
    incomplete = {}
    for name in sorted(schema.tables.keys() - {"alembic_version"}):
        columns = [f'"{column}"' for column in schema.tables[name].columns.keys()]  # noqa: SIM118
        add = f"INSERT OR IGNORE INTO {name} VALUES ({', '.join('?' * len(columns))})"
        for row in _rows(old, name, ", ".join(columns)):
            if row is None or not new.execute(add, row).rowcount:
                incomplete[name] = f"some rows of `{name}`"
    if "entries" in incomplete:
        _mark_lost_endings(old, new)
    return list(incomplete.values())


def remove_orphans(connection: Connection) -> list[str]:
    """A row that refers to a lost one does without it if it can, and else is lost too."""
    schema, driver, removed = MetaData(), _driver(connection), Counter[str]()
    schema.reflect(connection)
    for table in schema.sorted_tables:  # parents first
        for key in table.foreign_keys:
            column, parent = key.parent, key.column
            orphaned = f"WHERE {column.name} NOT IN (SELECT {parent.name} FROM {parent.table.name})"
            if column.nullable:
                driver.execute(f"UPDATE {table.name} SET {column.name} = NULL {orphaned}")
            else:
                removed[table.name] += driver.execute(f"DELETE FROM {table.name} {orphaned}").rowcount
    return [f"the rows of `{name}` that belonged to what is lost" for name in +removed]


def _make_same_schema(source: Connection, target: Connection) -> None:
    try:
        revision = revision_of(source)
    except DatabaseError:  # its number may be all that is lost
        for number in range(1, int(REVISION) + 1):
            migrate(target, f"{number:04}")
            if _columns(target) == _columns(source):
                return
        raise
    if revision is None:
        raise StoreError("it is empty")
    migrate(target, revision)


def _columns(connection: Connection) -> set[tuple[str, str]]:
    found = inspect(connection).get_multi_columns()
    return {(table, column["name"]) for (_, table), columns in found.items() for column in columns}


def _driver(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver


def _rows(driver: sqlite3.Connection, table: str, columns: str) -> Iterator[tuple[Any, ...] | None]:
    """None stands for what cannot be read. A scan would end at the first bad page, so each row is sought."""
    seek = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    rowid = good = 0
    while rowid <= _LAST_ROWID:
        try:
            row = driver.execute(seek, (rowid,)).fetchone()
        except sqlite3.DatabaseError as error:
            if not damage_in(error):
                raise
            yield None
            # In growing strides, as the damage may reach to the table's end.
            rowid += 1 + (rowid - good) // 1000
            continue
        if row is None:
            return
        yield row[1:]
        rowid = good = max(rowid, row[0]) + 1


def _mark_lost_endings(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    """A log that lost only its end would pass for whole. The index knows its length, so it gets a gap."""
    for (table,) in new.execute("SELECT id FROM tables").fetchall():
        with suppress(sqlite3.DatabaseError):
            (last,) = old.execute("SELECT max(seq) FROM entries WHERE table_id = ?", (table,)).fetchone()
            new.execute(
                "INSERT OR IGNORE INTO entries (table_id, seq, at, body) VALUES (?, ?, 0, '')", (table, last)
            )
