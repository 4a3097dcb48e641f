"""What is done to every request and answer."""

from dataclasses import dataclass
from urllib.parse import quote

from fastapi.responses import RedirectResponse
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from greenroom.server.network import MAX_BYTES

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


@dataclass(slots=True)
class BodyLimit:
    """A route that takes a file sets its own."""

    most: int = MAX_BYTES
    message: str = "A request can have one megabyte at most."


class WithBodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0
        scope["body_limit"] = limit = BodyLimit()

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > limit.most:
                # FastAPI replaces any other kind of error here with a vague one.
                raise HTTPException(413, limit.message)
            return message

        await self._app(scope, receive_within_limit, send)


class WithHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # An asset's name holds a hash of its content.
                lasting = scope["path"].startswith("/assets/") and message["status"] == 200
                cache = "max-age=31536000, immutable" if lasting else "no-store"
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", cache)
            await send(message)

        await self._app(scope, receive, send_with_headers)


class Under:
    """Serves under a sub-path as well as at the root, so a proxy may pass the path on or strip it."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["path"] == self._prefix:
            # The page's own addresses are relative, so it needs the closing slash.
            await RedirectResponse(f"{quote(self._prefix)}/")(scope, receive, send)
            return
        if scope["path"].startswith(f"{self._prefix}/"):
            scope = {**scope, "path": scope["path"].removeprefix(self._prefix)}
        await self._app(scope, receive, send)
