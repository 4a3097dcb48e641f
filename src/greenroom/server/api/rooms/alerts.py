"""A person's devices that get alerts, and their word that they have seen a table."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Path
from fastapi import Request as HttpRequest
from pydantic import Field, StringConstraints
from sqlalchemy import Connection

from greenroom.kernel.parts import Data
from greenroom.kernel.text.english import listed
from greenroom.server.alerts import endpoints, policy, storage
from greenroom.server.api.dependencies import Server, Services
from greenroom.server.api.messages.fields import RequestBody, Seq
from greenroom.server.api.rooms.dependencies import KeyHash, WritingKey
from greenroom.server.api.rooms.messages import Id
from greenroom.server.api.routes.invitations import page_url
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.rooms.people import Identity

router = APIRouter(prefix="/api/me/alerts")


class NewSubscription(RequestBody):
    """From a browser's `PushSubscription`. The keys are in base64url."""

    endpoint: Annotated[str, StringConstraints(max_length=2000)]
    p256dh: Annotated[str, StringConstraints(pattern="^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, StringConstraints(pattern="^[A-Za-z0-9_-]{22}(==)?$")]


class TableSeen(RequestBody):
    table: Id
    seq: Annotated[Seq, Field(description="That of the state which was in view.")]


@dataclass(frozen=True, slots=True)
class AlertDevices(Data):
    devices: int
    """How many of the caller's devices get alerts."""


@dataclass(frozen=True, slots=True)
class AlertSettings(AlertDevices):
    public_key: str
    """The `applicationServerKey` to subscribe with."""


@dataclass(frozen=True, slots=True)
class Subscribed(Data):
    device: str


@router.get("")
async def get_alerts(key: KeyHash, server: Server) -> AlertSettings:
    devices = await _devices(server, await server.people.find(key))
    return AlertSettings(devices, (await server.alerts.outbox.sender()).public_key)


@router.post("/devices")
async def subscribe(
    body: NewSubscription, key: WritingKey, request: HttpRequest, server: Server
) -> Subscribed:
    """The call can be repeated. An eleventh device takes the place of the one that made it longest ago."""
    if endpoints.service_of(body.endpoint) is None:
        known = listed(endpoints.SERVICES)
        raise Refusal(ErrorCode.BAD_REQUEST, f"Alerts go only through the push services of {known}.")
    contact = f"https://{urlsplit(page_url(request, server)).hostname}"
    subscription = storage.Subscription(body.endpoint, body.p256dh, body.auth, contact)
    if not (await server.alerts.outbox.sender()).can_encrypt_for(subscription):
        raise Refusal(ErrorCode.BAD_REQUEST, "p256dh is not a public key on the curve P-256.")

    def job(connection: Connection, person: Identity) -> None:
        storage.subscribe(connection, person.id, subscription)

    await server.people.write(key, job)
    return Subscribed(subscription.id)


@router.delete("/devices/{device}")
async def unsubscribe(
    device: Annotated[str, Path(pattern="^[0-9a-f]{64}$")], key: KeyHash, server: Server
) -> AlertDevices:
    if person := await server.people.find(key):
        server.limiter.spend("moves", key)
        await server.store.write(partial(storage.unsubscribe, person=person.id, device=device))
    return AlertDevices(await _devices(server, person))


@router.post("/seen")
async def mark_seen(body: TableSeen, key: KeyHash, server: Server) -> AlertDevices:
    """The caller needs no alert for what that state shows. With no `devices`, there is no need to say so."""
    person = await server.people.find(key)
    if (devices := await _devices(server, person)) and person:
        server.limiter.spend("moves", f"seen {key}")  # apart from their moves, which it must never hold up
        table = (await server.tables.get(body.table)).table
        if not set(person.holders) & set(table.setup.token_hashes):
            raise Refusal(ErrorCode.NOT_YOUR_SEAT, "You have no seat at this table.")
        table.started_match()
        seq = policy.seen_up_to(table, body.seq)
        await server.store.write(lambda db: storage.mark(db, person.id, body.table, policy.SEEN, seq, seq))
    return AlertDevices(devices)


async def _devices(server: Services, person: Identity | None) -> int:
    return await server.store.read(partial(storage.count_devices, person=person.id)) if person else 0
