"""The components as an edition file gives them."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from greenroom.games.bebop.pieces import TILES, Feature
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
    two_players: SetUp
    three_players: SetUp
    four_players: SetUp

    def of(self, players: int) -> SetUp:
        set_up: SetUp = getattr(self, COUNT_NAMES[players])
        return set_up


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan(Data):
    title: str
    map: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Plans(Data):
    roomy: Plan
    tight: Plan

    def of(self, name: BoardName) -> Plan:
        return self.roomy if name == "roomy" else self.tight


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
