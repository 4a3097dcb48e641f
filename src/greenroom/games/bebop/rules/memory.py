"""What the table knows of the dice behind a screen.

It follows from what was done in sight alone, so it cannot tell which die was rerolled, or which of two
that look alike was booked. A hand always holds a different die for each glimpse.
"""

from dataclasses import dataclass
from typing import TypeAlias

from greenroom.games.bebop.edition.pieces import DICE, Colour, Feature
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class Glimpse(Data):
    """A die that was seen going from the queue into a hand."""

    colour: Colour
    face: Feature
    sure: bool
    """False once its owner has rerolled any die: the colour still holds, the face may not."""


Memory: TypeAlias = tuple[Glimpse, ...]

_SURE = tuple(Glimpse(die.colour, die.face, True) for die in DICE)
_UNSURE = {(die.colour, die.face): Glimpse(die.colour, die.face, False) for die in DICE}


def after_taking(memory: Memory, die: int) -> Memory:
    return (*memory, _SURE[die])


def after_rerolling(memory: Memory) -> Memory:
    return tuple([_UNSURE[glimpse.colour, glimpse.face] for glimpse in memory])


def after_booking(memory: Memory, die: int) -> Memory:
    """Forget the glimpse that it is likeliest to have been, if it can have been any."""
    booked = DICE[die]
    suspects = [
        (glimpse.face != booked.face, not glimpse.sure, place)
        for place, glimpse in enumerate(memory)
        if glimpse.colour == booked.colour and (glimpse.face == booked.face or not glimpse.sure)
    ]
    if not suspects:
        return memory
    place = min(suspects)[-1]
    return memory[:place] + memory[place + 1 :]
