"""A table's WebSocket: pushes its state, and takes moves and chat."""

from collections.abc import Coroutine
from contextlib import nullcontext
from typing import Any

from greenroom.server.api.dependencies import Caller, authenticate
from greenroom.server.api.messages.live import Hello, LiveAnswer, LiveChat, LiveDone, LiveMessage, Ping, Pong
from greenroom.server.api.socket_session import Opening, Session, serve
from greenroom.server.api.states.seat_state import Told
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.commands import PlayMove, Say
from greenroom.server.tables.runtime import TableRuntime


def live(opening: Opening) -> Coroutine[Any, Any, None]:
    return serve(opening, Hello, _attend)


async def _attend(opening: Opening, hello: Hello) -> None:
    server = opening.server
    runtime = await server.tables.get(opening.subject)
    caller = await authenticate(server, runtime, hello.token)
    with server.limiter.socket(opening.address, hello.token):
        runtime.table = timing.connected(runtime.table, caller.token_hash, runtime.now())
        try:
            server.tables.wake(runtime)
            with server.rooms.attending(caller.room, caller.person) if caller.room else nullcontext():
                session = _TableSession(opening, runtime, caller, hello)
                await session.run(runtime.subscribers, caller.room, caller.person)
        finally:
            runtime.table = timing.disconnected(runtime.table, caller.token_hash, runtime.now())
            server.tables.wake(runtime)


class _TableSession(Session):
    def __init__(self, opening: Opening, runtime: TableRuntime, caller: Caller, hello: Hello) -> None:
        super().__init__(opening)
        self._runtime = runtime
        self._token_hash = caller.token_hash
        self._watcher = None if caller.token_hash else caller.person
        self._hello = hello
        self._encoder = self.server.encoders.of(runtime)
        self._begun, self._since = False, hello.since
        self._last: Told | None = None

    async def check_access(self) -> None:
        await authenticate(self.server, self._runtime, self._hello.token)

    def push(self) -> None:
        runtime, hello, encoder, last = self._runtime, self._hello, self._encoder, self._last
        if runtime.closed or (self._watcher and runtime.table.setup.seat_of(self._watcher) is not None):
            raise Refusal(ErrorCode.STALE, "The table has changed. Connect again.")
        if self._begun and self._since == runtime.table.seq and not hello.presence:
            return
        told = encoder.teller.tell(runtime, self._token_hash, self._since, hello.preview, self._begun)
        self.send(encoder.patch(last, told) if last else encoder.whole(told, once=hello.patch))
        self._begun, self._since, self._last = True, told.seq, told if hello.patch else None

    async def handle(self, message: LiveMessage) -> LiveAnswer:
        if isinstance(message, Ping):
            return Pong(type="pong")
        if (player := self._token_hash) is None:
            raise Refusal(ErrorCode.NO_TOKEN, "A spectator can only watch.")
        if isinstance(message, LiveChat):
            self.server.limiter.spend("chat", player)
            return LiveDone(type="done", seq=await self._runtime.execute(Say(player, message.text)))
        self.server.limiter.spend("moves", player)
        move = PlayMove(player, message.id, message.seq, message.actions, hold_bots=message.hold_bots)
        seq = await self._runtime.execute(move)
        return LiveDone(type="done", seq=seq, id=message.id)
