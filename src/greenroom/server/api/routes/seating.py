"""Joining, leaving, standing in and abandoning."""

from fastapi import APIRouter

from greenroom.server import tokens
from greenroom.server.api import messages as m
from greenroom.server.api.dependencies import Address, Player, RequestedTable, Server
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.seating import knock_id
from greenroom.server.tables.core.setup import Person, Setup

router = APIRouter(prefix="/api/tables/{table_id}")


def _invited(setup: Setup, body: m.Join) -> tuple[Person, str]:
    """Who is asking, and the token that their key gives."""
    if not tokens.same(body.invite, setup.invite):
        raise Refusal(ErrorCode.BAD_INVITE, "That is not this table's invite. Ask for the link again.")
    token = tokens.token_for(setup.salt, body.key)
    return Person(tokens.hashed(token), body.name, tokens.hashed(body.profile or token)), token


@router.post("/join")
async def join(body: m.Join, runtime: RequestedTable, server: Server, address: Address) -> m.Seated:
    person, token = _invited(runtime.table.setup, body)
    if runtime.table.status == "lobby" and runtime.table.setup.seat_of(person.token_hash) is None:
        server.limiter.spend("joins", address)
    await runtime.execute(c.Join(person))
    runtime.table = timing.called(runtime.table, person.token_hash, runtime.now())
    return m.Seated(runtime.table.seat_of(person.token_hash), token)


@router.post("/knocks")
async def knock(body: m.Join, runtime: RequestedTable, server: Server, address: Address) -> m.Knock:
    """Ask for a seat in a running game. Once the table agrees, joining with the same key gives it."""
    person, _ = _invited(runtime.table.setup, body)
    server.limiter.spend("joins", address)
    await runtime.execute(c.Knock(person))
    return m.Knock(knock_id(person), person.name)


@router.put("/knocks/{knock}")
async def let_in(knock: str, body: m.SeatNumber, runtime: RequestedTable, player: Player) -> m.Done:
    return m.Done(await runtime.execute(c.LetIn(player, knock, body.seat)))


@router.delete("/knocks/{knock}")
async def send_away(knock: str, runtime: RequestedTable, player: Player) -> m.Done:
    return m.Done(await runtime.execute(c.TurnAway(player, knock)))


@router.put("/seats/{seat}/stand-in")
async def hand_to_bot(seat: int, runtime: RequestedTable, player: Player) -> m.Done:
    return m.Done(await runtime.execute(c.HandToBot(player, seat)))


@router.delete("/seats/{seat}/stand-in")
async def take_seat_back(seat: int, runtime: RequestedTable, player: Player) -> m.Done:
    return m.Done(await runtime.execute(c.TakeSeatBack(player, seat)))


@router.put("/abandon")
async def vote_to_abandon(runtime: RequestedTable, player: Player) -> m.Done:
    return m.Done(await runtime.execute(c.VoteToAbandon(player)))


@router.delete("/abandon")
async def play_on(runtime: RequestedTable, player: Player) -> m.Done:
    return m.Done(await runtime.execute(c.PlayOn(player)))


@router.delete("/me")
async def leave(runtime: RequestedTable, player: Player) -> m.Done:
    return m.Done(await runtime.execute(c.Leave(player)))
