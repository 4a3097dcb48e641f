"""A card can be in only one unfinished game for keeps."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from greenroom.server.extensions.rockening.collection import profiles
from greenroom.server.extensions.rockening.collection.cards import AnyRow, card_of, rows_of
from greenroom.server.extensions.rockening.messages import Hold
from greenroom.server.tables.hooks import TableContext
from greenroom.store.schema.collections import cards, stakes

# Made once: every offer and bid for keeps runs it, and making it costs more than running it.
_STAKES = select(stakes).where(stakes.c.table_id == bindparam("table")).order_by(stakes.c.seat)


def stakes_at(connection: Connection, table: str) -> Sequence[AnyRow]:
    """By seat. Empty unless the table has started a game for keeps."""
    return connection.execute(_STAKES, {"table": table}).all()


def stake(
    connection: Connection, context: TableContext, seat: int, profile: str | None, deck: Sequence[str]
) -> None:
    name = context.setup.seats[seat].name
    connection.execute(
        insert(stakes).values(
            table_id=context.table_id,
            seat=seat,
            profile=profile,
            name=name,
            started_at=time.time(),
            freed=False,
        )
    )
    connection.execute(update(cards).where(cards.c.id.in_(deck)).values(held_by=context.table_id))


def holds_of(connection: Connection, profile: str) -> tuple[Hold, ...]:
    held = rows_of(connection, profile, cards.c.held_by.is_not(None))
    holds = []
    for table in {row.held_by for row in held}:
        seats = stakes_at(connection, table)
        mine = tuple(card_of(row) for row in held if row.held_by == table)
        holds.append(Hold(table, tuple(seat.name for seat in seats), seats[0].started_at, mine))
    return tuple(sorted(holds, key=lambda hold: hold.started_at))


def free_seat(connection: Connection, table: str, seat: int) -> None:
    """The game plays on with copies of the seat's cards, which can never be traded."""
    its = (stakes.c.table_id == table) & (stakes.c.seat == seat)
    profile = connection.scalar(select(stakes.c.profile).where(its))
    if profile is not None:
        profiles.lock(connection, [profile])
        connection.execute(update(stakes).where(its).values(freed=True))
        theirs = update(cards).where(cards.c.held_by == table, cards.c.owner == profile)
        connection.execute(theirs.values(held_by=None))


def free_table(connection: Connection, table: str) -> None:
    profiles.lock(connection, (seat.profile for seat in stakes_at(connection, table)))
    held = cards.c.held_by == table
    # A bot's card that was never traded has no history, so it is deleted.
    connection.execute(delete(cards).where(held, cards.c.owner.is_(None), cards.c.received_from.is_(None)))
    connection.execute(update(cards).where(held).values(held_by=None))
    connection.execute(update(stakes).where(stakes.c.table_id == table).values(freed=True))
