"""What a request must pass before a route sees it."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from greenroom.server.api.errors import answer_for
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.hosting.limits import RateLimiter
from greenroom.server.hosting.settings import MAX_BODY_BYTES


@dataclass(slots=True)
class BodyLimit:
    """A route that takes a file changes it."""

    most: int = MAX_BODY_BYTES
    message: str = "A request can have one megabyte at most."

    def check(self, size: int) -> None:
        if size > self.most:
            raise Refusal(ErrorCode.TOO_LARGE, self.message)


class BodyLimitMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        size = 0
        scope["body_limit"] = limit = BodyLimit()

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            limit.check(size)
            return message

        return await self._app(scope, receive_within_limit, send)


class AdmissionMiddleware:
    """Refuses cross-origin requests, and an address that is over its rate limit."""

    def __init__(self, app: ASGIApp, limiter: RateLimiter, public_url: str | None) -> None:
        self._app = app
        self._limiter = limiter
        self._public = _site(public_url) if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            # First, so that another site cannot use up a visitor's allowance.
            self._check_origin(Headers(scope=scope), scope["path"])
            self._limiter.spend("requests", self._limiter.address_of(scope))
        except Refusal as refusal:
            # To a socket too, this is an HTTP answer to its handshake.
            return await answer_for(refusal).response()(scope, receive, send)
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
                ErrorCode.OTHER_ORIGIN,
                "This server answers only its own page. Behind a proxy, start it with --public-url.",
            )


def _site(url: str) -> tuple[str, int | None] | None:
    """Without the scheme, which a proxy that ends TLS changes."""
    try:
        parts = urlsplit(url)
        return (parts.hostname, None if parts.port in (80, 443) else parts.port) if parts.hostname else None
    except ValueError:
        return None
