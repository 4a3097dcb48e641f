"""A profile, its promises and its games; what a table says of its cards; and the owner's list."""

from typing import Literal

from fastapi import APIRouter, Depends
from sqlalchemy import Connection

from greenroom.server import tokens
from greenroom.server.api.dependencies import (
    Address,
    RequestedTable,
    Server,
    Token,
    authenticate,
    check_owner,
)
from greenroom.server.api.messages.fields import RequestBody
from greenroom.server.api.openapi import OPTIONAL_TOKEN
from greenroom.server.api.rooms.dependencies import WritingKey
from greenroom.server.api.rooms.messages import NewKey
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening import messages as m
from greenroom.server.extensions.rockening import options
from greenroom.server.extensions.rockening.collection import ledger, owners, profiles
from greenroom.server.extensions.rockening.routes.dependencies import KeyHash, OwnCollection, PathId
from greenroom.server.extensions.rockening.table import decks, holds, trades
from greenroom.server.tables.core.commands import Leave
from greenroom.server.tables.hooks import LobbyContext

router = APIRouter(prefix="/api")


class ProfileChange(RequestBody):
    link_saved: bool


class Settlement(RequestBody):
    status: Literal["kept", "forgiven"]


@router.get("/rockening/key")
async def check_key(key_hash: KeyHash, server: Server) -> m.KeyCheck:
    """Unlike every other call, this makes no profile for an unknown key."""
    return await server.store.read(lambda connection: profiles.check_key(connection, key_hash))


@router.put("/rockening/collection")
async def adopt_collection(body: NewKey, key: WritingKey, server: Server, address: Address) -> m.KeyCheck:
    """The caller is a person. The collection that the body's key opens becomes theirs."""
    server.limiter.spend("joins", address)
    adopted = tokens.hashed(body.key)
    await server.people.write(key, lambda connection, person: owners.adopt(connection, person.id, adopted))
    return await check_key(key, server)


@router.get("/rockening/profile")
async def get_profile(mine: OwnCollection) -> m.Profile:
    return await mine.summary()


@router.patch("/rockening/profile")
async def change_profile(body: ProfileChange, mine: OwnCollection) -> m.Profile:
    await mine.write(lambda connection, me: profiles.change(connection, me, link_saved=body.link_saved))
    return await mine.summary()


@router.get("/rockening/promises")
async def get_promises(mine: OwnCollection) -> m.Ledger:
    return await mine.read(ledger.ledger_of)


@router.put("/rockening/promises/{promise}")
async def settle_promise(promise: PathId, body: Settlement, mine: OwnCollection) -> m.Ledger:
    return await mine.write(ledger.settle, promise, body.status)


@router.delete("/rockening/holds/{table_id}")
async def leave_game(table_id: PathId, mine: OwnCollection, key_hash: KeyHash, server: Server) -> m.Profile:
    """Leave a game for keeps for good, to free the cards that it holds.

    In a room only a person's own key gives up their seat. A collection's key frees the cards alone.
    """
    person = await server.people.find(key_hash)
    stakes = await server.store.read(lambda connection: holds.stakes_at(connection, table_id))
    stake = next((stake for stake in stakes if stake.profile == mine.profile), None)
    if stake is None:
        raise Refusal(ErrorCode.NO_SUCH_HOLD, "You brought no cards to that game.")
    try:
        runtime = await server.tables.get(table_id)
        seat = runtime.table.setup.seats[stake.seat]
        sitting = await server.store.read(lambda connection: profiles.at_seat(connection, seat))
        may_leave = runtime.table.setup.room is None or (person is not None and person.id == seat.token_hash)
        if seat.token_hash and sitting == mine.profile and may_leave and not stake.freed:
            await runtime.execute(Leave(seat.token_hash))
    except Refusal:
        pass  # the game has just ended, or is damaged, and neither may keep the cards
    # Somebody else who has the seat by now plays on.
    await server.store.write(lambda connection: holds.free_seat(connection, table_id, stake.seat))
    return await mine.summary()


@router.get("/tables/{table_id}/rockening", openapi_extra=OPTIONAL_TOKEN)
async def get_table_cards(runtime: RequestedTable, token: Token, server: Server) -> m.TableCards:
    table, setup = runtime.table, runtime.table.setup
    if setup.game != "rockening":
        raise Refusal(ErrorCode.NOT_FOUND, "This table plays another game.")
    number = setup.seat_of((await authenticate(server, runtime, token)).token_hash)
    lobby = LobbyContext(runtime.id, setup, table.game) if table.status == "lobby" else None

    def job(connection: Connection) -> m.TableCards:
        stakes, mode = holds.stakes_at(connection, runtime.id), options.options_of(setup).cards
        for_keeps = options.would_be_for_keeps(setup) if lobby else bool(stakes)
        undecided = lobby is not None and options.is_undecided(setup)
        if undecided and number is None:  # it is by sitting down that they would make it so
            for_keeps = True
        checked = decks.check_decks(connection, lobby) if lobby else decks.DeckCheck((), ())
        held: tuple[m.Hold, ...] = ()
        cannot_trade = None
        if number is not None:
            seat = setup.seats[number]
            if profile := profiles.at_seat(connection, seat):
                held = tuple(hold for hold in holds.holds_of(connection, profile) if hold.table != runtime.id)
            if stakes and table.status == "playing":
                cannot_trade = trades.why_no_trade(connection, seat, stakes[number])
        summary = options.describe_stakes(for_keeps, undecided, mode)
        return m.TableCards(for_keeps, undecided, mode, summary, *checked, held, cannot_trade)

    return await server.store.read(job)


@router.get("/rockening/owner/profiles", dependencies=[Depends(check_owner)])
async def list_profiles(server: Server) -> list[m.ProfileListing]:
    return await server.store.read(profiles.listing)


@router.post("/rockening/owner/profiles/{profile}/key", dependencies=[Depends(check_owner)])
async def issue_key(profile: PathId, server: Server) -> m.IssuedKey:
    """The old key ends. Seats that were taken with it keep their collection."""
    return m.IssuedKey(await server.store.write(lambda connection: profiles.issue_key(connection, profile)))
