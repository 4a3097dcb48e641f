"""Each person's result, written with a game's last entry. It outlasts the game's log."""

import time

from sqlalchemy import Connection

from greenroom.kernel.match import Match
from greenroom.server.tables.core.rated import is_forfeit
from greenroom.server.tables.core.setup import Setup
from greenroom.server.tables.core.state import Table
from greenroom.store import queries
from greenroom.store.schema.results import results


def keep_results(connection: Connection, table_id: str, table: Table, after: Setup, match: Match) -> None:
    """`table` may be from before the last entry. An abandoned game has no result, unless it is a forfeit."""
    if not match.over and (table.unrated or not is_forfeit(table.setup, after, match.turns)):
        return
    seats = table.setup.seats
    for number, seat in enumerate(seats):
        if seat.token_hash:
            others = [other for other in range(len(seats)) if other != number]
            queries.insert_new(
                connection,
                results,
                holder=seat.token_hash,
                table_id=table_id,
                game=table.setup.game,
                ended_at=time.time(),
                outcome="won" if number in match.winners else "lost" if match.over else "abandoned",
                winners=" ".join(seats[other].kind for other in others if other in match.winners),
                losers=" ".join(seats[other].kind for other in others if other not in match.winners),
                unrated=table.unrated,
                reviewed=False,
            )
