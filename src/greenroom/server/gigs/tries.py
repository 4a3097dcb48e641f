"""A person's tries at a gig. They last as long as the person does."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Row, delete, insert, select

from greenroom.kernel.parts import Data
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.gigs import days
from greenroom.server.gigs.line_up import settle_line_up, setup_for
from greenroom.server.rooms.people import PersonHooks
from greenroom.server.tables.core.setup import GigTie, Pace
from greenroom.server.tables.gig_results import abandon_try
from greenroom.server.tables.registry import TableRegistry
from greenroom.store.schema import tables
from greenroom.store.schema.gigs import gig_tries


@dataclass(frozen=True, slots=True)
class GigResult(Data):
    status: Literal["playing", "finished", "abandoned"]
    place: int | None
    """At its own table, from 1. It and the score are null unless the game was finished."""
    score: int | None
    hint: bool
    take_back: bool
    late: bool
    """Whether it was begun after the gig's day."""


@dataclass(frozen=True, slots=True)
class GigTry(Data):
    number: int
    table: str | None
    """Null once the server's owner has deleted the game."""
    result: GigResult


class WantedTry(NamedTuple):
    game: str
    gig: GigTie
    name: str
    pace: Pace


def result_in(row: Row[Any]) -> GigResult:
    return GigResult(row.status, row.place, row.score, row.hint, row.take_back, row.late)


def tries_of(connection: Connection, person: str, game: str, day: str) -> list[GigTry]:
    theirs = select(gig_tries).filter_by(person=person, game=game, day=day).order_by(gig_tries.c.number)
    with_tables = theirs.join(tables).add_columns(tables.c.status.label("table_status"))
    return [
        GigTry(row.number, None if row.table_status == "deleted" else row.table_id, result_in(row))
        for row in connection.execute(with_tables)
    ]


def gig_tables(connection: Connection, table_ids: Sequence[str]) -> set[str]:
    """Those of the tables that are tries at a gig."""
    return set(connection.scalars(select(gig_tries.c.table_id).where(gig_tries.c.table_id.in_(table_ids))))


def existing_try(tries: Sequence[GigTry], number: int) -> GigTry | None:
    """None if that try is the next."""
    if number > len(tries) + 1:
        raise Refusal(
            ErrorCode.BAD_REQUEST, f"Your next try at this gig is number {len(tries) + 1}, not {number}."
        )
    return tries[number - 1] if number <= len(tries) else None


def start_try(connection: Connection, registry: TableRegistry, person: str, wanted: WantedTry) -> GigTry:
    """The person's row must be locked, so that two devices or two servers make one table."""
    game, day, number = wanted.game, wanted.gig.day, wanted.gig.number
    earlier = tries_of(connection, person, game, day)
    if begun := existing_try(earlier, number):
        return begun
    if earlier and earlier[-1].table:  # or a first try could be finished with all that a second has shown
        abandon_try(connection, earlier[-1].table)
    line_up = settle_line_up(connection, registry, game, day)
    setup = setup_for(game, wanted.gig, line_up, person, wanted.name, wanted.pace)
    connection.execute(
        insert(gig_tries).values(
            person=person,
            game=game,
            day=day,
            number=number,
            table_id=registry.add_started(connection, setup, None),
            began_at=time.time(),
            late=day < days.today().isoformat(),
            status="playing",
            hint=False,
            take_back=False,
        )
    )
    return tries_of(connection, person, game, day)[-1]


class GigHooks(PersonHooks):
    def export(self, connection: Connection, person: str) -> dict[str, object]:
        columns = [column for column in gig_tries.c if column is not gig_tries.c.person]
        theirs = select(*columns).filter_by(person=person).order_by(gig_tries.c.began_at)
        return {"gigs": [row._asdict() for row in connection.execute(theirs)]}

    def on_deleted(self, connection: Connection, person: str) -> None:
        connection.execute(delete(gig_tries).filter_by(person=person))
