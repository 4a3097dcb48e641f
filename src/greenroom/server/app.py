"""The ASGI app: routes, the page, and one form for every refusal."""

from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from greenroom.kernel.codec import describe
from greenroom.kernel.errors import GreenroomError
from greenroom.server import live, lobby_routes, owner_routes, play_routes
from greenroom.server.network import MAX_BYTES
from greenroom.server.refusal import Refusal, refusal_for

PAGE = Path(__file__).with_name("static")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def make_app() -> FastAPI:
    """The caller sets `app.state.services` before the first request."""
    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="Greenroom", version=version("greenroom"), docs_url=None, redoc_url=None)
    for module in (lobby_routes, play_routes, owner_routes, live):
        app.include_router(module.router)
    for kind in (GreenroomError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=5)
    app.add_middleware(_WithBodyLimit)
    app.add_middleware(_WithHeaders)
    if (PAGE / "assets").is_dir():
        app.mount("/assets", StaticFiles(directory=PAGE / "assets"))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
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
    else:
        assert isinstance(error, GreenroomError)
        refusal = refusal_for(error)
    return JSONResponse(refusal.body(), refusal.status, getattr(error, "headers", None))


def _fault_in(error: RequestValidationError) -> str:
    if error.errors()[0]["type"] == "json_invalid":
        return f"The body is not valid JSON, at character {error.errors()[0]['loc'][-1]}."
    if isinstance(error.body, bytes):
        return "Send the body as JSON, with Content-Type: application/json."
    return describe(error.errors())


class _WithBodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > MAX_BYTES:
                # FastAPI replaces any other kind of error here with a vague one.
                raise HTTPException(413, "A request can have one megabyte at most.")
            return message

        await self._app(scope, receive_within_limit, send)


class _WithHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # An asset's name holds a hash of its content.
                lasting = scope["path"].startswith("/assets/") and message["status"] == 200
                cache = "max-age=31536000, immutable" if lasting else "no-store"
                MutableHeaders(scope=message).update({**_HEADERS, "Cache-Control": cache})
            await send(message)

        await self._app(scope, receive, send_with_headers)
