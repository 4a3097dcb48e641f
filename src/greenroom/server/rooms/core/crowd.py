"""The chat, and what those who watch a game can do. None of it changes a result."""

from dataclasses import replace

from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.rooms.core.state import Cheer, CheerKind, Line, Room

KEPT = 12
"""The latest cheers, and the latest tables' favourites."""


def say(room: Room, person: str, text: str) -> Room:
    member = room.caller(person)
    _check_unmuted(room, person)
    return replace(room, news=(*room.news, Line(person, member.name, text, said=True)))


def cheer(room: Room, person: str, table: str, seat: int, kind: CheerKind) -> Room:
    room.caller(person)
    _check_unmuted(room, person)
    number = room.cheers[-1].number + 1 if room.cheers else 1
    return replace(room, cheers=(*room.cheers, Cheer(number, table, seat, person, kind))[-KEPT:])


def favour(room: Room, person: str, table: str, seat: int) -> Room:
    room.caller(person)
    others = [(other, picks) for other, picks in room.favourites.items() if other != table]
    picks = {**room.favourites.get(table, {}), person: seat}
    return replace(room, favourites=dict([*others, (table, picks)][-KEPT:]))


def _check_unmuted(room: Room, person: str) -> None:
    if room.muted and person != room.host:
        raise Refusal(ErrorCode.MUTED, "The host has muted the chat.")
