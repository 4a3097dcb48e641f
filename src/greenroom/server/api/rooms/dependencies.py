"""Who is calling a room."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import Depends

from greenroom.server import tokens
from greenroom.server.api.dependencies import Address, Server, Services, Token
from greenroom.server.rooms.people import checked_key
from greenroom.server.rooms.runtime import RoomRuntime


async def _key_hash(token: Token) -> str:
    return checked_key(token)


KeyHash: TypeAlias = Annotated[str, Depends(_key_hash)]
"""Of something that is fit to be a person's key."""


async def count_write(server: Services, key_hash: str, address: str, place: str = "") -> None:
    if await server.people.find(key_hash) is None:
        server.limiter.spend("joins", address, place=place)
    server.limiter.spend("moves", key_hash)


async def _new_or_known(key_hash: KeyHash, server: Server, address: Address) -> str:
    await count_write(server, key_hash, address)
    return key_hash


WritingKey: TypeAlias = Annotated[str, Depends(_new_or_known)]
"""The same, for a call that makes a person of a new key."""


@dataclass(frozen=True, slots=True)
class Visit:
    runtime: RoomRuntime
    person: str | None
    """None for a TV."""
    key_hash: str


async def admit(server: Services, room_id: str, token: str | None) -> Visit:
    """A member or one of the room's TVs."""
    key_hash = tokens.hashed(token) if token else checked_key(token)
    person, runtime = await server.people.find(key_hash), await server.rooms.get(room_id)
    if runtime.room.find(person.id if person else None) is None and runtime.room.screen(key_hash):
        return Visit(runtime, None, key_hash)
    return Visit(runtime, runtime.room.caller(person.id if person else None).id, key_hash)


async def _visit(room_id: str, token: Token, server: Server) -> Visit:
    visit = await admit(server, room_id, token)
    if visit.person:
        await server.rooms.seen(visit.runtime, visit.person)
    return visit


Visitor: TypeAlias = Annotated[Visit, Depends(_visit)]


async def _member(visit: Visitor, server: Server) -> str:
    member = visit.runtime.room.caller(visit.person)
    server.limiter.spend("moves", member.id)
    return member.id


Member: TypeAlias = Annotated[str, Depends(_member)]
"""The id of a member who is about to change something."""
