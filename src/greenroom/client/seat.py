"""Playing one table's game from a seat."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from greenroom.bots.arena import named_bot
from greenroom.bots.bot import Bot
from greenroom.bots.own import OwnBot, OwnBotError
from greenroom.client.connection import Connection, Feed, Json, Refused
from greenroom.games import RULES, load
from greenroom.kernel.codec import to_json
from greenroom.kernel.editions.files import rules_from
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.parts import View
from greenroom.kernel.text.english import listed
from greenroom.server.tables.core.timing import PAUSES


@dataclass(frozen=True, slots=True)
class Guest:
    """A bot that visits a server."""

    server: Connection
    bot: str
    """Written as for `named_bot`."""
    seed: int
    budget: float
    tell: Callable[[str], None]


async def play_table(guest: Guest, table: str) -> None:
    """Returns when the game is over, or the seat is somebody else's."""
    path, seat, least_seq = f"tables/{table}", None, 0
    async with guest.server.follow(path) as feed:
        while (state := await feed.next(least_seq))["status"] != "over" and state["seat"] is not None:
            if state["status"] == "playing":
                seat = seat or await _sit(guest, path, state)
                try:
                    least_seq = await seat.act(feed)
                except OwnBotError:
                    await _bow_out(guest.server, path, state["seat"])
                    raise
    guest.tell(_result(state))


async def _bow_out(server: Connection, path: str, seat: int) -> None:
    """So that the others are not left waiting. The fault itself may tell of the seat's secrets."""
    with suppress(GreenroomError):
        await server.call("PUT", f"{path}/seats/{seat}/stand-in", retry=False)
        await server.call("POST", f"{path}/chat", {"text": "My program has gone wrong."}, retry=False)


async def _sit(guest: Guest, path: str, state: Json) -> "_Seat":
    game = load(state["game"], rules=state["rules"])
    if state["edition"] is not None:
        edition = await guest.server.call("GET", f"{path}/edition")
        game = Game(rules_from(RULES[game.name], edition, state["rules"]))
    guest.tell(f"Playing {game.title} in seat {state['seat']}.")
    return _Seat(guest.server, path, game, named_bot(game, guest.bot, guest.seed, guest.budget))


def _result(state: Json) -> str:
    if state["status"] != "over":
        return "The seat has been given to somebody else."
    if state["abandoned"]:
        return "The game was abandoned."
    names, view = [seat["name"] for seat in state["seats"]], state["view"]
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, view["scores"], strict=True))
    return f"{listed(names[seat] for seat in view['winners'])} won. Scores: {scores}."


class _Seat:
    def __init__(self, server: Connection, path: str, game: Game, bot: Bot | OwnBot) -> None:
        self._server, self._path, self._game, self._bot = server, path, game, bot
        self._connections = 0

    async def act(self, feed: Feed) -> int:
        """Moves if it should. Returns the seq before which states are out of date."""
        state = feed.latest
        has_returned, self._connections = feed.connections > self._connections, feed.connections
        if has_returned and state["seat"] is not None and state["seats"][state["seat"]]["stand_in"]:
            with suppress(Refused):  # the next state says what has happened instead
                await self._server.call("DELETE", f"{self._path}/seats/{state['seat']}/stand-in")
            return 0
        if (view := self._view_to_move(state)) and (pause := PAUSES[state["pace"]]):
            # People need time to see each move, as with the server's own bots.
            await asyncio.sleep(max(pause, rules_of(self._game).show_time(view)))
            view = self._view_to_move(state := feed.latest)
        return await self._move(state, view) if view else 0

    def _view_to_move(self, state: Json) -> View | None:
        """A manager or a seller first hears the answers of those who are there."""
        if not _is_waited_for(state):
            return None
        view: View = self._game.view(state["view"])
        others = rules_of(self._game).bot_waits_for(view)
        return view if all(state["seats"][other]["absent"] for other in others) else None

    async def _move(self, state: Json, view: View) -> int:
        move = self._bot.choose(view)
        body = {"id": secrets.token_hex(), "seq": state["seq"], "actions": to_json(move)}
        try:
            return int((await self._server.call("POST", f"{self._path}/moves", body))["seq"])
        except Refused as refusal:
            now = await self._server.call("GET", self._path)
            if refusal.code == "stale" or not _is_waited_for(now) or now["view"] != state["view"]:
                return int(now["seq"])
            if isinstance(self._bot, OwnBot):
                raise self._bot.refused(view, move, refusal) from None
            raise GreenroomError(f"The table refused the bot's move. {refusal}") from None


def _is_waited_for(state: Json) -> bool:
    seat = state["seat"]
    return seat in state["actors"] and not state["paused"] and not state["seats"][seat]["stand_in"]
