"""What workers keep between calls, so that the server need not send it again, nor they build it again."""

import asyncio
import pickle
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from greenroom.kernel.editions.files import rules_from
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.history import newest_first
from greenroom.kernel.match import Match
from greenroom.kernel.records.replay import play_again
from greenroom.kernel.rules import AnyRules
from greenroom.server.tables.core.editions.text import TableEdition, read_text

T = TypeVar("T")

MOST_KEPT = 64
MOST_BYTES = 12_000_000
"""Of what the kept things were built from. Built, they take about ten times as much."""
MOVES_AT_ONCE = 150


class Parcel(NamedTuple, Generic[T]):
    """Something that is only sent to a worker that lacks it."""

    key: str
    size: int
    fetch: Callable[[], Awaitable[Callable[[], T]]]
    """Gives the call that builds it in the worker."""


class NotKept(Exception):
    """The worker lacks a parcel."""


_kept: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
"""Only worker processes use this, so each has its own, which ends with it."""


def kept(key: Hashable, size: int, build: Callable[[], T] | None) -> T:
    if key not in _kept:
        if build is None:
            raise NotKept
        _kept[key] = build(), size
        while len(_kept) > MOST_KEPT or (len(_kept) > 2 and sum(it[1] for it in _kept.values()) > MOST_BYTES):
            _kept.popitem(last=False)
    _kept.move_to_end(key)
    found: T = _kept[key][0]
    return found


def game_parcel(edition: TableEdition) -> Parcel[Game]:
    async def fetch() -> Callable[[], Game]:
        return partial(build_game, edition.kind, edition.version, edition.text)

    return Parcel(edition.key, edition.size, fetch)


def build_game(kind: type[AnyRules], version: int, text: str) -> Game:
    return Game(rules_from(kind, read_text(text), version))


class PackedMatch(NamedTuple):
    """A match without its rules, state and events, which a worker gets by playing it again."""

    players: int
    opening: bytes
    moves: tuple[bytes, ...]
    """The newest first."""

    @classmethod
    async def of(cls, match: Match) -> "PackedMatch":
        assert match._opening is not None
        history, moves = newest_first(match._history), []
        while some := [move[:3] for move in islice(history, MOVES_AT_ONCE)]:
            moves.append(pickle.dumps(some))
            await asyncio.sleep(0)
        return cls(match.players, pickle.dumps(match._opening), tuple(moves))

    @property
    def size(self) -> int:
        return len(self.opening) + sum(map(len, self.moves))

    def unpack(self, game: Game) -> Match:
        moves = [move for some in self.moves for move in pickle.loads(some)][::-1]
        *_, match = play_again(rules_of(game), self.players, pickle.loads(self.opening), moves)
        return match
