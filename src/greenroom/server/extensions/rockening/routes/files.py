"""Files in and out: imports, exports and photos. An upload is the request's whole body."""

import asyncio
from typing import Annotated, Literal, TypeAlias

from fastapi import APIRouter, Depends, Query, Request, Response
from sqlalchemy import Connection, select

from greenroom import decks
from greenroom.server.api.dependencies import Server, read_body
from greenroom.server.api.openapi import file_answer, file_body
from greenroom.server.errors import ErrorCode, Refusal, RemediableRefusal
from greenroom.server.extensions.rockening import messages as m
from greenroom.server.extensions.rockening.collection import browse, editing, import_history, importing
from greenroom.server.extensions.rockening.collection.cards import card_of, rows_of
from greenroom.server.extensions.rockening.collection.photos import MAX_PHOTO_BYTES, re_encode
from greenroom.server.extensions.rockening.routes.dependencies import IdempotencyKey, OwnCollection, PathId
from greenroom.store.schema.collections import photos

router = APIRouter(prefix="/api/rockening")

MAX_FILE_BYTES = 20_000_000
SAMPLES = 12
_FIELDS = tuple(m.ImportField(*field) for field in decks.FIELDS.items())
_MATCHES = r"^([0-9]{1,3}:[a-z_]+(,[0-9]{1,3}:[a-z_]+)*)?$"


FileName: TypeAlias = Annotated[str, Query(max_length=300)]


async def _upload(
    request: Request,
    mine: OwnCollection,
    name: FileName = "",
    pasted: bool = False,
    columns: Annotated[str, Query(pattern=_MATCHES, description="Such as 0:band,2:ignore")] = "",
    encoding: Annotated[
        str, Query(max_length=40, description="Such as Windows-1250; detected if empty")
    ] = "",
    skip_bad_rows: bool = False,
    solo: bool = False,
) -> decks.Imported | decks.UnclearColumns:
    raw = await read_body(request, MAX_FILE_BYTES)
    matches = {int(index): field for index, field in (c.split(":") for c in columns.split(",") if c)}
    try:
        data = raw.decode(errors="replace") if pasted and not encoding else raw
        return await asyncio.to_thread(
            decks.read_deck, data, name, matches, encoding or None, skip_bad_rows=skip_bad_rows, solo=solo
        )
    except decks.UnclearColumns as unclear:
        return unclear
    except decks.BadDeck as bad:
        raise RemediableRefusal(ErrorCode.BAD_DECK, str(bad), bad.remedies) from None


Upload: TypeAlias = Annotated[decks.Imported | decks.UnclearColumns, Depends(_upload)]


@router.post("/import/preview", openapi_extra=file_body())
async def preview_import(upload: Upload, mine: OwnCollection) -> m.ImportPreview:
    """Saves nothing."""
    if isinstance(upload, decks.UnclearColumns):
        return m.ImportPreview(
            upload.faults,
            0,
            m.ImportCounts(0, 0, 0, 0),
            (),
            (),
            "",
            upload.columns,
            _FIELDS,
            upload.encoding,
            remedies=upload.remedies,
        )
    counts, changes, results = await mine.read(importing.preview, upload)
    return m.ImportPreview(
        unclear=(),
        total=len(upload.cards),
        counts=counts,
        samples=upload.cards[:SAMPLES],
        warnings=upload.warnings,
        source=upload.source,
        columns=upload.columns,
        fields=_FIELDS,
        encoding=upload.encoding,
        encoding_example=upload.encoding_example,
        changes=changes,
        update_samples=tuple(results[:SAMPLES]),
        remedies=upload.remedies,
    )


@router.post("/import", openapi_extra=file_body())
async def import_cards(
    upload: Upload,
    mine: OwnCollection,
    name: FileName = "",
    mode: importing.Mode = "update",
    once: IdempotencyKey = None,
) -> m.ImportResult:
    if isinstance(upload, decks.UnclearColumns):
        raise RemediableRefusal(ErrorCode.UNCLEAR_COLUMNS, str(upload), upload.remedies)
    planned = await mine.read(importing.plan, upload, mode)
    return await mine.write_once(once, m.ImportResult, importing.apply_plan, upload, name, mode, planned)


@router.get("/imports")
async def list_imports(mine: OwnCollection) -> list[m.PastImport]:
    """Those that can be undone, newest first."""
    return await mine.read(import_history.recent)


@router.get("/imports/{import_id}/undo")
async def preview_undo(import_id: PathId, mine: OwnCollection) -> m.ImportUndo:
    """Changes nothing."""
    return (await mine.read(import_history.plan_undo, import_id)).outcome


@router.post("/imports/{import_id}/undo")
async def undo_import(import_id: PathId, mine: OwnCollection, once: IdempotencyKey = None) -> m.ImportUndo:
    try:
        planned = await mine.read(import_history.plan_undo, import_id)
    except Refusal:
        planned = None  # a call that is sent again still gets its first answer
    return await mine.write_once(once, m.ImportUndo, import_history.undo, import_id, planned)


@router.get("/export", response_class=Response, responses=file_answer("application/json", "text/csv"))
async def export_cards(
    mine: OwnCollection, format: Literal["json", "csv"] = "json", show: browse.Show = "all"
) -> Response:
    write, kind = (decks.write_csv, "text/csv") if format == "csv" else (decks.write_json, "application/json")

    def job(connection: Connection, profile: str) -> bytes:
        return write(map(card_of, rows_of(connection, profile, browse.SHOWN[show]))).encode()

    attachment = {"Content-Disposition": f'attachment; filename="rockening-cards.{format}"'}
    return Response(await mine.read(job), headers=attachment, media_type=kind)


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
