"""Opening a database and bringing its schema up to date."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import platformdirs
from sqlalchemy import (
    Column,
    Connection,
    Engine,
    MetaData,
    String,
    Table,
    event,
    insert,
    inspect,
    select,
    text,
)
from sqlalchemy.exc import SQLAlchemyError

from greenroom.store.engines import check_not_emptied, engine_for, file_of
from greenroom.store.errors import ON_DAMAGE, Damaged, Emptied, NotADatabase, StoreError, cause_of, damage_in
from greenroom.store.schema import REVISION

logger = logging.getLogger(__name__)

_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def default_path() -> Path:
    return platformdirs.user_data_path("greenroom", appauthor=False) / "greenroom.db"


def open_database(place: str, schema: MetaData | None = None) -> Engine:
    """For a server. `place` is the path of a SQLite file or a URL.

    Given the `schema`, a new database is made without the time that Alembic takes.
    """
    with failing_as(f"Cannot open the database at {shown(place)}"), ExitStack() as on_failure:
        engine = engine_for(place)
        on_failure.callback(engine.dispose)
        if engine.name == "sqlite":
            _warn_if_deleted(file_of(engine))
        take_over(engine)
        with engine.begin() as connection:
            migrate(connection, REVISION, schema)
        if engine.name == "sqlite":
            # This is written into the file, so it waits until the file is known to be ours.
            with closing(engine.raw_connection()) as raw:
                raw.cursor().execute("PRAGMA journal_mode=WAL")
        on_failure.pop_all()
    return engine


def _warn_if_deleted(path: Path) -> None:
    check_not_emptied(path)
    if not path.exists() and Path(f"{path}.lock").exists():
        logger.warning("The database that was at %s is gone, so an empty one is being made", path)


def shown(place: str) -> str:
    """A URL may hold a password."""
    return "that URL" if "://" in place else place


@contextmanager
def failing_as(what: str, on_damage: str = ON_DAMAGE) -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error, OSError, ValueError, StoreError) as error:
        if isinstance(damage := damage_in(error), NotADatabase):
            raise Damaged(f"{what}: {damage}. If it was one, it is damaged: restore a good backup.") from None
        if damage and not isinstance(damage, Emptied):
            raise Damaged(f"{what}: it is damaged ({damage}). {on_damage}") from None
        raise StoreError(f"{what}: {cause_of(error)}.") from None


def check_pages(connection: Connection, pragma: str = "integrity_check") -> None:
    """SQLite's own check of its file."""
    if (finding := connection.exec_driver_sql(f"PRAGMA {pragma}(1)").scalar_one()) != "ok":
        raise Damaged(f"SQLite finds: {finding.splitlines()[-1]}")


def take_over(engine: Engine) -> None:
    """Make a SQLite file this process's alone, until the engine is disposed of or the process ends."""
    if engine.name != "sqlite":
        return
    from filelock import FileLock, Timeout

    path = file_of(engine)
    path.parent.mkdir(parents=True, exist_ok=True)
    check_not_emptied(path)
    if not path.exists():
        path.touch(mode=0o600)  # it holds everybody's hands
    if not path.stat().st_size:
        # Its first page comes before its lock, so that no crash leaves what looks like a file cut to nothing.
        with closing(sqlite3.connect(path)) as new:
            new.execute("PRAGMA user_version=0")
    with engine.connect() as connection:
        revision_of(connection)  # no lock file is left beside what is not ours
    lock = FileLock(f"{path}.lock", mode=0o600, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StoreError(
            "another Greenroom is using it. Stop that one, or give this one a --db of its own"
        ) from None
    event.listen(engine, "engine_disposed", lambda _: lock.release())


def revision_of(connection: Connection) -> str | None:
    """None for an empty database. One that this version cannot read is refused."""
    names = inspect(connection).get_table_names()
    if not names:
        return None
    # Many programs use Alembic, and some number their revisions as we do.
    if not {_VERSION.name, "tables", "entries"} <= set(names):
        raise StoreError("it holds another program's data")
    found: str | None = connection.scalar(select(_VERSION.c.version_num))
    if found not in [f"{number:04}" for number in range(1, int(REVISION) + 1)]:
        raise StoreError("a newer Greenroom, or another program, wrote it")
    return found


def migrate(connection: Connection, revision: str, schema: MetaData | None = None) -> None:
    if connection.dialect.name == "postgresql":
        # Servers that start together take turns. This two-key lock cannot clash with a table's one-key lock.
        connection.execute(text("SELECT pg_advisory_xact_lock(4747, 0)"))
    if (found := revision_of(connection)) == revision:
        return
    if found is None and schema is not None:
        schema.create_all(connection, checkfirst=False)
        _VERSION.create(connection)
        connection.execute(insert(_VERSION).values(version_num=revision))
        return
    # Imported only when needed, as it would slow every start.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "greenroom.store:migrations")
    command.upgrade(config, revision)
