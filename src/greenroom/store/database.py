"""Opening a database and bringing its schema up to date."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import platformdirs
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import SQLAlchemyError

from greenroom.kernel.errors import GreenroomError
from greenroom.store.schema import REVISION


class StoreError(GreenroomError):
    """The database cannot be opened, read or written."""


def cause_of(error: Exception) -> str:
    """The driver's words, without the statement and its parameters."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(cause).partition("\n")[0]


def default_path() -> Path:
    return platformdirs.user_data_path("greenroom", appauthor=False) / "greenroom.db"


def open_database(place: str) -> Engine:
    """`place` is the path of a SQLite file or a SQLAlchemy URL."""
    shown = "that URL" if "://" in place else place
    try:
        url = make_url(place) if "://" in place else URL.create("sqlite", database=place)
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else create_engine(url)
        with ExitStack() as on_failure:
            on_failure.callback(engine.dispose)
            with engine.begin() as connection:
                _upgrade(connection)
            if engine.name == "sqlite":
                # This is written into the file, so it waits until the file is known to be ours.
                with closing(engine.raw_connection()) as raw:
                    raw.cursor().execute("PRAGMA journal_mode=WAL")
            on_failure.pop_all()
    except (SQLAlchemyError, sqlite3.Error, OSError, ImportError, ValueError, StoreError) as error:
        raise StoreError(f"Cannot open the database at {shown}: {cause_of(error)}.") from None
    return engine


def _sqlite(url: URL) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise StoreError("games are kept on disk, so it must be a file")
    try:
        path = Path(url.database or "").expanduser()
    except RuntimeError:
        raise StoreError("there is no such home folder") from None
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it holds everybody's hands
    engine = create_engine(url.set(database=str(path)))

    @event.listens_for(engine, "connect")
    def configure(connection: Any, record: object) -> None:
        # Python's driver would leave schema changes outside the transaction.
        connection.isolation_level = None
        for pragma in ("synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _upgrade(connection: Connection) -> None:
    names = inspect(connection).get_table_names()
    # Many programs use Alembic, and some number their revisions as we do.
    if {"alembic_version", "tables", "entries"} <= set(names):
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
        if found == REVISION:
            return
        if found not in [f"{number:04}" for number in range(1, int(REVISION))]:
            raise StoreError("a newer Greenroom, or another program, wrote it")
    elif names:
        raise StoreError("it holds another program's data")

    # Imported only when needed, as it would slow every start.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "greenroom.store:migrations")
    command.upgrade(config, "head")
