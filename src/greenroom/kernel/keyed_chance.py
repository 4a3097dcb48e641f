"""Chance that follows from a secret key, pile by pile and die by die.

Matches with one key meet the same luck whatever their players choose: a pile comes in the same order, and a
die gives the same rolls, however often the others have been used. A `Tally` says how far each has got. It
holds only the past and can be worked out from a record, so the key is needed only at the moment of a draw.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import NamedTuple, TypeAlias

from greenroom.kernel.chance import Chance, Outcome, RecordedChance, T

Name: TypeAlias = tuple[str, int | None]
"""Of a pile or a die, with the seat that owns it."""


class Shuffle(NamedTuple):
    number: int
    left: int
    """How many items the pile had after its last draw."""
    drawn: tuple[Outcome, ...]


@dataclass(slots=True)
class Tally:
    rolls: Counter[Name] = field(default_factory=Counter)
    shuffles: dict[Name, Shuffle] = field(default_factory=dict)

    def copy(self) -> "Tally":
        return Tally(self.rolls.copy(), self.shuffles.copy())

    def shuffle_of(self, pile: Name, size: int) -> Shuffle:
        """A pile that has grown since its last draw has been shuffled again."""
        last = self.shuffles.get(pile, Shuffle(0, 0, ()))
        return last if size <= last.left else Shuffle(last.number + 1, size, ())


class _Tallying(Chance):
    """Counts the draws and rolls of its subclass."""

    tally: Tally

    def choose(self, pool: Sequence[T], die: str = "", owner: int | None = None) -> T:
        item = pool[self._rolled(pool, (die, owner))]
        self.tally.rolls[die, owner] += 1
        self.outcomes += (item,)
        return item

    def draw(self, pool: list[T], pile: str = "", owner: int | None = None) -> T:
        if not pile:  # nameless pools cannot be told apart, so they have no order to keep
            pool.remove(item := self.choose(pool))
            return item
        shuffle = self.tally.shuffle_of((pile, owner), len(pool))
        item = pool.pop(self._on_top(pool, (pile, owner), shuffle))
        self.tally.shuffles[pile, owner] = Shuffle(shuffle.number, len(pool), (*shuffle.drawn, item))
        self.outcomes += (item,)
        return item

    def _rolled(self, pool: Sequence[Outcome], die: Name) -> int:
        return self._index(pool)

    def _on_top(self, pool: Sequence[Outcome], pile: Name, shuffle: Shuffle) -> int:
        return self._index(pool)


class TalliedChance(_Tallying, RecordedChance):
    """Gives recorded outcomes again, and adds them to a tally."""

    def __init__(self, recorded: Iterable[Outcome], tally: Tally) -> None:
        super().__init__(recorded)
        self.tally = tally


class KeyedChance(_Tallying):
    """Its `copy` is the system's chance, so a match that is copied to look ahead learns nothing."""

    def __init__(self, key: bytes, tally: Tally) -> None:
        super().__init__()
        self.tally = tally.copy()
        self._keyed = blake2b(key=key, digest_size=16)  # which can be neither printed nor pickled

    def _rolled(self, pool: Sequence[Outcome], die: Name) -> int:
        return self._number("roll", die, self.tally.rolls[die]) % len(pool)

    def _on_top(self, pool: Sequence[Outcome], pile: Name, shuffle: Shuffle) -> int:
        """An item's rank owes nothing to the others, so two piles agree on the order of what they share."""
        left, drawn = Counter(pool), Counter(shuffle.drawn)

        def next_rank(item: Outcome) -> int:
            copies = range(drawn[item] + left[item])
            return sorted(self._number("rank", pile, shuffle.number, item, n) for n in copies)[drawn[item]]

        return pool.index(min(left, key=next_rank))

    def _index(self, pool: Sequence[Outcome]) -> int:
        return self._rolled(pool, ("", None))

    def _number(self, *label: object) -> int:
        hashed = self._keyed.copy()
        hashed.update(ascii(label).encode())
        return int.from_bytes(hashed.digest())
