"""The result of a try at a gig, written with its game's last entry. It outlasts the game's log."""

from sqlalchemy import Connection, update

from greenroom.kernel.game import rules_of
from greenroom.kernel.match import Match, state_of
from greenroom.server.tables.core.state import Table
from greenroom.store.schema.gigs import gig_tries

PERSONS_SEAT = 0


def keep_gig_result(connection: Connection, table_id: str, table: Table, match: Match) -> None:
    """`table` is from before the last entry."""
    if match.over:
        place, score = rules_of(table.game).placings(state_of(match))[PERSONS_SEAT]
        marks = {"hint": table.hinted, "take_back": len(table.taken_back) > 0}
        _end_try(connection, table_id, status="finished", place=place, score=score, **marks)
    else:
        abandon_try(connection, table_id)


def abandon_try(connection: Connection, table_id: str) -> None:
    """If that table is a try that has not ended."""
    _end_try(connection, table_id, status="abandoned")


def _end_try(connection: Connection, table_id: str, **values: object) -> None:
    connection.execute(update(gig_tries).filter_by(table_id=table_id, status="playing").values(values))
