"""Coming, going and standing in, so that nobody is ever stuck."""

from collections.abc import Callable

from fastapi import APIRouter

from greenroom.server import company, lobby, tokens
from greenroom.server import messages as m
from greenroom.server.callers import Address, Player, Server, TheTable
from greenroom.server.refusal import Refusal
from greenroom.server.setup import Person, Setup
from greenroom.server.steward import heir
from greenroom.server.table import Table

router = APIRouter(prefix="/api/tables/{table_id}")


def _invited(table: Table, body: m.Join) -> tuple[Person, str]:
    """Who is asking, and the token that their key gives."""
    if not tokens.same(body.invite, table.log.setup.invite):
        raise Refusal(403, "bad_invite", "That is not this table's invite. Ask for the link again.")
    token = tokens.token_for(table.log.setup.salt, body.key)
    return Person(tokens.hashed(token), body.name, tokens.hashed(body.profile or token)), token


@router.post("/join")
async def join(body: m.Join, table: TheTable, server: Server, address: Address) -> m.Seated:
    person, token = _invited(table, body)
    if table.log.status == "lobby" and table.log.setup.seat_of(person.holder) is None:
        server.gate.spend("joins", address)

    def change(setup: Setup) -> Setup:
        if setup.seat_of(person.holder) is not None:
            return setup
        table.check_lobby()
        return lobby.sit_down(setup, person)

    await table.arrange(change)
    table.presence.saw(person.holder)
    return m.Seated(table.seat_of(person.holder), token)


@router.post("/knocks")
async def knock(body: m.Join, table: TheTable, server: Server, address: Address) -> m.Knock:
    """Ask for a seat in a running game. Once the table agrees, joining with the same key gives it."""
    person, _ = _invited(table, body)
    server.gate.spend("joins", address)

    def change(setup: Setup) -> Setup:
        table.playing()
        return company.knock(setup, person) if setup.seat_of(person.holder) is None else setup

    await table.arrange(change)
    return m.Knock(company.knock_id(person), person.name)


async def _mid_game(table: Table, player: str, change: Callable[[Setup, int], Setup]) -> m.Done:
    def checked(setup: Setup) -> Setup:
        table.playing()
        return change(setup, table.seat_of(player))

    return m.Done(await table.arrange(checked))


def _check_absent(table: Table, seat: int) -> None:
    if not table.is_absent(seat):
        raise Refusal(409, "present", f"{table.log.setup.seats[seat]} is here and playing.")


@router.put("/knocks/{knock}")
async def let_in(knock: str, body: m.SeatNumber, table: TheTable, player: Player) -> m.Done:
    def change(setup: Setup, me: int) -> Setup:
        if body.seat != me:
            _check_absent(table, body.seat)
        return company.let_in(setup, knock, body.seat, me)

    return await _mid_game(table, player, change)


@router.delete("/knocks/{knock}")
async def send_away(knock: str, table: TheTable, player: Player) -> m.Done:
    return await _mid_game(table, player, lambda setup, me: company.send_away(setup, knock))


@router.put("/seats/{seat}/stand-in")
async def hand_to_bot(seat: int, table: TheTable, player: Player) -> m.Done:
    def change(setup: Setup, me: int) -> Setup:
        if seat != me:
            _check_absent(table, seat)
        return company.hand_to_bot(setup, seat, me)

    return await _mid_game(table, player, change)


@router.delete("/seats/{seat}/stand-in")
async def take_seat_back(seat: int, table: TheTable, player: Player) -> m.Done:
    def change(setup: Setup, me: int) -> Setup:
        if seat != me:
            raise Refusal(403, "not_your_seat", "You can only take back your own seat.")
        return company.take_seat_back(setup, me)

    return await _mid_game(table, player, change)


@router.put("/abandon")
async def vote_to_abandon(table: TheTable, player: Player) -> m.Done:
    return await _mid_game(table, player, company.vote_to_abandon)


@router.delete("/abandon")
async def play_on(table: TheTable, player: Player) -> m.Done:
    return await _mid_game(table, player, company.play_on)


async def leave_table(table: Table, holder: str) -> int:
    """For good. In the lobby the seat opens; in a running game a stand-in takes it."""

    def change(setup: Setup) -> Setup:
        seat = table.seat_of(holder)
        if table.log.status == "over":
            raise Refusal(409, "over", "The game is over.")
        setup = lobby.vacate(setup, seat) if table.log.match is None else company.leave(setup, seat)
        return company.make_host(setup, heir(table, setup)) if setup.host == holder else setup

    return await table.arrange(change)


@router.delete("/me")
async def leave(table: TheTable, player: Player) -> m.Done:
    return m.Done(await leave_table(table, player))
