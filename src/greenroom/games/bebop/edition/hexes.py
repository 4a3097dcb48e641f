"""Sets of hexes. A set is an integer with one bit for each numbered hex.

As with Python's own sets, `a & b` is the intersection, `a | b` the union, and an empty set is false. Every
other operation has a name here. `Hexes` is a plain `int`, because a subclass would make both slow.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

Hexes: TypeAlias = int

MOST_ROWS = MOST_COLUMNS = 26
NO_HEXES: Hexes = 0
ONLY: tuple[Hexes, ...] = tuple(1 << spot for spot in range(MOST_ROWS * MOST_COLUMNS))
"""By hex, the set that holds only that hex."""

size = int.bit_count
"""How many hexes a set holds."""


def contains(hexes: Hexes, spot: int) -> bool:
    return bool(hexes & ONLY[spot])


def minus(hexes: Hexes, others: Hexes) -> Hexes:
    return hexes ^ (hexes & others)


def set_of(spots: Iterable[int]) -> Hexes:
    hexes = NO_HEXES
    for spot in spots:
        hexes |= ONLY[spot]
    return hexes


def members(hexes: Hexes) -> list[int]:
    """The hexes' numbers, in rising order."""
    spots = []
    while hexes:
        spot = hexes.bit_length() - 1
        spots.append(spot)
        hexes ^= ONLY[spot]
    spots.reverse()
    return spots


def names_of(hexes: Hexes, names: Sequence[str]) -> tuple[str, ...]:
    """The hexes' names, in the order of `members`."""
    found = []
    while hexes:
        spot = hexes.bit_length() - 1
        found.append(names[spot])
        hexes ^= ONLY[spot]
    found.reverse()
    return tuple(found)


def connected(start: Hexes, within: Hexes, beside: Sequence[Hexes]) -> Hexes:
    """A flood fill: the starting hexes, and every hex of `within` that links to them."""
    everything = start | within
    edge, unreached = start, everything ^ start
    while edge and unreached:
        spot = edge.bit_length() - 1
        edge ^= ONLY[spot]
        if new := beside[spot] & unreached:
            unreached ^= new
            edge |= new
    return everything ^ unreached


def groups(hexes: Hexes, beside: Sequence[Hexes]) -> list[Hexes]:
    """The connected parts, in the order of their first hexes."""
    parts = []
    while hexes:
        first = hexes & -hexes
        parts.append(connected(first, hexes, beside))
        hexes ^= parts[-1]
    return parts
