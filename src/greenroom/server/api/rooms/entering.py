"""Making a room, and getting into one by its code."""

import time
from dataclasses import replace

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from greenroom.server import tokens
from greenroom.server.api.dependencies import Address, Server, check_passphrase
from greenroom.server.api.messages.answers import PageLink
from greenroom.server.api.rooms import messages as m
from greenroom.server.api.rooms.dependencies import KeyHash, Visitor, WritingKey, count_write
from greenroom.server.api.rooms.state import room_state
from greenroom.server.api.routes.invitations import link_to, page_url
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.rooms import codes, people, storage
from greenroom.server.rooms.core import membership
from greenroom.server.rooms.core.names import normalised
from greenroom.server.rooms.core.state import Room

router = APIRouter(prefix="/api/rooms")


@router.post("")
async def create_room(
    body: m.NewRoom, request: Request, key: WritingKey, server: Server, address: Address
) -> m.RoomMade:
    """The caller is its host."""
    server.limiter.spend("tables", address)  # first, so that it limits guesses at the passphrase too
    check_passphrase(body.passphrase, server.settings.passphrase)
    name, game = normalised(body.name), next(iter(server.tables.catalog.kinds))

    def job(connection: Connection) -> Room:
        host, now = server.people.find_or_create(connection, key), time.time()
        people.change(connection, host.id, name=name)
        return storage.add(
            connection, membership.new_room(tokens.unguessable(), host.id, name, game, now), now
        )

    room = await server.rooms.commit(job)
    return m.RoomMade(room.id, room.code or "", f"{page_url(request, server)}{room.code}")


@router.post("/join")
async def join_room(body: m.JoinRoom, key: KeyHash, server: Server, address: Address) -> m.RoomEntry:
    name = normalised(body.name)

    def job(connection: Connection) -> Room:
        room = storage.lock_by_code(connection, codes.as_typed(body.code), now := time.time())
        person = server.people.find_or_create(connection, key)
        if room.find(person.id) is None:
            people.change(connection, person.id, name=name)
        return storage.save(connection, room, membership.join(room, person.id, name, now, body.bot), now)

    with server.limiter.guess(address):
        await count_write(server, key, address, codes.as_typed(body.code))
        return m.RoomEntry((await server.rooms.commit(job)).id)


@router.post("/watch")
async def watch_room(body: m.RoomCode, key: KeyHash, server: Server, address: Address) -> m.RoomEntry:
    """For a TV, with a new key of its own. That key can then read the room and watch its tables."""

    def job(connection: Connection) -> Room:
        room = storage.lock_by_code(connection, codes.as_typed(body.code), now := time.time())
        return storage.save(connection, room, replace(membership.add_screen(room, key), used_at=now), now)

    with server.limiter.guess(address):
        server.limiter.spend("joins", address, place=codes.as_typed(body.code))
        return m.RoomEntry((await server.rooms.commit(job)).id)


@router.get("/{room_id}/link")
async def room_link(visit: Visitor, request: Request, server: Server) -> PageLink:
    """The link that joins by the room's code."""
    if (code := (await room_state(server, visit)).code) is None:
        raise Refusal(ErrorCode.SECRET, "This TV does not have the room's new code. The host can show it.")
    return link_to(code, request, server)
