"""Looking into a database of either kind, behind the server's back."""

import sqlite3
from contextlib import closing

import psycopg

PAGE = 4096


def sql(place, statement, *values):
    if "://" not in str(place):
        with closing(sqlite3.connect(place, timeout=30)) as connection, connection:
            return connection.execute(statement, values).fetchall()
    with psycopg.connect(place) as connection:
        cursor = connection.execute(statement.replace("?", "%s"), values or None)
        return cursor.fetchall() if cursor.description else []


def contents(place):
    """Every row of every table."""
    names = (
        "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        if "://" in str(place)
        else "SELECT name FROM sqlite_master WHERE type = 'table'"
    )
    return {name: set(sql(place, f'SELECT * FROM "{name}"')) for (name,) in sql(place, names)}


def zero_page(file, number):
    with file.open("r+b") as opened:
        opened.seek((number - 1) * PAGE)
        opened.write(bytes(PAGE))
