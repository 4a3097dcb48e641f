"""What a route needs to know of a request: the server's parts, the table, and who is calling."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, NamedTuple, TypeAlias

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from greenroom.kernel.text.plain import typed_key
from greenroom.server import tokens
from greenroom.server.alerts.watcher import AlertWatcher
from greenroom.server.api.files.uploads import Uploads
from greenroom.server.api.guards import BodyLimit
from greenroom.server.api.states.state_json import StateEncoders
from greenroom.server.bots.workers import BotWorkerPool
from greenroom.server.bulk import BulkWork
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.hosting.limits import RateLimiter
from greenroom.server.hosting.network import Network
from greenroom.server.hosting.settings import Settings
from greenroom.server.retention.old_data import Kind
from greenroom.server.rooms.people import Directory
from greenroom.server.rooms.registry import RoomRegistry
from greenroom.server.rooms.runtime import RoomRuntime
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.editions.text import TableEdition
from greenroom.server.tables.core.state import Table
from greenroom.server.tables.registry import TableRegistry
from greenroom.server.tables.runtime import TableRuntime
from greenroom.server.workshop import storage as workshop
from greenroom.server.workshop.balance import BalanceChecks
from greenroom.store.health import HealthCheck
from greenroom.store.store import Store


@dataclass(frozen=True, slots=True)
class Services:
    store: Store
    health: HealthCheck
    tables: TableRegistry
    people: Directory
    rooms: RoomRegistry
    alerts: AlertWatcher
    kinds: Mapping[str, Kind]
    network: Network
    owner_key: str
    uploads: Uploads
    encoders: StateEncoders
    workers: BotWorkerPool
    settings: Settings
    limiter: RateLimiter
    bulk: BulkWork
    balance: BalanceChecks


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Server: TypeAlias = Annotated[Services, Depends(_services)]


async def _address(connection: HTTPConnection, server: Server) -> str:
    return server.limiter.address_of(connection.scope)


Address: TypeAlias = Annotated[str, Depends(_address)]


async def _runtime(table_id: str, server: Server) -> TableRuntime:
    return await server.tables.get(table_id)


RequestedTable: TypeAlias = Annotated[TableRuntime, Depends(_runtime)]


async def _token(
    connection: HTTPConnection,
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    # A mistyped header must not quietly make a spectator of a player.
    if given is None and "authorization" in connection.headers:
        raise Refusal(ErrorCode.BAD_TOKEN, "Send the token as Authorization: Bearer TOKEN.")
    return given.credentials if given else None


Token: TypeAlias = Annotated[str | None, Depends(_token)]


class Caller(NamedTuple):
    token_hash: str | None
    """What their seat knows them by, or None for a spectator."""
    person: str | None = None
    """Their id, if they came with a person's key."""
    room: RoomRuntime | None = None


async def authenticate(server: Services, runtime: TableRuntime, token: str | None) -> Caller:
    """A seat's token or its person's key. At a room's table, the room's other members and its TVs watch."""
    in_room = await server.rooms.of_table(runtime)
    room = in_room.room if in_room else None
    if token is None:
        if room and room.private and runtime.table.status != "over":
            why = "Only those in the room may watch this game. If you were in it, you left or were removed."
            raise Refusal(ErrorCode.NOT_MEMBER, f"{why} Ask its host for the code.")
        return Caller(None, None, in_room)
    if runtime.table.setup.seat_of(token_hash := tokens.hashed(token)) is not None:
        return Caller(token_hash)
    if person := await server.people.find(token_hash):
        for holder in person.holders:
            if runtime.table.setup.seat_of(holder) is not None:
                return Caller(holder, person.id, in_room)
        if room and room.find(person.id):
            return Caller(None, person.id, in_room)
    if room and room.screen(token_hash):
        return Caller(None, None, in_room)
    raise Refusal(ErrorCode.BAD_TOKEN, "That token has no seat at this table.")


async def _caller(runtime: RequestedTable, token: Token, server: Server, glance: bool = False) -> Caller:
    """A `glance`, as from a list of games, does not count as being at the table."""
    caller = await authenticate(server, runtime, token)
    if caller.room and caller.person and not glance:
        await server.rooms.seen(caller.room, caller.person)
    if caller.token_hash and not glance:
        runtime.table = timing.called(runtime.table, caller.token_hash, runtime.now())
        server.tables.wake(runtime)
    return caller


AnyCaller: TypeAlias = Annotated[Caller, Depends(_caller)]


async def _viewer(caller: AnyCaller) -> str | None:
    return caller.token_hash


Viewer: TypeAlias = Annotated[str | None, Depends(_viewer)]
"""A seat's token hash, or None for a spectator."""


def _acting(who: str | None, server: Services) -> str:
    if who is None:
        raise Refusal(ErrorCode.NO_TOKEN, "This needs a seat's token, sent as Authorization: Bearer.")
    server.limiter.spend("moves", who)
    return who


async def _player(caller: AnyCaller, server: Server) -> str:
    if caller.person and not caller.token_hash:
        raise Refusal(ErrorCode.NOT_YOUR_SEAT, "You are watching this game.")
    return _acting(caller.token_hash, server)


Player: TypeAlias = Annotated[str, Depends(_player)]


async def _player_or_member(caller: AnyCaller, server: Server) -> str:
    return _acting(caller.token_hash or caller.person, server)


PlayerOrMember: TypeAlias = Annotated[str, Depends(_player_or_member)]
"""For what somebody in the table's room may be able to do without a seat, as its host can."""


def check_passphrase(given: str | None, wanted: str | None) -> None:
    if wanted is None:
        return
    if given is None:
        raise Refusal(ErrorCode.PASSPHRASE, "This server asks for a passphrase to make a table or a room.")
    if not tokens.same(typed_key(given), typed_key(wanted)):
        raise Refusal(ErrorCode.PASSPHRASE, "That is not this server's passphrase.")


async def check_owner(token: Token, server: Server) -> None:
    if token is None or not tokens.same(token, server.owner_key):
        message = "This needs the owner's key, which is in the address that Greenroom printed."
        raise Refusal(ErrorCode.NOT_OWNER, message)


async def read_body(request: Request, most: int, free: int = 0) -> bytes:
    """An uploaded file, refused as soon as it is known to be too large.

    It counts towards the limit on uploads, unless it says that it has no more than `free` bytes.
    """
    limit: BodyLimit = request.scope["body_limit"]
    limit.most, limit.message = most, f"That file is over the limit of {round(most / 1e6)} MB."
    server: Services = request.app.state.services
    if not 0 < (size := int(request.headers.get("content-length", 0))) <= free:
        server.limiter.spend("files", server.limiter.address_of(request.scope))
    limit.check(size)
    return await request.body()


async def kept_edition(
    server: Services, edition_id: str, address: str, table: Table | None = None
) -> TableEdition:
    """Ready to be played: at that table, or else under the latest rules."""
    game, text = await server.store.read(partial(workshop.playable, edition_id=edition_id))
    if table and table.setup.game != game:
        raise Refusal(ErrorCode.BAD_REQUEST, "That is an edition of another game.")
    server.limiter.spend("files", address)
    return await asyncio.to_thread(server.tables.catalog.prepared, game, table.rules if table else None, text)
