"""What a route needs to know of a request: the server's parts, the table, and who is calling."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from greenroom.server import tokens
from greenroom.server.api.guards import BodyLimit
from greenroom.server.api.replays import ReplayCache
from greenroom.server.api.state_json import StateEncoder
from greenroom.server.bots.workers import BotWorkerPool
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.hosting.limits import RateLimiter
from greenroom.server.hosting.network import Network
from greenroom.server.hosting.settings import Settings
from greenroom.server.tables.core import timing
from greenroom.server.tables.registry import TableRegistry
from greenroom.server.tables.runtime import TableRuntime
from greenroom.store.store import Store


@dataclass(frozen=True, slots=True)
class Services:
    store: Store
    tables: TableRegistry
    network: Network
    owner_key: str
    replays: ReplayCache
    encoder: StateEncoder
    workers: BotWorkerPool
    settings: Settings
    limiter: RateLimiter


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


def authenticate(runtime: TableRuntime, token: str | None) -> str | None:
    """The hash of a token that has a seat there, or None for a spectator."""
    if token is None:
        return None
    runtime.table.seat_of(token_hash := tokens.hashed(token))
    return token_hash


async def _viewer(runtime: RequestedTable, token: Token, server: Server, glance: bool = False) -> str | None:
    """A `glance`, as from a list of games, does not count as being at the table."""
    token_hash = authenticate(runtime, token)
    if token_hash and not glance:
        runtime.table = timing.called(runtime.table, token_hash, runtime.now())
        server.tables.wake(runtime)
    return token_hash


Viewer: TypeAlias = Annotated[str | None, Depends(_viewer)]
"""A seat's token hash, or None for a spectator."""


async def _player(viewer: Viewer, server: Server) -> str:
    if viewer is None:
        raise Refusal(ErrorCode.NO_TOKEN, "This needs a seat's token, sent as Authorization: Bearer.")
    server.limiter.spend("moves", viewer)
    return viewer


Player: TypeAlias = Annotated[str, Depends(_player)]


async def check_owner(token: Token, server: Server) -> None:
    if token is None or not tokens.same(token, server.owner_key):
        message = "This needs the owner's key, which is in the address that Greenroom printed."
        raise Refusal(ErrorCode.NOT_OWNER, message)


async def read_body(request: Request, most: int) -> bytes:
    """An uploaded file, refused as soon as it is known to be too large."""
    limit: BodyLimit = request.scope["body_limit"]
    limit.most, limit.message = most, f"That file is over the limit of {round(most / 1e6)} MB."
    server: Services = request.app.state.services
    server.limiter.spend("files", server.limiter.address_of(request.scope))
    limit.check(int(request.headers.get("content-length", 0)))
    return await request.body()
