"""Every statement, as a function of a connection."""

import time

from sqlalchemy import Connection, delete, func, insert, select, update

from greenroom.store.schema import entries, settings, tables

_ADD_ENTRY = insert(entries)


def add_table(connection: Connection, table: str, game: str) -> None:
    connection.execute(insert(tables).values(id=table, game=game, status="lobby", created_at=time.time()))


def set_status(connection: Connection, table: str, status: str) -> None:
    connection.execute(update(tables).where(tables.c.id == table).values(status=status))


def add_entry(connection: Connection, table: str, seq: int, body: str) -> None:
    connection.execute(_ADD_ENTRY, {"table_id": table, "seq": seq, "at": time.time(), "body": body})


def entries_after(connection: Connection, table: str, seq: int) -> list[str]:
    later = select(entries.c.body).where(entries.c.table_id == table, entries.c.seq > seq)
    return list(connection.scalars(later.order_by(entries.c.seq)))


def last_seq(connection: Connection, table: str) -> int:
    return connection.scalar(select(func.max(entries.c.seq)).where(entries.c.table_id == table)) or 0


def setting(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(select(settings.c.value).where(settings.c.name == name))
    return value


def set_setting(connection: Connection, name: str, value: str | None) -> None:
    connection.execute(delete(settings).where(settings.c.name == name))
    if value is not None:
        connection.execute(insert(settings).values(name=name, value=value))
