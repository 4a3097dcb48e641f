"""The caller as a person: their rooms and games, their key, and their data."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection, exists, select

from greenroom.server import tokens
from greenroom.server.api.dependencies import Address, Server, Services
from greenroom.server.api.rooms import messages as m
from greenroom.server.api.rooms.dependencies import KeyHash, WritingKey
from greenroom.server.bulk import Packed, packed, unpacked
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.gigs.tries import gig_tables
from greenroom.server.ratings.record import is_worth_keeping
from greenroom.server.retention import own_data
from greenroom.server.rooms import history, people, storage
from greenroom.server.rooms.core.names import normalised
from greenroom.server.rooms.people import Identity, PersonHooks, checked_key
from greenroom.server.tables.core.commands import Leave
from greenroom.server.tables.results import keep_results
from greenroom.server.tables.seat_index import index_seats
from greenroom.store import queries
from greenroom.store.schema import seats
from greenroom.store.schema.rooms import person_tokens

router = APIRouter(prefix="/api/me")

_NOBODY_YET = m.Me(id=None, name=None, rooms=[], tables=[], link_saved=False, at_stake=None)


@router.get("")
async def get_me(key: KeyHash, server: Server) -> m.Me:
    """Asking does not count as being in any room or at any table."""
    if (person := await server.people.find(key)) is None:
        return _NOBODY_YET
    mine = history.of_person(person.holders)

    def job(connection: Connection) -> tuple[Any, ...]:
        stakes = [hooks.at_stake(connection, person.id) for hooks in server.people.hooks]
        stakes.append("your record" if is_worth_keeping(connection, person.holders) else None)
        games = history.unfinished(connection, mine) + history.finished(connection, mine)
        return people.row_of(connection, person.id), storage.rooms_of(connection, person.id), games, stakes

    row, rooms, games, stakes = await server.store.read(job)
    if any(game.room and game.status == "over" for game in games):
        stakes.append("your rooms and your results")
    return m.Me(
        id=person.id,
        name=row.name,
        rooms=[
            m.OwnRoom(
                it.id, it.title, [member.name for member in it.members], it.host == person.id, it.used_at
            )
            for it in rooms
        ],
        tables=await _own_games(server, person, games),
        link_saved=row.link_saved,
        at_stake=next(filter(None, stakes), None),
    )


@router.get("/games")
async def list_own_games(
    key: KeyHash, server: Server, skip: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> list[m.OwnGame]:
    """Twenty finished games, the newest first."""
    if (person := await server.people.find(key)) is None:
        return []
    found = await server.store.read(
        partial(history.finished, where=history.of_person(person.holders), skip=skip)
    )
    return await _own_games(server, person, found)


async def _own_games(server: Services, person: Identity, games: list[history.TableRow]) -> list[m.OwnGame]:
    gigs = await server.store.read(partial(gig_tables, table_ids=[game.id for game in games]))
    return [await _own_game(server, person, game, game.id in gigs) for game in games]


async def _own_game(server: Services, person: Identity, game: history.TableRow, gig: bool) -> m.OwnGame:
    seat = next(it.seat for it in game.seats if it.holder in person.holders)
    your_turn = damaged = False
    if game.status == "playing":
        try:
            table = (await server.tables.get(game.id)).table
            your_turn = seat in table.running_match().actors() and not table.setup.seats[seat].played_by_bot
        except Refusal as refusal:  # one game must not hide the rest
            damaged = refusal.code is ErrorCode.DAMAGED
    return m.OwnGame(
        id=game.id,
        game=game.game,
        status=game.status,
        began_at=game.created_at,
        room=game.room,
        seat=seat,
        players=[m.PlayerInGame(it.seat, it.name, None, bool(it.won), 0) for it in game.seats],
        your_turn=your_turn,
        damaged=damaged,
        gig=gig,
    )


@router.patch("")
async def change_me(body: m.OwnChange, key: WritingKey, server: Server) -> m.Me:
    """The name is the one that the page offers at the next room or table."""
    given = {"name": body.name and normalised(body.name), "link_saved": body.link_saved}

    def job(connection: Connection, person: Identity) -> None:
        if values := {name: value for name, value in given.items() if value is not None}:
            people.change(connection, person.id, **values)

    await server.people.write(key, job)
    return await get_me(key, server)


@router.put("/key")
async def replace_key(body: m.NewKey, key: KeyHash, server: Server, address: Address) -> m.Me:
    """The old key ends, with all that was issued under it. The call can be repeated."""
    server.limiter.spend("joins", address)  # each key is stored for good
    if not body.key.isascii() or not body.key.isprintable() or " " in body.key:
        raise Refusal(ErrorCode.BAD_REQUEST, "A key goes in a header, so it must be ASCII without spaces.")
    await server.people.replace_key(key, new := checked_key(body.key))
    return await get_me(new, server)


@router.post("/seats")
async def claim_seat(body: m.OwnSeatToken, key: WritingKey, server: Server) -> m.RoomEntry:
    """From now on the caller's key also opens the seat of that token, for as long as the token does."""
    runtime, token_hash = await server.tables.get(body.table), tokens.hashed(body.token)
    runtime.table.seat_of(token_hash)

    def job(connection: Connection, person: Identity) -> None:
        queries.insert_new(connection, person_tokens, person=person.id, hash=token_hash)
        if not connection.scalar(select(exists().where(seats.c.table_id == runtime.id))):
            table = runtime.table
            queries.set_status(connection, runtime.id, table.status)
            index_seats(connection, runtime.id, table.setup, table.match.winners if table.match else ())
            if table.match and table.match.over:
                keep_results(connection, runtime.id, table, table.setup, table.match)

    await server.people.write(key, job)
    return m.RoomEntry(runtime.id)


@router.get("/export")
async def export_me(key: KeyHash, server: Server, address: Address) -> StreamingResponse:
    """All that the server keeps about the caller, but for their games' records."""
    person = await _known(server, key)
    server.limiter.spend("files", address)
    with server.bulk.room_for(address):
        async with server.bulk.turn(address):  # their collection may be very large
            data = await server.bulk.read(partial(_exported, person, server.people.hooks))
    attachment = {"Content-Disposition": 'attachment; filename="greenroom.json"'}
    return StreamingResponse(unpacked(data), headers=attachment, media_type="application/json")


def _exported(person: Identity, hooks: Sequence[PersonHooks], connection: Connection) -> Packed:
    return packed(json.dumps(own_data.export(connection, person, hooks), ensure_ascii=False).encode())


@router.delete("")
async def delete_me(key: KeyHash, server: Server) -> m.Me:
    """They leave their rooms and games, lose their cards and record, and are "Somebody" in past games."""
    person = await _known(server, key)
    for game in await server.store.read(partial(history.unfinished, where=history.of_person(person.holders))):
        for seat in game.seats:
            if seat.holder in person.holders:
                with suppress(Refusal):  # it has just ended, or is damaged
                    await (await server.tables.get(game.id)).execute(Leave(seat.holder))
    erase = partial(own_data.erase, hooks=server.people.hooks, table_hooks=server.tables.hooks_of)
    await server.rooms.reload(await server.people.write(key, erase))
    return _NOBODY_YET


async def _known(server: Services, key_hash: str) -> Identity:
    if (person := await server.people.find(key_hash)) is None:
        raise Refusal(ErrorCode.NO_SUCH_PERSON, "This server keeps nothing under that key.")
    return person
