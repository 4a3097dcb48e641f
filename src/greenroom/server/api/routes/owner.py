"""What only the person who started the server may do."""

import time
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import APIRouter, Depends, Path, Query

from greenroom.kernel.errors import unknown
from greenroom.kernel.parts import Data
from greenroom.server.api.dependencies import Server, Services, check_owner
from greenroom.server.api.messages.answers import Wifi
from greenroom.server.api.messages.requests import LinkAddress
from greenroom.server.durations import DAY
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.retention.old_data import Kept, Kind

router = APIRouter(prefix="/api/owner", dependencies=[Depends(check_owner)])

LISTED = 100
Days: TypeAlias = Annotated[int, Query(ge=0, le=100_000)]


@dataclass(frozen=True, slots=True)
class OldData(Data):
    kind: str
    total: int
    oldest: list[Kept]


@dataclass(frozen=True, slots=True)
class Deleted(Data):
    deleted: int


def _wifi(server: Services) -> Wifi:
    network = server.network
    addresses, choices = network.addresses(), [] if server.settings.public_url else network.choices()
    return Wifi(bool(addresses), network.opened_later, addresses, choices, network.chosen())


@router.get("/wifi")
async def get_wifi(server: Server) -> Wifi:
    return _wifi(server)


@router.put("/wifi")
async def open_wifi(server: Server) -> Wifi:
    await server.network.open_wifi()
    return _wifi(server)


@router.delete("/wifi")
async def close_wifi(server: Server) -> Wifi:
    await server.network.close_wifi()
    return _wifi(server)


@router.put("/wifi/address")
async def choose_address(body: LinkAddress, server: Server) -> Wifi:
    """The address in links and QR codes: one of `choices`, or `auto`."""
    await server.network.choose(body.address)
    return _wifi(server)


@router.get("/data")
async def list_old_data(server: Server, days: Days = 0) -> list[OldData]:
    """The games, rooms and collections that have not been used for that many days."""
    found = {name: await _unused(server, kind, days) for name, kind in server.kinds.items()}
    return [OldData(name, len(kept), kept[:LISTED]) for name, kept in found.items()]


@router.delete("/data/{kind}")
async def delete_old_data(kind: str, days: Days, server: Server) -> Deleted:
    """All of that kind that have not been used for that many days."""
    found = _kind(server, kind)
    return Deleted(sum([await _delete(server, found, it.id) for it in await _unused(server, found, days)]))


@router.delete("/data/{kind}/{id}")
async def delete_one(
    kind: str, id: Annotated[str, Path(pattern="^[0-9a-f]{1,32}$")], server: Server
) -> Deleted:
    return Deleted(await _delete(server, _kind(server, kind), id))


def _kind(server: Services, name: str) -> Kind:
    if name not in server.kinds:
        raise Refusal(ErrorCode.NOT_FOUND, unknown("kind of data", name, server.kinds))
    return server.kinds[name]


async def _unused(server: Services, kind: Kind, days: int) -> list[Kept]:
    return await server.store.read(lambda connection: kind.unused_since(connection, time.time() - days * DAY))


async def _delete(server: Services, kind: Kind, name: str) -> int:
    await server.tables.evict(name)  # so that its bots write no more
    changed = await server.store.write(lambda connection: kind.delete(connection, name))
    await server.rooms.reload(changed)
    return int(bool(changed))
