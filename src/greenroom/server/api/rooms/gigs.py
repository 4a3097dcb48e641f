"""The daily gigs: who is playing, how a person and their rooms did, and starting a try."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Annotated, Any
from urllib.parse import urlsplit

from fastapi import APIRouter, Path, Request
from sqlalchemy import Connection

from greenroom.kernel.errors import unknown
from greenroom.kernel.parts import Data
from greenroom.server.api.dependencies import Address, Server, Services, Token, check_passphrase
from greenroom.server.api.messages.fields import Key, Name, RequestBody
from greenroom.server.api.openapi import OPTIONAL_TOKEN
from greenroom.server.api.rooms.dependencies import WritingKey
from greenroom.server.api.routes.invitations import page_url
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.gigs import days
from greenroom.server.gigs.league import League, games_played, league_of
from greenroom.server.gigs.line_up import Opponent, line_up_of
from greenroom.server.gigs.tries import GigTry, WantedTry, existing_try, start_try, tries_of
from greenroom.server.hosting.addresses import is_local
from greenroom.server.rooms.people import checked_key
from greenroom.server.rooms.storage import rooms_of
from greenroom.server.tables.core.commands import VoteToAbandon
from greenroom.server.tables.core.setup import GigTie, Pace

router = APIRouter(prefix="/api/gigs/{game}/{day}")


class NewTry(RequestBody):
    name: Name
    pace: Pace = "normal"
    passphrase: Key | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Gig(Data):
    game: str
    day: str
    today: str
    next_at: float
    """When tomorrow's gig opens, in seconds since 1970."""
    url: str
    """The page of this gig, for a friend."""
    local_only: bool
    opponents: tuple[Opponent, ...]
    options: dict[str, Any]
    score_unit: str
    tries: list[GigTry]
    """The caller's, the first first."""
    leagues: list[League]
    """One for each of the caller's rooms."""
    played_in_rooms: list[str]
    """The games whose gig of that day has a first try in one of those rooms."""


@router.get("", openapi_extra=OPTIONAL_TOKEN)
async def get_gig(game: str, day: str, token: Token, request: Request, server: Server) -> Gig:
    """`day` is a date or `today`. Without a person's key, `tries` and `leagues` are empty."""
    today = days.today()
    day, person = _checked(server, game, day, today), token and await server.people.find(checked_key(token))
    base = page_url(request, server)

    def job(connection: Connection) -> Gig:
        line_up, me = line_up_of(connection, server.tables, game, day), person.id if person else ""
        rooms = rooms_of(connection, me)
        return Gig(
            game=game,
            day=day,
            today=today.isoformat(),
            next_at=days.end_of(today),
            url=f"{base}#/gig/{game}/{day}",
            local_only=is_local(urlsplit(base).hostname),
            opponents=line_up.opponents,
            options=line_up.options,
            score_unit=server.tables.catalog.kinds[game].score_unit,
            tries=tries_of(connection, me, game, day),
            leagues=[league_of(connection, room, game, day, me) for room in rooms],
            played_in_rooms=games_played(connection, rooms, day),
        )

    return await server.store.read(job)


@router.put("/tries/{number}")
async def try_gig(
    game: str,
    day: str,
    number: Annotated[int, Path(ge=1)],
    body: NewTry,
    key: WritingKey,
    server: Server,
    address: Address,
) -> GigTry:
    """Starts the caller's try of that number, and abandons an unfinished one. The call can be repeated."""
    day, person = _checked(server, game, day, days.today()), await server.people.find(key)
    earlier = await server.store.read(
        partial(tries_of, person=person.id if person else "", game=game, day=day)
    )
    if begun := existing_try(earlier, number):
        return begun
    server.limiter.spend("tables", address)  # first, so that it limits guesses at the passphrase too
    check_passphrase(body.passphrase, server.settings.passphrase)
    wanted = WantedTry(game, GigTie(day, number), body.name, body.pace)
    begun = await server.people.write(key, lambda db, it: start_try(db, server.tables, it.id, wanted))
    if person and earlier and earlier[-1].table and earlier[-1].result.status == "playing":
        with suppress(Refusal):  # it has just ended, or is damaged
            await (await server.tables.get(earlier[-1].table)).execute(VoteToAbandon(person.id))
    return begun


def _checked(server: Services, game: str, day: str, today: date) -> str:
    """The day, as it is stored."""
    if game not in (kinds := server.tables.catalog.kinds):
        raise Refusal(ErrorCode.NOT_FOUND, unknown("game", game, kinds))
    return days.checked_day(day, today).isoformat()
