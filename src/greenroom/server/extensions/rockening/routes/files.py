"""Files in and out: imports, exports and photos. An upload is the request's whole body."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Annotated, Any, TypeAlias

from fastapi import APIRouter, BackgroundTasks, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection, select

from greenroom import decks
from greenroom.kernel.codec import adapter
from greenroom.server.api.dependencies import Server, read_body
from greenroom.server.api.openapi import file_answer, file_body
from greenroom.server.bulk import Packed, packed, unpacked
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening import messages as m
from greenroom.server.extensions.rockening.bulk import exporting, import_history, importing
from greenroom.server.extensions.rockening.collection import browse, editing
from greenroom.server.extensions.rockening.collection.photos import MAX_PHOTO_BYTES, re_encode
from greenroom.server.extensions.rockening.routes.dependencies import (
    Collection,
    IdempotencyKey,
    OwnCollection,
    PathId,
)
from greenroom.store.schema.collections import photos

router = APIRouter(prefix="/api/rockening")

UPLOAD_SECONDS = 600
_MATCHES = r"^([0-9]{1,3}:[a-z_]+(,[0-9]{1,3}:[a-z_]+)*)?$"


async def _queued(request: Request, mine: OwnCollection) -> AsyncIterator[Collection]:
    """Before any upload is read, so that those that wait fit in memory."""
    unknown = decks.MAX_UPLOAD if "transfer-encoding" in request.headers else 0
    size = min(unknown or int(request.headers.get("content-length", 0)), decks.MAX_UPLOAD)
    with mine.bulk.room_for(mine.address, size):
        yield mine


Queued: TypeAlias = Annotated[Collection, Depends(_queued)]


async def _upload(
    request: Request,
    mine: Queued,
    name: Annotated[str, Query(max_length=300)] = "",
    pasted: bool = False,
    columns: Annotated[str, Query(pattern=_MATCHES, description="Such as 0:band,2:ignore")] = "",
    encoding: Annotated[
        str, Query(max_length=40, description="Such as Windows-1250; detected if empty")
    ] = "",
    skip_bad_rows: bool = False,
    solo: bool = False,
) -> importing.Upload:
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):  # or a stalled one would keep its place for ever
            raw = await read_body(request, decks.MAX_UPLOAD)
    except TimeoutError:
        raise Refusal(ErrorCode.BAD_REQUEST, "The file took more than ten minutes to arrive.") from None
    matches = {int(index): field for index, field in (c.split(":") for c in columns.split(",") if c)}
    file = await asyncio.to_thread(packed, raw)
    return importing.Upload(file, name, pasted, matches, encoding or None, skip_bad_rows, solo)


Upload: TypeAlias = Annotated[importing.Upload, Depends(_upload)]


async def _large_answer(mine: Collection, job: Callable[[Connection, str], Any]) -> Response:
    pieces = await mine.read_in_bulk(partial(_as_json, job))
    return StreamingResponse(unpacked(pieces), media_type="application/json")


def _as_json(job: Callable[[Connection, str], Any], connection: Connection, profile: str) -> Packed:
    answer = job(connection, profile)
    return packed(adapter(answer.__class__).dump_json(answer))


@router.post("/import/preview", response_model=m.ImportPreview, openapi_extra=file_body())
async def preview_import(upload: Upload, mine: Queued) -> Response:
    """Saves nothing."""
    return await _large_answer(mine, partial(importing.preview, upload))


@router.post("/import", openapi_extra=file_body())
async def import_cards(
    upload: Upload, mine: Queued, mode: importing.Mode = "update", once: IdempotencyKey = None
) -> m.ImportResult:
    return await mine.write_in_bulk(once, m.ImportResult, partial(importing.plan, upload, mode))


@router.get("/imports")
async def list_imports(mine: OwnCollection, later: BackgroundTasks) -> list[m.PastImport]:
    """Those that can be undone, newest first."""
    later.add_task(mine.bulk.warm, __name__)  # the page asks for this as its Import tab opens
    return await mine.read(import_history.recent)


@router.get("/imports/{import_id}/undo", response_model=m.ImportUndo)
async def preview_undo(import_id: PathId, mine: Queued) -> Response:
    """Changes nothing."""
    return await _large_answer(mine, partial(import_history.preview_undo, import_id))


@router.post("/imports/{import_id}/undo")
async def undo_import(import_id: PathId, mine: Queued, once: IdempotencyKey = None) -> m.ImportUndo:
    return await mine.write_in_bulk(once, m.ImportUndo, partial(import_history.plan_undo, import_id))


@router.get("/export", response_class=Response, responses=file_answer("application/json", "text/csv"))
async def export_cards(
    mine: Queued,
    format: decks.Format = "json",
    show: browse.Show = "all",
    part: Annotated[int | None, Query(ge=1)] = None,
) -> Response:
    """With no `part`, all the cards in one file, which may be too large to import. Each part imports.

    `Export-Parts` says how many parts there are. Those with the same `Export-Version` belong together.
    """
    export = await mine.read_in_bulk(partial(exporting.export, format, show, part))
    number = f"-{part}-of-{export.parts}" if part and export.parts > 1 else ""
    headers = {
        "Content-Disposition": f'attachment; filename="rockening-cards{number}.{format}"',
        "Export-Parts": str(export.parts),
        "Export-Version": export.version,
    }
    kind = "text/csv" if format == "csv" else "application/json"
    return StreamingResponse(unpacked(export.file), headers=headers, media_type=kind)


@router.put("/cards/{card}/photo", openapi_extra=file_body())
async def set_photo(card: PathId, request: Request, mine: OwnCollection) -> m.OwnedCard:
    raw = await read_body(request, MAX_PHOTO_BYTES)
    await mine.read(editing.editable, card)
    return await mine.write(editing.set_photo, card, await asyncio.to_thread(re_encode, raw))


@router.delete("/cards/{card}/photo")
async def remove_photo(card: PathId, mine: OwnCollection) -> m.OwnedCard:
    return await mine.write(editing.set_photo, card, None)


@router.get("/photos/{name}", response_class=Response, responses=file_answer("image/jpeg"))
async def get_photo(name: PathId, server: Server) -> Response:
    """Open to all, since an image sends no key. Only those who have seen the card know the name."""
    found = select(photos.c.jpeg).where(photos.c.name == name)
    jpeg = await server.store.read(lambda connection: connection.scalar(found))
    if jpeg is None:
        raise Refusal(ErrorCode.NO_SUCH_PHOTO, "There is no such photo.")
    return Response(jpeg, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=86400"})
