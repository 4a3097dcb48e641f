"""What the other player knows of the dice behind a screen.

It is built only from what was done in sight. So it cannot tell which die was rerolled, or which of two like
dice was booked. Each glimpse stands for a different die of the hand.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from greenroom.games.bebop.edition.pieces import DICE, Colour, Die, Feature
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class Glimpse(Data):
    """A die that was seen going from the queue into a hand."""

    colour: Colour
    face: Feature
    sure: bool
    """False once its owner has rerolled any die: the colour still holds, the face may not."""


Memory: TypeAlias = tuple[Glimpse, ...]
Known: TypeAlias = Literal["nothing", "colour", "die"]

_SURE = tuple(Glimpse(die.colour, die.face, True) for die in DICE)
_UNSURE = {(die.colour, die.face): Glimpse(die.colour, die.face, False) for die in DICE}


def known_of(memory: Memory, hand: tuple[Die, ...]) -> tuple[Known, ...]:
    """What the other player knows of each die of the hand."""
    known: list[Known] = ["nothing"] * len(hand)
    for glimpse in sorted(memory, key=lambda glimpse: not glimpse.sure):
        places = [p for p, die in enumerate(hand) if known[p] == "nothing" and die.colour == glimpse.colour]
        place = min(places, key=lambda place: hand[place].face != glimpse.face)
        known[place] = "die" if glimpse.sure else "colour"
    return tuple(known)


def after_taking(memory: Memory, die: int) -> Memory:
    return (*memory, _SURE[die])


def after_rerolling(memory: Memory) -> Memory:
    return tuple([_UNSURE[glimpse.colour, glimpse.face] for glimpse in memory])


def after_booking(memory: Memory, die: int) -> Memory:
    """Drop the glimpse that most probably was the booked die, if any could have been."""
    booked = DICE[die]
    candidates = [
        (glimpse.face != booked.face, not glimpse.sure, place)
        for place, glimpse in enumerate(memory)
        if glimpse.colour == booked.colour and (glimpse.face == booked.face or not glimpse.sure)
    ]
    if not candidates:
        return memory
    place = min(candidates)[-1]
    return memory[:place] + memory[place + 1 :]
