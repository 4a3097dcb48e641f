"""What a table's entries add up to."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias, TypeVar

from greenroom.games import RULES, load
from greenroom.kernel.match import Match, last_move, moment, opening_events
from greenroom.kernel.parts import Event
from greenroom.kernel.replay import replay_move, replay_opening
from greenroom.server.entries import Entry, Moved, Said, Started
from greenroom.server.lobby import Setup

Status: TypeAlias = Literal["lobby", "playing", "over"]

T = TypeVar("T")


def status_of(match: Match | None) -> Status:
    return "lobby" if match is None else "over" if match.over else "playing"


class Log:
    """Holds only what is on disk, so that whatever is read from it may be announced."""

    def __init__(self, setup: Setup) -> None:
        self.seq = 1
        self.setup = setup
        self.game = load(setup.game)
        self.match: Match | None = None
        self.moves = 0
        self.answers: dict[tuple[int, str], int] = {}
        """The seq that each seat's move ids were given."""
        self._events: list[tuple[int, Sequence[Event]]] = []
        self._chat: list[tuple[int, Said]] = []
        self.moved_at: dict[int, int] = {}
        """The seq of each seat's last move."""
        self._moment_at = 0

    @property
    def status(self) -> Status:
        return status_of(self.match)

    def add(self, entry: Entry, played: Match | None = None) -> None:
        """`played` is the match after a move that has just been tried, which saves replaying it."""
        seq = self.seq + 1
        match entry:
            case Setup():
                self.setup = entry
            case Said():
                self._chat.append((seq, entry))
            case Started():
                self.game, self.match = replay_opening(entry.record, RULES)
                self._events.append((seq, opening_events(self.match)))
                self._moment_at = seq
            case Moved():
                self._add_move(seq, entry, played)
        self.seq = seq

    def _add_move(self, seq: int, entry: Moved, played: Match | None) -> None:
        assert self.match is not None
        before = moment(self.match)
        if played is None:
            replay_move(self.match, entry.move, self.moves + 1)
        else:
            self.match = played
        self.moves += 1
        self._events.append((seq, last_move(self.match)[-1]))
        self.moved_at[entry.move.seat] = seq
        if moment(self.match) != before:
            self._moment_at = seq
        if entry.id is not None:
            self.answers[entry.move.seat, entry.id] = seq

    def is_stale(self, seat: int, seen: int) -> bool:
        """Other seats' moves alone do not make a move stale, so that votes sent together all count."""
        return not max(self.moved_at.get(seat, 0), self._moment_at) <= seen <= self.seq

    def events_since(self, since: int, seat: int | None) -> Iterator[tuple[int, Event]]:
        for seq, events in _after(self._events, since):
            for event in events:
                if (seen := event.seen_by(seat)) is not None:
                    yield seq, seen

    def chat_since(self, since: int) -> list[tuple[int, Said]]:
        return _after(self._chat, since)


def _after(items: list[tuple[int, T]], since: int) -> list[tuple[int, T]]:
    return items[bisect_right(items, since, key=lambda item: item[0]) :]
