"""A room's state, its settings and its games."""

import time
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request
from sqlalchemy import Connection

from greenroom.kernel.editions.files import MAX_BYTES
from greenroom.server.api.dependencies import Address, Server, Services, kept_edition, read_body
from greenroom.server.api.messages.answers import Done, EditionUploaded
from greenroom.server.api.openapi import file_body
from greenroom.server.api.rooms import messages as m
from greenroom.server.api.rooms.dependencies import Member, Visitor
from greenroom.server.api.rooms.state import room_game, room_state
from greenroom.server.rooms import history, storage
from greenroom.server.rooms.core import seating, settings
from greenroom.server.rooms.core.names import normalised
from greenroom.server.rooms.core.state import Room
from greenroom.server.tables.core.editions.text import TableEdition

router = APIRouter(prefix="/api/rooms/{room_id}")


@router.get("")
async def get_room(visit: Visitor, server: Server) -> m.RoomState:
    if server.store.shared:  # the caller's last call may have gone to another server
        visit.runtime.forget_records()
    return await room_state(server, visit)


@router.patch("")
async def change_room(room_id: str, body: m.RoomSettings, me: Member, server: Server) -> Done:
    """For the host."""
    wanted = settings.RoomChange(**{**dict(body), "name": body.name and normalised(body.name)})
    change = partial(settings.change, catalog=server.tables.catalog, by=me, wanted=wanted)
    return Done((await server.rooms.change(room_id, change)).seq)


@router.put("/edition", openapi_extra=file_body())
async def upload_room_edition(
    request: Request, visit: Visitor, me: Member, server: Server, address: Address
) -> EditionUploaded:
    """The body is an edition file for the next game."""
    room = visit.runtime.room
    room.check_host(me)
    raw, kind = await read_body(request, MAX_BYTES), server.tables.catalog.kinds[room.plan.game]
    edition, encoding = await server.uploads.read_edition(raw, kind.name, kind.latest, address)
    return EditionUploaded(await _choose_edition(server, room.id, me, edition), encoding)


@router.put("/edition/{edition_id}")
async def choose_room_edition(
    edition_id: str, visit: Visitor, me: Member, server: Server, address: Address
) -> Done:
    """A kept edition of the next game. The room has its own copy, and plays it until another is chosen."""
    (room := visit.runtime.room).check_host(me)
    return Done(await _choose_edition(server, room.id, me, await kept_edition(server, edition_id, address)))


async def _choose_edition(server: Services, room_id: str, me: str, edition: TableEdition) -> int:
    game, outline = edition.kind.name, edition.outline

    def job(connection: Connection, locked: Room) -> Room:
        storage.keep_edition(connection, room_id, game, edition.text)
        return settings.choose_edition(locked, me, game, outline)

    return (await server.rooms.write(room_id, job)).seq


@router.delete("/edition")
async def use_standard_room_edition(room_id: str, me: Member, server: Server) -> Done:
    room = await server.rooms.change(room_id, lambda it: settings.choose_edition(it, me, it.plan.game, None))
    return Done(room.seq)


@router.post("/games")
async def start_games(
    body: m.NewGame, visit: Visitor, me: Member, server: Server, address: Address
) -> m.GamesStarted:
    """For the host. Whatever the body leaves out is as the room's `next` game has it, but for the people."""
    room, request = visit.runtime.room, seating.GameRequest(body.game, body.people, body.options, body.bots)
    room.check_host(me)
    server.limiter.spend("tables", address, len(seating.groups_for(room, server.tables.catalog, request)))
    return m.GamesStarted(await server.rooms.start(room.id, me, request, body.once))


@router.get("/games")
async def list_room_games(
    visit: Visitor, server: Server, skip: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> list[m.RoomGame]:
    """Twenty finished games, the newest first."""
    room = visit.runtime.room

    def job(connection: Connection) -> list[m.RoomGame]:
        began = history.night_began(connection, room.id, time.time())
        found = history.finished(connection, history.of_room(room.id), skip)
        return [room_game(room, game, visit.person, began) for game in found]

    return await server.store.read(job)
