"""A person's record in each game. `holders` are all the token hashes that stand for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, case, func, select, tuple_

from greenroom.kernel.parts import Data
from greenroom.kernel.rules import AnyRules
from greenroom.server.ratings.mistakes import CommonMistake, commonest
from greenroom.server.ratings.rating import PROVISIONAL, Outcome, first_rating, next_level, rating_after
from greenroom.server.tables.core.rated import Unrated
from greenroom.store.schema.results import results

LISTED = 10
_COUNTED = 200
"""The rated games that a rating is worked out from. Older ones would hardly move it."""

_RATED = results.c.unrated.is_(None)
_WON = results.c.outcome == "won"


@dataclass(frozen=True, slots=True)
class GameResult(Data):
    table: str
    ended_at: float
    outcome: Literal["won", "lost", "abandoned"]
    against: list[str]
    """The kind of each other seat. It is empty for a game from before results were kept."""
    unrated: Unrated | None
    rating: int | None
    """After a rated game."""
    change: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class GameRecord(Data):
    game: str
    played: int
    wins: int
    rated: int
    rating: int | None
    """Null until the first rated game."""
    provisional: bool
    next_level: str | None
    """Null for a game whose levels have no ratings."""
    mistake: CommonMistake | None
    latest: list[GameResult]
    """The newest first."""


class _Rated(NamedTuple):
    rating: int | None = None
    next_level: str | None = None
    after: Mapping[str, tuple[int, int]] = {}
    """The rating and its change, by table."""


def record_of(
    connection: Connection, holders: Sequence[str], kind: type[AnyRules], until: Row[Any] | None = None
) -> GameRecord:
    """As it is now, or as it was after that result."""
    theirs = results.c.holder.in_(holders) & (results.c.game == kind.name)
    if until is not None:
        theirs &= tuple_(results.c.ended_at, results.c.table_id) <= (until.ended_at, until.table_id)
    counts = select(func.count(), func.count(case((_WON, 1))), func.count(case((_RATED, 1))))
    played, wins, rated = connection.execute(counts.where(theirs)).one()
    found = _rate(_newest(connection, theirs & _RATED, _COUNTED)[::-1], kind.ratings)
    return GameRecord(
        game=kind.name,
        played=played,
        wins=wins,
        rated=rated,
        rating=found.rating,
        provisional=rated < PROVISIONAL,
        next_level=found.next_level,
        mistake=commonest(connection, holders, kind),
        latest=[
            GameResult(
                row.table_id,
                row.ended_at,
                row.outcome,
                sorted(row.winners.split() + row.losers.split()),
                row.unrated,
                *found.after.get(row.table_id, (None, None)),
            )
            for row in _newest(connection, theirs, LISTED)
        ],
    )


def result_at(connection: Connection, holders: Sequence[str], table_id: str) -> Row[Any] | None:
    found = select(results).where(results.c.table_id == table_id, results.c.holder.in_(holders))
    return connection.execute(found).first()


def is_worth_keeping(connection: Connection, holders: Sequence[str]) -> bool:
    rated = _newest(connection, results.c.holder.in_(holders) & _RATED, PROVISIONAL)
    return len(rated) == PROVISIONAL


def _newest(connection: Connection, which: ColumnElement[bool], most: int) -> Sequence[Row[Any]]:
    found = select(results).where(which).order_by(results.c.ended_at.desc(), results.c.table_id.desc())
    return connection.execute(found.limit(most)).all()


def _rate(rows: Sequence[Row[Any]], ladder: Mapping[str, int]) -> _Rated:
    """A game against a level that has since left the ladder is passed over."""
    if not ladder:
        return _Rated()
    outcomes = {
        row.table_id: Outcome(row.outcome == "won", row.winners.split(), row.losers.split())
        for row in rows
        if all(level in ladder for level in f"{row.winners} {row.losers}".split())
    }
    ratings = list(
        accumulate(outcomes.values(), partial(rating_after, ladder=ladder), initial=first_rating(ladder))
    )
    shown = [round(rating.mu) for rating in ratings]
    return _Rated(
        shown[-1] if outcomes else None,
        next_level(ratings[-1], list(outcomes.values()), ladder),
        {table: (shown[n], shown[n] - shown[n - 1]) for n, table in enumerate(outcomes, 1)},
    )
