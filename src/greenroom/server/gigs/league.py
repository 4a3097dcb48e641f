"""A room's league table for one gig: the first tries of its people, the best first."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select

from greenroom.kernel.parts import Data
from greenroom.kernel.seats import places_by
from greenroom.server.gigs.tries import GigResult, result_in
from greenroom.server.rooms.core.state import Member, Room
from greenroom.server.tables.core.setup import Badge
from greenroom.store.schema.gigs import gig_tries


@dataclass(frozen=True, slots=True)
class LeagueRow(Data):
    """It has no table's id, which would show the deal to somebody who has yet to play."""

    rank: int | None
    """Equal results share one. It is null unless the game was finished."""
    name: str
    badge: Badge
    you: bool
    result: GigResult


@dataclass(frozen=True, slots=True)
class League(Data):
    room: str
    name: str
    rows: list[LeagueRow]
    """Nobody is listed for not having played."""


def _members(room: Room) -> dict[str, Member]:
    """Somebody who lost their key, and was given their place back, keeps the try that they made before."""
    members = {it.id: it for it in room.members}
    return members | {old: members[new] for old, new in room.moved.items() if new in members}


def games_played(connection: Connection, rooms: Sequence[Room], day: str) -> list[str]:
    people = {person for room in rooms for person in _members(room)}
    games = select(gig_tries.c.game).filter_by(day=day).where(gig_tries.c.person.in_(people))
    return sorted(connection.scalars(games.distinct()))


def league_of(connection: Connection, room: Room, game: str, day: str, asker: str) -> League:
    members = _members(room)
    firsts = select(gig_tries).filter_by(game=game, day=day, number=1).where(gig_tries.c.person.in_(members))
    results: dict[str, GigResult] = {}
    for row in connection.execute(firsts.order_by(gig_tries.c.began_at)):
        results.setdefault(members[row.person].id, result_in(row))
    finished = {person: (-it.place, it.score) for person, it in results.items() if it.place}
    ranks = dict(zip(finished, places_by(list(finished.values())), strict=True))
    rows = [
        LeagueRow(ranks.get(person), members[person].name, members[person].badge, person == asker, result)
        for person, result in results.items()
    ]
    rows.sort(key=lambda row: (row.rank is None, row.rank, row.result.status == "abandoned"))
    return League(room.id, room.title, rows)
