"""The WebSocket: pushes a table's state, and takes moves and chat."""

import asyncio
import logging
from asyncio import FIRST_COMPLETED
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.websockets import WebSocketState

from greenroom.kernel.codec import adapter, describe
from greenroom.kernel.errors import GreenroomError
from greenroom.server import messages as m
from greenroom.server.callers import Services
from greenroom.server.guards import check_depth
from greenroom.server.limits import Gate, address_of
from greenroom.server.refusal import Refusal, refusal_for
from greenroom.server.state import state_json
from greenroom.server.table import Table

logger = logging.getLogger(__name__)

router = APIRouter()

HELLO_WITHIN = 10.0
READ_WITHIN = 10.0
"""Seconds for which a client may leave its buffers full."""


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    server: Services = socket.app.state.services
    await socket.accept()
    with _until_closed(socket):
        try:
            with server.gate.socket(address_of(socket.scope)):
                await _attend(socket, table_id, server)
        except GreenroomError as error:
            refusal = refusal_for(error)
            async with asyncio.timeout(READ_WITHIN):
                await socket.send_text(to_json({"type": "error", **refusal.body()}).decode())
                await socket.close(4000 + refusal.status)


async def _attend(socket: WebSocket, table_id: str, server: Services) -> None:
    hello = await _hello(socket)
    table = await server.tables.get(table_id)
    holder = None if hello.token is None else table.holder_of(hello.token)
    try:
        with table.presence.connected(holder):
            server.tables.wake(table)
            await _Line(socket, table, holder, server.gate).run(hello)
    finally:
        server.tables.wake(table)


@contextmanager
def _until_closed(socket: WebSocket) -> Iterator[None]:
    try:
        yield
    except WebSocketDisconnect:
        pass
    except TimeoutError:
        logger.info("A client that reads too slowly is dropped")  # without a word, which it would not read
    except RuntimeError:
        # When a push and an answer both find the socket closed, this is what the second one gets.
        if socket.application_state is not WebSocketState.DISCONNECTED:
            raise


async def _hello(socket: WebSocket) -> m.Hello:
    try:
        async with asyncio.timeout(HELLO_WITHIN):
            hello: m.Hello = _read(await _receive(socket), m.Hello)
    except TimeoutError:
        raise Refusal(408, "no_hello", 'The first message must be a "hello".') from None
    return hello


async def _receive(socket: WebSocket) -> bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return frame.get("bytes") or (frame.get("text") or "").encode()


def _read(frame: bytes, shape: Any) -> Any:
    check_depth(frame)
    try:
        return adapter(shape).validate_json(frame)
    except ValidationError as error:
        raise Refusal(422, "bad_request", describe(error.errors())) from None


class _Line:
    def __init__(self, socket: WebSocket, table: Table, holder: str | None, gate: Gate) -> None:
        self._socket = socket
        self._table = table
        self._holder = holder
        self._gate = gate
        self._address = address_of(socket.scope)
        self._news = asyncio.Event()
        self._sending_since: float | None = None

    async def run(self, hello: m.Hello) -> None:
        self._table.listeners.add(self._news.set)
        tasks = [asyncio.create_task(self._push(hello)), asyncio.create_task(self._answer())]
        try:
            done: set[asyncio.Task[None]] = set()
            while not done:
                done, _ = await asyncio.wait(tasks, timeout=self._patience(), return_when=FIRST_COMPLETED)
        finally:
            self._table.listeners.discard(self._news.set)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        done.pop().result()

    def _patience(self) -> float:
        """Seconds until a send could have stuck for too long. A timer for each would cost as much as it."""
        stuck = 0.0 if self._sending_since is None else monotonic() - self._sending_since
        if stuck >= READ_WITHIN:
            raise TimeoutError
        return READ_WITHIN - stuck

    async def _send(self, json: bytes) -> None:
        self._sending_since = self._sending_since or monotonic()
        await self._socket.send({"type": "websocket.send", "text": json.decode()})
        self._sending_since = None

    async def _push(self, hello: m.Hello) -> None:
        """Nothing queues for a slow reader: its next state carries all the events that it missed."""
        since, announced = hello.since, False
        while True:
            self._news.clear()
            state = state_json(self._table, self._holder, since, hello.preview, announced)
            since = self._table.log.seq
            await self._send(state)
            announced = await self._news.wait()
            while since == self._table.log.seq and not hello.presence:
                self._news.clear()
                await self._news.wait()

    async def _answer(self) -> None:
        while True:
            frame = await _receive(self._socket)
            # A move that is being written must be announced, though this socket closes.
            await self._send(to_json(await asyncio.shield(self._answer_to(frame))))

    async def _answer_to(self, frame: bytes) -> dict[str, object]:
        try:
            self._gate.spend("requests", self._address)
            return await self._obey(_read(frame, m.LiveMessage))
        except GreenroomError as error:
            answer: dict[str, object] = {"type": "error", **refusal_for(error).body()}
        # Even a malformed move's: its sender is waiting for that id.
        with suppress(ValidationError):
            answer["id"] = m.WithId.model_validate_json(frame).id
        return answer

    async def _obey(self, message: m.LiveMessage) -> dict[str, object]:
        if isinstance(message, m.Ping):
            return {"type": "pong"}
        if self._holder is None:
            raise Refusal(401, "no_token", "A spectator can only watch.")
        if isinstance(message, m.LiveChat):
            self._gate.spend("chat", self._holder)
            return {"type": "done", "seq": await self._table.say(self._holder, message.text)}
        self._gate.spend("moves", self._holder)
        seq = await self._table.move(self._holder, message.id, message.seq, message.actions)
        return {"type": "done", "seq": seq, "id": message.id}
