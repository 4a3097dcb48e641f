"""Who sits at each table, and who won. It follows from the logs, and lets a person's games be found."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert

from greenroom.server.tables.core.setup import Setup
from greenroom.store import queries
from greenroom.store.schema import seats, sittings


def named_in(setup: Setup) -> set[str]:
    return {*setup.token_hashes, *(it.token_hash for it in setup.knocks), *filter(None, [setup.host])}


def index_seats(connection: Connection, table: str, setup: Setup, winners: Sequence[int] = ()) -> None:
    """`won` stays empty unless the game has a result."""
    rows = [
        {
            "table_id": table,
            "seat": number,
            "name": seat.name,
            "holder": seat.token_hash,
            "counts_for": seat.token_hash,
            "won": number in winners if winners else None,
        }
        for number, seat in enumerate(setup.seats)
        if seat.name
    ]
    connection.execute(delete(seats).where(seats.c.table_id == table))
    if rows:
        connection.execute(insert(seats), rows)
    for holder in sorted(named_in(setup)):
        queries.insert_new(connection, sittings, holder=holder, table_id=table)
    if setup.room:
        queries.announce(connection, setup.room.id)
