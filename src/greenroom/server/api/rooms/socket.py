"""A room's WebSocket, which pushes its state. Having one open is being in the room."""

from collections.abc import Coroutine
from typing import Any

from pydantic_core import to_json

from greenroom.server.api.messages.live import LiveAnswer, LiveMessage, Ping, Pong
from greenroom.server.api.rooms.dependencies import Visit, admit
from greenroom.server.api.rooms.messages import RoomHello
from greenroom.server.api.rooms.state import room_state
from greenroom.server.api.socket_session import Opening, Session, serve
from greenroom.server.errors import ErrorCode, Refusal


def live_room(opening: Opening) -> Coroutine[Any, Any, None]:
    return serve(opening, RoomHello, _attend)


async def _attend(opening: Opening, hello: RoomHello) -> None:
    server = opening.server
    visit = await admit(server, opening.subject, hello.token)
    with (
        server.limiter.socket(opening.address, hello.token),
        server.rooms.attending(visit.runtime, visit.person),
    ):
        if visit.person:
            await server.rooms.seen(visit.runtime, visit.person, polling=False)
        await _RoomSession(opening, visit, hello.token).run(
            visit.runtime.subscribers, visit.runtime, visit.person
        )


class _RoomSession(Session):
    def __init__(self, opening: Opening, visit: Visit, token: str) -> None:
        super().__init__(opening)
        self._visit = visit
        self._token = token
        self._told = b""
        self._outdated = self._telling = False

    async def check_access(self) -> None:
        await admit(self.server, self._visit.runtime.room.id, self._token)

    def push(self) -> None:
        self._outdated = True
        if not self._telling:
            self._telling = True
            self.start(self._tell())

    async def _tell(self) -> None:
        while self._outdated:
            self._outdated = False
            if (state := to_json(await room_state(self.server, self._visit))) != self._told:
                self._told = state
                self.send(state)
        self._telling = False

    async def handle(self, message: LiveMessage) -> LiveAnswer:
        if not isinstance(message, Ping):
            raise Refusal(ErrorCode.BAD_REQUEST, "A room's socket takes only pings.")
        return Pong(type="pong")
