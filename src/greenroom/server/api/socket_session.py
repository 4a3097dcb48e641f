"""What every WebSocket does: its hello, its errors, its pushes, and closing when its key ends."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager, suppress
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
from greenroom.server.hosting.protocols import WIRE, SocketProtocol
from greenroom.server.rooms.runtime import RoomRuntime

logger = logging.getLogger(__name__)

HELLO_TIMEOUT = 10.0
SEND_TIMEOUT = 10.0
"""Seconds for which a client may leave its buffers full."""
_PING, _PONG = b'{"type":"ping"}', b'{"type":"pong"}'


async def serve(socket: WebSocket, hello: Any, then: Callable[[Services, Any], Awaitable[None]]) -> None:
    """`hello` is the shape of the first message, which is passed to `then`."""
    server: Services = socket.app.state.services
    await socket.accept()
    with _until_closed(socket):
        try:
            async with server.limiter.greeting(server.limiter.address_of(socket.scope)):
                said = await _hello(socket, hello)
            await then(server, said)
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
        # What an error's message gets, when the socket has closed meanwhile.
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
        self._socket = socket
        if WIRE not in socket.scope["extensions"]:
            raise WebSocketDisconnect
        self._wire: SocketProtocol = socket.scope["extensions"][WIRE]["protocol"]
        self._push_due = False
        self._address = server.limiter.address_of(socket.scope)
        self._loop = asyncio.get_running_loop()
        self._tasks: set[asyncio.Task[None]] = set()
        self._handling: asyncio.Task[None] | None = None
        self._ended: asyncio.Future[None] = self._loop.create_future()
        self._causes: list[BaseException | type[BaseException]] = []

    @abstractmethod
    def push(self) -> None:
        """Called at the start, and whenever there is news."""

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
            for group, call in [
                (subscribers, self._notify),
                *([(room.guards, self._doubt)] if room else []),
            ]:
                group.add(call)
                stack.callback(group.discard, call)
            if person:
                stack.enter_context(self.server.people.watching(person, self._doubt))
            self._wire.answer_at_once = self._answer_ping
            stack.callback(setattr, self._wire, "answer_at_once", None)
            self._notify()
            self.start(self._answer())
            if room or person:
                self._doubt()  # the key may have ended while the hello was being checked
            try:
                await self._ended
            finally:
                # A move that is being written must be published, though this socket closes.
                for task in self._tasks - {self._handling}:
                    task.cancel()
                await asyncio.gather(*self._tasks, return_exceptions=True)
        # Not kept, as its traceback leads back here, and that cycle would hold the whole table.
        raise self._causes.pop()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._end(error)

    def _end(self, cause: BaseException | type[BaseException]) -> None:
        if not self._ended.done():
            self._causes.append(cause)
            self._ended.set_result(None)

    def _doubt(self) -> None:
        if not self._ended.done():
            self.start(self.check_access())

    def _notify(self) -> None:
        if not self._push_due:
            self._push_due = True
            self._loop.call_soon(self._push_now)

    def _push_now(self) -> None:
        """Nothing queues for a slow reader: its next push carries all that it missed."""
        if self._ended.done():
            return
        if not self._wire.writable.is_set():
            self.start(self._push_later())
            return
        self._push_due = False
        try:
            self.push()
        except Exception as error:
            self._end(error)
        self._wire.flush()

    async def _push_later(self) -> None:
        await self.drained()
        self._push_now()

    def send(self, json: bytes) -> None:
        # What is sent just before a push leaves in one packet with it.
        self._wire.write(json, flush=not self._push_due or not self._wire.writable.is_set())

    async def drained(self) -> None:
        if not self._wire.writable.is_set():
            overdue = self._loop.call_later(SEND_TIMEOUT, self._end, TimeoutError)
            try:
                await self._wire.writable.wait()
            finally:
                overdue.cancel()

    def _answer_ping(self, text: bytes) -> bool:
        if text != _PING or self._handling or self._push_due or not self._wire.writable.is_set():
            return False
        try:
            self.server.limiter.spend("requests", self._address)
        except GreenroomError:
            return False
        self._wire.write(_PONG)
        return True

    async def _answer(self) -> None:
        while not self._ended.done():
            await self.drained()
            frame = await _receive(self._socket)
            self._handling = asyncio.current_task()
            try:
                self.send(to_json(await self._answer_to(frame), exclude_none=True))
            finally:
                self._handling = None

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
