"""The games of a room or a person, and a room's standings. They are read from the index of seats."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, Connection, case, func, select, update

from greenroom.server.rooms.core import timing
from greenroom.store.schema import seats, tables

TableStatus: TypeAlias = Literal["lobby", "playing", "over", "deleted"]

PAGE = 20
MOST_UNFINISHED = 100
_MOST_IN_A_NIGHT = 500


class Score(NamedTuple):
    played: int = 0
    wins: int = 0


@dataclass(frozen=True, slots=True)
class SeatRow:
    seat: int
    name: str
    holder: str | None
    counts_for: str | None
    won: bool | None


@dataclass(frozen=True, slots=True)
class TableRow:
    id: str
    game: str
    status: TableStatus
    created_at: float
    room: str | None
    seats: list[SeatRow]


def of_room(room_id: str) -> ColumnElement[bool]:
    return tables.c.room == room_id


def of_person(holders: Sequence[str]) -> ColumnElement[bool]:
    theirs = select(seats.c.table_id).where(seats.c.holder.in_(holders))
    return tables.c.id.in_(theirs) & (tables.c.status != "deleted")


def games(
    connection: Connection, where: ColumnElement[bool], most: int | None, skip: int = 0
) -> list[TableRow]:
    """The newest first."""
    newest = select(tables).where(where).order_by(tables.c.created_at.desc(), tables.c.id)
    newest = newest.limit(most).offset(skip)
    sitting: defaultdict[str, list[SeatRow]] = defaultdict(list)
    chosen = seats.c.table_id.in_(newest.with_only_columns(tables.c.id))
    for row in connection.execute(select(seats).where(chosen).order_by(seats.c.seat)):
        sitting[row.table_id].append(SeatRow(row.seat, row.name, row.holder, row.counts_for, row.won))
    return [
        TableRow(row.id, row.game, row.status, row.created_at, row.room, sitting[row.id])
        for row in connection.execute(newest)
    ]


def unfinished(connection: Connection, where: ColumnElement[bool]) -> list[TableRow]:
    return games(connection, where & tables.c.status.in_(("lobby", "playing")), MOST_UNFINISHED)


def finished(connection: Connection, where: ColumnElement[bool], skip: int = 0) -> list[TableRow]:
    return games(connection, where & tables.c.status.in_(("over", "deleted")), PAGE, skip)


def night_began(connection: Connection, room_id: str, now: float) -> float:
    starts = select(tables.c.created_at).where(of_room(room_id)).order_by(tables.c.created_at.desc())
    return timing.night_began(connection.scalars(starts.limit(_MOST_IN_A_NIGHT)).all(), now)


def standings(connection: Connection, room_id: str, since: float = 0.0) -> dict[str, Score]:
    """A game counts for whoever held the seat at its end. An abandoned one counts for nobody."""
    counted = (
        select(seats.c.counts_for, func.count(), func.sum(case((seats.c.won, 1), else_=0)))
        .join(tables, tables.c.id == seats.c.table_id)
        .where(of_room(room_id), tables.c.created_at >= since, seats.c.won.is_not(None))
        .group_by(seats.c.counts_for)
    )
    return {person: Score(played, wins) for person, played, wins in connection.execute(counted) if person}


def move_standings(connection: Connection, room_id: str, old: str, new: str) -> None:
    """A game in which both sat keeps only the new self's result, or it would count twice."""
    in_room = seats.c.table_id.in_(select(tables.c.id).where(of_room(room_id)))
    other = seats.alias()
    sat_too = seats.c.table_id.in_(select(other.c.table_id).where(other.c.counts_for == new))
    connection.execute(
        update(seats).where(in_room, seats.c.counts_for == old, ~sat_too).values(counts_for=new)
    )
