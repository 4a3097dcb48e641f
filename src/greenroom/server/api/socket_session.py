"""What every WebSocket does: its hello, its errors, its pushes, and closing when its key ends."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext, suppress
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import to_json

from greenroom.kernel.codec import adapter, describe
from greenroom.kernel.errors import GreenroomError
from greenroom.server.api.dependencies import Services
from greenroom.server.api.errors import answer_for
from greenroom.server.api.messages.live import LiveAnswer, LiveError, LiveMessage, WithId
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.hosting.wire import SocketClosedError, Wire
from greenroom.server.rooms.runtime import RoomRuntime

HELLO_TIMEOUT = 10.0
_PING, _PONG = b'{"type":"ping"}', b'{"type":"pong"}'


class Opening(NamedTuple):
    server: Services
    address: str
    subject: str
    """The id of the table or room."""
    wire: Wire


async def serve(opening: Opening, hello: Any, then: Callable[[Opening, Any], Awaitable[None]]) -> None:
    """`hello` is the shape of the first message, which is passed to `then`."""
    try:
        async with opening.server.limiter.greeting(opening.address):
            said = await _hello(opening.wire, hello)
        await then(opening, said)
    except GreenroomError as error:
        opening.wire.write(to_json(_error_message(error), exclude_none=True))
        opening.wire.close(4000 + answer_for(error).status)
    except SocketClosedError:
        pass


def _error_message(error: GreenroomError) -> LiveError:
    return LiveError(type="error", **dict(answer_for(error).body))


async def _hello(wire: Wire, shape: Any) -> Any:
    try:
        async with asyncio.timeout(HELLO_TIMEOUT):
            return _read(await wire.receive(), shape)
    except TimeoutError:
        raise Refusal(ErrorCode.NO_HELLO, 'The first message must be a "hello".') from None


def _read(frame: bytes, shape: Any) -> Any:
    try:
        return adapter(shape).validate_json(frame)
    except ValidationError as error:
        raise Refusal(ErrorCode.BAD_REQUEST, describe(error.errors())) from None


class Session(ABC):
    """One socket, from its hello until it closes."""

    def __init__(self, opening: Opening) -> None:
        self.server, self._address, _, self._wire = opening
        self._tasks: set[asyncio.Task[None]] = set()
        self._push_due = self._ended = False

    @abstractmethod
    def push(self) -> None:
        """Called at the start, and whenever there is news."""

    @abstractmethod
    async def handle(self, message: LiveMessage) -> LiveAnswer: ...

    @abstractmethod
    async def check_access(self) -> None:
        """Raises if the hello's key no longer opens what it did."""

    async def run(
        self, subscribers: set[Callable[[], None]], room: RoomRuntime | None, person: str | None
    ) -> None:
        """Access is checked again whenever the room or the person changes."""
        wire, guards = self._wire, room.guards if room else set()
        subscribers.add(self._notify)
        guards.add(self._doubt)
        wire.on_room, wire.answer_at_once = self._push_if_due, self._answer_ping
        try:
            with self.server.people.watching(person, self._doubt) if person else nullcontext():
                if room or person:
                    self._doubt()  # the key may have ended while the hello was being checked
                self._notify()
                while True:
                    self.send(to_json(await self._answer_to(await wire.receive()), exclude_none=True))
        finally:
            self._ended, wire.on_room, wire.answer_at_once = True, None, None
            subscribers.discard(self._notify)
            guards.discard(self._doubt)
            for task in self._tasks:
                task.cancel()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """If it fails, the socket ends."""
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._finished)

    def send(self, json: bytes) -> None:
        # What is sent just before a push leaves in one packet with it.
        self._wire.write(json, flush=not self._push_due or self._wire.full)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._end(error)

    def _end(self, error: BaseException) -> None:
        if not self._ended:
            self._ended = True
            self._wire.interrupt(error)

    def _doubt(self) -> None:
        self.start(self.check_access())

    def _notify(self) -> None:
        if not self._push_due:
            self._push_due = True
            asyncio.get_running_loop().call_soon(self._push_if_due)

    def _push_if_due(self) -> None:
        """Nothing queues for a slow reader: its next push carries all that it missed."""
        if self._push_due and not (self._ended or self._wire.full):
            self._push_due = False
            try:
                self.push()
            except Exception as error:
                self._end(error)
        self._wire.flush()

    def _answer_ping(self, text: bytes) -> bool:
        """A page's, without waking a task."""
        if text == _PING and not self._push_due:
            with suppress(GreenroomError):
                self.server.limiter.spend("requests", self._address)
                self._wire.write(_PONG)
                return True
        return False

    async def _answer_to(self, frame: bytes) -> LiveAnswer:
        try:
            self.server.limiter.spend("requests", self._address)
            return await self.handle(_read(frame, LiveMessage))
        except GreenroomError as error:
            answer = _error_message(error)
        # Even a malformed move's: its sender is waiting for that id.
        with suppress(ValidationError):
            answer.id = WithId.model_validate_json(frame).id
        return answer
