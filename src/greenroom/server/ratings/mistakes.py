"""The kinds of mistake that a person's reviews have found. A game counts once its review is whole."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, func, select, update

from greenroom.kernel.parts import Data
from greenroom.kernel.rules import AnyRules
from greenroom.store import queries
from greenroom.store.schema.results import mistakes, results

LATEST_REVIEWS = 10
"""Older ones are left out, so that a habit which has been cured stops showing."""


@dataclass(frozen=True, slots=True)
class CommonMistake(Data):
    kind: str
    text: str
    times: int
    reviews: int
    """How many of the latest reviews were counted."""


def kinds_of_mistake(kind: type[AnyRules]) -> dict[str, str]:
    judge = kind.judge_kind()
    return dict(judge.mistakes) if judge else {}


def awaits_review(connection: Connection, table_id: str, holder: str) -> bool:
    return connection.scalar(select(results.c.reviewed).filter_by(table_id=table_id, holder=holder)) is False


def keep_mistakes(
    connection: Connection, table_id: str, holder: str, found: Iterable[tuple[int, str]], is_last: bool
) -> None:
    """Those of one slice of a review, each a turn and a kind. A slice may come any number of times."""
    waiting = update(results).filter_by(table_id=table_id, holder=holder, reviewed=False)
    if connection.execute(waiting.values(reviewed=is_last)).rowcount:
        for turn, kind in found:
            queries.insert_new(connection, mistakes, table_id=table_id, holder=holder, turn=turn, kind=kind)


def commonest(connection: Connection, holders: Sequence[str], kind: type[AnyRules]) -> CommonMistake | None:
    reviewed = select(results.c.table_id).filter_by(game=kind.name, reviewed=True)
    newest = reviewed.where(results.c.holder.in_(holders)).order_by(results.c.ended_at.desc())
    tables, texts = connection.scalars(newest.limit(LATEST_REVIEWS)).all(), kinds_of_mistake(kind)
    counted = select(mistakes.c.kind, func.count()).where(
        mistakes.c.table_id.in_(tables), mistakes.c.holder.in_(holders), mistakes.c.kind.in_(texts)
    )
    ranked = counted.group_by(mistakes.c.kind).order_by(func.count().desc(), mistakes.c.kind)
    row = connection.execute(ranked).first()
    return CommonMistake(row[0], texts[row[0]], row[1], len(tables)) if row else None
