"""Plays a table's bots, at a pace that people can follow."""

import asyncio
import logging
import secrets
from contextlib import suppress
from random import Random

from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.game import rules_of
from greenroom.kernel.parts import Action, View
from greenroom.server.refusal import Refusal
from greenroom.server.setup import Pace
from greenroom.server.table import Table
from greenroom.server.thinking import OUT_OF_TIME, STAND_IN, Thinkers
from greenroom.server.tokens import for_log
from greenroom.store.errors import StoreError

logger = logging.getLogger(__name__)

PAUSES: dict[Pace, float] = {"slow": 2.2, "normal": 0.9, "instant": 0.0}
LOOK_AGAIN = 2.0
"""Seconds between looks at whether a person who is waited for has gone, or the database is back."""


class BotRunner:
    def __init__(self, table: Table, thinkers: Thinkers) -> None:
        self._table = table
        self._name = for_log(table.id)
        self._thinkers = thinkers
        self._task: asyncio.Task[None] | None = None
        self._woken = asyncio.Event()
        self._skipping = asyncio.Event()
        self._content_at: dict[int, int] = {}
        """The move after which each bot last chose to do nothing."""
        self._refused_at: dict[int, int] = {}
        """The move after which the table's extension last refused each bot's choice."""
        self._held_back = False

    @property
    def busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def wake(self) -> None:
        self._woken.set()
        if (
            not self.busy
            and self._on_duty()
            and any(map(self._level, range(len(self._table.log.setup.seats))))
        ):
            self._task = asyncio.create_task(self._run())

    def skip_ahead(self) -> None:
        """No more pauses until the bots wait for a person."""
        if not self._table.leading:
            self._table.skip_wanted = True
        elif self._table.log.status == "playing":
            self._skipping.set()
            self.wake()

    async def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    def _level(self, number: int) -> str | None:
        """Who moves for that seat, unless its person does."""
        seat = self._table.log.setup.seats[number]
        if seat.played_by_bot:
            return STAND_IN if seat.stand_in else seat.kind
        return OUT_OF_TIME if self._table.is_out_of_time(number) else None

    def _on_duty(self) -> bool:
        return self._table.leading and self._table.log.status == "playing"

    async def _run(self) -> None:
        while self._on_duty():
            self._woken.clear()
            try:
                if await self._play_one():
                    continue
            except StoreError:
                self._held_back = True
            except Exception:
                logger.exception("Table %s: its bots have stopped", self._name)
                return
            if self._woken.is_set():
                continue
            self._skipping.clear()
            if not self._held_back:
                return
            await _wait(self._woken, LOOK_AGAIN)

    async def _play_one(self) -> bool:
        """Make the next bot move, if there is one."""
        log, paused = self._table.log, False
        while self._on_duty() and not log.setup.paused:
            changed_at = log.changed_at
            found = await self._find_move()
            if found is None:
                return False
            # One pause a move: a person busy drafting must not keep starting it again.
            if not paused and self._table.presence.watched:
                await _wait(self._skipping, PAUSES[log.setup.pace])
            paused = True
            try:
                if await self._table.move_for_bot(*found, changed_at):
                    return True
            except Refusal as refusal:
                logger.warning("Table %s: a bot's move was refused: %s", self._name, refusal)
                if self._refused_at.get(found[0]) == changed_at:
                    self._content_at[found[0]] = changed_at
                self._refused_at[found[0]] = changed_at
        return False

    async def _find_move(self) -> tuple[int, list[Action]] | None:
        """Bots that are not waited for are asked too, as they may want to change an offer."""
        log = self._table.log
        match, changed_at, seats = self._table.started(), log.changed_at, log.setup.seats
        self._held_back = False
        # Stand-ins come first, to withdraw what their people left on the table.
        stand_ins = [number for number, seat in enumerate(seats) if seat.stand_in]
        for seat in dict.fromkeys([*stand_ins, *match.actors(), *range(len(seats))]):
            level = self._level(seat)
            if level is None or self._content_at.get(seat) == changed_at:
                continue
            if self._refused_at.get(seat) == changed_at:
                level = OUT_OF_TIME  # the harmless move, as the table may be waiting for this seat
            view = match.view(seat)
            if not view.legal or self._must_wait(view):
                continue
            try:
                move = await self._thinkers.choose(self._table.key, level, view)
                if move or seat in view.actors:
                    match.copy().play(seat, *move)
            except Exception as error:
                # A faulty bot plays badly rather than hanging the table, but never with a person's things.
                cause = "chose an illegal move" if isinstance(error, IllegalMove) else "failed"
                logger.exception("Table %s: the bot in seat %d %s", self._name, seat, cause)
                if seat not in view.actors:
                    move = []
                elif level in (STAND_IN, OUT_OF_TIME):
                    move = list(rules_of(log.game).default_move(view, Random(secrets.randbits(64))))
                else:
                    move = [secrets.choice(rules_of(log.game).open_to_bots(view))]
            if move:
                return seat, move
            self._content_at[seat] = changed_at
        return None

    def _must_wait(self, view: View) -> bool:
        table = self._table
        others = [table.log.setup.seats[seat] for seat in rules_of(table.log.game).bot_waits_for(view)]
        if not others:
            return False
        # With nobody here there is nobody to keep waiting, and the game stays as they left it.
        if not table.anybody_present():
            return True
        waiting = any(seat.played_by_bot or table.presence.is_present(seat.holder or "") for seat in others)
        self._held_back |= waiting
        return waiting


async def _wait(event: asyncio.Event, seconds: float) -> None:
    if seconds:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await event.wait()
