"""What a request must pass before a route sees it."""

import re
from dataclasses import dataclass
from itertools import accumulate
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from greenroom.server.limits import Gate, address_of
from greenroom.server.refusal import Refusal

MOST_BYTES = 2**20
"""Of a request's body or a socket's message."""
MOST_DEPTH = 32

_NOT_A_BRACKET = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^\[\]{}"]+', re.DOTALL)
_TOO_DEEP = f"JSON may be nested {MOST_DEPTH} levels deep at most."


def check_depth(json: bytes) -> None:
    if _is_too_deep(json):
        raise Refusal(422, "bad_request", _TOO_DEEP)


def _is_too_deep(json: bytes) -> bool:
    if json.count(b"[") + json.count(b"{") <= MOST_DEPTH:
        return False
    steps = (1 if bracket in b"[{" else -1 for bracket in _NOT_A_BRACKET.sub(b"", json))
    return any(depth > MOST_DEPTH for depth in accumulate(steps))


@dataclass(slots=True)
class BodyLimit:
    """A route that takes a file sets its own."""

    most: int = MOST_BYTES
    message: str = "A request can have one megabyte at most."
    is_file: bool = False


class WithBodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        size, chunks = 0, []
        scope["body_limit"] = limit = BodyLimit()

        # FastAPI replaces any other kind of error than an HTTPException here with a vague one.
        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(chunk := message.get("body", b""))
            if size > limit.most:
                raise HTTPException(413, limit.message)
            if not limit.is_file:
                chunks.append(chunk)
                if not message.get("more_body") and _is_too_deep(b"".join(chunks)):
                    raise HTTPException(422, _TOO_DEEP)
            return message

        return await self._app(scope, receive_within_limit, send)


class AtTheDoor:
    """Turns away other sites' pages, and an address that asks too often."""

    def __init__(self, app: ASGIApp, gate: Gate, public_url: str | None) -> None:
        self._app = app
        self._gate = gate
        self._public = _site(public_url) if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            # First, so that another site cannot use up a visitor's allowance.
            self._check_origin(Headers(scope=scope), scope["path"])
            self._gate.spend("requests", address_of(scope))
        except Refusal as refusal:
            # To a socket too, this is an HTTP answer to its handshake.
            return await refusal.response()(scope, receive, send)
        return await self._app(scope, receive, send)

    def _check_origin(self, headers: Headers, path: str) -> None:
        if origin := headers.get("origin"):
            site = _site(origin)
            own = site is not None and site in (self._public, _site(f"//{headers.get('host', '')}"))
        else:
            # Pictures, scripts and forms that GET carry no Origin. Anybody may link to the page.
            foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
            own = not (foreign and path.startswith("/api/"))
        if not own:
            raise Refusal(
                403,
                "other_origin",
                "This server answers only its own page. Behind a proxy, start it with --public-url.",
            )


def _site(url: str) -> tuple[str, int | None] | None:
    """Without the scheme, which a proxy that ends TLS changes."""
    try:
        parts = urlsplit(url)
        return (parts.hostname, None if parts.port in (80, 443) else parts.port) if parts.hostname else None
    except ValueError:
        return None
