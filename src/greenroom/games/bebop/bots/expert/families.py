"""The families on the board, counted in a form that is quick to add up."""

from dataclasses import dataclass
from typing import TypeAlias

from greenroom.games.bebop.edition.hexes import NO_HEXES, Hexes, groups, members, size
from greenroom.games.bebop.edition.schema import PLAYERS
from greenroom.games.bebop.rules.state import BebopState

Tally: TypeAlias = int
"""A count of dice with `BITS` bits for each seat, so that tallies add up and make cheap keys."""
BITS = 10
_MASK = (1 << BITS) - 1
_SHIFTS = tuple(BITS * seat for seat in range(max(PLAYERS)))
ONE_DIE: tuple[Tally, ...] = tuple(1 << shift for shift in _SHIFTS)
"""By seat, the tally of one die of that seat's."""


def by_seat(tally: Tally, players: int) -> list[int]:
    return [tally >> shift & _MASK for shift in _SHIFTS[:players]]


@dataclass(slots=True)
class Family:
    """A group of linked dice of one colour. Unlike in the rules, a lone die counts as one too."""

    dice: Hexes
    reach: Hexes
    """Its dice, and all that is beside them."""
    faces: list[Tally]
    """By feature."""

    def joined(self, other: "Family") -> "Family":
        (a, b, c), (d, e, f) = self.faces, other.faces
        return Family(self.dice | other.dice, self.reach | other.reach, [a + d, b + e, c + f])


NO_FAMILY = Family(NO_HEXES, NO_HEXES, [0, 0, 0])


def family_of(state: BebopState, dice: Hexes) -> Family:
    reach, faces = dice, [0, 0, 0]
    for spot in members(dice):
        reach |= state.board.beside[spot]
    for seat, fans in enumerate(state.fans):
        if theirs := dice & fans:
            for feature, showing in enumerate(state.faces):
                faces[feature] += size(theirs & showing) * ONE_DIE[seat]
    return Family(dice, reach, faces)


def families_of(state: BebopState, colour: int) -> list[Family]:
    """The one with the banner first, and then the largest."""
    found = groups(state.colours[colour], state.board.beside)
    found.sort(key=lambda dice: (dice != state.banners[colour], -size(dice)))
    return [family_of(state, dice) for dice in found]
