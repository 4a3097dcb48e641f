"""A room with no server. A person's name in lower case serves as their id, and time starts at 0."""

from dataclasses import replace

from greenroom.server.rooms.core import membership

MINUTE, HOUR, DAY = 60, 3600, 86_400


def room_of(*people, game="bebop"):
    """The first is its host."""
    room = membership.new_room("room", people[0], people[0].title(), game, 0)
    for person in people[1:]:
        room = membership.join(room, person, person.title(), 0)
    return stored(room)


def stored(room):
    """As it comes back from the database: with a code, and with its news told."""
    return replace(room, code=room.code or "BCDFHM", news=())


def plain(text):
    return text.replace("\u2068", "").replace("\u2069", "")


def news(room):
    return [plain(line.text) for line in room.news]


def ids(room):
    return [member.id for member in room.members]
