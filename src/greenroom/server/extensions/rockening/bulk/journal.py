"""Saves a change of many steps whole or not at all, with no long transaction.

The steps are first stored, which changes no card. One short transaction then commits the change, and marks
the collection as unfinished. From there it can only go forward: each step is taken and deleted together,
and whoever finds the mark, after a crash too, takes the rest before they look at the cards.
"""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from greenroom.server import tokens
from greenroom.server.bulk import BulkWork
from greenroom.server.extensions.rockening.bulk.steps import take
from greenroom.server.extensions.rockening.collection import owners, profiles
from greenroom.store.errors import StoreError
from greenroom.store.schema.collections import steps, unfinished

T = TypeVar("T")

STORED_AT_ONCE = 10
TIDY_INTERVAL = 30.0
ABANDONED_AFTER = 3600.0

_NEXT = select(steps).where(steps.c.change == bindparam("change")).order_by(steps.c.number).limit(1)
_UNCOMMITTED = steps.c.change.not_in(select(unfinished.c.change).where(unfinished.c.change.is_not(None)))


class Outdated(Exception):
    """The collection has changed since the plan was made."""


@dataclass(frozen=True, slots=True)
class Plan(Generic[T]):
    changes: int
    """The collection's count of changes when this was worked out."""
    answer: T
    steps: Sequence[bytes]
    id: str = field(default_factory=tokens.unguessable)


async def store_steps(bulk: BulkWork, profile: str, plan: Plan[T]) -> None:
    """All but the first, which the commit takes. Most changes have no other."""
    rows = [
        {"change": plan.id, "number": number, "profile": profile, "at": time.time(), "body": body}
        for number, body in enumerate(plan.steps[1:], 1)
    ]

    def add(start: int, connection: Connection) -> None:
        connection.execute(insert(steps), rows[start : start + STORED_AT_ONCE])

    for start in range(0, len(rows), STORED_AT_ONCE):
        await bulk.write(partial(add, start))


def commit(connection: Connection, profile: str, plan: Plan[T]) -> T:
    """Under the profile's lock, which itself counts as one change."""
    later = len(plan.steps[1:])
    stored = connection.scalar(select(func.count()).where(steps.c.change == plan.id))
    if profiles.get(connection, profile).changes != plan.changes + 1 or stored != later:
        raise Outdated
    for first in plan.steps[:1]:
        take(connection, first)
    if later:
        connection.execute(insert(unfinished).values(profile=profile, change=plan.id))
    return plan.answer


async def discard(bulk: BulkWork, plan: Plan[T]) -> None:
    """The stored steps of a plan, unless it has been committed."""
    if plan.steps[1:]:
        its = delete(steps).where(steps.c.change == plan.id, _UNCOMMITTED)
        await bulk.write(lambda connection: connection.execute(its).close())


async def finish(bulk: BulkWork, profile: str) -> None:
    while await bulk.write(partial(_take_next, profile)):
        pass


def _take_next(profile: str, connection: Connection) -> bool:
    """Says whether there may be more."""
    profiles.lock(connection, [profile])
    if (mark := profiles.unfinished_change(connection, profile)) is None:
        return False
    if mark.change is None:
        return not owners.delete_some(connection, profile)
    if (step := connection.execute(_NEXT, {"change": mark.change}).first()) is None:
        connection.execute(delete(unfinished).filter_by(profile=profile))
        return False
    take(connection, step.body)
    connection.execute(delete(steps).filter_by(change=step.change, number=step.number))
    return True


async def keep_tidy(bulk: BulkWork) -> None:
    while True:
        with suppress(StoreError):  # the store reports it, and there is always the next round
            await tidy(bulk, time.time())
        await asyncio.sleep(TIDY_INTERVAL)


async def tidy(bulk: BulkWork, now: float) -> None:
    """Finishes what has been committed, and deletes the steps of what never will be."""
    marked = select(unfinished.c.profile)
    for profile in await bulk.store.read(lambda connection: connection.scalars(marked).all()):
        await finish(bulk, profile)
    abandoned = steps.c.at < now - ABANDONED_AFTER, _UNCOMMITTED
    if await bulk.store.read(lambda connection: connection.scalar(select(func.count()).where(*abandoned))):
        await bulk.write(lambda connection: connection.execute(delete(steps).where(*abandoned)).close())
