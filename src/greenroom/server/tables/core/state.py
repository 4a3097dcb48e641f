"""A table's state, and `apply`, which adds one entry of its log to it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple, TypeAlias

from pydantic_core import to_json
from rpds import HashTrieMap

from greenroom.bots.talk.lines import Line
from greenroom.bots.talk.policy import Conversation
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.keyed_chance import Tally
from greenroom.kernel.match import Match, last_move, may_take_back, moment, opening_events
from greenroom.kernel.parts import Event
from greenroom.kernel.records.replay import replay_move, set_up_again
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.editions.text import TableEdition
from greenroom.server.tables.core.entries import (
    ClocksRead,
    EditionChosen,
    Entry,
    Hinted,
    Moved,
    Ordered,
    Said,
    Started,
    TookBack,
)
from greenroom.server.tables.core.parts import reserves
from greenroom.server.tables.core.parts.clocks import Clocks
from greenroom.server.tables.core.parts.daily import DailyClocks
from greenroom.server.tables.core.parts.orders import Orders, read_order
from greenroom.server.tables.core.parts.presence import Presence
from greenroom.server.tables.core.parts.reserves import Reserves
from greenroom.server.tables.core.parts.timeline import Timeline
from greenroom.server.tables.core.parts.views import ViewCache
from greenroom.server.tables.core.rated import Unrated, unrated_by_setup
from greenroom.server.tables.core.setup import Setup

Status: TypeAlias = Literal["lobby", "playing", "over"]

MAX_TAKE_BACKS = 100
"""In a row. Stored logs rely on it, so it may only grow."""


class Step(NamedTuple):
    """A move that can be taken back."""

    seq: int
    seat: int
    before: Match


Intervention: TypeAlias = Literal["timed_out", "handed_over", "stand_in", "order"]
"""The clock moved for a person, their seat was handed to a bot, or that bot or their order moved."""


class Table(NamedTuple):
    """What the entries add up to. Only `timing` sets the last three, and the last two are not stored.

    Every move copies it, which takes a named tuple a fifth of the time that it takes a dataclass.
    """

    catalog: Catalog
    setup: Setup
    seq: int = 1
    edition: TableEdition | None = None
    """The host's own, if they chose one."""
    started_with: TableEdition | None = None
    match: Match | None = None
    """Never played on: a move is made on a copy."""
    views: ViewCache = ViewCache()
    tally: Tally | None = None
    """At a gig, how far each pile and die has got. A move that can be taken back has used none."""
    changed_at: int = 0
    """The seq of the last move or take-back."""
    moment_at: int = 0
    """The seq at which the turn or ballot began, or a move was taken back."""
    moved_at: Mapping[int, int] = {}
    """The seq of each seat's last move."""
    played_at: Mapping[int, int] = {}
    """The same, of the moves that people made themselves."""
    idempotency_keys: "HashTrieMap[tuple[str | None, str], int]" = HashTrieMap()
    """The seq of each person's move or take-back, by their token hash and the id that they gave it."""
    steps: tuple[Step, ...] = ()
    """The latest moves, as far back as they are one seat's and can be taken back."""
    events: Timeline[Sequence[Event]] = Timeline()
    chat: Timeline[Said] = Timeline()
    talk: Timeline[Line] = Timeline()
    """The bots' lines, each under the seq of the move or reaction that it follows."""
    conversation: Conversation = Conversation()
    notes: Timeline[str] = Timeline()
    taken_back: Timeline[int] = Timeline()
    """For each take-back, the seq of the move that it cancelled."""
    interventions: Timeline[tuple[str, Intervention]] = Timeline()
    """What was done in a person's place, by their token hash."""
    unrated: Unrated | None = None
    """The first thing that made a started game unrated."""
    hinted: bool = False
    """Whether a hint is in the log."""
    orders: Orders = Orders()
    reserves: Reserves = Reserves()
    daily: DailyClocks = DailyClocks()
    presence: Presence = Presence()
    clocks: Clocks = Clocks()

    @property
    def status(self) -> Status:
        return status_of(self.setup, self.match)

    @property
    def latest_rules(self) -> int:
        return self.catalog.kinds[self.setup.game].latest

    @property
    def rules(self) -> int:
        """The version that the game started under or, in the lobby, will start under."""
        if self.started_with:
            return self.started_with.version
        return self.setup.rules or self.latest_rules

    @property
    def edition_in_play(self) -> TableEdition:
        """The edition that the game started with or, in the lobby, will start with."""
        return self.started_with or self.edition or self.catalog.edition(self.setup.game, self.rules)

    @property
    def game(self) -> Game:
        return (self.started_with or self.edition_in_play).game

    @property
    def player_counts(self) -> Sequence[int]:
        return (self.edition and self.edition.outline.players) or self.catalog.kinds[self.setup.game].players

    def why_unrated(self) -> Unrated | None:
        """In the lobby, as far as the setup tells."""
        if self.match is not None:
            return self.unrated
        return unrated_by_setup(self.catalog.kinds[self.setup.game], self.setup, self.edition is not None)

    def seat_of(self, token_hash: str) -> int:
        seat = self.setup.seat_of(token_hash)
        if seat is None:
            raise Refusal(ErrorCode.BAD_TOKEN, "That token has no seat at this table.")
        return seat

    def check_host(self, token_hash: str) -> None:
        if token_hash != self.setup.host:
            raise Refusal(ErrorCode.NOT_HOST, "Only the host can do that.")

    def check_lobby(self) -> None:
        if self.match is not None:
            raise Refusal(ErrorCode.STARTED, "This game has started.")

    def check_not_over(self) -> None:
        if self.status == "over":
            raise Refusal(ErrorCode.OVER, "The game is over.")

    def started_match(self) -> Match:
        if self.match is None:
            raise Refusal(ErrorCode.NOT_STARTED, "This game has not started.")
        return self.match

    def view(self, seat: int | None) -> Any:
        return self.views.of(self.started_match(), seat)

    def running_match(self) -> Match:
        self.check_not_over()
        return self.started_match()

    def finished_match(self) -> Match:
        if self.status != "over":
            raise Refusal(ErrorCode.NOT_OVER, "This game is not over yet.")
        return self.started_match()

    def check_may_move(self, seat: int, seen: int) -> None:
        self.running_match()
        if self.setup.seats[seat].stand_in:
            raise Refusal(ErrorCode.STAND_IN, "A bot is playing for you. Take your seat back first.")
        if self.is_stale(seat, seen):
            raise Refusal(ErrorCode.STALE, "The game has moved on since you saw it. Look again.")

    def can_take_back(self, seat: int | None) -> bool:
        """By the rules. `timing.has_time_to_take_back` has the clock's say."""
        return bool(self.steps) and self.steps[-1].seat == seat and self.status == "playing"

    def is_stale(self, seat: int, seen: int) -> bool:
        """Other seats' moves alone do not make a move stale, so that votes sent together all count."""
        return not max(self.moved_at.get(seat, 0), self.moment_at) <= seen <= self.seq

    def move_seqs(self) -> list[int]:
        """Those of the match's moves, without the ones taken back."""
        return [seq for seq, _ in self.events.after(0)[1:]]

    def events_since(self, since: int, seat: int | None) -> list[tuple[int, Event]]:
        return [
            (seq, seen)
            for seq, events in self.events.after(since)
            for event in events
            if (seen := event.seen_by(seat)) is not None
        ]


def status_of(setup: Setup, match: Match | None) -> Status:
    return "lobby" if match is None else "over" if match.over or setup.abandoned else "playing"


def apply(table: Table, entry: Entry, played: Match | None = None) -> Table:
    """The table after that entry. `played` is the match after a new move, which saves replaying it."""
    seq = table.seq + 1
    if seq > reserves.SHARED:
        table = table._replace(reserves=table.reserves.after(entry, table.setup))
    match entry:
        case Setup():
            notes = table.notes.plus(seq, entry.note) if entry.note else table.notes
            interventions = table.interventions
            playing = {seat.token_hash for seat in table.setup.seats if not seat.stand_in}
            for seat in entry.seats:
                if seat.stand_in and seat.token_hash and seat.token_hash in playing:
                    interventions = interventions.plus(seq, (seat.token_hash, "handed_over"))
            if table.match and not set(entry.token_hashes) <= set(table.setup.token_hashes):
                table = table._replace(unrated=table.unrated or "people")
            setup = replace(entry, note=None, charged_to=None)
            return table._replace(seq=seq, setup=setup, notes=notes, interventions=interventions)
        case Said():
            if entry.answer:
                table = _with_line(table, seq, entry.answer, table.started_match())
            table = table._replace(seq=seq, chat=table.chat.plus(seq, entry))
            return table if entry.reaction else hushed(table)
        case EditionChosen():
            chosen = table.catalog.edition(table.setup.game, table.rules, entry.edition)
            return table._replace(seq=seq, edition=chosen if entry.edition else None)
        case Started():
            text = to_json(entry.record.edition).decode() if entry.record.edition else entry.edition
            text = text or table.edition_in_play.text
            played_with = table.catalog.edition(entry.record.game, entry.record.rules, text)
            tally = Tally() if table.setup.gig else None
            match = set_up_again(rules_of(played_with.game), entry.record, tally=tally)
            events = table.events.plus(seq, opening_events(match))
            return table._replace(
                seq=seq,
                started_with=played_with,
                match=match,
                views=ViewCache(),
                tally=tally,
                events=events,
                moment_at=seq,
                changed_at=seq,
                unrated=entry.unrated,
            )
        case Moved():
            return _after_move(table, seq, entry, played)
        case TookBack():
            return _after_take_back(table, seq, entry)
        case Hinted():
            return table._replace(seq=seq, hinted=True, unrated=table.unrated or "hint")
        case Ordered():
            order = read_order(table.game, entry.order) if entry.order else None
            person = table.setup.seats[entry.seat].token_hash or ""
            return table._replace(seq=seq, orders=table.orders.changed(person, entry.kind, order))
        case ClocksRead():
            return table._replace(seq=seq)


def hushed(table: Table) -> Table:
    """Somebody has typed a line. One in a room's chat is not in this log, so a restart forgets it."""
    return table._replace(conversation=table.conversation.after_chat(table.match)) if table.match else table


def _with_line(table: Table, seq: int, line: Line, match: Match) -> Table:
    return table._replace(
        talk=table.talk.plus(seq, line), conversation=table.conversation.after_line(line, match)
    )


def _after_move(table: Table, seq: int, entry: Moved, played: Match | None) -> Table:
    before, seat = table.started_match(), entry.move.seat
    tally = table.tally and table.tally.copy()
    # A gig's move is played again from its entry, which counts its draws and leaves the day's key behind.
    if played is None or tally:
        played = before.copy()
        replay_move(played, entry.move, len(table.events), tally)
    events, notes = last_move(played)[-1], table.notes
    if entry.timed_out and events:
        notes = notes.plus(seq, f"Time ran out for {table.setup.seats[seat]}")
    holder, interventions = table.setup.seats[seat], table.interventions
    if holder.token_hash and (entry.timed_out or entry.by_order or holder.stand_in):
        kind: Intervention = "timed_out" if entry.timed_out else "order" if entry.by_order else "stand_in"
        interventions = interventions.plus(seq, (holder.token_hash, kind))
    if entry.remark:
        table = _with_line(table, seq, entry.remark, played)
    steps: tuple[Step, ...] = ()
    if entry.id is not None and may_take_back(before, played):
        earlier = table.steps if table.can_take_back(seat) else ()
        steps = (*earlier, Step(seq, seat, before))[-MAX_TAKE_BACKS:]
    return table._replace(
        seq=seq,
        match=played,
        tally=tally,
        changed_at=seq,
        moment_at=seq if moment(played) != moment(before) else table.moment_at,
        moved_at={**table.moved_at, seat: seq},
        played_at=table.played_at if entry.id is None else {**table.played_at, seat: seq},
        idempotency_keys=_with_key(table, seat, entry.id, seq),
        steps=steps,
        events=table.events.plus(seq, events),
        notes=notes,
        interventions=interventions,
        unrated=table.unrated or ("stand_in" if holder.stand_in else None),
        orders=table.orders.after_move(
            table.game, table.setup, seq, played, table.views, entry.id is not None
        ),
    )


def _after_take_back(table: Table, seq: int, entry: TookBack) -> Table:
    step, notes = table.steps[-1], table.notes
    if last_move(table.started_match())[-1]:  # a private step is taken back in private
        notes = notes.plus(seq, f"{table.setup.seats[step.seat]} took a step back")
    return table._replace(
        seq=seq,
        match=step.before,
        changed_at=seq,
        moment_at=seq,
        idempotency_keys=_with_key(table, step.seat, entry.id, seq),
        steps=table.steps[:-1],
        events=table.events.without_last(),
        notes=notes,
        orders=table.orders.without_move(step.seq),
        taken_back=table.taken_back.plus(seq, step.seq),
        unrated=table.unrated or "take_back",
    )


def _with_key(
    table: Table, seat: int, key: str | None, seq: int
) -> "HashTrieMap[tuple[str | None, str], int]":
    keys = table.idempotency_keys
    return keys if key is None else keys.insert((table.setup.seats[seat].token_hash, key), seq)
