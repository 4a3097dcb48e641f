"""Making and arranging a table."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from greenroom.bots.bot import levels
from greenroom.kernel.editions.files import MAX_BYTES, edition_data, standard_text
from greenroom.kernel.errors import unknown
from greenroom.kernel.game import rules_of
from greenroom.kernel.rules import Rules
from greenroom.server import tokens
from greenroom.server.api.dependencies import (
    Address,
    Player,
    PlayerOrMember,
    RequestedTable,
    Server,
    check_passphrase,
    kept_edition,
    read_body,
)
from greenroom.server.api.messages.answers import Done, EditionUploaded, GameInfo, Invitation, NextTable
from greenroom.server.api.messages.requests import (
    NewTable,
    NextGame,
    OwnSeat,
    SeatChange,
    SeatKind,
    TableChange,
)
from greenroom.server.api.openapi import file_answer, file_body
from greenroom.server.api.routes.invitations import invitation
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core.editions.text import plain_json
from greenroom.server.tables.core.lobby import new_setup
from greenroom.server.tables.core.setup import Badge

router = APIRouter(prefix="/api")


@router.get("/games")
async def list_games(server: Server) -> list[GameInfo]:
    catalog = server.tables.catalog
    return [
        GameInfo(
            name,
            kind.title,
            kind.blurb,
            kind.credit,
            tuple(kind.players),
            levels(catalog.game(name)),
            catalog.options_of(name),
            kind.how_to_play,
            kind.lessons is not Rules.lessons,
            dict(kind.ratings),
        )
        for name, kind in catalog.kinds.items()
    ]


@router.get("/games/{game}/edition", response_class=Response, responses=file_answer("application/toml"))
async def standard_edition(game: str, server: Server) -> Response:
    """The file to start an edition from."""
    kinds = server.tables.catalog.kinds
    if game not in kinds:
        raise Refusal(ErrorCode.NOT_FOUND, unknown("game", game, kinds))
    saved_as = {"Content-Disposition": f'attachment; filename="{game}.toml"'}
    return Response(standard_text(kinds[game]), headers=saved_as, media_type="application/toml")


@router.post("/tables")
async def create_table(body: NewTable, request: Request, server: Server, address: Address) -> Invitation:
    server.limiter.spend("tables", address)  # first, so that it limits guesses at the passphrase too
    check_passphrase(body.passphrase, server.settings.passphrase)
    invite, salt = tokens.unguessable(), tokens.unguessable()
    catalog = server.tables.catalog
    setup = new_setup(
        catalog, body.game, body.seats, body.options, body.pace, invite=invite, salt=salt, rules=body.rules
    )
    return invitation(await server.tables.create(setup), request, server)


@router.patch("/tables/{table_id}")
async def change_table(body: TableChange, runtime: RequestedTable, player: PlayerOrMember) -> Done:
    """The host sets the clock, hints, muting and, in the lobby, the options. Any player sets the rest."""
    return Done(await runtime.execute(c.ChangeSettings(player, **dict(body))))


@router.post("/tables/{table_id}/seats")
async def add_seat(body: SeatKind, runtime: RequestedTable, player: Player) -> Done:
    return Done(await runtime.execute(c.AddSeat(player, body.kind, body.character)))


@router.put("/tables/{table_id}/seats/{seat}")
async def change_seat(seat: int, body: SeatChange, runtime: RequestedTable, player: Player) -> Done:
    return Done(await runtime.execute(c.ChangeSeat(player, seat, body.kind, body.if_empty, body.character)))


@router.delete("/tables/{table_id}/seats/{seat}")
async def remove_seat(seat: int, runtime: RequestedTable, player: Player, badge: Badge | None = None) -> Done:
    """With that seat's `badge`, a repeated call cannot remove the seat that has moved up."""
    return Done(await runtime.execute(c.RemoveSeat(player, seat, badge)))


@router.patch("/tables/{table_id}/me")
async def change_own_seat(
    body: OwnSeat, runtime: RequestedTable, player: Player, server: Server, address: Address
) -> Done:
    if body.profile is not None:
        server.limiter.spend("joins", address, place=runtime.id)
    profile = body.profile and tokens.hashed(body.profile)
    return Done(await runtime.execute(c.ChangeOwnSeat(player, body.name, body.badge, profile)))


@router.put("/tables/{table_id}/edition", openapi_extra=file_body())
async def upload_edition(
    request: Request, runtime: RequestedTable, player: Player, server: Server, address: Address
) -> EditionUploaded:
    """The body is an edition file."""
    table = runtime.table
    table.check_host(player)
    raw = await read_body(request, MAX_BYTES)
    edition, encoding = await server.uploads.read_edition(raw, table.setup.game, table.rules, address)
    return EditionUploaded(await runtime.execute(c.ChooseEdition(player, edition.text)), encoding)


@router.put("/tables/{table_id}/edition/{edition_id}")
async def choose_edition(
    edition_id: str, runtime: RequestedTable, player: Player, server: Server, address: Address
) -> Done:
    """A kept edition, of which the table takes a copy. The seats and options change to suit it."""
    runtime.table.check_host(player)
    edition = await kept_edition(server, edition_id, address, runtime.table)
    await runtime.execute(c.SuitEdition(player, edition.outline))
    return Done(await runtime.execute(c.ChooseEdition(player, edition.text)))


@router.get("/tables/{table_id}/edition", response_model=dict[str, Any])
async def get_edition(runtime: RequestedTable, player: Player, server: Server) -> Response:
    """The table's components as a record holds them, for a bot that searches."""
    table = runtime.table
    if table.edition is None:
        return JSONResponse(edition_data(rules_of(table.game)))
    server.limiter.spend("chat", player)  # a large one takes a moment to inflate
    return Response(await asyncio.to_thread(plain_json, table.edition.text), media_type="application/json")


@router.delete("/tables/{table_id}/edition")
async def use_standard_edition(runtime: RequestedTable, player: Player) -> Done:
    return Done(await runtime.execute(c.ChooseEdition(player, None)))


@router.post("/tables/{table_id}/start")
async def start(runtime: RequestedTable, player: Player) -> Done:
    return Done(await runtime.execute(c.Start(player)))


@router.post("/tables/{table_id}/again")
async def next_game(
    runtime: RequestedTable, player: Player, server: Server, address: Address, body: NextGame | None = None
) -> NextTable:
    """The lobby of the next game, at which everybody's seat and token are the same."""
    if runtime.table.setup.next is None:
        server.limiter.spend("tables", address)
    body = body or NextGame()
    await runtime.execute(c.NextGame(player, runtime.id, tokens.unguessable(), body.game, body.level))
    assert runtime.table.setup.next is not None
    return NextTable(runtime.table.setup.next)
