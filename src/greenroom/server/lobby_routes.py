"""Making, joining and arranging a table."""

from collections.abc import Callable
from dataclasses import replace

import segno
from fastapi import APIRouter, Request, Response

from greenroom.bots.bot import levels
from greenroom.games import GAMES, load
from greenroom.kernel.game import rules_of
from greenroom.kernel.options import table_options
from greenroom.server import lobby
from greenroom.server import messages as m
from greenroom.server.addresses import is_local
from greenroom.server.callers import Player, Server, Services, TheTable
from greenroom.server.lobby import Setup
from greenroom.server.table import Table

router = APIRouter(prefix="/api")


@router.get("/games")
async def list_games() -> list[m.GameInfo]:
    games = [(game, rules_of(game)) for game in map(load, GAMES)]
    return [
        m.GameInfo(
            r.name,
            r.title,
            r.blurb,
            r.credit,
            tuple(r.players),
            levels(game),
            table_options(r.shapes.options),
        )
        for game, r in games
    ]


def _invitation(table: Table, request: Request, server: Services) -> m.Invitation:
    base = request.base_url
    if is_local(base.hostname) and (addresses := server.network.addresses()):
        base = base.replace(hostname=addresses[0])
    # After the #, which a browser never sends, the invite reaches no log.
    watch, invite = f"{base}#/table/{table.id}", table.log.setup.invite
    return m.Invitation(table.id, invite, f"{watch}/{invite}", watch, is_local(base.hostname))


@router.post("/tables")
async def create_table(body: m.NewTable, request: Request, server: Server) -> m.Invitation:
    table = await server.tables.create(lobby.new_setup(body.game, body.seats, body.options, body.pace))
    return _invitation(table, request, server)


@router.get("/tables/{table_id}/invitation")
async def get_invitation(table: TheTable, player: Player, request: Request, server: Server) -> m.Invitation:
    return _invitation(table, request, server)


@router.get("/tables/{table_id}/invitation.svg", response_class=Response)
async def get_invitation_qr(table: TheTable, player: Player, request: Request, server: Server) -> Response:
    code = segno.make_qr(_invitation(table, request, server).invite_url)
    svg = code.svg_inline(light="#fff", border=3, omitsize=True)
    return Response(
        svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"'), media_type="image/svg+xml"
    )


@router.post("/tables/{table_id}/join")
async def join(body: m.Join, table: TheTable) -> m.Seated:
    return m.Seated(*await table.join(body.invite, body.name, body.key))


@router.patch("/tables/{table_id}")
async def change_table(body: m.TableChange, table: TheTable, player: Player) -> m.Done:
    """The host sets the options, in the lobby. Any player sets the bots' pace, at any time."""

    def change(setup: Setup) -> Setup:
        if body.options is not None:
            table.check_host(player)
            table.check_lobby()
            setup = lobby.with_options(setup, body.options)
        return replace(setup, pace=body.pace or setup.pace)

    return m.Done(await table.arrange(change))


async def _as_host(table: Table, player: str, change: Callable[[Setup], Setup]) -> m.Done:
    def checked(setup: Setup) -> Setup:
        table.check_host(player)
        table.check_lobby()
        return change(setup)

    return m.Done(await table.arrange(checked))


@router.post("/tables/{table_id}/seats")
async def add_seat(body: m.SeatKind, table: TheTable, player: Player) -> m.Done:
    return await _as_host(table, player, lambda setup: lobby.add_seat(setup, body.kind))


@router.put("/tables/{table_id}/seats/{seat}")
async def change_seat(seat: int, body: m.SeatKind, table: TheTable, player: Player) -> m.Done:
    return await _as_host(table, player, lambda setup: lobby.change_seat(setup, seat, body.kind))


@router.delete("/tables/{table_id}/seats/{seat}")
async def remove_seat(seat: int, table: TheTable, player: Player) -> m.Done:
    return await _as_host(table, player, lambda setup: lobby.remove_seat(setup, seat))


@router.patch("/tables/{table_id}/me")
async def change_own_seat(body: m.OwnSeat, table: TheTable, player: Player) -> m.Done:
    def change(setup: Setup) -> Setup:
        table.check_lobby()
        seat = table.seat_of(player)
        if body.name is not None:
            setup = lobby.rename(setup, seat, body.name)
        return setup if body.badge is None else lobby.choose_badge(setup, seat, body.badge)

    return m.Done(await table.arrange(change))


@router.post("/tables/{table_id}/start")
async def start(table: TheTable, player: Player) -> m.Done:
    return m.Done(await table.start(player))


@router.post("/tables/{table_id}/again")
async def play_again(table: TheTable, player: Player) -> m.NextTable:
    """The lobby of the next game, at which everybody's seat and token are the same."""
    return m.NextTable(await table.play_again())
