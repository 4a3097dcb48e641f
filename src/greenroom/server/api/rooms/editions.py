"""The editions that a person keeps: making, changing, sharing and checking them."""

import asyncio
import re
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, TypeAlias

from fastapi import APIRouter, Depends, Query, Request, Response
from sqlalchemy import Connection

from greenroom.kernel.editions.files import MAX_BYTES
from greenroom.kernel.parts import Data
from greenroom.server import tokens
from greenroom.server.api.dependencies import Address, Server, Services, Token, kept_edition, read_body
from greenroom.server.api.messages.fields import Key, LegacyEncoding, RequestBody, Seq
from greenroom.server.api.openapi import OPTIONAL_TOKEN, file_answer, file_body
from greenroom.server.api.rooms.dependencies import KeyHash, WritingKey
from greenroom.server.bots.workers import Job, Lane
from greenroom.server.rooms.people import Identity
from greenroom.server.tables.core.editions.outline import Outline
from greenroom.server.tables.core.editions.text import BULKY, plain_json, plain_size
from greenroom.server.workshop import checking, storage
from greenroom.server.workshop.balance import BalanceCheck, Trial
from greenroom.server.workshop.checking import Playable, Problem

router = APIRouter(prefix="/api/editions")

MAX_DATA_BYTES = 2 * MAX_BYTES
"""JSON spells out what a file may leave out."""


class NewCopy(RequestBody):
    game: Key
    of: Key | None = None
    """The id of the edition to copy. The default is the game's standard edition."""
    name: Key | None = None


class NewBalanceCheck(RequestBody):
    players: int
    options: dict[str, Any] = {}  # noqa: RUF012 (pydantic copies it)


@dataclass(frozen=True, slots=True, kw_only=True)
class KeptEdition(Data):
    id: str
    game: str
    yours: bool
    revision: int
    changed_at: float
    outline: Outline
    """That of its last version that could be played, which is what tables, rooms and other people get."""
    problem: Problem | None
    """For its owner: why its latest version cannot be played."""
    encoding: LegacyEncoding = None


def _told(found: storage.Stored, person: str | None, encoding: str | None = None) -> KeptEdition:
    return KeptEdition(
        id=found.id,
        game=found.game,
        yours=found.person == person,
        revision=found.revision,
        changed_at=found.changed_at,
        outline=found.outline,
        problem=found.problem if found.person == person else None,
        encoding=encoding,
    )


async def _reader(token: Token, server: Server) -> str | None:
    person = await server.people.find(tokens.hashed(token)) if token else None
    return person.id if person else None


Reader: TypeAlias = Annotated[str | None, Depends(_reader)]
"""The caller's id, if they have sent a key that is somebody's."""


@router.get("")
async def list_editions(key: KeyHash, me: Reader, server: Server) -> list[KeptEdition]:
    """The caller's, the last changed first."""
    found = await server.store.read(partial(storage.editions_of, person=me)) if me else []
    return [_told(each, me) for each in found]


@router.post("", openapi_extra=file_body())
async def add_edition(request: Request, key: WritingKey, server: Server, address: Address) -> KeptEdition:
    """The body is an edition file of any game."""
    raw, kinds = await read_body(request, MAX_BYTES), dict(server.tables.catalog.kinds)
    job = Job(Lane.EDITION, address, len(raw))
    return await _keep(server, key, *await server.workers.run(job, checking.read_file, kinds, raw))


@router.post("/copies")
async def copy_edition(body: NewCopy, key: WritingKey, server: Server, address: Address) -> KeptEdition:
    server.limiter.spend("files", address)
    standard = server.tables.catalog.edition(body.game)
    _, text = (
        await server.store.read(partial(storage.playable, edition_id=body.of))
        if body.of
        else ("", standard.text)
    )
    job = Job(Lane.EDITION, address, plain_size(text))
    return await _keep(
        server, key, await server.workers.run(job, checking.renamed, standard.kind, text, body.name)
    )


async def _keep(server: Services, key: str, edition: Playable, encoding: str | None = None) -> KeptEdition:
    def job(connection: Connection, person: Identity) -> KeptEdition:
        return _told(storage.add(connection, person.id, edition), person.id, encoding)

    return await server.people.write(key, job)


@router.get("/{edition_id}", openapi_extra=OPTIONAL_TOKEN)
async def get_kept_edition(edition_id: str, me: Reader, server: Server) -> KeptEdition:
    return _told(await server.store.read(partial(storage.read, edition_id=edition_id)), me)


@router.delete("/{edition_id}")
async def delete_edition(edition_id: str, key: KeyHash, me: Reader, server: Server) -> list[KeptEdition]:
    """Answers with those that are left. Tables and rooms that chose it keep their copies."""
    server.limiter.spend("moves", key)
    await server.store.write(partial(storage.remove, edition_id=edition_id, person=me))
    return await list_editions(key, me, server)


@router.get("/{edition_id}/data", response_model=dict[str, Any], openapi_extra=OPTIONAL_TOKEN)
async def get_edition_data(edition_id: str, me: Reader, server: Server, address: Address) -> Response:
    """Its components as a record holds them. Its owner gets the latest, even if they cannot be played."""
    text = await server.store.read(partial(storage.latest, edition_id=edition_id, person=me))
    if plain_size(text) > BULKY:
        server.limiter.spend("files", address)
    return Response(await asyncio.to_thread(plain_json, text), media_type="application/json")


@router.put("/{edition_id}/data", openapi_extra=file_body())
async def save_edition_data(
    edition_id: str,
    revision: Annotated[Seq, Query()],
    writer: Annotated[str, Query(pattern="^[0-9A-Za-z]{1,32}$")],
    request: Request,
    key: KeyHash,
    me: Reader,
    server: Server,
    address: Address,
) -> KeptEdition:
    """The body is JSON. It is kept even if it cannot be played, and the answer then has its `problem`."""
    server.limiter.spend("moves", key)
    found = await server.store.read(partial(storage.owned, edition_id=edition_id, person=me))
    raw, kind = (
        await read_body(request, MAX_DATA_BYTES, free=BULKY),
        server.tables.catalog.edition(found.game).kind,
    )
    version = await server.workers.run(Job(Lane.EDITION, address, len(raw)), checking.checked, kind, raw)
    save = partial(storage.save, edition_id=edition_id, version=version, revision=revision, writer=writer)
    return _told(await server.store.write(save), me)


@router.get("/{edition_id}/file", response_class=Response, responses=file_answer("application/toml"))
async def get_edition_file(edition_id: str, server: Server, address: Address) -> Response:
    server.limiter.spend("files", address)
    game, text = await server.store.read(partial(storage.playable, edition_id=edition_id))
    name = (await server.store.read(partial(storage.read, edition_id=edition_id))).outline.name
    written = await server.workers.run(
        Job(Lane.EDITION, address, plain_size(text)), checking.write_file, text
    )
    stem = "-".join(re.findall("[a-z0-9]+", name.lower())) or game
    saved_as = {"Content-Disposition": f'attachment; filename="{stem}.toml"'}
    return Response(written, headers=saved_as, media_type="application/toml")


@router.post("/{edition_id}/balance")
async def check_balance(
    edition_id: str, body: NewBalanceCheck, key: KeyHash, server: Server, address: Address
) -> BalanceCheck:
    """Starts a comparison with the standard edition. The same call then says how far it has got."""
    catalog = server.tables.catalog
    found = await server.store.read(partial(storage.read, edition_id=edition_id))
    options = found.outline.fitted(catalog.checked_options(found.game, {}, {}))
    options = catalog.game_options(found.game, catalog.checked_options(found.game, options, body.options))
    trial = Trial(body.players, options)
    if check := server.balance.find(found.outline.digest, trial):
        return check
    return server.balance.start(await kept_edition(server, edition_id, address), trial, key)
