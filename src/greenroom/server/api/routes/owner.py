"""What only the person who started the server may do."""

from fastapi import APIRouter, Depends

from greenroom.server.api.dependencies import Server, Services, check_owner
from greenroom.server.api.messages import Wifi

router = APIRouter(prefix="/api/owner", dependencies=[Depends(check_owner)])


def _wifi(server: Services) -> Wifi:
    addresses = server.network.addresses()
    return Wifi(bool(addresses), server.network.opened_later, addresses)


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
