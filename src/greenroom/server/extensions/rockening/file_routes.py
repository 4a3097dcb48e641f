"""Files in and out: imports, exports and photos. An upload is the request's whole body."""

import asyncio
from typing import Annotated, Literal, TypeAlias

from fastapi import APIRouter, Depends, Query, Request, Response
from sqlalchemy import Connection, select

from greenroom import decks
from greenroom.server.callers import Server, read_body
from greenroom.server.extensions.rockening import answers as a
from greenroom.server.extensions.rockening import browse, editing, importing
from greenroom.server.extensions.rockening.callers import Mine, Once, PathId
from greenroom.server.extensions.rockening.cards import card_of, rows_of
from greenroom.server.extensions.rockening.photos import MOST_PHOTO_BYTES, re_encode
from greenroom.server.extensions.rockening.schema import photos
from greenroom.server.refusal import Refusal

router = APIRouter(prefix="/api/rockening")

MOST_FILE_BYTES = 20_000_000
SAMPLES = 12
_FIELDS = tuple(a.ImportField(*field) for field in decks.FIELDS.items())
_MATCHES = r"^([0-9]{1,3}:[a-z_]+(,[0-9]{1,3}:[a-z_]+)*)?$"


async def _upload(
    request: Request,
    mine: Mine,
    name: Annotated[str, Query(max_length=300)] = "",
    pasted: bool = False,
    columns: Annotated[str, Query(pattern=_MATCHES, description="Such as 0:band,2:ignore")] = "",
    encoding: Annotated[
        str, Query(max_length=40, description="Such as Windows-1250; detected if empty")
    ] = "",
) -> decks.Imported | decks.UnclearColumns:
    raw = await read_body(request, MOST_FILE_BYTES)
    matches = {int(index): field for index, field in (c.split(":") for c in columns.split(",") if c)}
    try:
        data = raw.decode(errors="replace") if pasted and not encoding else raw
        return await asyncio.to_thread(decks.read_deck, data, name, matches, encoding or None)
    except decks.UnclearColumns as unclear:
        return unclear
    except decks.BadDeck as bad:
        raise Refusal(422, "bad_deck", str(bad)) from None


Upload: TypeAlias = Annotated[decks.Imported | decks.UnclearColumns, Depends(_upload)]


@router.post("/import/preview")
async def preview_import(upload: Upload, mine: Mine) -> a.ImportPreview:
    """Saves nothing."""
    if isinstance(upload, decks.UnclearColumns):
        return a.ImportPreview(
            upload.faults, 0, a.ImportCounts(0, 0, 0, 0), (), (), "", upload.columns, _FIELDS, upload.encoding
        )
    found = await mine.read(importing.compare, upload)
    return a.ImportPreview(
        unclear=(),
        total=len(upload.cards),
        counts=found.counts(),
        samples=upload.cards[:SAMPLES],
        warnings=upload.warnings,
        source=upload.source,
        columns=upload.columns,
        fields=_FIELDS,
        encoding=upload.encoding,
    )


@router.post("/import", response_model_exclude_none=True)
async def import_cards(
    upload: Upload, mine: Mine, mode: importing.Mode = "update", once: Once = None
) -> a.ImportResult:
    if isinstance(upload, decks.UnclearColumns):
        raise Refusal(422, "unclear_columns", str(upload))
    planned = await mine.read(importing.plan, upload, mode)
    return await mine.write_once(once, a.ImportResult, importing.carry_out, upload, mode, planned)


@router.get("/export")
async def export_cards(
    mine: Mine, format: Literal["json", "csv"] = "json", show: browse.Show = "all"
) -> Response:
    write, kind = (decks.write_csv, "text/csv") if format == "csv" else (decks.write_json, "application/json")

    def job(connection: Connection, profile: str) -> bytes:
        return write(map(card_of, rows_of(connection, profile, browse.SHOWN[show]))).encode()

    attachment = {"Content-Disposition": f'attachment; filename="rockening-cards.{format}"'}
    return Response(await mine.read(job), headers=attachment, media_type=kind)


@router.put("/cards/{card}/photo")
async def set_photo(card: PathId, request: Request, mine: Mine) -> a.OwnedCard:
    raw = await read_body(request, MOST_PHOTO_BYTES)
    await mine.read(editing.editable, card)
    return await mine.write(editing.set_photo, card, await asyncio.to_thread(re_encode, raw))


@router.delete("/cards/{card}/photo")
async def remove_photo(card: PathId, mine: Mine) -> a.OwnedCard:
    return await mine.write(editing.set_photo, card, None)


@router.get("/photos/{name}")
async def get_photo(name: PathId, server: Server) -> Response:
    """Open to all, since an image sends no key. Only those who have seen the card know the name."""
    found = select(photos.c.jpeg).where(photos.c.name == name)
    jpeg = await server.store.read(lambda connection: connection.scalar(found))
    if jpeg is None:
        raise Refusal(404, "no_such_photo", "There is no such photo.")
    return Response(jpeg, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=86400"})
