"""A profile, its promises and its games; what a table says of its cards; and the owner's list."""

from typing import Literal

from fastapi import APIRouter, Depends
from sqlalchemy import Connection

from greenroom.server.callers import Server, TheTable, Token
from greenroom.server.company_routes import leave_table
from greenroom.server.extension import At
from greenroom.server.extensions.rockening import answers as a
from greenroom.server.extensions.rockening import bringing, holds, ledger, profiles, terms, trades
from greenroom.server.extensions.rockening.callers import KeyHash, Mine, PathId
from greenroom.server.messages import Request
from greenroom.server.owner_routes import check_owner
from greenroom.server.refusal import Refusal

router = APIRouter(prefix="/api")


class ProfileChange(Request):
    link_saved: bool


class Settlement(Request):
    status: Literal["kept", "forgiven"]


@router.get("/rockening/key")
async def check_key(key_hash: KeyHash, server: Server) -> a.KeyCheck:
    """Unlike every other call, this makes no profile for an unknown key."""
    return await server.store.read(lambda connection: profiles.check_key(connection, key_hash))


@router.get("/rockening/profile")
async def get_profile(mine: Mine) -> a.Profile:
    return await mine.summary()


@router.patch("/rockening/profile")
async def change_profile(body: ProfileChange, mine: Mine) -> a.Profile:
    await mine.write(lambda connection, me: profiles.change(connection, me, link_saved=body.link_saved))
    return await mine.summary()


@router.get("/rockening/promises")
async def get_promises(mine: Mine) -> a.Ledger:
    return await mine.read(ledger.ledger_of)


@router.put("/rockening/promises/{promise}")
async def settle_promise(promise: PathId, body: Settlement, mine: Mine) -> a.Ledger:
    return await mine.write(ledger.settle, promise, body.status)


@router.delete("/rockening/holds/{table_id}")
async def leave_game(table_id: PathId, mine: Mine, server: Server) -> a.Profile:
    """Leave a game for keeps for good, to free the cards that it holds."""
    stakes = await server.store.read(lambda connection: holds.stakes_at(connection, table_id))
    stake = next((stake for stake in stakes if stake.profile == mine.profile), None)
    if stake is None:
        raise Refusal(404, "no_such_hold", "You brought no cards to that game.")
    try:
        table = await server.tables.get(table_id)
        seat = table.log.setup.seats[stake.seat]
        sitting = await server.store.read(lambda connection: profiles.at_seat(connection, seat))
        if seat.holder and sitting == mine.profile and not stake.freed:
            await leave_table(table, seat.holder)
    except Refusal:
        pass  # the game has just ended, or is damaged, and neither may keep the cards
    # Somebody else who has the seat by now plays on.
    await server.store.write(lambda connection: holds.free_seat(connection, table_id, stake.seat))
    return await mine.summary()


@router.get("/tables/{table_id}/rockening")
async def get_table_cards(table: TheTable, token: Token, server: Server) -> a.TableCards:
    if table.log.setup.game != "rockening":
        raise Refusal(404, "not_found", "This table plays another game.")
    number = None if token is None else table.seat_of(table.holder_of(token))
    at, status = At(table.id, table.log.setup, table.log.game), table.log.status

    def job(connection: Connection) -> a.TableCards:
        stakes, mode = holds.stakes_at(connection, at.table), terms.terms_of(at.setup).cards
        for_keeps = terms.would_be_for_keeps(at.setup) if status == "lobby" else bool(stakes)
        lobby = bringing.look_over(connection, at) if status == "lobby" else bringing.Lobby((), ())
        held: tuple[a.Hold, ...] = ()
        cannot_trade = None
        if number is not None:
            seat = at.setup.seats[number]
            if profile := profiles.at_seat(connection, seat):
                held = tuple(hold for hold in holds.holds_of(connection, profile) if hold.table != at.table)
            if stakes and status == "playing":
                cannot_trade = trades.why_no_trade(connection, seat, stakes[number])
        return a.TableCards(
            for_keeps, mode, terms.in_plain_words(for_keeps, mode), *lobby, held, cannot_trade
        )

    return await server.store.read(job)


@router.get("/rockening/owner/profiles", dependencies=[Depends(check_owner)])
async def list_profiles(server: Server) -> list[a.ProfileListing]:
    return await server.store.read(profiles.listing)


@router.post("/rockening/owner/profiles/{profile}/key", dependencies=[Depends(check_owner)])
async def issue_key(profile: PathId, server: Server) -> a.IssuedKey:
    """The old key ends. Seats that were taken with it keep their collection."""
    return a.IssuedKey(await server.store.write(lambda connection: profiles.issue_key(connection, profile)))
