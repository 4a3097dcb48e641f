"""Backups. Each is a SQLite database, whichever kind it was taken from."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Engine, MetaData, func, insert, select

from greenroom.store.database import failing_as, migrate, revision_of, shown, take_over
from greenroom.store.engines import engine_for, file_of, for_snapshots
from greenroom.store.errors import StoreError
from greenroom.store.schema import tables


def back_up(place: str, file: Path) -> int:
    """Copy one moment of a database that may be in use. Returns how many tables of play it holds."""
    with failing_as(f"Cannot back up the database at {shown(place)}"), snapshot(place) as source:
        if file.exists():
            raise StoreError(f"{file} exists, and a backup replaces nothing")
        if not file.parent.is_dir():
            raise StoreError(f"there is no folder {file.parent}")
        # Under another name until it is whole.
        with TemporaryDirectory(prefix=".greenroom-", dir=file.parent) as folder:
            _copy(source, str(draft := Path(folder) / "backup.db"))
            draft.rename(file)
        return _count(source)


def restore(file: Path, place: str) -> int:
    with failing_as(f"Cannot restore {file} to {shown(place)}"), snapshot(str(file)) as source:
        _copy(source, place)
        return _count(source)


@contextmanager
def _engine(place: str) -> Iterator[Engine]:
    engine = engine_for(place)
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def snapshot(place: str) -> Iterator[Connection]:
    with _engine(place) as engine:
        if engine.name == "sqlite" and not file_of(engine).is_file():
            raise StoreError("there is no such file")
        with for_snapshots(engine).begin() as connection:
            if revision_of(connection) is None:
                raise StoreError("it is empty")
            yield connection


def _count(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(tables.c.status != "deleted")) or 0


def _copy(source: Connection, place: str) -> None:
    with _engine(place) as engine:
        take_over(engine)
        with engine.connect() as target:
            if revision_of(target) is not None:
                raise StoreError("that database is not empty, and nothing is ever replaced. Give a new one")
        if source.dialect.name == engine.name == "sqlite":
            _copy_pages(source, file_of(engine))
        else:
            with engine.begin() as target:
                _copy_rows(source, target)


def _copy_pages(source: Connection, file: Path) -> None:
    """Byte for byte, so that even a damaged table's data is kept."""
    driver = source.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    with closing(sqlite3.connect(file)) as target:
        driver.backup(target)
        target.execute("PRAGMA journal_mode=DELETE")  # one file, which opens on a read-only disk too


def _copy_rows(source: Connection, target: Connection) -> None:
    """At the source's own revision. A server upgrades the copy when it starts."""
    migrate(target, revision_of(source) or "")
    schema = MetaData()
    schema.reflect(target)
    for table in schema.sorted_tables:
        if table.name != "alembic_version":
            for rows in source.execute(select(table).execution_options(yield_per=500)).partitions():
                target.execute(insert(table), [row._asdict() for row in rows])
