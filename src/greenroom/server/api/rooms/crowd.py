"""A room's chat, and the cheers of those who watch."""

from fastapi import APIRouter

from greenroom.server.api.dependencies import RequestedTable, Server
from greenroom.server.api.messages.answers import Done
from greenroom.server.api.messages.requests import Chat
from greenroom.server.api.rooms import messages as m
from greenroom.server.api.rooms.dependencies import Member
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.rooms.core import crowd
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.state import Table, hushed

router = APIRouter(prefix="/api/rooms/{room_id}")


@router.post("/chat")
async def room_chat(room_id: str, body: Chat, me: Member, server: Server) -> Done:
    server.limiter.spend("chat", me)
    room = await server.rooms.change(room_id, lambda it: crowd.say(it, me, body.text))
    for game in (await (await server.rooms.get(room_id)).records()).games:
        if (runtime := server.tables.in_memory(game.id)) is None:
            continue
        runtime.table = hushed(runtime.table)
        # Somebody who is talking is not idle.
        if (seat := runtime.table.setup.seat_of(me)) is not None:
            runtime.table = timing.drafted(runtime.table, seat, runtime.now())
    return Done(room.seq)


def _check_watching(table: Table, room_id: str, me: str, seat: int) -> None:
    if table.setup.room is None or table.setup.room.id != room_id:
        raise Refusal(ErrorCode.NO_SUCH_TABLE, "This room has no such table.")
    table.running_match()
    table.setup.seat(seat)
    if table.setup.seat_of(me) is not None:
        raise Refusal(ErrorCode.NOT_YOUR_SEAT, "That is for those who are watching, and you are playing.")


@router.post("/games/{table_id}/cheers")
async def cheer(room_id: str, body: m.NewCheer, me: Member, runtime: RequestedTable, server: Server) -> Done:
    server.limiter.spend("chat", me)
    _check_watching(runtime.table, room_id, me, body.seat)
    room = await server.rooms.change(
        room_id, lambda it: crowd.cheer(it, me, runtime.id, body.seat, body.kind)
    )
    return Done(room.seq)


@router.put("/games/{table_id}/favourite")
async def pick_favourite(
    room_id: str, body: m.Favourite, me: Member, runtime: RequestedTable, server: Server
) -> Done:
    """It is shown once the game is over, and changes no result."""
    _check_watching(runtime.table, room_id, me, body.seat)
    return Done(
        (await server.rooms.change(room_id, lambda it: crowd.favour(it, me, runtime.id, body.seat))).seq
    )
