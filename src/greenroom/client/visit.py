"""Coming in by a link: to one table, or to a room and all the games that it starts."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import httpx

from greenroom.client.connection import Connection, Refused
from greenroom.client.keys import key_for
from greenroom.client.links import RoomLink, TableLink
from greenroom.client.seat import Guest, play_table
from greenroom.kernel.errors import GreenroomError

_TIMEOUT = 10.0


async def visit(
    link: RoomLink | TableLink, name: str, bot: str, seed: int, budget: float, tell: Callable[[str], None]
) -> None:
    async with httpx.AsyncClient(timeout=_TIMEOUT) as http:
        guest = Guest(
            Connection(http, link.server, key_for(link.server, name), tell), bot, seed, budget, tell
        )
        await (_at_table(guest, link, name) if isinstance(link, TableLink) else _in_room(guest, link, name))


async def _at_table(guest: Guest, link: TableLink, name: str) -> None:
    table = link.table
    # An invite stays the same for the games that follow.
    while following := (await guest.server.look(f"tables/{table}"))["next"]:
        table = following
    body = {"name": name, "invite": link.invite, "bot": True}
    await guest.server.call("POST", f"tables/{table}/join", body, retry=False)
    guest.tell(f"{name} has a seat.")
    await play_table(guest, table)


async def _in_room(guest: Guest, link: RoomLink, name: str) -> None:
    server, body = guest.server, {"name": name, "code": link.code, "bot": True}
    path = f"rooms/{(await server.call('POST', 'rooms/join', body, retry=False))['id']}"
    me = f"{path}/people/{(await server.call('GET', path))['you']}"
    await server.call("PATCH", me, {"playing": True})
    guest.tell(f"{name} is in the room, and plays each game that the host starts. Ctrl-C stops it.")
    try:
        async with asyncio.TaskGroup() as tasks, server.follow(path) as feed:
            games: dict[str, asyncio.Task[None]] = {}
            while True:
                for table in (await feed.next())["tables"]:
                    if (
                        table["status"] == "playing"
                        and table["seat"] is not None
                        and table["id"] not in games
                    ):
                        games[table["id"]] = tasks.create_task(_play_in_room(guest, table["id"]))
    except ExceptionGroup as errors:
        if isinstance(first := errors.exceptions[0], Refused) and first.code == "not_member":
            raise GreenroomError(f"The host has removed {name} from the room.") from None
        raise first from None
    finally:
        with suppress(GreenroomError):  # or the next game would have a seat that nobody plays
            await server.call("PATCH", me, {"playing": False}, retry=False)


async def _play_in_room(guest: Guest, table: str) -> None:
    try:
        await play_table(guest, table)
    except Refused as refusal:  # the room goes on
        guest.tell(str(refusal))
