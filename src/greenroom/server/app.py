"""The ASGI app: routes, the page, and one form for every refusal."""

from importlib.metadata import version
from pathlib import Path
from urllib.parse import unquote, urlsplit

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from greenroom.kernel.codec import describe
from greenroom.kernel.errors import GreenroomError
from greenroom.server import (
    coach_routes,
    company_routes,
    invitations,
    live,
    lobby_routes,
    owner_routes,
    play_routes,
    replay_routes,
)
from greenroom.server.callers import Server
from greenroom.server.extensions import EXTENSIONS
from greenroom.server.guards import AtTheDoor, WithBodyLimit
from greenroom.server.limits import Gate
from greenroom.server.middleware import Under, WithHeaders
from greenroom.server.refusal import Refusal, refusal_for

PAGE = Path(__file__).with_name("static")
_ROUTES = (
    lobby_routes,
    invitations,
    company_routes,
    play_routes,
    replay_routes,
    coach_routes,
    owner_routes,
    live,
)


def make_app(gate: Gate, public_url: str | None) -> FastAPI:
    """The caller sets `app.state.services` before the first request."""
    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="Greenroom", version=version("greenroom"), docs_url=None, redoc_url=None)
    routers = [module.router for module in _ROUTES]
    routers += [router for extension in EXTENSIONS.values() for router in extension.routers()]
    # `include_router` would build every route a second time, which is a fifth of the start.
    app.router.routes.extend(route for router in routers for route in router.routes)
    for kind in (GreenroomError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=5)
    app.add_middleware(WithBodyLimit)
    app.add_middleware(AtTheDoor, gate=gate, public_url=public_url)
    app.add_middleware(WithHeaders)
    if prefix := urlsplit(public_url or "").path.rstrip("/"):
        app.add_middleware(Under, prefix=unquote(prefix))
    if (PAGE / "assets").is_dir():
        app.mount("/assets", StaticFiles(directory=PAGE / "assets"))

    @app.get("/healthz")
    async def health(server: Server) -> dict[str, str]:
        await server.store.read(lambda connection: connection.exec_driver_sql("SELECT 1").all())
        return {"status": "ready"}

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        if not (PAGE / "index.html").exists():
            raise Refusal(404, "no_page", "The page has not been built. Run `make run` in the checkout.")
        return FileResponse(PAGE / "index.html")

    return app


async def _refuse(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        refusal = Refusal(422, "bad_request", _fault_in(error))
    elif isinstance(error, HTTPException):
        code = {404: "not_found", 413: "too_large"}.get(error.status_code, "bad_request")
        refusal = Refusal(error.status_code, code, error.detail)
        refusal.headers = error.headers
    else:
        assert isinstance(error, GreenroomError)
        refusal = refusal_for(error)
    return refusal.response()


def _fault_in(error: RequestValidationError) -> str:
    if error.errors()[0]["type"] == "json_invalid":
        return f"The body is not valid JSON, at character {error.errors()[0]['loc'][-1]}."
    if isinstance(error.body, bytes):
        return "Send the body as JSON, with Content-Type: application/json."
    return describe(error.errors())
