"""What a route needs to know of a request: the server's parts, the table, and who is calling."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from greenroom.server.guards import BodyLimit
from greenroom.server.limits import Gate, address_of
from greenroom.server.network import Network
from greenroom.server.refusal import Refusal
from greenroom.server.replays import Reels
from greenroom.server.settings import Settings
from greenroom.server.table import Table
from greenroom.server.tables import Tables
from greenroom.server.thinking import Thinkers
from greenroom.store.store import Store


@dataclass(frozen=True, slots=True)
class Services:
    store: Store
    tables: Tables
    network: Network
    owner_key: str
    reels: Reels
    thinkers: Thinkers
    settings: Settings
    gate: Gate


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Server: TypeAlias = Annotated[Services, Depends(_services)]


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection.scope)


Address: TypeAlias = Annotated[str, Depends(_address)]


async def _table(table_id: str, server: Server) -> Table:
    return await server.tables.get(table_id)


TheTable: TypeAlias = Annotated[Table, Depends(_table)]


async def _token(
    connection: HTTPConnection,
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    # A mistyped header must not quietly make a spectator of a player.
    if given is None and "authorization" in connection.headers:
        raise Refusal(401, "bad_token", "Send the token as Authorization: Bearer TOKEN.")
    return given.credentials if given else None


Token: TypeAlias = Annotated[str | None, Depends(_token)]


async def _viewer(table: TheTable, token: Token, server: Server, glance: bool = False) -> str | None:
    """A `glance`, as from a list of games, does not count as being at the table."""
    if token is None:
        return None
    holder = table.holder_of(token)
    if not glance:
        table.presence.saw(holder)
        server.tables.wake(table)
    return holder


Viewer: TypeAlias = Annotated[str | None, Depends(_viewer)]
"""The holder of a seat, or None for a spectator."""


async def _player(viewer: Viewer, server: Server) -> str:
    if viewer is None:
        raise Refusal(401, "no_token", "This needs a seat's token, sent as Authorization: Bearer.")
    server.gate.spend("moves", viewer)
    return viewer


Player: TypeAlias = Annotated[str, Depends(_player)]


async def read_body(request: Request, most: int) -> bytes:
    """An uploaded file, refused as soon as it is known to be too large."""
    limit: BodyLimit = request.scope["body_limit"]
    limit.most, limit.is_file = most, True
    limit.message = f"That file is over the limit of {round(most / 1e6)} MB."
    server: Services = request.app.state.services
    server.gate.spend("files", address_of(request.scope))
    if int(request.headers.get("content-length", 0)) > most:
        raise Refusal(413, "too_large", limit.message)
    return await request.body()
