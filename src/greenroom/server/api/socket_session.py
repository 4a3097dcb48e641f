"""What every WebSocket does: its hello, its errors, its pushes, and closing when its key ends."""

import asyncio
import logging
from abc import ABC, abstractmethod
from asyncio import FIRST_COMPLETED
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import monotonic
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.websockets import WebSocketState

from greenroom.kernel.codec import adapter, describe
from greenroom.kernel.errors import GreenroomError
from greenroom.server.api import messages as m
from greenroom.server.api.dependencies import Services
from greenroom.server.api.errors import answer_for
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.rooms.runtime import RoomRuntime

logger = logging.getLogger(__name__)

HELLO_TIMEOUT = 10.0
SEND_TIMEOUT = 10.0
"""Seconds for which a client may leave its buffers full."""


async def serve(socket: WebSocket, hello: Any, then: Callable[[Services, Any], Awaitable[None]]) -> None:
    """`hello` is the shape of the first message, which is passed to `then`."""
    server: Services = socket.app.state.services
    await socket.accept()
    with _until_closed(socket):
        try:
            with server.limiter.socket(server.limiter.address_of(socket.scope)):
                await then(server, await _hello(socket, hello))
        except GreenroomError as error:
            async with asyncio.timeout(SEND_TIMEOUT):
                await socket.send_text(_error_message(error).model_dump_json(exclude_none=True))
                await socket.close(4000 + answer_for(error).status)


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


async def _hello(socket: WebSocket, shape: Any) -> Any:
    try:
        async with asyncio.timeout(HELLO_TIMEOUT):
            return _read(await _receive(socket), shape)
    except TimeoutError:
        raise Refusal(ErrorCode.NO_HELLO, 'The first message must be a "hello".') from None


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


class Session(ABC):
    """One socket, from its hello until it closes."""

    def __init__(self, socket: WebSocket, server: Services) -> None:
        self.server = server
        self.news = asyncio.Event()
        self._socket = socket
        self._address = server.limiter.address_of(socket.scope)
        self._sending_since: float | None = None

    @abstractmethod
    async def push(self) -> None:
        """Sends a state now, and whenever there is `news`."""

    @abstractmethod
    async def handle(self, message: m.LiveMessage) -> m.LiveAnswer: ...

    @abstractmethod
    async def check_access(self) -> None:
        """Raises if the hello's key no longer opens what it did."""

    async def run(
        self, subscribers: set[Callable[[], None]], room: RoomRuntime | None, person: str | None
    ) -> None:
        """Access is checked again whenever the room or the person changes."""
        with ExitStack() as stack:
            work, doubt = [self.push(), self._answer()], asyncio.Event()
            for group, call in [(subscribers, self.news.set), *([(room.guards, doubt.set)] if room else [])]:
                group.add(call)
                stack.callback(group.discard, call)
            if person:
                stack.enter_context(self.server.people.watching(person, doubt.set))
            if room or person:
                work.append(self._guard(doubt))
            tasks = [asyncio.create_task(each) for each in work]
            try:
                done: set[asyncio.Task[None]] = set()
                while not done:
                    done, _ = await asyncio.wait(
                        tasks, timeout=self._seconds_until_stuck(), return_when=FIRST_COMPLETED
                    )
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
        done.pop().result()

    async def _guard(self, doubt: asyncio.Event) -> None:
        # Once at the start too, as the key may have ended while the hello was being checked.
        while True:
            doubt.clear()
            await self.check_access()
            await doubt.wait()

    def _seconds_until_stuck(self) -> float:
        """Seconds until a send could be overdue. A timeout around each send would double its cost."""
        stuck = 0.0 if self._sending_since is None else monotonic() - self._sending_since
        if stuck >= SEND_TIMEOUT:
            raise TimeoutError
        return SEND_TIMEOUT - stuck

    async def send(self, json: bytes) -> None:
        self._sending_since = self._sending_since or monotonic()
        await self._socket.send({"type": "websocket.send", "text": json.decode()})
        self._sending_since = None

    async def _answer(self) -> None:
        while True:
            frame = await _receive(self._socket)
            # A move that is being written must be published, though this socket closes.
            answer = await asyncio.shield(self._answer_to(frame))
            await self.send(to_json(answer, exclude_none=True))

    async def _answer_to(self, frame: bytes) -> m.LiveAnswer:
        try:
            self.server.limiter.spend("requests", self._address)
            return await self.handle(_read(frame, m.LiveMessage))
        except GreenroomError as error:
            answer = _error_message(error)
        # Even a malformed move's: its sender is waiting for that id.
        with suppress(ValidationError):
            answer.id = m.WithId.model_validate_json(frame).id
        return answer
