"""uvicorn's protocols, made cheaper for thousands of sockets.

Neither leaves a reference cycle, as a busy server does not look for old ones.
"""

from collections.abc import Callable

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import Frame, State

WIRE = "greenroom.wire"
"""The ASGI extension that holds a socket's `SocketProtocol`."""


class HttpProtocol(HttpToolsProtocol):
    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        self.parser = None  # type: ignore[assignment]  # as uvicorn does when a connection is lost


class SocketProtocol(WebSocketsSansIOProtocol):
    """Pushes and pings can go around ASGI, where each wakes a task and passes through five coroutines."""

    answer_at_once: Callable[[bytes], bool] | None = None
    """Offered each text that no other is ahead of. It says whether it has dealt with it."""
    _heard = False

    def write(self, text: bytes, flush: bool = True) -> None:
        """The caller minds `writable`."""
        if self.conn.state is State.OPEN and not self.disconnected:
            self.conn.send_text(text)
        if flush:
            self.flush()

    def flush(self) -> None:
        if (data := self.conn.data_to_send()) and not self.transport.is_closing():
            self.transport.write(b"".join(data))

    def handle_text(self, event: Frame) -> None:
        self._heard = True
        first = event.fin and self.queue.empty()
        if not (first and self.answer_at_once and self.answer_at_once(bytes(event.data))):
            super().handle_text(event)

    def start_keepalive(self) -> None:
        """The handshake is over, and its headers are a quarter of an open socket's memory."""
        super().start_keepalive()
        self.request.headers.clear()
        self.response.headers.clear()
        self.scope["extensions"][WIRE] = {"protocol": self}

    def send_keepalive_ping(self) -> None:
        """A client that has spoken since the last time is alive."""
        heard, self._heard = self._heard, False
        self.schedule_ping() if heard else super().send_keepalive_ping()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()
        self.conn.parser_exc = self.conn.handshake_exc = None
        if hasattr(self, "scope"):  # a refused handshake has none
            self.scope["extensions"].pop(WIRE, None)
