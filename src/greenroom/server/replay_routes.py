"""Replays of tables, and of uploaded records."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import APIRouter, Depends, Path, Query, Request

from greenroom.server import messages as m
from greenroom.server.callers import Server, TheTable, Viewer, read_body
from greenroom.server.refusal import Refusal
from greenroom.server.replays import Reel

router = APIRouter(prefix="/api")

MOST_BYTES = 10_000_000


@dataclass(frozen=True, slots=True)
class Angle:
    seat: Annotated[int | None, Query(ge=0)] = None
    open_hands: bool = False


FromAngle: TypeAlias = Annotated[Angle, Depends()]
MoveNumber: TypeAlias = Annotated[int, Path(ge=0, le=2**31)]


async def _table_reel(table: TheTable, viewer: Viewer, angle: FromAngle, server: Server) -> Reel:
    reel = await server.reels.of_table(table)
    own = None if viewer is None else table.seat_of(viewer)
    if not reel.public and (angle.open_hands or angle.seat not in (None, own)):
        raise Refusal(403, "secret", "Until the game is over, you can only look back from your own seat.")
    return reel


TableReel: TypeAlias = Annotated[Reel, Depends(_table_reel)]


@router.get("/tables/{table_id}/replay")
async def table_replay(reel: TableReel, angle: FromAngle) -> m.Replay:
    return await asyncio.to_thread(reel.index, angle.seat, angle.open_hands)


@router.get("/tables/{table_id}/replay/{move}")
async def table_frame(move: MoveNumber, reel: TableReel, angle: FromAngle) -> m.Frame:
    return await asyncio.to_thread(reel.frame, move, angle.seat, angle.open_hands)


@router.post("/records", response_model_exclude_none=True)
async def open_record(request: Request, server: Server) -> m.Opened:
    """The body is a record's file. It is kept for a day."""
    return await server.reels.add_upload(await read_body(request, MOST_BYTES))


@router.get("/records/{record_id}/replay")
async def record_replay(record_id: str, angle: FromAngle, server: Server) -> m.Replay:
    reel = await server.reels.upload(record_id)
    return await asyncio.to_thread(reel.index, angle.seat, angle.open_hands)


@router.get("/records/{record_id}/replay/{move}")
async def record_frame(record_id: str, move: MoveNumber, angle: FromAngle, server: Server) -> m.Frame:
    reel = await server.reels.upload(record_id)
    return await asyncio.to_thread(reel.frame, move, angle.seat, angle.open_hands)
