"""A live table and its commands."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import replace
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from greenroom.games import load
from greenroom.kernel.game import rules_of
from greenroom.kernel.match import Match, last_move
from greenroom.kernel.parts import Action
from greenroom.kernel.records.history import recorded
from greenroom.kernel.records.replay import read_record
from greenroom.server import lobby, tokens
from greenroom.server.clocks import Clocks
from greenroom.server.entries import EditionChosen, Entry, Moved, Said, Started, TookBack
from greenroom.server.extension import At
from greenroom.server.extensions import extension_of
from greenroom.server.journal import Journal, new_table
from greenroom.server.log import Log
from greenroom.server.presence import Presence
from greenroom.server.refusal import Refusal
from greenroom.server.setup import Setup
from greenroom.server.thinking import GameKey
from greenroom.store.store import Store

P = ParamSpec("P")
T = TypeVar("T")

MOST_ENTRIES = 50_000
"""Some twenty times the longest game's. Past it a table can still be left or abandoned."""


def _command(
    method: Callable[Concatenate["Table", P], Awaitable[T]],
) -> Callable[Concatenate["Table", P], Coroutine[Any, Any, T]]:
    """It runs under the table's lock, and again from the top if another server overtakes it."""

    @wraps(method)
    async def run(table: "Table", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await table.journal.run(lambda: method(table, *args, **kwargs))

    return run


class Table:
    def __init__(self, table_id: str, log: Log, store: Store) -> None:
        self.id = table_id
        self.log = log
        self.presence = Presence()
        self.clocks = Clocks(lambda: self.presence.now())
        self.listeners: set[Callable[[], None]] = set()
        """Each is called when there is something new to tell."""
        self.announcements = 0
        self.leading = not store.shared
        """Whether this server runs the table's bots and clocks."""
        self.skip_wanted = False
        """A tap on "skip ahead" that has yet to be passed to the server that leads."""
        self._extension = extension_of(log.setup.game)
        self.journal = Journal(table_id, log, store, self._on_entry)
        self._clock = log.setup.clock
        self._set_clocks()

    @cached_property
    def key(self) -> GameKey:
        """Only once the game has started, as the edition is then settled."""
        self.started()
        return GameKey.of(self.log.game)

    def holder_of(self, token: str) -> str:
        holder = tokens.hashed(token)
        self.seat_of(holder)
        return holder

    def seat_of(self, holder: str) -> int:
        seat = self.log.setup.seat_of(holder)
        if seat is None:
            raise Refusal(401, "bad_token", "That token has no seat at this table.")
        return seat

    def is_absent(self, seat: int) -> bool:
        """Whether the others may step in: a bot has the seat, or its person is away or idle."""
        sitting = self.log.setup.seat(seat)
        if sitting.holder is None:
            return True
        return not self.presence.is_present(sitting.holder) or self.clocks.is_idle(seat)

    def anybody_present(self) -> bool:
        return any(self.presence.is_present(seat.holder) for seat in self.log.setup.seats if seat.holder)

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

    def playing(self) -> Match:
        match = self.started()
        if self.log.status == "over":
            raise Refusal(409, "over", "The game is over.")
        return match

    def finished(self) -> Match:
        if self.log.status != "over":
            raise Refusal(409, "not_over", "This game is not over yet.")
        return self.started()

    def published_record(self) -> dict[str, Any]:
        return rules_of(self.log.game).published(self.finished().record())

    @_command
    async def arrange(self, change: Callable[[Setup], Setup]) -> int:
        """Change the setup. `change` runs under the lock, so its own checks still hold at the commit."""
        before, setup = self.log.setup, change(self.log.setup)

        def job(connection: Connection) -> tuple[Entry, None]:
            at = At(self.id, setup, self.log.game)
            known = {(seat.holder, seat.name, seat.profile) for seat in before.seats}
            for number, seat in enumerate(setup.seats):
                if seat.holder and (seat.holder, seat.name, seat.profile) not in known:
                    self._extension.join(connection, at, number)
                elif self.log.status == "playing" and not seat.holder and before.seats[number].holder:
                    self._extension.leave(connection, at, number)
            return setup, None

        if setup != before:
            self._check_room(spare=1000)
            await self.journal.commit(job)
        return self.log.seq

    @_command
    async def choose_edition(self, holder: str, chosen: EditionChosen) -> int:
        self.check_host(holder)
        self.check_lobby()
        return await self._add(chosen)

    @_command
    async def start(self, holder: str) -> int:
        self.check_host(holder)
        self.check_lobby()
        setup, game = self.log.setup, self.log.game
        if any(seat.empty for seat in setup.seats):
            raise Refusal(409, "empty_seat", "A seat is still empty. Wait, give it to a bot, or remove it.")

        def job(connection: Connection) -> tuple[Entry, Match]:
            options = lobby.values_for(rules_of(game).shapes.options, setup.options)
            options |= self._extension.start(connection, At(self.id, setup, game))
            match = game.start(len(setup.seats), None, **options)
            return Started(read_record(match.record())), match

        await self.journal.commit(job)
        return self.log.seq

    @_command
    async def move(self, holder: str, move_id: str, seen: int, actions: Sequence[object]) -> int:
        seat = self.seat_of(holder)
        if (seat, move_id) in self.log.answers:
            return self.log.answers[seat, move_id]
        self._check_fresh(seat, seen)
        await self._play(seat, [self.log.game.action(data) for data in actions], move_id)
        return self.log.seq

    @_command
    async def take_back(self, holder: str, move_id: str, seen: int) -> int:
        seat = self.seat_of(holder)
        if (seat, move_id) in self.log.answers:
            return self.log.answers[seat, move_id]
        self._check_fresh(seat, seen)
        if not self.log.can_take_back(seat):
            raise Refusal(
                409,
                "too_late",
                "You can only take back your own last step, until chance has spoken, "
                "a secret has been shown or somebody else has acted.",
            )
        return await self._add(TookBack(move_id))

    @_command
    async def move_for_bot(self, seat: int, actions: Sequence[Action], changed_at: int) -> bool:
        """Play the move, unless somebody has moved or taken the seat back since the bot looked."""
        timed_out = not self.log.setup.seats[seat].played_by_bot
        if self.log.changed_at != changed_at or self.log.status != "playing" or not self.leading:
            return False
        if timed_out and not self.is_out_of_time(seat):
            return False
        await self._play(seat, actions, None, timed_out)
        return True

    def is_out_of_time(self, seat: int) -> bool:
        return self.clocks.running and self.clocks.time_left(seat, self.log.setup.clock) == 0

    @_command
    async def say(self, holder: str, text: str) -> int:
        number = self.seat_of(holder)
        seat = self.log.setup.seats[number]
        if self.log.setup.muted:
            raise Refusal(403, "muted", "The host has muted the chat.")
        self.clocks.note_activity(number)
        return await self._add(Said(number, seat.name or "", seat.badge, text))

    @_command
    async def next_game(self, game: str | None) -> str:
        """The night's next table, made once. Seats, tokens and the invite carry over."""
        winners, setup = self.finished().winners, self.log.setup
        if setup.next is not None:
            return setup.next
        next_id, following = (
            tokens.unguessable(),
            lobby.next_setup(setup, self.id, game or setup.game, winners),
        )
        same_edition = [self.log.edition] if following.game == setup.game and self.log.edition.edition else []

        def job(connection: Connection) -> tuple[Entry, None]:
            new_table(next_id, following, *same_edition)(connection)
            at = At(next_id, following, load(following.game))
            for number, seat in enumerate(following.seats):
                if seat.holder:
                    extension_of(following.game).join(connection, at, number)
            return replace(setup, next=next_id), None

        await self.journal.commit(job)
        return next_id

    def announce(self) -> None:
        self.announcements += 1
        for listener in list(self.listeners):
            listener()

    def _check_fresh(self, seat: int, seen: int) -> None:
        self.playing()
        if self.log.setup.seats[seat].stand_in:
            raise Refusal(409, "stand_in", "A bot is playing for you. Take your seat back first.")
        if self.log.is_stale(seat, seen):
            raise Refusal(409, "stale", "The game has moved on since you saw it. Look again.")

    def _check_room(self, spare: int = 0) -> None:
        if self.log.seq >= MOST_ENTRIES + spare:
            raise Refusal(
                409, "table_worn_out", f"A table holds {MOST_ENTRIES:,} moves and messages. Start a new one."
            )

    async def _add(self, entry: Entry) -> int:
        self._check_room()
        await self.journal.add(entry)
        return self.log.seq

    async def _play(
        self, seat: int, actions: Sequence[Action], move_id: str | None, timed_out: bool = False
    ) -> None:
        self._check_room()
        match = self.started().copy()
        events = match.play(seat, *actions)
        entry = Moved(recorded(last_move(match)), move_id, timed_out)
        if not self._extension.minds(events):
            return await self.journal.add(entry, match)
        at = At(self.id, self.log.setup, self.log.game, match, timed_out)

        def job(connection: Connection) -> tuple[Entry, Match]:
            self._extension.commit(connection, at, seat, actions, events)
            return entry, match

        return await self.journal.commit(job)

    def _on_entry(self, entry: Entry) -> None:
        log = self.log
        self._set_clocks()
        if isinstance(entry, Moved) and entry.id is not None:
            self.clocks.note_activity(entry.move.seat)
            # Private drafting buys no time, and nor does taking a step back.
            if last_move(self.started())[-1]:
                self.clocks.restart(entry.move.seat)
        if (isinstance(entry, Moved) and log.moment_at == log.seq) or log.setup.clock != self._clock:
            self.clocks.restart()
        self._clock = log.setup.clock
        self.announce()

    def _set_clocks(self) -> None:
        """A clock runs for a person who is waited for, and is not waiting for others' answers."""
        match, seats, rules = self.log.match, self.log.setup.seats, rules_of(self.log.game)
        self.clocks.run(not self.log.setup.paused and self.anybody_present())
        if match is None or self.log.status != "playing":
            self.clocks.wait_for(())
            return
        actors = match.actors()
        people = [seat for seat in actors if not seats[seat].played_by_bot]
        self.clocks.wait_for(
            [s for s in people if len(actors) == 1 or not rules.bot_waits_for(match.view(s))]
        )
