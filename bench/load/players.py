"""Tables of players on WebSockets. Every server gets the same client and the same pattern of play."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    """For each move, the seconds until the last of the other seats had it."""
    pushes: int = 0
    bytes: int = 0
    whole_states: list[int] = field(default_factory=list)
    """The sizes of the first states, without the events so far."""


class Socket(WSListener):
    """picows is written in C, so that the clients are never what is measured."""

    def __init__(self, hear: Callable[[bytes], None], fail: Callable[[Exception], None]) -> None:
        self.heard_at = time.perf_counter()
        self.closed = False
        self._hear, self._fail = hear, fail

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self.heard_at = time.perf_counter()
            try:
                self._hear(frame.get_payload_as_bytes())
            except Exception as error:
                self._fail(error)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        if not self.closed:
            self._fail(ConnectionError("The server closed a socket."))
        del self._hear, self._fail, self._transport  # the clients run without a garbage collector
        self.closed = True

    def send(self, text: bytes) -> None:
        self._transport.send(WSMsgType.TEXT, text)

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._transport.send_close()
            self._transport.disconnect()


class Table(ABC):
    """A move is made once every seat has heard of the one before."""

    def __init__(self, port: int, name: str, seats: int, tally: Tally) -> None:
        self.port, self.name, self.seats, self.tally = port, name, seats, tally
        self.rng = Random(name)
        self.sockets: list[Socket] = []
        self._heard_at = [0.0] * seats
        self._error: Exception | None = None
        self.expect(0)

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    def send_move(self) -> int | None:
        """Calls `expect`, sends a move and gives its seat, unless the game is over."""

    def close(self) -> None:
        for socket in self.sockets:
            socket.close()

    async def move(self, due: float | None = None) -> bool:
        """False if the game is over. Time counts from when it was `due`, even if it went out later."""
        sent = due or time.perf_counter()
        if (seat := self.send_move()) is None:
            return False
        await self.all_heard()
        others = [at for other, at in enumerate(self._heard_at) if other != seat]
        self.tally.latencies.append(max(others or self._heard_at) - sent)
        return True

    def expect(self, number: int) -> None:
        self._wanted, self._behind = number, set(range(self.seats))
        self._all_heard = asyncio.get_running_loop().create_future()

    async def all_heard(self) -> None:
        if not self._error:
            await self._all_heard
        if error := self._error:
            self._error = None
            raise error

    def heard(self, seat: int, number: int) -> None:
        """That seat has been sent the state with that number."""
        if number >= self._wanted and seat in self._behind:
            self._heard_at[seat] = time.perf_counter()
            self._behind.remove(seat)
            if not self._behind:
                self._all_heard.set_result(None)

    def fail(self, error: Exception) -> None:
        self._error, self._behind = error, set()
        if not self._all_heard.done():
            self._all_heard.set_result(None)

    async def connect(self, path: str, hear: Callable[[bytes], None]) -> Socket:
        socket = Socket(hear, self.fail)
        await ws_connect(lambda: socket, f"ws://127.0.0.1:{self.port}{path}", websocket_handshake_timeout=120)
        return socket
