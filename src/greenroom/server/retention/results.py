"""How long results last: as long as their person does, whatever becomes of their games."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, delete, select

from greenroom.store.schema.results import mistakes, results
from greenroom.store.schema.rooms import people, person_tokens


def export_results(connection: Connection, holders: Sequence[str]) -> list[dict[str, Any]]:
    found: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    for it in connection.execute(select(mistakes).where(mistakes.c.holder.in_(holders)).order_by("turn")):
        found[it.table_id].append({"turn": it.turn, "kind": it.kind})
    return [
        {
            "table": row.table_id,
            "game": row.game,
            "ended_at": row.ended_at,
            "outcome": row.outcome,
            "winners": row.winners.split(),
            "losers": row.losers.split(),
            "unrated": row.unrated,
            "mistakes": found[row.table_id] if row.reviewed else None,
        }
        for row in connection.execute(
            select(results).where(results.c.holder.in_(holders)).order_by("ended_at")
        )
    ]


def erase_results(connection: Connection, holders: Sequence[str]) -> None:
    for rows in (results, mistakes):
        connection.execute(delete(rows).where(rows.c.holder.in_(holders)))


def erase_unclaimed_results(connection: Connection, table_id: str) -> None:
    """Those of seat tokens that are no person's. Once the table has gone, nobody can claim them."""
    for rows in (results, mistakes):
        unclaimed = (rows.c.holder.not_in(select(known)) for known in (people.c.id, person_tokens.c.hash))
        connection.execute(delete(rows).where(rows.c.table_id == table_id, *unclaimed))
