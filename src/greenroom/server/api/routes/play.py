"""Following and playing a game."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from greenroom.kernel.game import rules_of
from greenroom.kernel.history import SavedRecord
from greenroom.server.api.dependencies import Player, RequestedTable, Server, Viewer
from greenroom.server.api.files.work import record_file
from greenroom.server.api.messages.answers import Done, SavedDraft
from greenroom.server.api.messages.fields import GameComponents
from greenroom.server.api.messages.requests import Chat, Move, NewDraft, NewOrder, NewReaction, TakeBack
from greenroom.server.api.messages.table_state import TableState
from greenroom.server.api.openapi import OPTIONAL_TOKEN
from greenroom.server.api.states.view_json import data_json
from greenroom.server.bots.workers import Lane
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core import timing

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("", response_model=TableState, openapi_extra=OPTIONAL_TOKEN)
async def get_state(
    runtime: RequestedTable,
    viewer: Viewer,
    server: Server,
    since: Annotated[int | None, Query(ge=0)] = None,
    preview: bool = False,
    glance: bool = False,
) -> Response:
    if not glance:
        runtime.table = timing.polled(runtime.table, viewer, preview, runtime.now())
    encoder = server.encoders.of(runtime)
    state = encoder.whole(encoder.teller.tell(runtime, viewer, since, preview))
    return Response(state, media_type="application/json")


@router.get("/components", response_model=GameComponents)
async def get_components(runtime: RequestedTable) -> Response:
    components = rules_of(runtime.table.game).components(runtime.table.view(None))
    return Response(data_json(components), media_type="application/json")


@router.post("/moves")
async def move(body: Move, runtime: RequestedTable, player: Player) -> Done:
    command = c.PlayMove(player, body.id, body.seq, body.actions, hold_bots=body.hold_bots)
    return Done(await runtime.execute(command))


@router.post("/take-backs")
async def take_back(body: TakeBack, runtime: RequestedTable, player: Player) -> Done:
    return Done(await runtime.execute(c.TakeBack(player, body.id, body.seq)))


@router.put("/draft")
async def save_draft(body: NewDraft, runtime: RequestedTable, player: Player) -> Done:
    """The move to make if this seat's time runs out, or a stand-in takes over. Nobody else can see it."""
    await runtime.save_draft(player, body.seq, body.actions)
    return Done(runtime.table.seq)


@router.get("/draft")
async def get_draft(runtime: RequestedTable, player: Player) -> SavedDraft:
    draft = await runtime.draft(runtime.table.seat_of(player))
    return SavedDraft(draft.actions if draft else [])


@router.post("/orders")
async def give_order(body: NewOrder, runtime: RequestedTable, player: Player) -> Done:
    """A standing order, which replaces this seat's order of the same `type`. Nobody else can see it."""
    return Done(await runtime.execute(c.GiveOrder(player, body.order)))


@router.delete("/orders/{kind}")
async def withdraw_order(kind: str, runtime: RequestedTable, player: Player) -> Done:
    """`kind` is the order's `type`. Withdrawing one that does not stand changes nothing."""
    return Done(await runtime.execute(c.WithdrawOrder(player, kind)))


@router.post("/chat")
async def chat(body: Chat, runtime: RequestedTable, player: Player, server: Server) -> Done:
    server.limiter.spend("chat", player)
    return Done(await runtime.execute(c.Say(player, body.text)))


@router.post("/reactions")
async def react(body: NewReaction, runtime: RequestedTable, player: Player, server: Server) -> Done:
    """A ready-made chat line, which a bot may answer."""
    server.limiter.spend("reactions", player)
    return Done(await runtime.execute(c.React(player, body.reaction)))


@router.post("/skip")
async def skip_ahead(runtime: RequestedTable, player: Player, server: Server) -> Done:
    """The bots play without pauses until they wait for a person. If they are held, it only ends the hold."""
    server.tables.bots(runtime).skip_ahead()
    server.tables.on_change()
    return Done(runtime.table.seq)


@router.get("/record", response_model=SavedRecord)
async def get_record(runtime: RequestedTable, server: Server, names: bool = False) -> Response:
    table = runtime.table
    table.finished_match()
    extra = {"names": [seat.name for seat in table.setup.seats]} if names else {}
    record = await server.workers.run_on_match(Lane.REPLAY, runtime.id, table, record_file, extra)
    saved_as = f'attachment; filename="{table.setup.game}-{runtime.id[:8]}.json"'
    return Response(record, headers={"Content-Disposition": saved_as}, media_type="application/json")
