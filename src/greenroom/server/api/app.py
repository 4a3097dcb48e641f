"""The ASGI app: its routes, its middleware and the page."""

import mimetypes
from collections.abc import Mapping, Sequence
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from urllib.parse import unquote, urlsplit

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.middleware.gzip import GZipMiddleware

from greenroom.kernel.rules import AnyRules
from greenroom.server.api import errors, openapi, socket
from greenroom.server.api.dependencies import Server
from greenroom.server.api.extension import Extension
from greenroom.server.api.guards import AdmissionMiddleware, BodyLimitMiddleware
from greenroom.server.api.middleware import HeadersMiddleware, PathPrefixMiddleware, SocketMiddleware
from greenroom.server.api.rooms import alerts, crowd, editions, entering, gigs, hosting, me, members, record
from greenroom.server.api.rooms import socket as room_socket
from greenroom.server.api.routes import coach, invitations, lessons, lobby, owner, play, replay, seating
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.hosting.limits import RateLimiter
from greenroom.store.errors import ON_DAMAGE, Damaged

PAGE = Path(__file__).parents[1] / "static"
# Python would ask the system. Windows' registry often calls a script plain text, which no browser then runs.
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_ROUTES = (lobby, invitations, seating, play, replay, coach, lessons, owner)
_ROOM_ROUTES = (me, record, editions, gigs, alerts, entering, hosting, members, crowd)


class _CodeConvertor(StringConvertor):
    """Any six letters, so that the page can say what is wrong with a code, and a request cannot test one."""

    regex = "(?!assets)[A-Za-z]{6}"


register_url_convertor("code", _CodeConvertor())


def make_app(
    games: Mapping[str, type[AnyRules]],
    extensions: Sequence[Extension],
    limiter: RateLimiter,
    public_url: str | None,
) -> FastAPI:
    """The caller sets `app.state.services` before the first request."""
    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="Greenroom", version=version("greenroom"), docs_url=None, redoc_url=None)
    app.openapi = cache(partial(openapi.document, app, games))  # type: ignore[method-assign]
    routers = [module.router for module in (*_ROUTES, *_ROOM_ROUTES)]
    routers += [router for extension in extensions for router in extension.routers]
    # `include_router` would build every route a second time, which is a fifth of the start.
    app.router.routes.extend(route for router in routers for route in router.routes)
    for kind in errors.HANDLED:
        app.add_exception_handler(kind, errors.handle_error)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=5)
    app.add_middleware(BodyLimitMiddleware)
    app.add_middleware(SocketMiddleware, sockets={"tables": socket.live, "rooms": room_socket.live_room})
    app.add_middleware(AdmissionMiddleware, limiter=limiter, public_url=public_url)
    app.add_middleware(HeadersMiddleware)
    if prefix := urlsplit(public_url or "").path.rstrip("/"):
        app.add_middleware(PathPrefixMiddleware, prefix=unquote(prefix))
    for suffix, content_type in CONTENT_TYPES.items():
        mimetypes.add_type(content_type, suffix)
    if (PAGE / "assets").is_dir():
        app.mount("/assets", StaticFiles(directory=PAGE / "assets"))

    @app.get("/healthz")
    async def health(server: Server) -> dict[str, str]:
        try:
            await server.health.check()
        except Damaged:  # a load balancer goes by the status
            raise Refusal(ErrorCode.STORAGE, f"The database is damaged. {ON_DAMAGE}") from None
        if server.store.condition.unreadable:
            return {"status": "ready", "warning": "A game, a room or a card is damaged. The log names it."}
        return {"status": "ready"}

    @app.get("/", include_in_schema=False)
    @app.get("/{code:code}", include_in_schema=False)
    async def page() -> FileResponse:
        if not (PAGE / "index.html").exists():
            raise Refusal(ErrorCode.NO_PAGE, "The page has not been built. Run `make run` in the checkout.")
        return FileResponse(PAGE / "index.html")

    return app
