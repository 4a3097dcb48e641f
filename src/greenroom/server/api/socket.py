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
from greenroom.server.api import messages as m
from greenroom.server.api.dependencies import Services, authenticate
from greenroom.server.api.errors import answer_for
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.commands import PlayMove, Say
from greenroom.server.tables.runtime import TableRuntime

logger = logging.getLogger(__name__)

router = APIRouter()

HELLO_TIMEOUT = 10.0
SEND_TIMEOUT = 10.0
"""Seconds for which a client may leave its buffers full."""


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    server: Services = socket.app.state.services
    await socket.accept()
    with _until_closed(socket):
        try:
            with server.limiter.socket(server.limiter.address_of(socket.scope)):
                await _serve(socket, table_id, server)
        except GreenroomError as error:
            async with asyncio.timeout(SEND_TIMEOUT):
                await socket.send_text(_error_message(error).model_dump_json(exclude_none=True))
                await socket.close(4000 + answer_for(error).status)


async def _serve(socket: WebSocket, table_id: str, server: Services) -> None:
    hello = await _hello(socket)
    runtime = await server.tables.get(table_id)
    token_hash = authenticate(runtime, hello.token)
    runtime.table = timing.connected(runtime.table, token_hash, runtime.now())
    try:
        server.tables.wake(runtime)
        await _Session(socket, runtime, token_hash, server).run(hello)
    finally:
        runtime.table = timing.disconnected(runtime.table, token_hash, runtime.now())
        server.tables.wake(runtime)


def _error_message(error: GreenroomError) -> m.LiveError:
    return m.LiveError(type="error", **dict(answer_for(error).body))


@contextmanager
def _until_closed(socket: WebSocket) -> Iterator[None]:
    try:
        yield
    except WebSocketDisconnect:
        pass
    except TimeoutError:
        logger.info("A client that reads too slowly is dropped")  # and sent no error, as it is not reading
    except RuntimeError:
        # When a push and an answer both find the socket closed, this is what the second one gets.
        if socket.application_state is not WebSocketState.DISCONNECTED:
            raise


async def _hello(socket: WebSocket) -> m.Hello:
    try:
        async with asyncio.timeout(HELLO_TIMEOUT):
            hello: m.Hello = _read(await _receive(socket), m.Hello)
    except TimeoutError:
        raise Refusal(ErrorCode.NO_HELLO, 'The first message must be a "hello".') from None
    return hello


async def _receive(socket: WebSocket) -> bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return frame.get("bytes") or (frame.get("text") or "").encode()


def _read(frame: bytes, shape: Any) -> Any:
    try:
        return adapter(shape).validate_json(frame)
    except ValidationError as error:
        raise Refusal(ErrorCode.BAD_REQUEST, describe(error.errors())) from None


class _Session:
    """One socket, from its hello until it closes."""

    def __init__(
        self, socket: WebSocket, runtime: TableRuntime, token_hash: str | None, server: Services
    ) -> None:
        self._socket = socket
        self._runtime = runtime
        self._token_hash = token_hash
        self._limiter = server.limiter
        self._encoder = server.encoder
        self._address = server.limiter.address_of(socket.scope)
        self._news = asyncio.Event()
        self._sending_since: float | None = None

    async def run(self, hello: m.Hello) -> None:
        self._runtime.subscribers.add(self._news.set)
        tasks = [asyncio.create_task(self._push(hello)), asyncio.create_task(self._answer())]
        try:
            done: set[asyncio.Task[None]] = set()
            while not done:
                done, _ = await asyncio.wait(
                    tasks, timeout=self._seconds_until_stuck(), return_when=FIRST_COMPLETED
                )
        finally:
            self._runtime.subscribers.discard(self._news.set)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        done.pop().result()

    def _seconds_until_stuck(self) -> float:
        """Seconds until a send could be overdue. A timeout around each send would double its cost."""
        stuck = 0.0 if self._sending_since is None else monotonic() - self._sending_since
        if stuck >= SEND_TIMEOUT:
            raise TimeoutError
        return SEND_TIMEOUT - stuck

    async def _send(self, json: bytes) -> None:
        self._sending_since = self._sending_since or monotonic()
        await self._socket.send({"type": "websocket.send", "text": json.decode()})
        self._sending_since = None

    async def _push(self, hello: m.Hello) -> None:
        """Nothing queues for a slow reader: its next state carries all the events that it missed."""
        since, published = hello.since, False
        while True:
            self._news.clear()
            state = self._encoder.encode(self._runtime, self._token_hash, since, hello.preview, published)
            since = self._runtime.table.seq
            await self._send(state)
            published = await self._news.wait()
            while since == self._runtime.table.seq and not hello.presence:
                self._news.clear()
                await self._news.wait()

    async def _answer(self) -> None:
        while True:
            frame = await _receive(self._socket)
            # A move that is being written must be published, though this socket closes.
            answer = await asyncio.shield(self._answer_to(frame))
            await self._send(to_json(answer, exclude_none=True))

    async def _answer_to(self, frame: bytes) -> m.LiveAnswer:
        try:
            self._limiter.spend("requests", self._address)
            return await self._handle(_read(frame, m.LiveMessage))
        except GreenroomError as error:
            answer = _error_message(error)
        # Even a malformed move's: its sender is waiting for that id.
        with suppress(ValidationError):
            answer.id = m.WithId.model_validate_json(frame).id
        return answer

    async def _handle(self, message: m.LiveMessage) -> m.LiveAnswer:
        if isinstance(message, m.Ping):
            return m.Pong(type="pong")
        if (player := self._token_hash) is None:
            raise Refusal(ErrorCode.NO_TOKEN, "A spectator can only watch.")
        if isinstance(message, m.LiveChat):
            self._limiter.spend("chat", player)
            return m.LiveDone(type="done", seq=await self._runtime.execute(Say(player, message.text)))
        self._limiter.spend("moves", player)
        move = PlayMove(player, message.id, message.seq, message.actions, hold_bots=message.hold_bots)
        seq = await self._runtime.execute(move)
        return m.LiveDone(type="done", seq=seq, id=message.id)
