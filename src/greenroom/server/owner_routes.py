"""What only the person who started the server may do."""

from fastapi import APIRouter, Depends

from greenroom.server import tokens
from greenroom.server.callers import Server, Services, Token
from greenroom.server.messages import Wifi
from greenroom.server.refusal import Refusal


async def check_owner(token: Token, server: Server) -> None:
    if token is None or not tokens.same(token, server.owner_key):
        raise Refusal(
            403, "not_owner", "This needs the owner's key, which is in the address that Greenroom printed."
        )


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
