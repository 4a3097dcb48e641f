"""How the database fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from greenroom.kernel.errors import GreenroomError

ON_DAMAGE = (
    "Restore a backup, or save what is left with `greenroom backup --salvage NEW_FILE`. "
    'See "Damage" in docs/host/operating.md.'
)

_POSTGRESQL_CORRUPTED = ("XX001", "XX002")


class StoreError(GreenroomError):
    """The database cannot be opened, read or written."""


class Conflict(StoreError):
    """Nothing was written, as another writer got there first."""


class Damaged(StoreError):
    """What was stored is no longer there to be read, so trying again will not help."""


class UnreadableRow(Damaged):
    """The database finds nothing wrong, but one row does not hold what was written."""


class NotADatabase(Damaged):
    """A SQLite file has lost its first page, or the path is a mistake."""


class Emptied(Damaged):
    """A SQLite file that was in use is empty or gone, so there is nothing to salvage."""


def cause_of(error: BaseException) -> str:
    """The driver's message, without the statement and its parameters."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(cause).partition("\n")[0].rstrip(".")


def damage_in(error: BaseException) -> Damaged | None:
    """The damage that a driver's error reports, if that is what it reports."""
    cause = getattr(error, "orig", None) or error
    if isinstance(cause, Damaged):
        return cause
    code = getattr(cause, "sqlite_errorcode", 0) & 0xFF  # the rest of it is detail
    if code == sqlite3.SQLITE_NOTADB:
        return NotADatabase(cause_of(error))
    if code == sqlite3.SQLITE_CORRUPT or getattr(cause, "sqlstate", None) in _POSTGRESQL_CORRUPTED:
        return Damaged(cause_of(error))
    # This one has no code, and quotes the text, which may be a secret.
    if isinstance(cause, sqlite3.OperationalError) and str(cause).startswith("Could not decode"):
        return UnreadableRow("some text cannot be read")
    return None


@contextmanager
def parsing(what: str) -> Iterator[None]:
    """Around the parsing of a row. A parser's own error would quote it."""
    try:
        yield
    except ValueError:
        raise UnreadableRow(f"{what} cannot be read") from None
