"""The headers of every answer, serving under a sub-path, and the way to the sockets."""

import re
from collections.abc import Awaitable, Callable, Mapping
from urllib.parse import quote

from fastapi.responses import RedirectResponse
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from greenroom.server.api.dependencies import Services
from greenroom.server.api.socket_session import Opening
from greenroom.server.hosting.wire import HAND_OVER

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'self'; "
        "manifest-src 'self' blob:; "  # an iPhone's is made in the page, as it holds the person's key
        "frame-src 'self'; frame-ancestors 'self'"  # the TV view shows the page in a frame
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_LIVE = re.compile("/api/([^/]+)/([^/]+)/live")


class HeadersMiddleware:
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

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)


class SocketMiddleware:
    """Accepts a socket at `/api/KIND/ID/live`, and says what is to serve it."""

    def __init__(self, app: ASGIApp, sockets: Mapping[str, Callable[[Opening], Awaitable[None]]]) -> None:
        self._app = app
        self._sockets = sockets

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _LIVE.fullmatch(scope["path"]) if scope["type"] == "websocket" else None
        if path and path[1] in self._sockets:
            server: Services = scope["app"].state.services
            serve, address, subject = self._sockets[path[1]], server.limiter.address_of(scope), path[2]
            return await send(
                {"type": HAND_OVER, "serve": lambda wire: serve(Opening(server, address, subject, wire))}
            )
        return await self._app(scope, receive, send)


class PathPrefixMiddleware:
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
