"""The people and TVs in a room."""

import time

from fastapi import APIRouter
from sqlalchemy import Connection

from greenroom.server.api.dependencies import Server
from greenroom.server.api.messages.answers import Done
from greenroom.server.api.rooms import messages as m
from greenroom.server.api.rooms.dependencies import Member, Visitor
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.rooms import history, people
from greenroom.server.rooms.core import membership, settings
from greenroom.server.rooms.core.names import normalised
from greenroom.server.rooms.core.state import Room

router = APIRouter(prefix="/api/rooms/{room_id}")


@router.patch("/people/{person}")
async def change_member(room_id: str, person: str, body: m.MemberChange, me: Member, server: Server) -> Done:
    """For that person. The host may also say who is `playing`."""
    name = body.name and normalised(body.name)
    if person != me and (name or body.badge):
        raise Refusal(ErrorCode.NOT_YOUR_SEAT, "That is for them to choose.")
    if name:
        server.limiter.spend("chat", me)  # it is announced there

    def job(connection: Connection, room: Room) -> Room:
        if name:
            people.change(connection, me, name=name)
        room = membership.restyle(room, me, name, body.badge)
        return settings.answer(room, me, person, body.playing, body.for_keeps)

    return Done((await server.rooms.write(room_id, job)).seq)


@router.delete("/people/{person}")
async def remove_member(room_id: str, person: str, me: Member, server: Server) -> Done:
    """The host removes somebody, and the code changes. Anybody may leave. Bots take their seats."""
    room = await server.rooms.change(room_id, lambda it: membership.remove(it, me, person, time.time()))
    return Done(room.seq)


@router.put("/people/{person}/successor")
async def move_member(person: str, body: m.SomePerson, visit: Visitor, me: Member, server: Server) -> Done:
    """The host moves this room's standings and seats from somebody who lost their key to their new self."""

    def job(connection: Connection, room: Room) -> Room:
        moved = membership.move(room, me, person, body.person, time.time())
        if person in visit.runtime.here:
            raise Refusal(ErrorCode.PRESENT, f"{room.member(person)} is here, so has not lost their key.")
        history.move_standings(connection, room.id, person, body.person)
        return moved

    return Done((await server.rooms.write(visit.runtime.room.id, job)).seq)


@router.put("/host")
async def make_host(room_id: str, body: m.SomePerson, me: Member, server: Server) -> Done:
    return Done(
        (await server.rooms.change(room_id, lambda it: membership.hand_over(it, me, body.person))).seq
    )


@router.put("/screens/{screen}/code")
async def show_code_on_screen(room_id: str, screen: str, me: Member, server: Server) -> Done:
    return Done((await server.rooms.change(room_id, lambda it: membership.show_code_on(it, me, screen))).seq)


@router.delete("/screens/{screen}")
async def remove_screen(room_id: str, screen: str, me: Member, server: Server) -> Done:
    return Done((await server.rooms.change(room_id, lambda it: membership.remove_screen(it, me, screen))).seq)
