"""Tables of players on WebSockets. Both servers get the same client and the same pattern of play."""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from random import Random
from typing import Any

from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect

from bench.load.stock import token_of


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    """For each move, the seconds until the last of the other seats had it."""
    states: int = 0
    bytes: int = 0


class Table(ABC):
    """A move is made once every seat has heard of the one before."""

    def __init__(self, port: int, name: str, seats: int, tally: Tally) -> None:
        self.port, self.name, self.seats, self.tally = port, name, seats, tally
        self.rng = Random(name)
        self.states: list[Any] = [None] * seats
        self._sockets: list[ClientConnection] = []
        self._listeners: list[asyncio.Task[None]] = []
        self._heard_at = [0.0] * seats
        self._behind = set(range(seats))
        self._wanted = 0
        self._all_heard = asyncio.get_running_loop().create_future()

    @abstractmethod
    async def _greet(self, seat: int) -> ClientConnection: ...

    @abstractmethod
    async def _state_in(self, socket: ClientConnection, message: bytes) -> tuple[int, Any] | None:
        """With its number, if the message is a state."""

    @abstractmethod
    def _next_move(self) -> tuple[int, int, bytes] | None:
        """Its seat, the number of the state that it will lead to, and its message."""

    async def open(self) -> None:
        for seat in range(self.seats):
            self._sockets.append(await self._greet(seat))
            self._listeners.append(asyncio.create_task(self._listen(seat)))
        await self._all_heard

    async def close(self) -> None:
        for listener, socket in zip(self._listeners, self._sockets, strict=True):
            listener.cancel()
            socket.transport.abort()

    async def move(self, due: float | None = None) -> bool:
        """False if the game is over. Time counts from when it was `due`, even if it went out later."""
        if (move := self._next_move()) is None:
            return False
        seat, self._wanted, message = move
        self._behind, self._all_heard = set(range(self.seats)), asyncio.get_running_loop().create_future()
        sent = due or time.perf_counter()
        await self._sockets[seat].send(message, text=True)
        await self._all_heard
        self.tally.latencies.append(
            max(at for other, at in enumerate(self._heard_at) if other != seat) - sent
        )
        return True

    async def _connect(self, path: str) -> ClientConnection:
        url = f"ws://127.0.0.1:{self.port}{path}"
        return await connect(url, proxy=None, compression=None, ping_interval=None, open_timeout=120)

    async def _listen(self, seat: int) -> None:
        socket = self._sockets[seat]
        try:
            while True:
                message = await socket.recv(decode=False)
                if (found := await self._state_in(socket, message)) and found[0] >= self._wanted:
                    self.states[seat], self._heard_at[seat] = found[1], time.perf_counter()
                    if self._wanted:
                        self.tally.states += 1
                        self.tally.bytes += len(message)
                    self._behind.discard(seat)
                    if not self._behind and not self._all_heard.done():
                        self._all_heard.set_result(None)
        except Exception as error:
            if not self._all_heard.done():
                self._all_heard.set_exception(error)


class GreenroomTable(Table):
    preview = False

    async def _greet(self, seat: int) -> ClientConnection:
        socket = await self._connect(f"/api/tables/{self.name}/live")
        await socket.send(json.dumps({"type": "hello", "token": token_of(seat), "preview": self.preview}))
        return socket

    async def _state_in(self, socket: ClientConnection, message: bytes) -> tuple[int, Any] | None:
        if message.startswith(b'{"type":"state"'):  # only the mover's is parsed, and only when it moves
            start = message.index(b'"seq":') + 6
            return int(message[start : message.index(b",", start)]), message
        if not message.startswith(b'{"type":"done"'):
            raise RuntimeError(message.decode())
        return None

    def _next_move(self) -> tuple[int, int, bytes] | None:
        start = self.states[0].index(b'"actors":[') + 10
        if not (actors := self.states[0][start : self.states[0].index(b"]", start)]):
            return None
        seat = int(actors.split(b",")[0])
        state = from_json(self.states[seat])
        move = {"type": "move", "id": f"m{state['seq']}", "seq": state["seq"]}
        return seat, state["seq"] + 1, to_json(move | {"actions": [self.rng.choice(state["legal"])]})


class PageTable(GreenroomTable):
    """As the page does, it asks for previews."""

    preview = True


class PeerTable(Table):
    """Speaks socket.io's wire format, as boardgame.io's own client would."""

    async def _greet(self, seat: int) -> ClientConnection:
        socket = await self._connect("/socket.io/?EIO=4&transport=websocket")
        await socket.recv()
        await socket.send("40/marks,")
        await socket.recv()
        await socket.send(f"42/marks,{json.dumps(['sync', self.name, str(seat), None, self.seats])}")
        # Or a second seat could make the match again.
        while not (message := await socket.recv(decode=False)).startswith(b'42/marks,["sync"'):
            pass
        self.states[seat] = message
        self._behind.discard(seat)
        if not self._behind:
            self._all_heard.set_result(None)
        return socket

    async def _state_in(self, socket: ClientConnection, message: bytes) -> tuple[int, Any] | None:
        if message == b"2":
            await socket.send("3")
        if not message.startswith(b'42/marks,["update"'):
            return None
        start = message.index(b'"moves":') + 8
        return int(message[start : message.index(b",", start)]), message

    def _next_move(self) -> tuple[int, int, bytes] | None:
        kind, _, state, *_ = from_json(self.states[0].partition(b",")[2])
        state = state["state"] if kind == "sync" else state
        if state["ctx"].get("gameover"):
            return None
        player, cell = state["ctx"]["currentPlayer"], self.rng.randrange(len(state["G"]["cells"]))
        action = {"type": "MAKE_MOVE", "payload": {"type": "mark", "args": [cell], "playerID": player}}
        message = to_json(["update", action, state["_stateID"], self.name, player])
        return int(player), state["G"]["moves"] + 1, b"42/marks," + message
