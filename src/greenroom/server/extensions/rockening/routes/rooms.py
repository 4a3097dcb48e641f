"""The stakes, decks and theme of a room's next game, before it has any table."""

import time
from dataclasses import replace

from fastapi import APIRouter
from sqlalchemy import Connection

from greenroom.server.api.dependencies import Server, Services
from greenroom.server.api.rooms.dependencies import Visitor
from greenroom.server.extensions.rockening import messages as m
from greenroom.server.extensions.rockening import options
from greenroom.server.extensions.rockening.collection import profiles
from greenroom.server.extensions.rockening.routes.themes import theme_at
from greenroom.server.extensions.rockening.table import decks, holds
from greenroom.server.rooms import storage
from greenroom.server.rooms.core import seating
from greenroom.server.rooms.core.state import Room
from greenroom.server.tables.hooks import LobbyContext

router = APIRouter(prefix="/api/rooms/{room_id}/rockening")

GAME = "rockening"


def _planned(connection: Connection, server: Services, room: Room) -> list[LobbyContext]:
    catalog, request = server.tables.catalog, seating.as_planned(room, now := time.time())
    game = catalog.prepared(GAME, None, storage.edition_of(connection, room, GAME)).game
    request = replace(request, game=GAME, people=request.people or [room.host])
    return [LobbyContext("", setup, game) for setup in seating.setups_for(room, catalog, request, str, now)]


@router.get("")
async def get_room_cards(visit: Visitor, server: Server) -> m.RoomCards:
    """For the people who are `playing`."""

    def job(connection: Connection) -> m.RoomCards:
        lobbies = _planned(connection, server, visit.runtime.room)
        checks = [(lobby.setup, decks.check_decks(connection, lobby)) for lobby in lobbies]
        mine = [
            deck
            for setup, check in checks
            for seat, deck in zip(setup.seats, check.seats, strict=True)
            if visit.person and seat.token_hash == visit.person
        ]
        key = profiles.find_key(connection, visit.person or "")
        return m.RoomCards(
            asked=tuple(it for setup, _ in checks if options.wants_keeps(setup) for it in setup.people),
            for_keeps=tuple(options.would_be_for_keeps(setup) for setup, _ in checks),
            blockers=tuple(dict.fromkeys(blocker for _, check in checks for blocker in check.blockers)),
            deck=mine[0] if mine else None,
            holds=holds.holds_of(connection, key.profile) if key and not key.replaced else (),
        )

    return await server.store.read(job)


@router.get("/theme")
async def get_room_theme(visit: Visitor, server: Server) -> m.TableTheme:
    room = visit.runtime.room
    hosting = visit.person == room.host
    return await server.store.read(lambda it: theme_at(it, _planned(it, server, room), hosting))
