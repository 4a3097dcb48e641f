"""Why the server refuses a request. `api/errors.py` gives each code its HTTP status."""

from enum import StrEnum, auto

from greenroom.kernel.errors import GreenroomError


class ErrorCode(StrEnum):
    """The `error` of a refusal. Clients branch on these, so a released one never changes."""

    BAD_CARD = auto()
    BAD_DECK = auto()
    BAD_INVITE = auto()
    BAD_KEY = auto()
    BAD_NAME = auto()
    BAD_PHOTO = auto()
    BAD_REQUEST = auto()
    BAD_TOKEN = auto()
    BADGE_TAKEN = auto()
    CANNOT_TRADE = auto()
    CARD_LOCKED = auto()
    DAMAGED = auto()
    DECK_NOT_READY = auto()
    DECK_SIZE = auto()
    DOOR_CLOSED = auto()
    EMPTY_SEAT = auto()
    HAS_CARDS = auto()
    HINTS_OFF = auto()
    HOST_SEAT = auto()
    ILLEGAL_MOVE = auto()
    IN_GIG = auto()
    IN_ROOM = auto()
    KEY_REPLACED = auto()
    MUTED = auto()
    NO_HELLO = auto()
    NO_KEY = auto()
    NO_NETWORK = auto()
    NO_PAGE = auto()
    NO_PROMISES = auto()
    NO_REVIEW = auto()
    NO_SUCH_CARD = auto()
    NO_SUCH_EDITION = auto()
    NO_SUCH_HOLD = auto()
    NO_SUCH_IMPORT = auto()
    NO_SUCH_KNOCK = auto()
    NO_SUCH_MOVE = auto()
    NO_SUCH_PERSON = auto()
    NO_SUCH_PHOTO = auto()
    NO_SUCH_PROFILE = auto()
    NO_SUCH_PROMISE = auto()
    NO_SUCH_REPLAY = auto()
    NO_SUCH_ROOM = auto()
    NO_SUCH_SEAT = auto()
    NO_SUCH_TABLE = auto()
    NO_TOKEN = auto()
    NOT_AGREED = auto()
    NOT_FOUND = auto()
    NOT_HOST = auto()
    NOT_MEMBER = auto()
    NOT_OVER = auto()
    NOT_OWED = auto()
    NOT_OWNER = auto()
    NOT_STARTED = auto()
    NOT_YOUR_SEAT = auto()
    OTHER_ORIGIN = auto()
    OVER = auto()
    PASSPHRASE = auto()
    PRESENT = auto()
    ROOM_FULL = auto()
    SECRET = auto()
    SETTLED = auto()
    STALE = auto()
    STAND_IN = auto()
    STARTED = auto()
    STORAGE = auto()
    TABLE_FULL = auto()
    TABLE_WORN_OUT = auto()
    TOO_FAST = auto()
    TOO_LARGE = auto()
    TOO_LATE = auto()
    TOO_MANY = auto()
    TOO_MANY_SOCKETS = auto()
    TOO_MANY_TABLES = auto()
    UNCLEAR_COLUMNS = auto()


class Refusal(GreenroomError):
    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[object, ...]:
        """So that a worker process can raise one."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class RemediableRefusal(Refusal):
    """`remedies` are query parameters that, if true, may get the same call past it."""

    def __init__(self, code: ErrorCode, message: str, remedies: tuple[str, ...]) -> None:
        super().__init__(code, message)
        self.remedies = remedies


class RateLimited(Refusal):
    def __init__(self, code: ErrorCode, message: str, retry_after: int) -> None:
        super().__init__(code, f"{message} Try again in {retry_after} second{'s' * (retry_after > 1)}.")
        self.retry_after = retry_after
