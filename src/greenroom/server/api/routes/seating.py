"""Joining, leaving, standing in and abandoning."""

from fastapi import APIRouter, Request
from fastapi.security.utils import get_authorization_scheme_param

from greenroom.server import tokens
from greenroom.server.api.dependencies import (
    Address,
    AnyCaller,
    Player,
    PlayerOrMember,
    RequestedTable,
    Server,
    Services,
)
from greenroom.server.api.messages.answers import Done, Seated
from greenroom.server.api.messages.requests import Join, SeatNumber
from greenroom.server.api.messages.table_state import Knock
from greenroom.server.api.openapi import OPTIONAL_TOKEN
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.rooms.people import checked_key
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core import in_room, timing
from greenroom.server.tables.core.setup import Person, knock_id
from greenroom.server.tables.runtime import TableRuntime

router = APIRouter(prefix="/api/tables/{table_id}")


async def _invited(
    server: Services, runtime: TableRuntime, body: Join, request: Request
) -> tuple[Person, str]:
    """Who is asking, and their seat's token. Without a `key`, a person sits as themselves."""
    setup = runtime.table.setup
    in_room.check_no_room(setup, "Join the room by its code.")
    if not tokens.same(body.invite, setup.invite):
        raise Refusal(ErrorCode.BAD_INVITE, "That is not this table's invite. Ask for the link again.")
    if body.key is not None:
        token = tokens.token_for(setup.salt, body.key)
        return Person(tokens.hashed(token), body.name, tokens.hashed(body.profile or token), body.bot), token
    if (bearer := _bearer(request)) is None or body.profile:
        raise Refusal(
            ErrorCode.BAD_REQUEST, "Send a key in the body, or else only a person's key as the token."
        )
    key_hash = checked_key(bearer)
    if (person := await server.people.find(key_hash)) is None:
        server.limiter.spend("joins", server.limiter.address_of(request.scope), place=runtime.id)
        person = await server.people.write(key_hash, lambda _, new: new)
    holder = next((it for it in person.holders if setup.seat_of(it) is not None), person.id)
    return Person(holder, body.name, person.id, body.bot), bearer


@router.post("/join", openapi_extra=OPTIONAL_TOKEN)
async def join(
    body: Join, runtime: RequestedTable, server: Server, address: Address, request: Request
) -> Seated:
    person, token = await _invited(server, runtime, body, request)
    if runtime.table.status == "lobby" and runtime.table.setup.seat_of(person.token_hash) is None:
        server.limiter.spend("joins", address, place=runtime.id)
    await runtime.execute(c.Join(person))
    runtime.table = timing.called(runtime.table, person.token_hash, runtime.now())
    return Seated(runtime.table.seat_of(person.token_hash), token)


def _bearer(request: Request) -> str | None:
    """Unlike `Token`, it ignores any other header, such as a proxy's own, as these routes always have."""
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    return token if scheme.lower() == "bearer" else None


@router.post("/knocks", openapi_extra=OPTIONAL_TOKEN)
async def knock(
    body: Join, runtime: RequestedTable, server: Server, address: Address, request: Request
) -> Knock:
    """Ask for a seat in a running game. Once the table agrees, joining with the same key gives it."""
    person, _ = await _invited(server, runtime, body, request)
    server.limiter.spend("joins", address, place=runtime.id)
    await runtime.execute(c.Knock(person))
    return Knock(knock_id(person.token_hash), person.name)


@router.put("/knock")
async def knock_from_the_room(
    runtime: RequestedTable, caller: AnyCaller, who: PlayerOrMember, server: Server
) -> Knock:
    """A member of the table's room asks for a seat. Once they have it, their key opens it."""
    if caller.room is None:
        raise Refusal(ErrorCode.NOT_MEMBER, "This table has no room. Knock with its invite.")
    member = caller.room.room.caller(who)
    server.limiter.spend("chat", member.id)
    await runtime.execute(c.Knock(Person(member.id, member.name, member.id, member.bot)))
    return Knock(knock_id(member.id), member.name)


@router.put("/knocks/{knock}")
async def let_in(knock: str, body: SeatNumber, runtime: RequestedTable, player: PlayerOrMember) -> Done:
    return Done(await runtime.execute(c.LetIn(player, knock, body.seat)))


@router.delete("/knocks/{knock}")
async def send_away(knock: str, runtime: RequestedTable, player: PlayerOrMember) -> Done:
    return Done(await runtime.execute(c.TurnAway(player, knock)))


@router.put("/seats/{seat}/stand-in")
async def hand_to_bot(seat: int, runtime: RequestedTable, player: PlayerOrMember) -> Done:
    return Done(await runtime.execute(c.HandToBot(player, seat)))


@router.delete("/seats/{seat}/stand-in")
async def take_seat_back(seat: int, runtime: RequestedTable, player: Player) -> Done:
    return Done(await runtime.execute(c.TakeSeatBack(player, seat)))


@router.put("/abandon")
async def vote_to_abandon(runtime: RequestedTable, player: Player) -> Done:
    return Done(await runtime.execute(c.VoteToAbandon(player)))


@router.delete("/abandon")
async def play_on(runtime: RequestedTable, player: Player) -> Done:
    return Done(await runtime.execute(c.PlayOn(player)))


@router.delete("/me")
async def leave(runtime: RequestedTable, player: Player) -> Done:
    return Done(await runtime.execute(c.Leave(player)))
