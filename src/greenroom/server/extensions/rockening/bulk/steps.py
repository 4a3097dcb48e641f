"""A change to many rows, cut into steps that each hold the database's writer for a few milliseconds."""

import json
import zlib
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from sqlalchemy import Connection, Table

from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.collection.cards import Values
from greenroom.store.schema import metadata

STEP_ROWS, STEP_BYTES = 250, 150_000
MOST_BYTES = 500_000_000
"""More than any file's cards take, unless it asks for many copies of very long ones."""


class Edit(NamedTuple):
    """Of one row, which its primary key names."""

    verb: Literal["insert", "update", "delete"]
    table: Table
    values: Values


def steps_of(edits: Iterable[Edit]) -> Iterator[bytes]:
    """They are stored, and a later version may have to finish them, so each names its tables and columns."""
    lines: list[str] = []
    size = total = 0
    for verb, table, values in edits:
        lines.append(line := json.dumps([verb, table.name, values], separators=(",", ":")))
        size, total = size + len(line), total + len(line)
        if total > MOST_BYTES:
            raise Refusal(ErrorCode.TOO_LARGE, "These cards are too much to save at once. Split the file.")
        if len(lines) == STEP_ROWS or size >= STEP_BYTES:
            yield _packed(lines)
            lines, size = [], 0
    if lines:
        yield _packed(lines)


def _packed(lines: list[str]) -> bytes:
    return zlib.compress(f"[{','.join(lines)}]".encode(), 1)


def take(connection: Connection, step: bytes) -> None:
    for (verb, table), edits in groupby(json.loads(zlib.decompress(step)), lambda edit: edit[:2]):
        rows = [values for _, _, values in edits]
        statement = _statement(connection, verb, metadata.tables[table], list(rows[0]), len(rows))
        connection.exec_driver_sql(statement, tuple([value for row in rows for value in row.values()]))


def _statement(connection: Connection, verb: str, table: Table, columns: list[str], rows: int) -> str:
    """One for all the rows. `executemany` would wait for the GIL after each, behind a busy event loop."""
    name, quoted = table.name, {column: f'"{table.c[column].name}"' for column in columns}
    listed, mark = ", ".join(quoted.values()), "?" if connection.dialect.paramstyle == "qmark" else "%s"
    values = ", ".join([f"({', '.join([mark] * len(columns))})"] * rows)
    if verb == "insert":
        return f"INSERT INTO {name} ({listed}) VALUES {values}"
    given = f"WITH given ({listed}) AS (VALUES {values})"
    if verb == "delete":
        return f"{given} DELETE FROM {name} WHERE ({listed}) IN (SELECT {listed} FROM given)"
    keys = [quoted.pop(key.name) for key in table.primary_key]
    changes = ", ".join(f"{column} = given.{column}" for column in quoted.values())
    same = " AND ".join(f"{name}.{key} = given.{key}" for key in keys)
    return f"{given} UPDATE {name} SET {changes} FROM given WHERE {same}"
