"""Plays a table's bots, at a pace that people can follow, and its people's standing orders."""

import asyncio
import logging
import secrets
from contextlib import suppress
from dataclasses import replace
from random import Random

from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.game import rules_of
from greenroom.kernel.parts import Action, View
from greenroom.server.bots.workers import OUT_OF_TIME, STAND_IN, BotWorkerPool
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import gig, timing
from greenroom.server.tables.core.commands import BotMove, FollowOrders
from greenroom.server.tables.core.drafts import drafted_move
from greenroom.server.tables.core.state import Table
from greenroom.server.tables.runtime import TableRuntime
from greenroom.server.tokens import for_log
from greenroom.store.errors import StoreError

logger = logging.getLogger(__name__)

RETRY_AFTER = 2.0
"""Seconds between looks at whether a person who is waited for has gone, or the database is back."""


class BotRunner:
    def __init__(self, workers: BotWorkerPool, runtime: TableRuntime) -> None:
        self.skip_wanted = False
        self._runtime = runtime
        self._name = for_log(runtime.id)
        self._workers = workers
        self._task: asyncio.Task[None] | None = None
        self._woken = asyncio.Event()
        self._skipping = asyncio.Event()
        self._passed_at: dict[int, int] = {}
        """The move after which each bot last chose to do nothing."""
        self._refused_at: dict[int, int] = {}
        """The move after which the table's extension last refused each bot's choice."""
        self._orders_read_at = 0
        """The table's seq when no standing order had a move."""
        self._retry = False

    @property
    def busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def wake(self) -> None:
        self._woken.set()
        table = self._runtime.table
        has_work = table.orders.by_person or any(map(self._level, range(len(table.setup.seats))))
        if not self.busy and self._is_active() and has_work:
            self._task = asyncio.create_task(self._run())

    def skip_ahead(self) -> None:
        """Ends a hold or, without one, all pauses until the bots wait for a person."""
        runtime = self._runtime
        if not runtime.leading:
            self.skip_wanted = True
        elif timing.bots_held_for(runtime.table, runtime.now()):
            runtime.table = timing.hold_ended(runtime.table)
            self.wake()
        elif self._is_active():
            self._skipping.set()
            self.wake()

    async def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    def _level(self, number: int) -> str | None:
        """Who moves for that seat, unless its person does."""
        table = self._runtime.table
        seat = table.setup.seats[number]
        if seat.played_by_bot:
            return STAND_IN if seat.stand_in else seat.kind
        return OUT_OF_TIME if timing.is_out_of_time(table, number, self._runtime.now()) else None

    def _is_active(self) -> bool:
        return self._runtime.leading and self._runtime.table.status == "playing"

    async def _run(self) -> None:
        while self._is_active():
            self._woken.clear()
            try:
                if await self._follow_orders() or await self._play_one():
                    continue
            except StoreError:
                self._retry = True
            except Exception:
                logger.exception("Table %s: its bots have stopped", self._name)
                return
            if self._woken.is_set():
                continue
            self._skipping.clear()
            if not self._retry:
                return
            await _wait(self._woken, RETRY_AFTER)

    async def _follow_orders(self) -> bool:
        """Orders answer without a pause, as their person would have with one tap."""
        runtime, table = self._runtime, self._runtime.table
        if not table.orders.by_person or self._orders_read_at == table.seq:
            return False
        for seat in table.started_match().actors():
            if orders := table.orders.of(table.setup.seats[seat].token_hash):
                draft = await runtime.draft(seat) if any(order.plays_draft for order in orders) else None
                # The table's extension may refuse it, and the decision is then the person's.
                with suppress(Refusal, IllegalMove):
                    if await runtime.execute(FollowOrders(seat, draft)) != table.seq:
                        return True
        self._orders_read_at = table.seq
        return False

    async def _play_one(self) -> bool:
        """Make the next bot move, if there is one."""
        runtime, paused = self._runtime, False
        while self._is_active() and not runtime.table.setup.paused:
            move = await self._find_move(runtime.table)
            if move is None:
                return False
            held = await self._hold()
            if runtime.table.setup.paused or runtime.table.changed_at != move.changed_at:
                continue
            # One pause a move: a person busy drafting must not keep starting it again.
            if not paused:
                pause = timing.bot_pause(runtime.table, move.seat, runtime.now())
                await _wait(self._skipping, max(0.0, pause - held))
            paused = True
            try:
                await runtime.execute(await self._as_drafted(move))
            except Refusal as refusal:
                if refusal.code is not ErrorCode.STALE:
                    self._note_refusal(move, refusal)
            else:
                return True
        return False

    async def _as_drafted(self, move: BotMove) -> BotMove:
        """A person's draft comes before a bot's choice. It is read last, as they may be typing."""
        for_a_person = self._level(move.seat) in (STAND_IN, OUT_OF_TIME)
        if not for_a_person or self._refused_at.get(move.seat) == move.changed_at:
            return move
        draft = await self._runtime.draft(move.seat)
        return replace(move, actions=drafted_move(self._runtime.table, draft) or move.actions)

    async def _hold(self) -> float:
        """Waits while a person has time to take their move back. Gives the seconds that it waited."""
        runtime, began, waited = self._runtime, self._runtime.now(), 0.0
        while seconds := timing.bots_held_for(runtime.table, runtime.now()):
            self._woken.clear()
            await _wait(self._woken, seconds)
            waited = max(0.0, runtime.now() - began)
        return waited

    def _note_refusal(self, move: BotMove, refusal: Refusal) -> None:
        logger.warning("Table %s: a bot's move was refused: %s", self._name, refusal)
        if self._refused_at.get(move.seat) == move.changed_at:
            self._passed_at[move.seat] = move.changed_at
        self._refused_at[move.seat] = move.changed_at

    async def _find_move(self, table: Table) -> BotMove | None:
        """Bots that are not waited for are asked too, as they may want to change an offer."""
        match, seats = table.started_match(), table.setup.seats
        self._retry = False
        # Stand-ins come first, to withdraw what their people left on the table.
        stand_ins = [number for number, seat in enumerate(seats) if seat.stand_in]
        for seat in dict.fromkeys([*stand_ins, *match.actors(), *range(len(seats))]):
            level = self._level(seat)
            if level is None or self._passed_at.get(seat) == table.changed_at:
                continue
            if self._refused_at.get(seat) == table.changed_at:
                level = OUT_OF_TIME  # the harmless move, as the table may be waiting for this seat
            view, latest, now = table.view(seat), self._runtime.table, self._runtime.now()
            if not view.legal:
                continue
            if timing.bot_must_wait(latest, view, now):
                self._retry |= timing.anybody_present(latest, now) and not timing.is_daily(latest)
            elif actions := await self._choose(table, seat, level, view):
                return BotMove(seat, actions, table.changed_at)
            else:
                self._passed_at[seat] = table.changed_at
        return None

    async def _choose(self, table: Table, seat: int, level: str, view: View) -> list[Action]:
        """A faulty bot plays badly rather than hanging the table, but never with a person's things."""
        if table.setup.hints_on:
            self._workers.prepare_for_hints()
        try:
            character, seed = table.setup.seats[seat].name, gig.bots_seed(table)
            in_full = table.unrated in (None, "gig")
            move = await self._workers.choose(
                table.edition_in_play, level, view, character, in_full=in_full, seed=seed
            )
            if move or seat in view.actors:
                table.started_match().copy().play(seat, *move)
        except Exception as error:
            cause = "chose an illegal move" if isinstance(error, IllegalMove) else "failed"
            logger.exception("Table %s: the bot in seat %d %s", self._name, seat, cause)
            if seat not in view.actors:
                return []
            if level in (STAND_IN, OUT_OF_TIME):
                return list(rules_of(table.game).default_move(view, Random(secrets.randbits(64))))
            return [secrets.choice(rules_of(table.game).open_to_bots(view))]
        return move


async def _wait(event: asyncio.Event, seconds: float) -> None:
    if seconds:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await event.wait()
