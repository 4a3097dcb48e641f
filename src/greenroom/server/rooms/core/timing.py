"""All of a room's policy about time: who has come tonight, when a code lapses, and a host who is away."""

from collections.abc import Sequence
from dataclasses import replace

from greenroom.server.durations import HOUR
from greenroom.server.rooms.core.state import Member, Room
from greenroom.server.tables.core.parts.presence import Presence

NIGHT_ENDS = 6 * HOUR
"""Without a visit or a new game."""
CODE_LAPSES = 24 * HOUR
"""Without a member's visit."""
HOST_AWAY = 120.0
"""Longer than it takes a host to send the code from another app."""
HOST_OVERDUE = 48 * HOUR
"""In its place, in a room that plays by the day."""
HOST_LOST = 7 * 24 * HOUR
"""After which somebody who stands in as host has all of a host's powers."""
VISITS_APART = 600.0
"""A member who stays is written down as seen this often."""


def live_code(room: Room, now: float) -> str | None:
    return room.code if now - room.used_at < CODE_LAPSES else None


def is_expected(room: Room, member: Member, now: float) -> bool:
    """Whether the next game has a seat for them. A game by the day does not need them here tonight."""
    came = now - member.seen_at < (HOST_LOST if room.plan.clock == "daily" else NIGHT_ENDS)
    return came if member.playing is None else member.playing


def has_agreed(member: Member, now: float) -> bool | None:
    """Their answer to playing for keeps, which lapses with the night."""
    return member.for_keeps if now - member.seen_at < NIGHT_ENDS else None


def visited(room: Room, person: str, now: float) -> Room:
    """A member is here. It is the same room unless there is something to write down."""
    if (member := room.find(person)) is None:
        return room
    if person == room.real_host and room.acting_host:
        room = replace(room, acting_host=None).announcing(member, f"{member} is back, and is the host again")
    elif now - member.seen_at < VISITS_APART:
        return room
    if now - member.seen_at >= NIGHT_ENDS:
        member = replace(member, playing=None, for_keeps=None)
    return replace(room.with_member(replace(member, seen_at=now)), code=live_code(room, now), used_at=now)


def host_replacement(room: Room, presence: Presence, uptime: float) -> str | None:
    """Who should stand in for a host who has been away too long. Presence goes by the server's uptime."""
    if presence.away_for(room.host, uptime) < HOST_AWAY:
        return None
    here = (it.id for it in room.members if not it.bot and presence.is_connected(it.id, uptime))
    return next((person for person in here if person != room.host), None)


def is_due_back(room: Room, by_the_day: bool, now: float) -> bool:
    """Whether the host's closed page is no absence, as the room plays, or is about to play, by the day."""
    return (by_the_day or room.plan.clock == "daily") and now - room.member(room.host).seen_at < HOST_OVERDUE


def is_lost(member: Member, now: float) -> bool:
    return now - member.seen_at >= HOST_LOST


def night_began(starts: Sequence[float], now: float) -> float:
    """The start of tonight's first game, from the room's starts, the latest first."""
    for start in starts:
        if now - start >= NIGHT_ENDS:
            break
        now = start
    return now
