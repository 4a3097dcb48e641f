"""How each kind of database is connected to. Making an engine touches nothing."""

import sqlite3
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url

from greenroom.store.errors import Emptied, StoreError

# A machine that vanishes closes no connection, so both ends need time limits. The URL can change them.
_LIBPQ = {
    "application_name": "greenroom",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "tcp_user_timeout": "15000",
}
_SESSION = "SET idle_in_transaction_session_timeout = '60s'"
_SMALLEST_PAGE = 512


def engine_for(place: str) -> Engine:
    url = make_url(place) if "://" in place else URL.create("sqlite", database=place)
    if url.get_backend_name() == "sqlite":
        return _sqlite(url)
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql(url)
    raise StoreError(f"Greenroom works with SQLite and PostgreSQL, not {url.get_backend_name()}")


def file_of(engine: Engine) -> Path:
    return Path(engine.url.database or "")


def check_not_emptied(path: Path) -> None:
    """SQLite would take such a file for a new one, and delete its write-ahead log.

    A lock beside no file at all is what a host leaves who starts afresh on purpose.
    """
    if path.is_file() and path.stat().st_size >= _SMALLEST_PAGE:
        return
    suffixes = ("-wal", "-shm", ".lock") if path.exists() else ("-wal", "-shm")
    if left := [path.name + suffix for suffix in suffixes if Path(f"{path}{suffix}").exists()]:
        state = "has been cut to nothing" if path.exists() else "is missing"
        names = ", ".join([path.name, *left] if path.exists() else left)
        raise Emptied(
            f"{path.name} {state}, and its leftovers show that it was in use. "
            f"To restore a backup here, or to start afresh, first move these away: {names}"
        )


def for_snapshots(engine: Engine) -> Engine:
    """Each of its transactions sees one moment, as SQLite's always do."""
    return engine if engine.name == "sqlite" else engine.execution_options(isolation_level="REPEATABLE READ")


def _sqlite(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < (3, 35):  # which brought RETURNING
        raise StoreError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Greenroom needs 3.35 or later. "
            "Use a newer Python, such as one from python.org or from `uv python install`"
        )
    if url.database in (None, "", ":memory:"):
        raise StoreError("games are kept on disk, so it must be a file")
    try:
        path = Path(url.database or "").expanduser().resolve()
    except RuntimeError:
        raise StoreError("there is no such home folder") from None
    engine = create_engine(url.set(database=str(path)), hide_parameters=True)
    event.listen(engine, "do_connect", lambda *_: check_not_emptied(path))

    @event.listens_for(engine, "connect")
    def configure(connection: Any, record: object) -> None:
        # Python's driver would leave schema changes outside the transaction.
        connection.isolation_level = None
        # Without fullfsync, macOS leaves a commit in the drive's cache.
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _postgresql(url: URL) -> Engine:
    if find_spec("psycopg") is None:
        raise StoreError('PostgreSQL needs the postgres extra. In a clone: pip install ".[postgres]"')
    url = url.set(drivername="postgresql+psycopg", query={**_LIBPQ, **url.query})
    engine = create_engine(url, hide_parameters=True, pool_pre_ping=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, record: object) -> None:
        connection.execute(_SESSION)
        if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            connection.execute("SET synchronous_commit = on")
        connection.commit()

    return engine
