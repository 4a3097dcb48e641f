"""How the server says no."""

from collections.abc import Mapping

from starlette.responses import JSONResponse

from greenroom.kernel.errors import GreenroomError, IllegalMove
from greenroom.kernel.text.plain import printable
from greenroom.store.errors import StoreError


class Refusal(GreenroomError):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.headers: Mapping[str, str] | None = None

    def body(self) -> dict[str, str]:
        """A message may quote the caller, at any length. Its two ends say what is wrong."""
        text = printable(str(self))
        return {"error": self.code, "message": text if len(text) <= 800 else f"{text[:200]}…{text[-200:]}"}

    def response(self) -> JSONResponse:
        return JSONResponse(self.body(), self.status, self.headers)


def refusal_for(error: GreenroomError) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, IllegalMove):
        return Refusal(422, "illegal_move", str(error))
    if isinstance(error, StoreError):
        message = f"The server cannot use its database ({error}). Nothing is lost: try again in a moment."
        return Refusal(503, "storage", message)
    return Refusal(422, "bad_request", str(error))
