"""The components as an edition file gives them."""

from dataclasses import dataclass, field, fields
from typing import Literal, TypeAlias

from greenroom.kernel.editions.normalise import fold_name
from greenroom.kernel.parts import Data

Suit: TypeAlias = Literal["hype", "chops", "riffs", "gear"]
Pays: TypeAlias = Literal["fan", "career", "null"]

SUITS: tuple[Suit, ...] = ("hype", "chops", "riffs", "gear")
PLAYERS = range(3, 6)
PASSION_EACH = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Pile(Data):
    """Cards that play alike. Their titles repeat if there are too few."""

    value: int
    count: int
    titles: tuple[str, ...] = ()
    nsfw: tuple[str, ...] = ()
    """The titles of the NSFW cards, each of which replaces one card of this pile."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CareerPile(Pile):
    suit: Suit


@dataclass(frozen=True, slots=True)
class Reward(Data):
    suit: Suit
    value: int


@dataclass(frozen=True, slots=True, kw_only=True)
class CrewNames(Data):
    """What the box calls each crew member. One with no name is called by their role."""

    roadie: str = ""
    teacher: str = ""
    publicist: str = ""
    understudy: str = ""
    booker: str = ""
    promoter: str = ""
    lawyer: str = ""
    merch_seller: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Crew(Data):
    """The strength of the Entourage expansion's abilities. The Lawyer's has no figure."""

    roadie_extra_cards: int
    teacher_extra_cards: int
    publicist_extra_cards: int
    understudy_cards: int
    booker_cards: int
    promoter_rows: int
    merch_seller_cards: int
    # Left out of a record unless it is given, so that an earlier release opens all others.
    names: CrewNames | None = field(default=None, metadata={"exclude_if": lambda names: names is None})

    def figures(self) -> dict[str, int]:
        return {each.name: getattr(self, each.name) for each in fields(self) if each.name != "names"}

    def title(self, role: str) -> str:
        given: str = getattr(self.names, role, "")
        return given or role.replace("_", " ").capitalize()


def _without_fan_column(grid: object) -> object:
    """Somebody who copies the T-shirt writes that column out too."""
    if not isinstance(grid, list):
        return grid
    return [
        row[:-1] if isinstance(row, list) and len(row) == len(SUITS) + 1 and _is_null(row[-1]) else row
        for row in grid
    ]


def _is_null(slot: object) -> bool:
    return isinstance(slot, str) and fold_name(slot) == "null"


@dataclass(frozen=True, slots=True, kw_only=True)
class Edition(Data):
    name: str
    fans_to_win: int
    hand_limit: int
    grid: tuple[tuple[Pays, Pays, Pays, Pays], ...] = field(metadata={"tidy": _without_fan_column})
    """Top level first, as on the T-shirt."""
    quick_game: tuple[Reward, ...] = ()
    passion: Pile
    career: tuple[CareerPile, ...]
    fans: tuple[Pile, ...]
    crew: Crew | None = None
