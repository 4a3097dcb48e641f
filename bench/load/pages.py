"""Tables of pages. They send what `web/src/net` sends, and pick their moves at random."""

import asyncio
import time
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from aiohttp import ClientSession
from pydantic_core import from_json, to_json

from bench.load.players import Socket, Table, Tally
from bench.load.stock import Stocked

PING_AFTER = 8.0
_READ = ("/view/legal", "/actors", "/status")
"""What a player needs of a patch to pick a move."""


class Refused(Exception):
    @property
    def code(self) -> str:
        return str(from_json(self.args[0])["error"])


class PageTable(Table):
    """Today's page: a socket to its room, and one to its table, with patches down it and moves up it."""

    hello: ClassVar[dict[str, object]] = {"type": "hello", "preview": True, "presence": True, "patch": True}

    def __init__(self, port: int, stocked: Stocked, tally: Tally, http: ClientSession) -> None:
        super().__init__(port, stocked.table, len(stocked.keys), tally)
        self.stocked, self.http = stocked, http
        self.states: list[Any] = [None] * self.seats
        self.changed = asyncio.Event()
        self._in_room: list[Socket] = []

    async def open(self) -> None:
        for key in self.stocked.keys if self.stocked.room else ():
            self._in_room.append(await self.connect(f"/api/rooms/{self.stocked.room}/live", _check))
            self._in_room[-1].send(to_json({"type": "hello", "token": key}))
        await self._sit_down()

    async def _sit_down(self) -> None:
        self.expect(0)
        self.sockets = []
        for seat, key in enumerate(self.stocked.keys):
            self.sockets.append(
                await self.connect(f"/api/tables/{self.name}/live", partial(self._hear, seat))
            )
            self.sockets[seat].send(to_json(self.hello | {"token": key, "since": 0}))
        await self.all_heard()
        for seat in range(self.seats):
            await self.call(seat, "GET", f"tables/{self.name}/components")
            if self.stocked.room:
                seen = {"table": self.name, "seq": self.states[seat]["seq"]}
                await self.call(seat, "POST", "me/alerts/seen", seen)

    async def play_again(self) -> None:
        """The host starts the room's next game, and everybody goes to its table."""
        game = {"game": self.stocked.game, "bots": self.stocked.bots}
        (self.name,) = (await self.call(0, "POST", f"rooms/{self.stocked.room}/games", game))["tables"]
        super().close()
        await self._sit_down()

    def close(self) -> None:
        super().close()
        for socket in self._in_room:
            socket.close()

    def ping_if_quiet(self, now: float) -> None:
        for socket in (*self.sockets, *self._in_room):
            if now - socket.heard_at >= PING_AFTER and not socket.closed:
                socket.heard_at = now
                socket.send(b'{"type":"ping"}')

    async def call(self, seat: int, method: str, path: str, body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {self.stocked.keys[seat]}"}
        url = f"http://127.0.0.1:{self.port}/api/{path}"
        async with self.http.request(method, url, json=body, headers=headers) as answer:
            if not answer.ok:
                raise Refused(await answer.text())
            return from_json(await answer.read())

    def send_move(self) -> int | None:
        actors: list[int] = self.states[0]["actors"]
        if (seat := next((seat for seat in actors if seat < self.seats), None)) is None:
            return None
        state = self.states[seat]
        self.expect(state["seq"] + 1)
        action = self.rng.choice(state["view"]["legal"])
        self._send(seat, {"id": self.rng.randbytes(16).hex(), "seq": state["seq"], "actions": [action]})
        return seat

    def _send(self, seat: int, move: dict[str, object]) -> None:
        self.sockets[seat].send(to_json(move | {"type": "move", "hold_bots": True}))

    def _hear(self, seat: int, text: bytes) -> None:
        message = from_json(text)
        if message["type"] == "error":
            raise Refused(text.decode())
        if message["type"] not in ("state", "patch"):
            return
        if message["type"] == "state" and not self._wanted:
            self.tally.whole_states.append(len(to_json(message | {"events": []})))
        elif self._wanted:
            self.tally.pushes += 1
            self.tally.bytes += len(text)
        if message["type"] == "patch":
            _patch(self.states[seat], message["ops"])
            self.states[seat]["seq"] = message["seq"]
        else:
            kept = {name: message[name] for name in ("seq", "actors", "status")}
            self.states[seat] = kept | {"view": {"legal": message["legal"]}}
        self.heard(seat, message["seq"])
        self.changed.set()


class ReleasedPageTable(PageTable):
    """The page of d586c36 had no room, took whole states, and sent each move in a request."""

    hello: ClassVar[dict[str, object]] = {"type": "hello", "preview": True, "presence": True}

    def _send(self, seat: int, move: dict[str, object]) -> None:
        async def post() -> None:
            try:
                await self.call(seat, "POST", f"tables/{self.name}/moves", move)
            except Exception as error:
                self.fail(error)

        self._posting = asyncio.create_task(post())


async def keep_pinging(tables: Sequence[PageTable]) -> None:
    while True:
        for share in range(100):
            await asyncio.sleep(0.01)
            for table in tables[share::100]:
                table.ping_if_quiet(time.perf_counter())


def _check(text: bytes) -> None:
    if text.startswith(b'{"error"'):
        raise Refused(text.decode())


def _patch(state: Any, ops: list[dict[str, Any]]) -> None:
    for op in ops:
        if op["path"].startswith(_READ):
            *steps, last = op["path"].split("/")[1:]
            place = state
            for step in steps:
                place = place[step]
            if not isinstance(place, list):
                place[last] = op["value"]
            elif op["op"] == "remove":
                del place[int(last)]
            else:
                place[int(last) : int(last) + (op["op"] == "replace")] = [op["value"]]
