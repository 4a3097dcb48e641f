"""Seating a room for a game: at as few tables as hold everybody, evenly, with bots to fill."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.rooms.core import timing
from greenroom.server.rooms.core.settings import options_for, player_counts
from greenroom.server.rooms.core.state import Member, Room
from greenroom.server.tables.core import lobby
from greenroom.server.tables.core.commands import FollowRoom
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.setup import BADGES, DEFAULT_LEVEL, HUMAN, RoomTie, Seat, Setup


@dataclass(frozen=True, slots=True)
class GameRequest:
    game: str
    people: Sequence[str] | None = None
    options: Mapping[str, Any] | None = None
    bots: Sequence[str] | str | int | None = None
    """Each one's level, the level of those that fill a table, or how many."""


class Group(NamedTuple):
    people: list[Member]
    bots: list[str]


def as_planned(room: Room, now: float) -> GameRequest:
    return GameRequest(room.plan.game, [it.id for it in room.members if timing.is_expected(room, it, now)])


def split(people: Sequence[Member], bots: Sequence[str], filler: str, sizes: Sequence[int]) -> list[Group]:
    """Neighbours in the order sit together. Each bot joins the smallest table."""
    if not people:
        raise Refusal(ErrorCode.BAD_REQUEST, "A game needs somebody to play it.")
    tables = -(-len(people) // sizes[-1])
    if len(bots) > (spare := tables * sizes[-1] - len(people)):
        raise Refusal(ErrorCode.TOO_MANY, f"There are seats for {spare} of those {len(bots)} bots.")
    cuts = [-(-len(people) * table // tables) for table in range(tables + 1)]
    groups = [Group(list(people[cuts[table] : cuts[table + 1]]), []) for table in range(tables)]
    for bot in bots:
        min(groups, key=lambda group: len(group.people) + len(group.bots)).bots.append(bot)
    for group in groups:
        while len(group.people) + len(group.bots) not in sizes:
            group.bots.append(filler)
    return groups


def groups_for(room: Room, catalog: Catalog, request: GameRequest) -> list[Group]:
    sizes, planned = player_counts(catalog, room.plan, request.game), request.game == room.plan.game
    people = room.members if request.people is None else [room.member(person) for person in request.people]
    if len(set(people)) < len(people):
        raise Refusal(ErrorCode.BAD_REQUEST, "Somebody is in the list of people twice.")
    level, bots = room.plan.level if planned else DEFAULT_LEVEL, request.bots
    if isinstance(bots, str):
        level, bots = lobby.checked_level(catalog.game(request.game), bots), None
    if bots is None:
        # People may have come since the host asked for bots, and they go first.
        bots = min(room.plan.bots if planned else 0, -len(people) % sizes[-1])
    bots = [level] * bots if isinstance(bots, int) else bots
    return split(people, bots, bots[0] if bots else level, sizes)


def characters_for(room: Room, group: Group) -> list[str]:
    return lobby.free_characters((it.name for it in group.people), room.plan.characters)[: len(group.bots)]


def setups_for(
    room: Room, catalog: Catalog, request: GameRequest, secret: Callable[[], str], now: float
) -> list[Setup]:
    game, plan = catalog.game(request.game), room.plan
    options, setups = options_for(catalog, plan, request.game, request.options), []
    for group in groups_for(room, catalog, request):
        people, bots = group
        agreed = tuple(member.id for member in people if timing.has_agreed(member, now))
        setup = Setup(
            game=request.game,
            invite=secret(),
            salt=secret(),
            seats=_seats(people),
            host=room.host,
            options=options,
            pace=plan.pace,
            clock=plan.clock,
            hints=plan.hints,
            muted=room.muted,
            voice_url=room.voice_url,
            room=RoomTie(room.id, room.seq, room.member(room.host).name, room.real_host, agreed),
        )
        for level, character in zip(bots, characters_for(room, group), strict=True):
            setup = lobby.with_new_seat(game, setup, lobby.checked_level(game, level), character)
        setups.append(setup)
    return setups


def started(room: Room, catalog: Catalog, setups: Sequence[Setup], now: float) -> Room:
    """A yes to playing for keeps holds for one game."""
    seated = {person for setup in setups for person in setup.token_hashes}
    members = tuple(
        replace(it, playing=None, for_keeps=None) if it.id in seated else it for it in room.members
    )
    host, title = room.member(room.host), catalog.kinds[setups[0].game].title
    where = f" at {len(setups)} tables" if len(setups) > 1 else ""
    return replace(room, members=members, used_at=now).announcing(host, f"{host} started {title}{where}")


def as_the_room_is(room: Room) -> FollowRoom:
    host = room.find(room.host)
    names = {member.id: member.name for member in room.members}
    tie = RoomTie(room.id, room.seq, host.name if host else "", room.real_host)
    return FollowRoom(tie, room.host, names, room.moved, room.muted, room.voice_url)


def _seats(people: Sequence[Member]) -> tuple[Seat, ...]:
    """In a large room two people may have one badge. At a table, the later one borrows another."""
    wanted = [member.badge for member in people]
    spare = (badge for badge in BADGES if badge not in wanted)
    badges = [next(spare) if badge in wanted[:place] else badge for place, badge in enumerate(wanted)]
    return tuple(
        Seat(HUMAN, badge, it.name, it.id, it.id, bot=it.bot)
        for it, badge in zip(people, badges, strict=True)
    )
