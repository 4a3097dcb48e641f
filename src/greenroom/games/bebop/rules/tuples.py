"""Operations on short runs of numbers. Each makes a new one."""

from collections.abc import Sequence
from itertools import compress


def without(items: Sequence[int], item: int) -> tuple[int, ...]:
    rest = [*items]
    rest.remove(item)
    return tuple(rest)


def including(items: Sequence[int], item: int) -> tuple[int, ...]:
    """In rising order."""
    more = [*items, item]
    more.sort()
    return tuple(more)


def one_more(counts: Sequence[int], place: int) -> tuple[int, ...]:
    more = [*counts]
    more[place] += 1
    return tuple(more)


def in_stock(counts: Sequence[int]) -> tuple[int, ...]:
    """The places whose count is not zero."""
    return tuple(compress(range(len(counts)), counts))


def distinct(hand: Sequence[int]) -> list[int]:
    """Each kind of die once, of dice that are in rising order."""
    kinds, last = [], -1
    for die in hand:
        if die != last:
            kinds.append(die)
            last = die
    return kinds
