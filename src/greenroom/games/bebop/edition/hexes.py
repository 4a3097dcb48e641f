"""Sets of numbered hexes, as the bits of an integer."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

Hexes: TypeAlias = int


def set_of(numbers: Iterable[int]) -> Hexes:
    hexes = 0
    for number in numbers:
        hexes |= 1 << number
    return hexes


def members(hexes: Hexes) -> list[int]:
    """In rising order."""
    numbers = []
    while hexes:
        number = hexes.bit_length() - 1
        numbers.append(number)
        hexes ^= 1 << number
    numbers.reverse()
    return numbers


def connected(start: Hexes, within: Hexes, beside: Sequence[Hexes]) -> Hexes:
    """The starting hexes, and all of `within` that links to them."""
    found = edge = start
    while edge:
        number = edge.bit_length() - 1
        new = beside[number] & within & ~found
        found |= new
        edge ^= 1 << number | new
    return found


def groups(hexes: Hexes, beside: Sequence[Hexes]) -> list[Hexes]:
    """The connected parts, by their first hex."""
    parts = []
    while hexes:
        parts.append(connected(hexes & -hexes, hexes, beside))
        hexes ^= parts[-1]
    return parts
