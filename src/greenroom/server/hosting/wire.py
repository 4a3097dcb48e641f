"""A WebSocket for uvicorn that uses ASGI only for its handshake. The `websockets` library does the framing.

Under ASGI an open socket holds 30 kB, and each message wakes a task and passes through every middleware.
Nothing here leaves a reference cycle, as a busy server does not look for old ones.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, cast
from urllib.parse import unquote

from starlette.types import Message
from uvicorn import Config
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

logger = logging.getLogger(__name__)

HAND_OVER = "greenroom.hand_over"
"""The ASGI message that accepts a socket. Its `serve` is then called with the `Wire`."""
KEEPALIVE = 13.0
"""Seconds between looks at a client. A silent one is pinged at the second, and dropped at the third."""
SEND_TIMEOUT = 10.0
"""Seconds for which a client may leave its buffers full."""


class SocketClosedError(Exception):
    pass


class HttpProtocol(HttpToolsProtocol):
    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        self.parser = None  # type: ignore[assignment]  # a cycle, which uvicorn breaks only at a close


class Wire(asyncio.Protocol):
    def __init__(self, config: Config, server_state: ServerState, **_: object) -> None:
        self.full = False
        """Whether the client has yet to read what it was sent. Nothing should be written meanwhile."""
        self.on_room: Callable[[], None] | None = None
        """Called when it is no longer full."""
        self.answer_at_once: Callable[[bytes], bool] | None = None
        """Offered each message that arrives during `receive`. It says whether it has dealt with it."""
        self._config, self._server = config, server_state
        # No compression: it would double the cost of a push, and let a message's size hint at its secrets.
        self._frames = ServerProtocol(max_size=config.ws_max_size)
        self._loop = asyncio.get_running_loop()
        self._inbox: list[bytes] = []
        self._fragments: list[bytes] = []
        self._waiter: asyncio.Future[None] | None = None
        self._errors: list[BaseException] = []
        self._silences = 0
        self._taking = True

    async def receive(self) -> bytes:
        """It waits while the client is not reading, so that answers cannot pile up."""
        while not self._errors:
            closed = self._transport.is_closing()
            if self._inbox and (closed or not self.full):
                return self._inbox.pop(0)
            if closed:
                raise SocketClosedError
            if not self.full:
                self._transport.resume_reading()
            self._waiter = self._loop.create_future()
            await self._waiter
        raise self._errors.pop()  # not kept, as its traceback leads back here

    def interrupt(self, error: BaseException) -> None:
        """`receive` raises it, so that whatever is being done with the last message is finished first."""
        self._errors.append(error)
        self._wake()

    def write(self, text: bytes, flush: bool = True) -> None:
        if self._frames.state is State.OPEN:
            self._frames.send_text(text)
        if flush:
            self.flush()

    def flush(self) -> None:
        if (data := self._frames.data_to_send()) and not self._transport.is_closing():
            self._transport.write(b"".join(data))
            if not data[-1]:  # the library's sign for the end
                self._transport.close()

    def close(self, code: int) -> None:
        """The connection ends when the client answers, or at the next look at the time."""
        self._taking = False
        if self._frames.state is State.OPEN and not self._transport.is_closing():
            self._frames.send_close(code)
            self.flush()
            self._transport.resume_reading()

    def shutdown(self) -> None:
        """Called by uvicorn."""
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()
        self._wake()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._server.connections.add(self)  # type: ignore[arg-type]
        self._timer = self._loop.call_later(KEEPALIVE, self._check_alive)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(self)
        self._timer.cancel()
        self._wake()
        self._frames.parser.close()
        self._frames.parser_exc = self._frames.handshake_exc = None

    def pause_writing(self) -> None:
        self.full = True
        self._look_again(SEND_TIMEOUT, self._drop)

    def resume_writing(self) -> None:
        self.full = False
        self._look_again(KEEPALIVE, self._check_alive)
        self._wake()
        if self.on_room:
            self.on_room()

    def data_received(self, data: bytes) -> None:
        self._silences = 0
        self._frames.receive_data(data)
        for event in self._frames.events_received():
            if not isinstance(event, Frame):
                self._start(self._shake_hands(cast(Request, event)))
            elif event.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
                self._fragments.append(bytes(event.data))
                if event.fin:
                    self._take(b"".join(self._fragments))
                    self._fragments.clear()
        self.flush()
        if self.full and not self._transport.is_closing():  # or the library's pongs could pile up
            self._transport.pause_reading()

    def _take(self, message: bytes) -> None:
        waiting = self._waiter is not None and not self._waiter.done() and not self.full
        if not self._taking or (waiting and self.answer_at_once and self.answer_at_once(message)):
            return
        self._inbox.append(message)
        self._wake()
        if not waiting:
            self._transport.pause_reading()

    def _wake(self) -> None:
        if self._waiter is not None and not self._waiter.done():
            self._waiter.set_result(None)

    def _look_again(self, seconds: float, look: Callable[[], None]) -> None:
        self._timer.cancel()
        self._timer = self._loop.call_later(seconds, look)

    def _check_alive(self) -> None:
        self._silences += self._transport.is_reading()  # or it is the server that keeps the client waiting
        if self._silences > 2 or self._frames.state is State.CLOSING:
            self._transport.abort()
            return
        self._look_again(KEEPALIVE, self._check_alive)
        if self._silences == 2 and self._frames.state is State.OPEN:
            self._frames.send_ping(b"")
            self.flush()

    def _drop(self) -> None:
        logger.info("A client that reads too slowly is dropped")
        self._transport.abort()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._server.tasks.add(task := self._loop.create_task(work))
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._server.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("A socket has failed", exc_info=error)
            self._transport.abort()

    async def _shake_hands(self, request: Request) -> None:
        response, said = self._frames.accept(request), dict[str, Any]()
        if response.status_code == 101:
            await self._ask_the_app(request, said)
            if "serve" not in said:
                response = self._frames.reject(said.get("status", 403), said.get("body", b"").decode())
                for name, value in said.get("headers", ()):
                    response.headers.pop(name.decode(), None)
                    response.headers[name.decode()] = value.decode("latin-1")
        request.headers.clear()  # the library holds them for as long as the socket is open
        if not self._transport.is_closing():
            self._frames.send_response(response)
            self.flush()
            if "serve" in said:
                self._start(said["serve"](self))

    def _ask_the_app(self, request: Request, said: dict[str, Any]) -> Awaitable[None]:
        async def receive() -> Message:
            return {"type": "websocket.connect"}

        async def send(message: Message) -> None:
            said.update(message)

        path, _, query = request.path.partition("?")
        scope: Any = {
            "type": "websocket",
            "scheme": "ws",
            "client": (self._transport.get_extra_info("peername") or ("", 0))[:2],
            "path": unquote(path),
            "query_string": query.encode("latin-1", "surrogateescape"),
            "headers": [
                (name.lower().encode(), value.encode("latin-1", "surrogateescape"))
                for name, value in request.headers.raw_items()
            ],
            "extensions": {"websocket.http.response": {}},
        }
        return cast(Awaitable[None], self._config.loaded_app(scope, receive, send))
