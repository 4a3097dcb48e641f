"""The components as an edition file gives them."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

from greenroom.games.bebop.edition.pieces import TILES, Feature
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.parts import Data

BoardName: TypeAlias = Literal["roomy", "tight"]

BOARDS: tuple[BoardName, ...] = get_args(BoardName)
PLAYERS = range(2, 5)
COUNT_NAMES = {2: "two_players", 3: "three_players", 4: "four_players"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Seats(Data):
    basic: int
    vip: int
    backstage_pass: int
    insta_book: int
    double_claim: int
    boot: int

    def counts(self) -> tuple[int, ...]:
        return tuple(getattr(self, tile) for tile in TILES)


@dataclass(frozen=True, slots=True, kw_only=True)
class SetUp(Data):
    dice: int
    """Of each colour."""
    queue: int
    tokens: int
    """Of each feature."""
    marker_space: int
    """Counted from 1."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SetUps(Data):
    """An edition is for the player counts that it sets up."""

    two_players: SetUp | None = None
    three_players: SetUp | None = None
    four_players: SetUp | None = None

    def counts(self) -> list[int]:
        return [players for players in PLAYERS if getattr(self, COUNT_NAMES[players])]

    def of(self, players: int) -> SetUp:
        set_up: SetUp | None = getattr(self, COUNT_NAMES[players])
        if set_up is None:
            raise GreenroomError(f"This edition has no set-up for {players} players.")
        return set_up


def _in_capitals(text: object) -> object:
    if not isinstance(text, str):
        return text
    return "\n".join(row.rstrip() for row in text.replace("s", "S").replace("v", "V").split("\n"))


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan(Data):
    title: str
    map: str = field(metadata={"tidy": _in_capitals})


@dataclass(frozen=True, slots=True, kw_only=True)
class Plans(Data):
    """One board or two. In a file, a board under a name of its own takes the first free place."""

    roomy: Plan | None = field(default=None, metadata={"own_name": "title"})
    tight: Plan | None = field(default=None, metadata={"own_name": "title"})

    def names(self) -> list[BoardName]:
        return [name for name in BOARDS if getattr(self, name)]

    def of(self, name: BoardName) -> Plan:
        plan = self.roomy if name == "roomy" else self.tight
        if plan is None:
            [only] = self.names()
            raise GreenroomError(
                f"This edition has no {name} board. Choose {only} for its one board, {self.of(only).title}."
            )
        return plan


@dataclass(frozen=True, slots=True, kw_only=True)
class Edition(Data):
    name: str
    starting_dice: int
    open_seats: int
    faces: tuple[Feature, ...]
    rating_track: tuple[int, ...]
    seats: Seats
    set_up: SetUps
    boards: Plans
