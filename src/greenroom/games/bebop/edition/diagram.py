"""A board's map, read from the text that an edition draws it in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal, TypeAlias

from greenroom.games.bebop.edition.hexes import MOST_COLUMNS, MOST_ROWS, Hexes, set_of
from greenroom.kernel.errors import BadEdition
from greenroom.kernel.parts import Data

Kind: TypeAlias = Literal["normal", "vip", "stage"]

_KINDS: dict[str, Kind] = {"": "normal", "V": "vip", "S": "stage"}
_MARK = re.compile("([SV]?)([234])")
_STEPS = ((-2, 0), (2, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))


@dataclass(frozen=True, slots=True)
class Hex(Data):
    """A pointy-topped hex. `x` counts half widths from the left, so neighbours in a row are 2 apart."""

    id: str
    x: int
    y: int
    kind: Kind
    players: int
    """The fewest players with whom it is in play."""


def read_map(text: str) -> list[Hex]:
    """Row by row, from the left."""
    rows = [line.split() for line in text.splitlines() if line.strip()]
    if len(rows) > MOST_ROWS:
        raise BadEdition(f"a map can have {MOST_ROWS} rows at most, not {len(rows)}.")
    hexes = []
    for y, (letter, row) in enumerate(zip(ascii_uppercase, rows, strict=False)):
        if len(row) > MOST_COLUMNS:
            raise BadEdition(f"row {letter} can have {MOST_COLUMNS} hexes at most, not {len(row)}.")
        for column, mark in enumerate(row):
            name = f"{letter}{column + 1}"
            if found := _MARK.fullmatch(mark.upper()):
                hexes.append(Hex(name, 2 * column + y % 2, y, _KINDS[found[1]], int(found[2])))
            elif mark != ".":
                raise BadEdition(
                    f"{name} is {mark[:20]!r}. Write 2, 3 or 4 for a normal hex, "
                    "S or V before it for a stage space or VIP hex, or a dot for no hex."
                )
    return hexes


def map_for(text: str, players: int) -> str:
    """Without the hexes that need more players, and in as few characters as can be."""

    def in_play(mark: str) -> str:
        return mark if mark != "." and int(mark[-1]) <= players else "."

    return "\n".join(" ".join(map(in_play, row.split())) for row in text.splitlines() if row.strip())


def neighbours(hexes: Sequence[Hex]) -> tuple[Hexes, ...]:
    """The neighbours of each hex, where a hex's number is its index in the list."""
    at = {(spot.x, spot.y): number for number, spot in enumerate(hexes)}
    around = ([(spot.x + right, spot.y + down) for right, down in _STEPS] for spot in hexes)
    return tuple(set_of(at[place] for place in places if place in at) for places in around)


def of_kind(hexes: Sequence[Hex], kind: Kind) -> Hexes:
    return set_of(number for number, spot in enumerate(hexes) if spot.kind == kind)
