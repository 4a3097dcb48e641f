"""What a table's entries add up to."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from greenroom.games import RULES, load
from greenroom.kernel.editions.files import rules_from
from greenroom.kernel.game import Game
from greenroom.kernel.match import Match, last_move, may_take_back, moment, opening_events
from greenroom.kernel.parts import Event
from greenroom.kernel.records.replay import replay_move, replay_opening
from greenroom.server.entries import EditionChosen, Entry, Moved, Said, Started, TookBack
from greenroom.server.setup import Setup

Status: TypeAlias = Literal["lobby", "playing", "over"]

T = TypeVar("T")

MOST_TAKE_BACKS = 100
"""In a row. Stored logs rely on it, so it may only grow."""


def status_of(setup: Setup, match: Match | None) -> Status:
    return "lobby" if match is None else "over" if match.over or setup.abandoned else "playing"


class _Step(NamedTuple):
    seq: int
    seat: int
    before: Match


class Log:
    """Holds only what is on disk, so that whatever is read from it may be announced."""

    def __init__(self, setup: Setup) -> None:
        self.seq = 1
        self.setup = setup
        self.game = load(setup.game)
        self.edition = EditionChosen(None)
        self.match: Match | None = None
        """Replaced at each move and never changed, so a reader may keep it."""
        self.changed_at = 0
        """The seq of the last move or take-back."""
        self.moment_at = 0
        """The seq at which the turn or ballot began, or a move was taken back."""
        self.moved_at: dict[int, int] = {}
        """The seq of each seat's last move."""
        self.answers: dict[tuple[int, str], int] = {}
        """The seq that each seat's move ids were given."""
        self.chat: list[tuple[int, Said]] = []
        self.notes: list[tuple[int, str]] = []
        self.taken_back: list[tuple[int, int]] = []
        """Each take-back's seq, with that of the move that it cancelled."""
        self._events: list[tuple[int, Sequence[Event]]] = []
        self._run: deque[_Step] = deque(maxlen=MOST_TAKE_BACKS)
        """The latest moves, as far back as they are one seat's and can be taken back."""

    @property
    def status(self) -> Status:
        return status_of(self.setup, self.match)

    @property
    def told_at(self) -> int:
        """The seq of the last chat line, note or take-back."""
        return max([told[-1][0] for told in (self.chat, self.notes, self.taken_back) if told], default=0)

    def add(self, entry: Entry, played: Match | None = None) -> None:
        """`played` is the match after a move that has just been tried, which saves replaying it."""
        seq = self.seq + 1
        match entry:
            case Setup():
                self.setup = replace(entry, note=None)
                if entry.note:
                    self.notes.append((seq, entry.note))
            case Said():
                self.chat.append((seq, entry))
            case EditionChosen():
                kind = RULES[self.setup.game]
                self.game = (
                    Game(rules_from(kind, entry.edition, kind.latest)) if entry.edition else load(kind.name)
                )
                self.edition = entry
            case Started():
                self.game, self.match = replay_opening(entry.record, RULES)
                self._events.append((seq, opening_events(self.match)))
                self.moment_at = self.changed_at = seq
            case Moved():
                self._add_move(seq, entry, played)
            case TookBack():
                self._take_back(seq, entry)
        self.seq = seq

    def _add_move(self, seq: int, entry: Moved, played: Match | None) -> None:
        before, seat = self.match, entry.move.seat
        assert before is not None
        if played is None:
            played = before.copy()
            replay_move(played, entry.move, len(self._events))
        self.match = played
        self._events.append((seq, last_move(played)[-1]))
        self.changed_at = self.moved_at[seat] = seq
        if moment(played) != moment(before):
            self.moment_at = seq
        if entry.id is not None:
            self.answers[seat, entry.id] = seq
        if entry.timed_out and self._events[-1][1]:
            self.notes.append((seq, f"Time ran out for {self.setup.seats[seat]}"))
        revocable = entry.id is not None and may_take_back(before, played)
        if self._run and not (revocable and self._run[-1].seat == seat):
            self._run.clear()
        if revocable:
            self._run.append(_Step(seq, seat, before))

    def _take_back(self, seq: int, entry: TookBack) -> None:
        step = self._run.pop()
        self.match = step.before
        _, events = self._events.pop()
        if events:  # a private step is taken back in private
            self.notes.append((seq, f"{self.setup.seats[step.seat]} took a step back"))
        self.taken_back.append((seq, step.seq))
        self.answers[step.seat, entry.id] = seq
        self.moment_at = self.changed_at = seq

    def can_take_back(self, seat: int | None) -> bool:
        return bool(self._run) and self._run[-1].seat == seat and self.status == "playing"

    def move_seqs(self) -> list[int]:
        """Those of the match's moves, without the ones taken back."""
        return [seq for seq, _ in self._events[1:]]

    def is_stale(self, seat: int, seen: int) -> bool:
        """Other seats' moves alone do not make a move stale, so that votes sent together all count."""
        return not max(self.moved_at.get(seat, 0), self.moment_at) <= seen <= self.seq

    def events_since(self, since: int, seat: int | None) -> Iterator[tuple[int, Event]]:
        for seq, events in after(self._events, since):
            for event in events:
                if (seen := event.seen_by(seat)) is not None:
                    yield seq, seen


def after(items: list[tuple[int, T]], since: int) -> list[tuple[int, T]]:
    return items[bisect_right(items, since, key=itemgetter(0)) :]
