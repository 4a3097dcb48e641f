"""Replays of tables, and of uploaded records."""

from typing import Annotated, TypeAlias

from fastapi import APIRouter, Depends, Path, Query, Request, Response

from greenroom.kernel.game import rules_of
from greenroom.server.api.dependencies import Address, RequestedTable, Server, Services, Viewer, read_body
from greenroom.server.api.files import work
from greenroom.server.api.messages.answers import Frame, Opened, Replay
from greenroom.server.api.messages.table_state import SeatState
from greenroom.server.api.openapi import OPTIONAL_TOKEN, file_body
from greenroom.server.bots.workers import Lane
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.runtime import TableRuntime

router = APIRouter(prefix="/api")

MAX_BYTES = 10_000_000


async def _viewpoint(
    seat: Annotated[int | None, Query(ge=0)] = None, open_hands: bool = False
) -> work.Viewpoint:
    return work.Viewpoint(seat, open_hands)


Viewpoint: TypeAlias = Annotated[work.Viewpoint, Depends(_viewpoint)]
MoveNumber: TypeAlias = Annotated[int, Path(ge=0, le=2**31)]


def json_answer(body: bytes) -> Response:
    return Response(body, media_type="application/json")


async def _of_table(
    server: Services, runtime: TableRuntime, own: int | None, asked: work.Index | work.Position
) -> Response:
    """A running game is shown only as the asking seat knew it."""
    table, run = runtime.table, server.workers.run_on_match
    if table.status == "over":
        return json_answer(
            await run(Lane.REPLAY, runtime.id, table, work.of_finished, asked, len(table.events))
        )
    if rules_of(table.game).relies_on_memory(table.view(None)):
        raise Refusal(
            ErrorCode.SECRET, "Memory aids are off, so nobody can look back until the game is over."
        )
    if asked.seen.open_hands or asked.seen.seat not in (None, own):
        raise Refusal(ErrorCode.SECRET, "Until the game is over, you can only look back from your own seat.")
    return json_answer(await run(Lane.REPLAY, runtime.id, table, work.of_match, asked))


@router.get("/tables/{table_id}/replay", response_model=Replay, openapi_extra=OPTIONAL_TOKEN)
async def table_replay(runtime: RequestedTable, viewer: Viewer, seen: Viewpoint, server: Server) -> Response:
    table = runtime.table
    own = None if viewer is None else table.seat_of(viewer)
    seats = [
        SeatState(kind=seat.kind, name=seat.name, badge=seat.badge, bot=seat.bot)
        for seat in table.setup.seats
    ]
    return await _of_table(server, runtime, own, work.Index(seen, seats, table.status == "over", own))


@router.get("/tables/{table_id}/replay/{move}", response_model=Frame, openapi_extra=OPTIONAL_TOKEN)
async def table_frame(
    move: MoveNumber, runtime: RequestedTable, viewer: Viewer, seen: Viewpoint, server: Server
) -> Response:
    own = None if viewer is None else runtime.table.seat_of(viewer)
    return await _of_table(server, runtime, own, work.Position(seen, move))


@router.post("/records", openapi_extra=file_body())
async def open_record(request: Request, server: Server, address: Address) -> Opened:
    """The body is a record's file. It is kept for a day."""
    return await server.uploads.add_record(await read_body(request, MAX_BYTES), address)


@router.get("/records/{record_id}/replay", response_model=Replay)
async def record_replay(record_id: str, seen: Viewpoint, server: Server) -> Response:
    return json_answer(await server.uploads.replay(record_id, work.Index(seen)))


@router.get("/records/{record_id}/replay/{move}", response_model=Frame)
async def record_frame(record_id: str, move: MoveNumber, seen: Viewpoint, server: Server) -> Response:
    return json_answer(await server.uploads.replay(record_id, work.Position(seen, move)))
