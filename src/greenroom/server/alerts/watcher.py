"""Looks over the tables in memory for things to tell. It goes by a timer, so a move costs nothing more."""

import asyncio
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from greenroom.server.alerts import policy, storage
from greenroom.server.alerts.outbox import Outbox
from greenroom.server.alerts.policy import Alert
from greenroom.server.alerts.storage import Subscription
from greenroom.server.giving_way import giving_way
from greenroom.server.tables.core.state import Table
from greenroom.server.tables.registry import TableRegistry
from greenroom.server.tables.runtime import TableRuntime
from greenroom.store.errors import StoreError
from greenroom.store.store import Store

INTERVAL = 3.0
"""Seconds between looks. An alert must hold at two in a row, which gives a page time to see it."""
_BATCH = 500


class _Occasion(NamedTuple):
    table_id: str
    seat: int
    holder: str
    kind: str
    moved_at: int
    """A question that was answered between two looks is not the one that stands now."""


class _Found(NamedTuple):
    occasion: _Occasion
    alert: Alert
    table: Table


class _News(NamedTuple):
    found: _Found
    person: str
    devices: list[Subscription]
    told: int
    """The mark as it was read."""


class AlertWatcher:
    def __init__(self, store: Store, tables: TableRegistry) -> None:
        self._store = store
        self._tables = tables
        self.outbox = Outbox(store)
        self._noticed: dict[_Occasion, Alert] = {}
        """At the last look."""
        self._settled: dict[_Occasion, Alert] = {}
        """Of those, the ones that have been sent or found to be no news."""

    async def run(self) -> None:
        while True:
            await asyncio.sleep(INTERVAL)
            with suppress(StoreError):  # the store reports it, and the next look tries again
                await self.look()

    async def look(self) -> None:
        wanted = any(self._tables) and await self._store.read(storage.has_any)
        standing = [it async for each in giving_way(self._tables if wanted else ()) for it in _standing(each)]
        before, self._noticed = self._noticed, {it.occasion: it.alert for it in standing}
        self._settled = {occasion: it for occasion, it in self._settled.items() if occasion in self._noticed}
        # As it was at the last look, since a page has had no time to see what has happened since.
        ripe = [
            it._replace(alert=alert)
            for it in standing
            if (alert := before.get(it.occasion)) and alert != self._settled.get(it.occasion)
        ]
        for start in range(0, len(ripe), _BATCH):
            await self._tell(batch := ripe[start : start + _BATCH])
            self._settled.update((it.occasion, it.alert) for it in batch)

    async def _tell(self, ripe: Sequence[_Found]) -> None:
        """The mark is on disk before the alert leaves, so neither a restart nor another server repeats it."""
        for news in await self._store.read(partial(_news_among, ripe=ripe)):
            occasion, alert, table = news.found
            mark = partial(
                storage.mark,
                person=news.person,
                table=occasion.table_id,
                kind=alert.kind,
                seq=alert.since,
                at_most=news.told,
            )
            if await self._store.write(mark):
                payload = policy.payload(occasion.table_id, table, occasion.seat, alert)
                for device in news.devices:
                    self.outbox.add(news.person, device, payload)


def _standing(runtime: TableRuntime) -> Iterator[_Found]:
    table = runtime.table
    for number, seat in enumerate(table.setup.seats):
        if seat.token_hash and (alert := policy.alert_for(table, number)):
            moved_at = table.moved_at.get(number, 0)
            yield _Found(_Occasion(runtime.id, number, seat.token_hash, alert.kind, moved_at), alert, table)


def _news_among(connection: Connection, ripe: Sequence[_Found]) -> list[_News]:
    people = defaultdict(list)
    for holder, person in storage.subscribers_among(connection, {it.occasion.holder for it in ripe}):
        people[holder].append(person)
    news = []
    for found in ripe:
        occasion, alert, table = found
        for person in people[occasion.holder]:
            marks = storage.marks_of(connection, person, occasion.table_id)
            if policy.is_news(alert, marks, table.played_at.get(occasion.seat, 0)):
                # A device is not told what happened before it asked, as when an old game is loaded again.
                at = storage.written_at(connection, occasion.table_id, alert.since)
                if devices := storage.subscriptions_of(
                    connection, person, math.inf if alert.insistent else at
                ):
                    news.append(_News(found, person, devices, marks.get(alert.kind, 0)))
    return news
