"""Replays of tables, and of uploaded records."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import APIRouter, Depends, Path, Query, Request

from greenroom.server.api import messages as m
from greenroom.server.api.dependencies import RequestedTable, Server, Viewer, read_body
from greenroom.server.api.openapi import OPTIONAL_TOKEN, file_body
from greenroom.server.api.replays import Replayable
from greenroom.server.errors import ErrorCode, Refusal

router = APIRouter(prefix="/api")

MAX_BYTES = 10_000_000


@dataclass(frozen=True, slots=True)
class _Viewpoint:
    seat: Annotated[int | None, Query(ge=0)] = None
    open_hands: bool = False


Viewpoint: TypeAlias = Annotated[_Viewpoint, Depends()]
MoveNumber: TypeAlias = Annotated[int, Path(ge=0, le=2**31)]


async def _table_replay(
    runtime: RequestedTable, viewer: Viewer, seen: Viewpoint, server: Server
) -> Replayable:
    replay = await server.replays.of_table(runtime.id, runtime.table)
    own = None if viewer is None else runtime.table.seat_of(viewer)
    if not replay.public and (seen.open_hands or seen.seat not in (None, own)):
        raise Refusal(ErrorCode.SECRET, "Until the game is over, you can only look back from your own seat.")
    return replay


TableReplay: TypeAlias = Annotated[Replayable, Depends(_table_replay)]


@router.get("/tables/{table_id}/replay", openapi_extra=OPTIONAL_TOKEN)
async def table_replay(
    replay: TableReplay, seen: Viewpoint, runtime: RequestedTable, viewer: Viewer
) -> m.Replay:
    own = None if viewer is None else runtime.table.seat_of(viewer)
    return await asyncio.to_thread(replay.index, seen.seat, seen.open_hands, own)


@router.get("/tables/{table_id}/replay/{move}", openapi_extra=OPTIONAL_TOKEN)
async def table_frame(move: MoveNumber, replay: TableReplay, seen: Viewpoint) -> m.Frame:
    return await asyncio.to_thread(replay.frame, move, seen.seat, seen.open_hands)


@router.post("/records", openapi_extra=file_body())
async def open_record(request: Request, server: Server) -> m.Opened:
    """The body is a record's file. It is kept for a day."""
    return await server.replays.add_upload(await read_body(request, MAX_BYTES))


@router.get("/records/{record_id}/replay")
async def record_replay(record_id: str, seen: Viewpoint, server: Server) -> m.Replay:
    replay = await server.replays.of_upload(record_id)
    return await asyncio.to_thread(replay.index, seen.seat, seen.open_hands)


@router.get("/records/{record_id}/replay/{move}")
async def record_frame(record_id: str, move: MoveNumber, seen: Viewpoint, server: Server) -> m.Frame:
    replay = await server.replays.of_upload(record_id)
    return await asyncio.to_thread(replay.frame, move, seen.seat, seen.open_hands)
