"""The links that lead to a table, and their QR codes."""

from dataclasses import replace
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request

from greenroom.server.api.dependencies import AnyCaller, Player, RequestedTable, Server, Services
from greenroom.server.api.messages.answers import Invitation, PageLink
from greenroom.server.api.messages.requests import Place
from greenroom.server.hosting.addresses import is_local
from greenroom.server.tables.runtime import TableRuntime

router = APIRouter(prefix="/api")


def page_url(request: Request, server: Services) -> str:
    """The page's address as another device should have it."""
    if server.settings.public_url:
        return server.settings.public_url
    base = request.base_url
    if address := server.network.address_for(base.hostname):
        base = base.replace(hostname=address)
    return str(base)


def invitation(runtime: TableRuntime, request: Request, server: Services) -> Invitation:
    base = page_url(request, server)
    # After the #, which a browser never sends, the invite reaches no log.
    watch, invite = f"{base}#/table/{runtime.id}", runtime.table.setup.invite
    return Invitation(runtime.id, invite, f"{watch}/{invite}", watch, is_local(urlsplit(base).hostname))


@router.get("/tables/{table_id}/invitation")
async def get_invitation(
    runtime: RequestedTable, player: Player, caller: AnyCaller, request: Request, server: Server
) -> Invitation:
    """At a room's table, the invite is the room's code."""
    found = invitation(runtime, request, server)
    if caller.room:
        caller.room.room.caller(caller.person)  # somebody who was removed keeps their finished games
        code = caller.room.room.code or ""
        return replace(found, invite=code, invite_url=f"{page_url(request, server)}{code}")
    return found


@router.post("/links")
async def make_link(body: Place, request: Request, server: Server) -> PageLink:
    """A link to a place in the page. It is a POST because the place may hold a key."""
    return link_to(f"#/{body.place}", request, server)


def link_to(ending: str, request: Request, server: Services) -> PageLink:
    base = page_url(request, server)
    return PageLink(base + ending, _svg(base + ending), is_local(urlsplit(base).hostname))


def _svg(url: str) -> str:
    svg: str = segno.make_qr(url).svg_inline(light="#fff", border=3, omitsize=True)
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"')
