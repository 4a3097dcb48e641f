"""Subscriptions and marks in the database."""

import time
from collections.abc import Collection
from dataclasses import asdict, dataclass, fields

from sqlalchemy import Connection, Select, bindparam, delete, exists, func, select, update

from greenroom.server import tokens
from greenroom.server.alerts.endpoints import service_of
from greenroom.server.rooms.people import PersonHooks
from greenroom.store import queries
from greenroom.store.schema import entries
from greenroom.store.schema.alerts import alert_marks, push_subscriptions
from greenroom.store.schema.rooms import person_keys, person_tokens

MOST_DEVICES = 10

_DEVICE = push_subscriptions.c
_COUNT = select(func.count()).where(_DEVICE.person == bindparam("person"))


@dataclass(frozen=True, slots=True)
class Subscription:
    endpoint: str
    p256dh: str
    auth: str
    contact: str
    """The site at which it was made. A push service wants to know who is sending."""

    @property
    def id(self) -> str:
        return tokens.hashed(self.endpoint)


def subscribe(connection: Connection, person: str, subscription: Subscription) -> None:
    """A device has one person. One too many pushes out the device that was longest unused."""
    now, device = time.time(), subscription.id
    values = {**asdict(subscription), "person": person, "renewed_at": now}
    connection.execute(delete(push_subscriptions).where(_DEVICE.id == device, _DEVICE.person != person))
    if not queries.insert_new(connection, push_subscriptions, id=device, created_at=now, **values):
        connection.execute(update(push_subscriptions).filter_by(id=device).values(values))
    kept = select(_DEVICE.id).filter_by(person=person).order_by(_DEVICE.renewed_at.desc()).limit(MOST_DEVICES)
    connection.execute(delete(push_subscriptions).filter_by(person=person).where(_DEVICE.id.not_in(kept)))


def unsubscribe(connection: Connection, person: str, device: str) -> None:
    connection.execute(delete(push_subscriptions).filter_by(person=person, id=device))


def has_any(connection: Connection) -> bool:
    return bool(connection.scalar(select(exists().select_from(push_subscriptions))))


def count_devices(connection: Connection, person: str) -> int:
    return connection.scalar(_COUNT, {"person": person}) or 0


def subscribers_among(connection: Connection, holders: Collection[str]) -> list[tuple[str, str]]:
    """Pairs of a seat's holder and a person: that holder, or somebody who has brought its token along."""
    by_key: Select[str, str] = select(_DEVICE.person.label("holder"), _DEVICE.person)
    by_token = select(person_tokens.c.hash, _DEVICE.person).where(person_tokens.c.person == _DEVICE.person)
    both = by_key.where(_DEVICE.person.in_(holders)).union(by_token.where(person_tokens.c.hash.in_(holders)))
    return [(holder, person) for holder, person in connection.execute(both)]


def subscriptions_of(connection: Connection, person: str, asked_by: float) -> list[Subscription]:
    columns = [_DEVICE[field.name] for field in fields(Subscription)]
    found = select(*columns).where(_DEVICE.person == person, _DEVICE.created_at <= asked_by)
    return [Subscription(*row) for row in connection.execute(found)]


def is_subscribed(connection: Connection, person: str, device: str) -> bool:
    return bool(connection.scalar(select(exists().where(_DEVICE.person == person, _DEVICE.id == device))))


def written_at(connection: Connection, table: str, seq: int) -> float:
    """0 if the game has been deleted."""
    return connection.scalar(select(entries.c.at).filter_by(table_id=table, seq=seq)) or 0.0


def marks_of(connection: Connection, person: str, table: str) -> dict[str, int]:
    found = select(alert_marks.c.kind, alert_marks.c.seq).filter_by(person=person, table_id=table)
    return {kind: seq for kind, seq in connection.execute(found)}  # noqa: C416 (a result is no mapping)


def mark(connection: Connection, person: str, table: str, kind: str, seq: int, at_most: int) -> bool:
    """Sets the mark if it stands no higher than `at_most`. Of servers that try at once, one succeeds."""
    key = {"person": person, "table_id": table, "kind": kind}
    if queries.insert_new(connection, alert_marks, seq=seq, **key):
        return True
    lower = update(alert_marks).filter_by(**key).where(alert_marks.c.seq <= at_most)
    return bool(connection.execute(lower.values(seq=seq)).rowcount)


class AlertHooks(PersonHooks):
    def on_key_ended(self, connection: Connection, key_hash: str) -> None:
        owner = select(person_keys.c.person).filter_by(hash=key_hash)
        connection.execute(delete(push_subscriptions).where(_DEVICE.person.in_(owner)))

    def export(self, connection: Connection, person: str) -> dict[str, object]:
        found = select(_DEVICE.endpoint, _DEVICE.created_at).filter_by(person=person)
        rows = connection.execute(found.order_by(_DEVICE.created_at))
        return {"alerts": [{"service": service_of(endpoint), "created_at": at} for endpoint, at in rows]}

    def on_deleted(self, connection: Connection, person: str) -> None:
        for rows in (push_subscriptions, alert_marks):
            connection.execute(delete(rows).filter_by(person=person))
