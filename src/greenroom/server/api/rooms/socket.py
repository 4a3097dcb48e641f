"""A room's WebSocket, which pushes its state. Having one open is being in the room."""

from functools import partial

from fastapi import WebSocket
from pydantic_core import to_json

from greenroom.server.api import socket_session
from greenroom.server.api.dependencies import Services
from greenroom.server.api.messages import LiveAnswer, LiveMessage, Ping, Pong
from greenroom.server.api.rooms.dependencies import Visit, admit
from greenroom.server.api.rooms.messages import RoomHello
from greenroom.server.api.rooms.state import room_state
from greenroom.server.errors import ErrorCode, Refusal


async def live_room(socket: WebSocket, room_id: str) -> None:
    await socket_session.serve(socket, RoomHello, partial(_serve, socket, room_id))


async def _serve(socket: WebSocket, room_id: str, server: Services, hello: RoomHello) -> None:
    visit = await admit(server, room_id, hello.token)
    address = server.limiter.address_of(socket.scope)
    with server.limiter.socket(address, hello.token), server.rooms.attending(visit.runtime, visit.person):
        if visit.person:
            await server.rooms.seen(visit.runtime, visit.person, polling=False)
        session = _RoomSession(socket, server, visit, hello.token)
        await session.run(visit.runtime.subscribers, visit.runtime, visit.person)


class _RoomSession(socket_session.Session):
    def __init__(self, socket: WebSocket, server: Services, visit: Visit, token: str) -> None:
        super().__init__(socket, server)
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
                await self.drained()
        self._telling = False

    async def handle(self, message: LiveMessage) -> LiveAnswer:
        if not isinstance(message, Ping):
            raise Refusal(ErrorCode.BAD_REQUEST, "A room's socket takes only pings.")
        return Pong(type="pong")
