"""A live table: one command at a time, each on disk before anybody hears of it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from sqlalchemy import Connection

from greenroom.kernel.history import recorded
from greenroom.kernel.match import Match, last_move
from greenroom.kernel.parts import Action
from greenroom.kernel.replay import read_record
from greenroom.server import lobby, tokens
from greenroom.server.entries import Entry, Moved, Said, Started, read_entry, write_entry
from greenroom.server.lobby import Setup
from greenroom.server.log import Log, status_of
from greenroom.server.presence import Presence
from greenroom.server.refusal import Refusal
from greenroom.store import queries
from greenroom.store.store import Job, Store


def new_table(table_id: str, setup: Setup) -> Job[None]:
    def job(connection: Connection) -> None:
        queries.add_table(connection, table_id, setup.game)
        queries.add_entry(connection, table_id, 1, write_entry(setup))

    return job


class Table:
    def __init__(self, table_id: str, log: Log, store: Store) -> None:
        self.id = table_id
        self.log = log
        self.presence = Presence()
        self.listeners: set[Callable[[], None]] = set()
        """Each is called after every new entry."""
        self._store = store
        self._lock = asyncio.Lock()
        self._in_doubt = False

    def holder_of(self, token: str) -> str:
        holder = tokens.hashed(token)
        self.seat_of(holder)
        self.presence.saw(holder)
        return holder

    def seat_of(self, holder: str) -> int:
        seat = self.log.setup.seat_of(holder)
        if seat is None:
            raise Refusal(401, "bad_token", "That token has no seat at this table.")
        return seat

    def check_host(self, holder: str) -> None:
        if holder != self.log.setup.host:
            raise Refusal(403, "not_host", "Only the host can do that.")

    def check_lobby(self) -> None:
        if self.log.match is not None:
            raise Refusal(409, "started", "This game has started.")

    def started(self) -> Match:
        if self.log.match is None:
            raise Refusal(409, "not_started", "This game has not started.")
        return self.log.match

    def finished(self) -> Match:
        if self.log.match is None or not self.log.match.over:
            raise Refusal(409, "not_over", "This game is not over yet.")
        return self.log.match

    async def join(self, invite: str, name: str, key: str) -> tuple[int, str]:
        """The seat and its token."""
        async with self._command():
            setup = self.log.setup
            if not tokens.same(invite, setup.invite):
                raise Refusal(403, "bad_invite", "That is not this table's invite. Ask for the link again.")
            token = tokens.token_for(setup.salt, key)
            holder = tokens.hashed(token)
            if setup.seat_of(holder) is None:
                self.check_lobby()
                await self._commit(lobby.sit_down(setup, holder, name))
            self.presence.saw(holder)
            return self.seat_of(holder), token

    async def arrange(self, change: Callable[[Setup], Setup]) -> int:
        """Change the setup. `change` runs under the lock, so its own checks still hold at the commit."""
        async with self._command():
            setup = change(self.log.setup)
            if setup != self.log.setup:
                await self._commit(setup)
            return self.log.seq

    async def start(self, holder: str) -> int:
        async with self._command():
            self.check_host(holder)
            self.check_lobby()
            setup = self.log.setup
            if any(seat.empty for seat in setup.seats):
                raise Refusal(
                    409, "empty_seat", "A seat is still empty. Wait, give it to a bot, or remove it."
                )
            match = self.log.game.start(len(setup.seats), None, **setup.options)
            await self._commit(Started(read_record(match.record())), match)
            return self.log.seq

    async def move(self, holder: str, move_id: str, seen: int, actions: Sequence[object]) -> int:
        async with self._command():
            seat = self.seat_of(holder)
            if (seat, move_id) in self.log.answers:
                return self.log.answers[seat, move_id]
            self.started()
            if self.log.is_stale(seat, seen):
                raise Refusal(409, "stale", "The game has moved on since you saw it. Look again.")
            await self._play(seat, [self.log.game.action(data) for data in actions], move_id)
            return self.log.seq

    async def move_for_bot(self, seat: int, actions: Sequence[Action], after_moves: int) -> bool:
        """Play the move, unless somebody has moved since the bot looked."""
        async with self._command():
            if self.log.moves != after_moves:
                return False
            await self._play(seat, actions, None)
            return True

    async def say(self, holder: str, text: str) -> int:
        async with self._command():
            number = self.seat_of(holder)
            seat = self.log.setup.seats[number]
            await self._commit(Said(number, seat.name or "", seat.badge, text))
            return self.log.seq

    async def play_again(self) -> str:
        """The next table, made once. Seats, tokens and the invite carry over."""
        async with self._command():
            self.finished()
            setup = self.log.setup
            if setup.next is not None:
                return setup.next
            next_id = tokens.unguessable()
            await self._commit(replace(setup, next=next_id), also=new_table(next_id, setup))
            return next_id

    async def _play(self, seat: int, actions: Sequence[Action], move_id: str | None) -> None:
        match = self.started().copy()
        match.play(seat, *actions)
        await self._commit(Moved(recorded(last_move(match)), move_id), match)

    @asynccontextmanager
    async def _command(self) -> AsyncIterator[None]:
        async with self._lock:
            if self._in_doubt:
                await self._catch_up()
            yield

    async def _commit(self, entry: Entry, match: Match | None = None, also: Job[None] | None = None) -> None:
        seq, body = self.log.seq + 1, write_entry(entry)
        new_status = status_of(match) if match and status_of(match) != self.log.status else None

        def job(connection: Connection) -> None:
            queries.add_entry(connection, self.id, seq, body)
            if new_status is not None:
                queries.set_status(connection, self.id, new_status)
            if also is not None:
                also(connection)

        # A write that fails or is cancelled may have reached the disk all the same.
        self._in_doubt = True
        await self._store.write(job)
        self.log.add(entry, match)
        self._in_doubt = False
        self._announce()

    async def _catch_up(self) -> None:
        # As a write, so that it queues behind the one in doubt.
        seq = self.log.seq
        bodies = await self._store.write(lambda connection: queries.entries_after(connection, self.id, seq))
        for body in bodies:
            self.log.add(read_entry(body))
        self._in_doubt = False
        if bodies:
            self._announce()

    def _announce(self) -> None:
        for listener in list(self.listeners):
            listener()
