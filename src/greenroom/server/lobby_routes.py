"""Making, joining and arranging a table."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from greenroom.bots.bot import levels
from greenroom.games import GAMES, RULES, load
from greenroom.kernel.editions.files import MAX_BYTES, edition_data, parse_edition, standard_text
from greenroom.kernel.errors import unknown
from greenroom.kernel.game import rules_of
from greenroom.server import lobby, tokens
from greenroom.server import messages as m
from greenroom.server.callers import Address, Player, Server, TheTable, read_body
from greenroom.server.entries import EditionChosen
from greenroom.server.invitations import invitation
from greenroom.server.refusal import Refusal
from greenroom.server.setup import Setup
from greenroom.server.table import Table

router = APIRouter(prefix="/api")


@router.get("/games")
async def list_games() -> list[m.GameInfo]:
    games = [(game, rules_of(game)) for game in map(load, GAMES)]
    return [
        m.GameInfo(
            r.name,
            r.title,
            r.blurb,
            r.credit,
            tuple(r.players),
            levels(game),
            lobby.options_of(r.name),
        )
        for game, r in games
    ]


@router.get("/games/{game}/edition")
async def standard_edition(game: str) -> Response:
    """The file to start an edition from."""
    if game not in RULES:
        raise Refusal(404, "not_found", unknown("game", game, GAMES))
    saved_as = {"Content-Disposition": f'attachment; filename="{game}.toml"'}
    return Response(standard_text(RULES[game]), headers=saved_as, media_type="application/toml")


@router.post("/tables")
async def create_table(body: m.NewTable, request: Request, server: Server, address: Address) -> m.Invitation:
    server.gate.spend("tables", address)  # first, so that it limits guesses at the passphrase too
    _check_passphrase(body.passphrase, server.settings.passphrase)
    table = await server.tables.create(lobby.new_setup(body.game, body.seats, body.options, body.pace))
    return invitation(table, request, server)


def _check_passphrase(given: str | None, wanted: str | None) -> None:
    if wanted is None:
        return
    if given is None:
        raise Refusal(403, "passphrase", "This server asks for a passphrase to make a table.")
    # Phones add a capital and a space of their own.
    if not tokens.same(" ".join(given.casefold().split()), " ".join(wanted.casefold().split())):
        raise Refusal(403, "passphrase", "That is not this server's passphrase.")


@router.patch("/tables/{table_id}")
async def change_table(body: m.TableChange, table: TheTable, player: Player) -> m.Done:
    """The host sets the clock, hints, muting and, in the lobby, the options. Any player sets the rest."""

    def change(setup: Setup) -> Setup:
        if body.options is not None:
            table.check_host(player)
            table.check_lobby()
            setup = lobby.with_options(setup, body.options)
        if (body.clock, body.hints, body.muted) != (None, None, None):
            table.check_host(player)
        changed = replace(setup, **body.model_dump(exclude={"options"}, exclude_none=True))
        did = " and ".join(_worth_telling(setup, changed))
        return replace(changed, note=f"{setup.seats[table.seat_of(player)]} {did}") if did else changed

    return m.Done(await table.arrange(change))


def _worth_telling(before: Setup, after: Setup) -> Iterator[str]:
    if after.paused != before.paused:
        yield "paused the game" if after.paused else "resumed the game"
    if after.hints_on != before.hints_on:
        yield "turned hints on" if after.hints_on else "turned hints off"
    if after.muted != before.muted:
        yield "muted the chat" if after.muted else "opened the chat again"


async def _as_host(table: Table, player: str, change: Callable[[Setup], Setup]) -> m.Done:
    def checked(setup: Setup) -> Setup:
        table.check_host(player)
        table.check_lobby()
        return change(setup)

    return m.Done(await table.arrange(checked))


@router.post("/tables/{table_id}/seats")
async def add_seat(body: m.SeatKind, table: TheTable, player: Player) -> m.Done:
    return await _as_host(table, player, lambda setup: lobby.add_seat(setup, body.kind))


@router.put("/tables/{table_id}/seats/{seat}")
async def change_seat(seat: int, body: m.SeatKind, table: TheTable, player: Player) -> m.Done:
    return await _as_host(table, player, lambda setup: lobby.change_seat(setup, seat, body.kind))


@router.delete("/tables/{table_id}/seats/{seat}")
async def remove_seat(seat: int, table: TheTable, player: Player) -> m.Done:
    return await _as_host(table, player, lambda setup: lobby.remove_seat(setup, seat))


@router.patch("/tables/{table_id}/me")
async def change_own_seat(
    body: m.OwnSeat, table: TheTable, player: Player, server: Server, address: Address
) -> m.Done:
    if body.profile is not None:
        server.gate.spend("joins", address)

    def change(setup: Setup) -> Setup:
        seat = table.seat_of(player)
        if body.name or body.badge:
            table.check_lobby()
        if body.profile is not None:
            setup = setup.with_seat(seat, replace(setup.seats[seat], profile=tokens.hashed(body.profile)))
        if body.name is not None:
            setup = lobby.rename(setup, seat, body.name)
        return setup if body.badge is None else lobby.choose_badge(setup, seat, body.badge)

    return m.Done(await table.arrange(change))


@router.put("/tables/{table_id}/edition", response_model_exclude_none=True)
async def upload_edition(request: Request, table: TheTable, player: Player) -> m.EditionUploaded:
    """The body is an edition file."""
    table.check_host(player)
    raw = await read_body(request, MAX_BYTES)
    rules, decoded = await asyncio.to_thread(parse_edition, RULES[table.log.setup.game], raw, "That file")
    seq = await table.choose_edition(player, EditionChosen(edition_data(rules)))
    return m.EditionUploaded(seq, decoded.legacy_encoding)


@router.delete("/tables/{table_id}/edition")
async def use_standard_edition(table: TheTable, player: Player) -> m.Done:
    return m.Done(await table.choose_edition(player, EditionChosen(None)))


@router.post("/tables/{table_id}/start")
async def start(table: TheTable, player: Player) -> m.Done:
    return m.Done(await table.start(player))


@router.post("/tables/{table_id}/again")
async def next_game(
    table: TheTable, player: Player, server: Server, address: Address, body: m.NextGame | None = None
) -> m.NextTable:
    """The lobby of the next game, at which everybody's seat and token are the same."""
    if table.log.setup.next is None:
        server.gate.spend("tables", address)
    return m.NextTable(await table.next_game(body.game if body else None))
