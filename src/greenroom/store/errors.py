"""How the database fails."""

from greenroom.kernel.errors import GreenroomError


class StoreError(GreenroomError):
    """The database cannot be opened, read or written."""


class Conflict(StoreError):
    """Nothing was written, as another writer got there first."""


def cause_of(error: BaseException) -> str:
    """The driver's message, without the statement and its parameters."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(cause).partition("\n")[0].rstrip(".")
