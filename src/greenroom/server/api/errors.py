"""The one place where an error becomes a status and a body."""

from collections.abc import Mapping
from typing import NamedTuple

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from greenroom.kernel.codec import describe
from greenroom.kernel.errors import GreenroomError, IllegalMove
from greenroom.kernel.text.plain import printable
from greenroom.server.api.messages.answers import Error
from greenroom.server.errors import ErrorCode, RateLimited, Refusal, RemediableRefusal
from greenroom.store.errors import Damaged, StoreError

_CODES: Mapping[int, tuple[ErrorCode, ...]] = {
    401: (
        ErrorCode.BAD_KEY,
        ErrorCode.BAD_TOKEN,
        ErrorCode.KEY_REPLACED,
        ErrorCode.NO_KEY,
        ErrorCode.NO_TOKEN,
    ),
    403: (
        ErrorCode.BAD_INVITE,
        ErrorCode.DOOR_CLOSED,
        ErrorCode.HINTS_OFF,
        ErrorCode.MUTED,
        ErrorCode.NOT_HOST,
        ErrorCode.NOT_MEMBER,
        ErrorCode.NOT_OWED,
        ErrorCode.NOT_OWNER,
        ErrorCode.NOT_YOUR_SEAT,
        ErrorCode.OTHER_ORIGIN,
        ErrorCode.PASSPHRASE,
        ErrorCode.SECRET,
    ),
    404: (
        ErrorCode.NO_PAGE,
        ErrorCode.NO_REVIEW,
        ErrorCode.NO_SUCH_CARD,
        ErrorCode.NO_SUCH_EDITION,
        ErrorCode.NO_SUCH_HOLD,
        ErrorCode.NO_SUCH_IMPORT,
        ErrorCode.NO_SUCH_KNOCK,
        ErrorCode.NO_SUCH_MOVE,
        ErrorCode.NO_SUCH_PERSON,
        ErrorCode.NO_SUCH_PHOTO,
        ErrorCode.NO_SUCH_PROFILE,
        ErrorCode.NO_SUCH_PROMISE,
        ErrorCode.NO_SUCH_REPLAY,
        ErrorCode.NO_SUCH_ROOM,
        ErrorCode.NO_SUCH_SEAT,
        ErrorCode.NO_SUCH_TABLE,
        ErrorCode.NOT_FOUND,
    ),
    408: (ErrorCode.NO_HELLO,),
    409: (
        ErrorCode.BADGE_TAKEN,
        ErrorCode.CANNOT_TRADE,
        ErrorCode.CARD_LOCKED,
        ErrorCode.DAMAGED,
        ErrorCode.DECK_NOT_READY,
        ErrorCode.EMPTY_SEAT,
        ErrorCode.HAS_CARDS,
        ErrorCode.HOST_SEAT,
        ErrorCode.IN_GIG,
        ErrorCode.IN_ROOM,
        ErrorCode.NO_NETWORK,
        ErrorCode.NO_PROMISES,
        ErrorCode.NOT_AGREED,
        ErrorCode.NOT_OVER,
        ErrorCode.NOT_STARTED,
        ErrorCode.OVER,
        ErrorCode.PRESENT,
        ErrorCode.ROOM_FULL,
        ErrorCode.SETTLED,
        ErrorCode.STALE,
        ErrorCode.STAND_IN,
        ErrorCode.STARTED,
        ErrorCode.TABLE_FULL,
        ErrorCode.TABLE_WORN_OUT,
        ErrorCode.TOO_LATE,
        ErrorCode.TOO_MANY,
    ),
    413: (ErrorCode.TOO_LARGE,),
    422: (
        ErrorCode.BAD_CARD,
        ErrorCode.BAD_DECK,
        ErrorCode.BAD_NAME,
        ErrorCode.BAD_PHOTO,
        ErrorCode.BAD_REQUEST,
        ErrorCode.DECK_SIZE,
        ErrorCode.ILLEGAL_MOVE,
        ErrorCode.UNCLEAR_COLUMNS,
    ),
    429: (ErrorCode.TOO_FAST, ErrorCode.TOO_MANY_SOCKETS, ErrorCode.TOO_MANY_TABLES),
    503: (ErrorCode.STORAGE,),
}
STATUSES = {code: status for status, codes in _CODES.items() for code in codes}

HANDLED = (GreenroomError, RequestValidationError, HTTPException)


class ErrorAnswer(NamedTuple):
    status: int
    body: Error
    headers: Mapping[str, str] | None = None

    def response(self) -> JSONResponse:
        return JSONResponse(self.body.model_dump(), self.status, self.headers)


def answer_for(error: Exception) -> ErrorAnswer:
    """`error` is of a `HANDLED` kind."""
    match error:
        case RateLimited():
            return _answer(error.code, str(error))._replace(headers={"Retry-After": str(error.retry_after)})
        case RemediableRefusal():
            # Not shortened: it is a few lines of bounded length, and each names a row to mend.
            body = Error(error=error.code, message=printable(str(error)))
            headers = {"Retry-With": ", ".join(error.remedies)} if error.remedies else None
            return ErrorAnswer(STATUSES[error.code], body, headers)
        case Refusal():
            return _answer(error.code, str(error))
        case IllegalMove():
            return _answer(ErrorCode.ILLEGAL_MOVE, str(error))
        case Damaged():
            message = (
                "What was saved for this cannot be read, as part of the server's database is damaged. "
                "A new room or game may still work. "
                "Tell the person who runs this Greenroom, who may have a backup."
            )
            return _answer(ErrorCode.DAMAGED, message)
        case StoreError():
            message = f"The server cannot use its database ({error}). Nothing is lost: try again in a moment."
            return _answer(ErrorCode.STORAGE, message)
        case RequestValidationError():
            return _answer(ErrorCode.BAD_REQUEST, _describe_invalid(error))
        # FastAPI wraps whatever is raised while it reads a body.
        case HTTPException(__cause__=Refusal() as cause):
            return answer_for(cause)
        case HTTPException(__cause__=RecursionError()):
            return _answer(ErrorCode.BAD_REQUEST, "The body is nested too deeply.")
        case HTTPException():
            code = ErrorCode.NOT_FOUND if error.status_code == 404 else ErrorCode.BAD_REQUEST
            return ErrorAnswer(error.status_code, _answer(code, error.detail).body, error.headers)
    return _answer(ErrorCode.BAD_REQUEST, str(error))


async def handle_error(request: Request, error: Exception) -> JSONResponse:
    return answer_for(error).response()


def _answer(code: ErrorCode, message: str) -> ErrorAnswer:
    # A message may quote the caller at any length, and its two ends say what is wrong.
    text = printable(message)
    shortened = text if len(text) <= 800 else f"{text[:200]}…{text[-200:]}"
    return ErrorAnswer(STATUSES[code], Error(error=code, message=shortened))


def _describe_invalid(error: RequestValidationError) -> str:
    if error.errors()[0]["type"] == "json_invalid":
        return f"The body is not valid JSON, at character {error.errors()[0]['loc'][-1]}."
    if isinstance(error.body, bytes):
        return "Send the body as JSON, with Content-Type: application/json."
    return describe(error.errors())
