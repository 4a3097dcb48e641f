"""Coming into a room and going out of it. Each function gives a new `Room`."""

from dataclasses import replace

from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.rooms.core import timing
from greenroom.server.rooms.core.names import told_apart
from greenroom.server.rooms.core.state import Member, Plan, Room, Screen
from greenroom.server.tables.core.setup import BADGES, Badge

MOST_MEMBERS = 48
MOST_SCREENS = 8


def new_room(room_id: str, host: str, name: str, game: str, now: float) -> Room:
    empty = Room(id=room_id, members=(), real_host=host, used_at=now, plan=Plan(game))
    return replace(join(empty, host, name, now), news=())


def join(room: Room, person: str, name: str, now: float, bot: bool = False) -> Room:
    """A member who types the code again is simply back."""
    if room.find(person):
        return timing.visited(room, person, now)
    _check_door(room)
    if len(room.members) >= MOST_MEMBERS:
        raise Refusal(ErrorCode.ROOM_FULL, f"A room holds {MOST_MEMBERS} people. Ask the host to make space.")
    badge = min(BADGES, key=[member.badge for member in room.members].count)
    member = Member(person, told_apart(name, (it.name for it in room.members)), badge, now, bot=bot)
    moved = {old: new for old, new in room.moved.items() if old != person}
    joined = replace(room, members=(*room.members, member), used_at=now, moved=moved)
    return joined.announcing(member, f"{member} joined")


def add_screen(room: Room, key_hash: str) -> Room:
    if room.screen(key_hash):
        return _with_screen(room, key_hash[:12], shown=True)
    _check_door(room)
    if len(room.screens) >= MOST_SCREENS:
        raise Refusal(ErrorCode.ROOM_FULL, f"A room has {MOST_SCREENS} TVs at most. The host can remove one.")
    added = replace(room, screens=(*room.screens, Screen(key_hash)))
    return added.announcing(room.member(room.host), "A TV joined")


def show_code_on(room: Room, by: str, screen: str) -> Room:
    room.check_host(by)
    return _with_screen(room, screen, shown=True)


def remove_screen(room: Room, by: str, screen: str) -> Room:
    host, rest = room.check_host(by), tuple(it for it in room.screens if it.id != screen)
    if rest == room.screens:
        return room
    return _with_new_code(replace(room, screens=rest)).announcing(host, f"{host} removed a TV")


def leave(room: Room, person: str) -> Room:
    member = room.caller(person)
    return _without(room.announcing(member, f"{member} left the room"), member)


def remove(room: Room, by: str, person: str, now: float) -> Room:
    if person == by:
        return leave(room, person)
    host, member = room.check_host(by), _in_the_hosts_power(room, person, now)
    return _with_new_code(_without(room.announcing(member, f"{host} removed {member}"), member))


def move(room: Room, by: str, old: str, new: str, now: float) -> Room:
    """For somebody who lost their key and has joined again. It never makes anybody host."""
    host, was, is_now = room.check_host(by), _in_the_hosts_power(room, old, now), room.member(new)
    if by in (old, new) or old == new or new == room.real_host:
        raise Refusal(ErrorCode.BAD_REQUEST, "Choose two different people, and neither of them the host.")
    note = f"{host} gave {was}’s place to {is_now}, who is {was} on a new device"
    moved = {earlier: new if to == old else to for earlier, to in room.moved.items()} | {old: new}
    room = replace(_without(room.announcing(was, note), was), moved=moved)
    return room.with_member(replace(is_now, name=was.name, badge=was.badge))


def hand_over(room: Room, by: str, person: str) -> Room:
    host, member = room.check_host(by), room.member(person)
    if person == by:
        return room
    if member.bot:
        raise Refusal(ErrorCode.BAD_REQUEST, f"{member} is a bot, and could not start a game.")
    if room.acting_host and person != room.real_host:
        return stand_in(room, person)
    handed = replace(room, real_host=person, acting_host=None)
    return handed.announcing(member, f"{host} made {member} the host")


def stand_in(room: Room, person: str) -> Room:
    if person == room.host or (member := room.find(person)) is None:
        return room
    if person == room.real_host:
        return replace(room, acting_host=None)
    note = f"{member} is the host until {room.member(room.real_host)} is back"
    return replace(room, acting_host=person).announcing(member, note)


def restyle(room: Room, person: str, name: str | None, badge: Badge | None) -> Room:
    member = room.caller(person)
    others = [it for it in room.members if it.id != person]
    changed = replace(
        member,
        name=member.name if name is None else told_apart(name, (it.name for it in others)),
        badge=badge or member.badge,
    )
    room = room.with_member(changed)
    return room if changed.name == member.name else room.announcing(member, f"{member} is now {changed}")


def _check_door(room: Room) -> None:
    if not room.door_open:
        raise Refusal(ErrorCode.DOOR_CLOSED, "The host has closed the door. Ask them to open it.")


def _in_the_hosts_power(room: Room, person: str, now: float) -> Member:
    member = room.member(person)
    if room.acting_host and person == room.real_host and not timing.is_lost(member, now):
        raise Refusal(
            ErrorCode.NOT_HOST, f"You are only standing in for {member}, unless they stay away a week."
        )
    return member


def _without(room: Room, member: Member) -> Room:
    rest = tuple(it for it in room.members if it.id != member.id)
    acting = None if room.acting_host == member.id else room.acting_host
    room = replace(room, members=rest, acting_host=acting)
    if member.id != room.real_host:
        return room
    if not rest:
        return replace(room, door_open=False, screens=(), name="", voice_url="")
    heir = room.find(acting) or max(rest, key=lambda it: (not it.bot, it.seen_at))
    return replace(room, real_host=heir.id, acting_host=None).announcing(heir, f"{heir} is the host now")


def _with_new_code(room: Room) -> Room:
    return replace(room, code=None, screens=tuple(replace(it, shows_code=False) for it in room.screens))


def _with_screen(room: Room, screen: str, shown: bool) -> Room:
    screens = tuple(replace(it, shows_code=shown) if it.id == screen else it for it in room.screens)
    return replace(room, screens=screens)
