"""Dice and seat tiles: the names that JSON uses, and the numbers that the rules use.

A `seat` is a player, as everywhere in Greenroom. What the rulebook calls a seat is a `tile` on a `hex`.
"""

from dataclasses import dataclass
from itertools import product
from typing import Literal, TypeAlias, get_args

from greenroom.kernel.parts import Data

Colour: TypeAlias = Literal["green", "aqua", "purple", "red", "yellow"]
Feature: TypeAlias = Literal["percussion", "brass", "keys"]
Tile: TypeAlias = Literal["basic", "vip", "backstage_pass", "insta_book", "double_claim", "boot"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
FEATURES: tuple[Feature, ...] = get_args(Feature)
TILES: tuple[Tile, ...] = get_args(Tile)
FEATURE_NUMBERS = {
    features: tuple(map(FEATURES.index, features))
    for spaces in range(len(FEATURES) + 1)
    for features in product(FEATURES, repeat=spaces)
}
"""The tokens that a stage may have, as numbers."""

BASIC, VIP, BACKSTAGE_PASS, INSTA_BOOK, DOUBLE_CLAIM, BOOT = range(len(TILES))
EMPTY_NORMAL, EMPTY_OTHER = len(TILES), len(TILES) + 1
"""In place of the tile on a hex that has none."""
SAFE_FROM_THE_BOOT = frozenset((VIP, BACKSTAGE_PASS, BOOT))
TILE_NUMBER = {tile: number for number, tile in enumerate(TILES)}
TILE_TITLES = ("basic seat", "VIP seat", "Backstage Pass", "Insta-Book", "Double Claim", "Boot")


@dataclass(frozen=True, slots=True)
class Die(Data):
    colour: Colour
    face: Feature

    def __str__(self) -> str:
        return f"{self.colour} {self.face}"


DICE = tuple(Die(colour, face) for colour in COLOURS for face in FEATURES)
"""Each kind of die, by its number."""
COLOUR_OF = tuple(COLOURS.index(die.colour) for die in DICE)
FACE_OF = tuple(FEATURES.index(die.face) for die in DICE)
"""By die, the numbers of its colour and its face."""
DICE_OF_COLOUR = tuple(tuple(DICE.index(Die(colour, face)) for face in FEATURES) for colour in COLOURS)
"""By colour and then face, the die's number."""
DIE_NUMBER = {colour: {face: DICE.index(Die(colour, face)) for face in FEATURES} for colour in COLOURS}
"""The same by their names."""
NO_DIE = len(DICE)


def numbers_of(dice: tuple[Die, ...]) -> list[int]:
    return [DIE_NUMBER[die.colour][die.face] for die in dice]
