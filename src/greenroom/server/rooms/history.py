"""The games of a room or a person, and a room's standings. They are read from the index of seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple, TypeAlias, get_args

from sqlalchemy import ColumnElement, Connection, Executable, bindparam, case, func, select, update

from greenroom.server.rooms.core import timing
from greenroom.store.schema import seats, tables

TableStatus: TypeAlias = Literal["lobby", "playing", "over", "deleted"]

PAGE = 20
MOST_UNFINISHED = 100
_MOST_IN_A_NIGHT = 500

_IN_ROOM = tables.c.room == bindparam("room")
_THEIRS = select(seats.c.table_id).where(seats.c.holder.in_(bindparam("holders")))
_SAT_AT = tables.c.id.in_(_THEIRS) & (tables.c.status != "deleted")
_STARTS = (
    select(tables.c.created_at).where(_IN_ROOM).order_by(tables.c.created_at.desc()).limit(_MOST_IN_A_NIGHT)
)
_STANDINGS = (
    select(seats.c.counts_for, func.count(), func.sum(case((seats.c.won, 1), else_=0)))
    .join(tables, tables.c.id == seats.c.table_id)
    .where(_IN_ROOM, tables.c.created_at >= bindparam("since"), seats.c.won.is_not(None))
    .group_by(seats.c.counts_for)
)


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


class Whose(NamedTuple):
    """Which games are meant. The statements are made once, as making one takes longer than running it."""

    condition: ColumnElement[bool]
    values: dict[str, object]


def of_room(room_id: str) -> Whose:
    return Whose(_IN_ROOM, {"room": room_id})


def of_person(holders: Sequence[str]) -> Whose:
    return Whose(_SAT_AT, {"holders": holders})


def games(
    connection: Connection,
    where: Whose,
    most: int | None,
    skip: int = 0,
    statuses: tuple[TableStatus, ...] = get_args(TableStatus),
) -> list[TableRow]:
    """The newest first."""
    found: dict[str, TableRow] = {}
    for row in connection.execute(_newest(where.condition, statuses, most), where.values | {"skip": skip}):
        game = found.setdefault(row.id, TableRow(row.id, row.game, row.status, row.created_at, row.room, []))
        if row.seat is not None:
            game.seats.append(SeatRow(row.seat, row.name, row.holder, row.counts_for, row.won))
    return list(found.values())


@cache
def _newest(
    condition: ColumnElement[bool], statuses: tuple[TableStatus, ...], most: int | None
) -> Executable:
    chosen = select(tables).where(condition, tables.c.status.in_(statuses))
    page = chosen.order_by(tables.c.created_at.desc(), tables.c.id).limit(most).offset(bindparam("skip"))
    newest = page.subquery()
    with_seats = select(newest, seats).outerjoin_from(newest, seats, seats.c.table_id == newest.c.id)
    return with_seats.order_by(newest.c.created_at.desc(), newest.c.id, seats.c.seat)


def unfinished(connection: Connection, where: Whose) -> list[TableRow]:
    return games(connection, where, MOST_UNFINISHED, 0, ("lobby", "playing"))


def finished(connection: Connection, where: Whose, skip: int = 0) -> list[TableRow]:
    return games(connection, where, PAGE, skip, ("over", "deleted"))


def night_began(connection: Connection, room_id: str, now: float) -> float:
    return timing.night_began(connection.scalars(_STARTS, {"room": room_id}).all(), now)


def standings(connection: Connection, room_id: str, since: float = 0.0) -> dict[str, Score]:
    """A game counts for whoever held the seat at its end. An abandoned one counts for nobody."""
    counted = connection.execute(_STANDINGS, {"room": room_id, "since": since})
    return {person: Score(played, wins) for person, played, wins in counted if person}


def move_standings(connection: Connection, room_id: str, old: str, new: str) -> None:
    """A game in which both sat keeps only the new self's result, or it would count twice."""
    in_room = seats.c.table_id.in_(select(tables.c.id).filter_by(room=room_id))
    other = seats.alias()
    sat_too = seats.c.table_id.in_(select(other.c.table_id).where(other.c.counts_for == new))
    connection.execute(
        update(seats).where(in_room, seats.c.counts_for == old, ~sat_too).values(counts_for=new)
    )
