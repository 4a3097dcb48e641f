"""Backups. Each is a SQLite database, whichever kind it was taken from, and is checked before it is kept."""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from sqlalchemy import Connection, Engine, MetaData, func, insert, select

from greenroom.store import salvaging
from greenroom.store.database import check_pages, failing_as, migrate, revision_of, shown, take_over
from greenroom.store.engines import check_not_emptied, engine_for, file_of, for_snapshots
from greenroom.store.errors import Damaged, Emptied, StoreError, damage_in
from greenroom.store.schema import REVISION, metadata, tables

_NAMED = 3


@dataclass(frozen=True, slots=True)
class Unreadable:
    """Something that is damaged, although the database finds nothing wrong with it."""

    name: str
    leave_out: Callable[[Connection], object]
    """Makes the rest sound without it."""


FindUnreadable: TypeAlias = Callable[[Connection], list[Unreadable]]
"""It is given today's schema."""


def back_up(place: str, file: Path, find: FindUnreadable) -> int:
    """Copy one moment of a database that may be in use. Returns how many tables of play it holds."""
    with failing_as(f"Cannot back up the database at {shown(place)}"), _new_file(file) as draft:
        _copy_to_file(place, draft)
        return _check(draft, find)


def restore(file: Path, place: str, find: FindUnreadable) -> int:
    advice = (
        "Nothing was restored. Use an earlier backup, or save what is left of this one "
        f"with `greenroom backup --salvage NEW_FILE --db {file}`."
    )
    with failing_as(f"Cannot restore {file}", advice), _engine(place) as engine:
        if folder := file_of(engine).parent if engine.name == "sqlite" else None:
            folder.mkdir(parents=True, exist_ok=True)
        with _draft_in(folder) as draft:
            _copy_to_file(str(file), draft)
            count = _check(draft, find)
            _take_empty(engine, place)
            if folder:
                engine.pool.dispose()  # Windows replaces no file that is open
                draft.replace(file_of(engine))
            else:
                with snapshot(str(draft)) as source, engine.begin() as target:
                    _copy_rows(source, target)
        return count


def salvage(place: str, file: Path, find: FindUnreadable) -> tuple[int, list[str]]:
    """A backup of what is sound in a damaged database. Also says what it lacks."""
    advice = "Too little of it can be read. Restore a backup."
    with failing_as(f"Cannot salvage the database at {shown(place)}", advice), _new_file(file) as draft:
        with _engine(str(draft)) as engine, salvaging.without_foreign_keys(engine).begin() as target:
            lost = _copy_what_is_left(place, target)
            migrate(target, REVISION)
            for each in find(target):
                each.leave_out(target)
                lost.append(each.name)
            lost += salvaging.remove_orphans(target)
        return _check(draft, find), lost


@contextmanager
def snapshot(place: str) -> Iterator[Connection]:
    with _existing(place) as engine, for_snapshots(engine).begin() as connection:
        if revision_of(connection) is None:
            raise StoreError("it is empty")
        yield connection


@contextmanager
def _engine(place: str) -> Iterator[Engine]:
    engine = engine_for(place)
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _existing(place: str) -> Iterator[Engine]:
    with _engine(place) as engine:
        if engine.name == "sqlite" and not file_of(engine).is_file():
            check_not_emptied(file_of(engine))
            raise StoreError("there is no such file")
        yield engine


@contextmanager
def _draft_in(folder: Path | None) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".greenroom-", dir=folder) as hidden:
        (draft := Path(hidden) / "unchecked").touch(mode=0o600)  # it holds everybody's hands
        yield draft


@contextmanager
def _new_file(file: Path) -> Iterator[Path]:
    """Under another name until it is known to be good."""
    if file.exists():
        raise StoreError(f"{file} exists, and a backup replaces nothing")
    if not file.parent.is_dir():
        raise StoreError(f"there is no folder {file.parent}")
    with _draft_in(file.parent) as draft:
        yield draft
        draft.rename(file)


def _take_empty(engine: Engine, place: str) -> None:
    """Damage here must not be taken for the backup's."""
    try:
        take_over(engine)
        with engine.connect() as connection:
            if revision_of(connection) is None:
                return
    except Emptied as error:
        raise StoreError(str(error)) from None
    except Exception as error:
        if not damage_in(error):
            raise
    raise StoreError(
        f"the database at {shown(place)} is not empty, and nothing is ever replaced. Give a new one"
    )


def _check(draft: Path, find: FindUnreadable) -> int:
    """Returns how many tables of play it holds."""
    with _engine(str(draft)) as engine, engine.connect() as connection:
        check_pages(connection)
        if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise Damaged(f"rows of `{orphan.parent}` are missing")
        migrate(connection, REVISION)  # never committed, so the copy keeps its revision
        if names := [each.name for each in find(connection)]:
            more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
            raise Damaged(f"{', '.join(names[:_NAMED])}{more} cannot be read")
        for table in metadata.sorted_tables:  # the driver fails on text that is no longer UTF-8
            deque(connection.execute(select(table)), maxlen=0)
        return connection.scalar(select(func.count()).where(tables.c.status != "deleted")) or 0


def _copy_to_file(place: str, file: Path) -> None:
    with snapshot(place) as source:
        if isinstance(driver := source.connection.driver_connection, sqlite3.Connection):
            with closing(sqlite3.connect(file)) as copy:
                driver.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")  # one file, which opens on a read-only disk too
        else:
            with _engine(str(file)) as engine, engine.begin() as target:
                _copy_rows(source, target)


def _copy_what_is_left(place: str, target: Connection) -> list[str]:
    """PostgreSQL's pages are for its own tools to mend."""
    with _existing(place) as engine:
        if engine.name == "sqlite":
            return salvaging.copy_readable_rows(engine, target)
    with snapshot(place) as source:
        _copy_rows(source, target)
    return []


def _copy_rows(source: Connection, target: Connection) -> None:
    """At the source's own revision. A server upgrades the copy when it starts."""
    migrate(target, revision_of(source) or REVISION)
    schema = MetaData()
    schema.reflect(target)
    for table in schema.sorted_tables:
        if table.name != "alembic_version":
            for rows in source.execute(select(table).execution_options(yield_per=500)).partitions():
                target.execute(insert(table), [row._asdict() for row in rows])
