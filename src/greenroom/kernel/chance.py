"""Where draws and rolls come from. A pool has no order: a card is chosen when it is drawn."""

import hashlib
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from struct import Struct
from typing import TypeAlias, TypeVar

from greenroom.kernel.errors import BadRecord, GreenroomError
from greenroom.kernel.numbers import whole

Outcome: TypeAlias = str | int
"""The name of a card or face, or a seat. A position in a pool would break records when the order changed."""

T = TypeVar("T", bound=Outcome)

_MASK = 2**64 - 1
_GAMMA = 0x9E3779B97F4A7C15

# A batch is computed in one long integer. Each lane has 64 bits for its number and 64 for overflow.
_BATCH = 16
_ONES = sum(1 << 128 * lane for lane in range(_BATCH))
_LANES = _ONES * _MASK
_STEPS = sum((_BATCH - lane) * _GAMMA << 128 * lane for lane in range(_BATCH))
_unpack = Struct("<" + "Q8x" * _BATCH).unpack


class Chance(ABC):
    """Rules name each die and pile, with its seat if each has its own. Only `KeyedChance` goes by them."""

    __slots__ = ("outcomes",)

    def __init__(self) -> None:
        self.outcomes: tuple[Outcome, ...] = ()
        """The outcomes of the current move. The match collects them for the record."""

    def choose(self, pool: Sequence[T], die: str = "", owner: int | None = None) -> T:
        """One item of the pool, which stays as it is."""
        item = pool[self._index(pool)]
        self.outcomes += (item,)
        return item

    def draw(self, pool: list[T], pile: str = "", owner: int | None = None) -> T:
        """One item, taken out of the pool."""
        item = pool.pop(self._index(pool))
        self.outcomes += (item,)
        return item

    def copy(self) -> "Chance":
        return SystemChance()

    @abstractmethod
    def _index(self, pool: Sequence[Outcome]) -> int: ...


class SystemChance(Chance):
    """For live tables: there is no seed to leak."""

    __slots__ = ()

    def _index(self, pool: Sequence[Outcome]) -> int:
        return secrets.randbelow(len(pool))


class SeededChance(Chance):
    """SplitMix64, whose state is one integer and so costs nothing to copy."""

    __slots__ = ("_ahead", "_state")

    def __init__(self, state: int) -> None:
        self.outcomes = ()
        self._state = state
        self._ahead: list[int] = []
        """Numbers that are generated but not yet used, with the next one last."""

    def copy(self) -> Chance:
        return SeededChance((self._state - len(self._ahead) * _GAMMA) & _MASK)

    # Simulations draw on most moves, so these two do without the call of `_index`.
    def choose(self, pool: Sequence[T], die: str = "", owner: int | None = None) -> T:
        item = pool[(self._ahead or self._next_batch()).pop() * len(pool) >> 64]
        self.outcomes += (item,)
        return item

    def draw(self, pool: list[T], pile: str = "", owner: int | None = None) -> T:
        item = pool.pop((self._ahead or self._next_batch()).pop() * len(pool) >> 64)
        self.outcomes += (item,)
        return item

    def _index(self, pool: Sequence[Outcome]) -> int:
        return (self._ahead or self._next_batch()).pop() * len(pool) >> 64

    def _next_batch(self) -> list[int]:
        """Generate a batch in one long integer, which is three times as fast as one number at a time."""
        z = (self._state * _ONES + _STEPS) & _LANES
        z = ((z ^ z >> 30) & _LANES) * 0xBF58476D1CE4E5B9 & _LANES
        z = ((z ^ z >> 27) & _LANES) * 0x94D049BB133111EB & _LANES
        self._state = (self._state + _BATCH * _GAMMA) & _MASK
        self._ahead = [*_unpack((z ^ z >> 31).to_bytes(16 * _BATCH, "little"))]
        return self._ahead


class ScriptedChance(Chance):
    """For lessons. Gives the first of the wanted outcomes that the pool holds, and otherwise a seeded one."""

    __slots__ = ("_seeded", "wanted")

    def __init__(self, wanted: Sequence[Outcome], seed: int) -> None:
        super().__init__()
        self._seeded = SeededChance(seed)
        self.wanted = list(wanted)

    def copy(self) -> Chance:
        return self._seeded.copy()

    def _index(self, pool: Sequence[Outcome]) -> int:
        for outcome in self.wanted:
            if outcome in pool:
                self.wanted.remove(outcome)
                return pool.index(outcome)
        return self._seeded._index(pool)


class RecordedChance(Chance):
    """Gives the recorded outcomes of one move again."""

    __slots__ = ("_ahead",)

    def __init__(self, recorded: Iterable[Outcome]) -> None:
        super().__init__()
        self._ahead = iter(recorded)

    def finish(self) -> None:
        spare = next(self._ahead, None)
        if spare is not None:
            raise BadRecord(f"The outcome {spare!r} is recorded, but nothing was drawn for it.")

    def _index(self, pool: Sequence[Outcome]) -> int:
        outcome = next(self._ahead, None)
        if outcome is None:
            raise BadRecord("A chance outcome is missing.")
        if outcome not in pool:
            raise BadRecord(f"The outcome {outcome!r} could not have come up.")
        return pool.index(outcome)


def mix(seed: int, salt: bytes = b"") -> int:
    """64 bits from a seed of any size, unrelated to those of its neighbours."""
    number = whole(seed)
    if number is None:
        raise GreenroomError(f"A seed is a whole number, not {seed!r}.")
    return int.from_bytes(hashlib.blake2b(b"%x:%b" % (number, salt), digest_size=8).digest())


def chance_from(seed: int | None) -> Chance:
    return SystemChance() if seed is None else SeededChance(mix(seed))
