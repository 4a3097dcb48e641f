"""Following and playing a game."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse

from greenroom.kernel.codec import to_json
from greenroom.kernel.game import rules_of
from greenroom.server import messages as m
from greenroom.server.callers import Player, Server, TheTable, Viewer
from greenroom.server.state import state_json

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("", response_model=m.TableState)
async def get_state(
    table: TheTable,
    viewer: Viewer,
    since: Annotated[int | None, Query(ge=0)] = None,
    preview: bool = False,
    glance: bool = False,
) -> Response:
    if not glance:
        table.presence.polled(viewer, by_page=preview)
    return Response(state_json(table, viewer, since, preview), media_type="application/json")


@router.get("/components")
async def get_components(table: TheTable) -> JSONResponse:
    return JSONResponse(to_json(rules_of(table.log.game).components(table.started().view(None))))


@router.post("/moves")
async def move(body: m.Move, table: TheTable, player: Player) -> m.Done:
    return m.Done(await table.move(player, body.id, body.seq, body.actions))


@router.post("/take-backs")
async def take_back(body: m.TakeBack, table: TheTable, player: Player) -> m.Done:
    return m.Done(await table.take_back(player, body.id, body.seq))


@router.post("/chat")
async def chat(body: m.Chat, table: TheTable, player: Player, server: Server) -> m.Done:
    server.gate.spend("chat", player)
    return m.Done(await table.say(player, body.text))


@router.post("/skip")
async def skip_ahead(table: TheTable, player: Player, server: Server) -> m.Done:
    """The bots play without pauses until they wait for a person."""
    server.tables.bots(table).skip_ahead()
    server.tables.on_change()
    return m.Done(table.log.seq)


@router.get("/record")
async def get_record(table: TheTable) -> JSONResponse:
    name = f"{table.log.setup.game}-{table.id[:8]}.json"
    return JSONResponse(
        table.published_record(), headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )
