"""What a player can do. A hex goes by its name, and a die by its colour and face."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from greenroom.games.bebop.edition.pieces import DICE, Colour, Feature, Tile
from greenroom.kernel.parts import Action


@dataclass(frozen=True, slots=True)
class Claim(Action):
    """Claim a seat: place a tile. A Boot on another player's open seat replaces it."""

    tile: Tile
    hex: str
    type: Literal["claim"] = "claim"


@dataclass(frozen=True, slots=True)
class Reroll(Action):
    colour: Colour
    face: Feature
    type: Literal["reroll"] = "reroll"
    ends_move: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class KeepDice(Action):
    """Do without the reroll."""

    type: Literal["keep_dice"] = "keep_dice"


@dataclass(frozen=True, slots=True)
class Book(Action):
    """Book a seat: put a die on one of your open seats."""

    colour: Colour
    face: Feature
    hex: str
    type: Literal["book"] = "book"


@dataclass(frozen=True, slots=True)
class Perform(Action):
    """Pick which goes next, of stages that were set off together and share a feature."""

    stage: str
    type: Literal["perform"] = "perform"


@dataclass(frozen=True, slots=True)
class TakeFromQueue(Action):
    colour: Colour
    face: Feature
    type: Literal["take_from_queue"] = "take_from_queue"
    ends_move: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class TakeFromBag(Action):
    type: Literal["take_from_bag"] = "take_from_bag"
    ends_move: ClassVar[bool] = True


AnyAction: TypeAlias = Claim | Reroll | KeepDice | Book | Perform | TakeFromQueue | TakeFromBag

KEEP_DICE = KeepDice()
TAKE_FROM_BAG = TakeFromBag()
REROLLS = tuple(Reroll(die.colour, die.face) for die in DICE)
TAKES = tuple(TakeFromQueue(die.colour, die.face) for die in DICE)
