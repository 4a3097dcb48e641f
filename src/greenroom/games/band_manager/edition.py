"""The components as an edition file gives them."""

from dataclasses import dataclass, fields
from typing import Literal, TypeAlias

from greenroom.kernel.errors import BadEdition
from greenroom.kernel.parts import Data
from greenroom.kernel.text import is_printable

Suit: TypeAlias = Literal["hype", "chops", "riffs", "gear"]
Pays: TypeAlias = Literal["fan", "career", "null"]

SUITS: tuple[Suit, ...] = ("hype", "chops", "riffs", "gear")
PLAYERS = range(3, 6)
PASSION_EACH = 2

MOST_LEVELS = 8
MOST_COPIES = 200
MOST_VALUE = 20
MOST_STRENGTH = 20
TITLE_LIMIT = 60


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
class Crew(Data):
    """The strength of the Entourage expansion's abilities. The Lawyer's has no figure."""

    roadie_extra_cards: int
    teacher_extra_cards: int
    publicist_extra_cards: int
    understudy_cards: int
    booker_cards: int
    promoter_rows: int
    merch_seller_cards: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Edition(Data):
    name: str
    fans_to_win: int
    hand_limit: int
    grid: tuple[tuple[Pays, Pays, Pays, Pays], ...]
    """Top level first, as on the T-shirt."""
    quick_game: tuple[Reward, ...]
    passion: Pile
    career: tuple[CareerPile, ...]
    fans: tuple[Pile, ...]
    crew: Crew | None = None


def check(edition: Edition) -> None:
    """Refuse components that cannot be played."""
    _check_title("name", edition.name)
    _within("fans_to_win", edition.fans_to_win, 1, 1000)
    _within("hand_limit", edition.hand_limit, 0, 100)
    _within("grid: the number of levels", len(edition.grid), 1, MOST_LEVELS)
    if "fan" not in edition.grid[-1]:
        raise BadEdition("grid: level 1, the last row, needs a fan slot, or no fan card can enter play.")
    piles: list[tuple[str, Pile]] = [("passion", edition.passion)]
    piles += [(f"career, {pile.suit} {pile.value}", pile) for pile in edition.career]
    piles += [(f"fans, value {pile.value}", pile) for pile in edition.fans]
    seen = set()
    for place, pile in piles:
        _within(f"{place}: value", pile.value, 0, MOST_VALUE)
        _within(f"{place}: count", pile.count, 0, MOST_COPIES)
        for title in (*pile.titles, *pile.nsfw):
            _check_title(f"{place}: a title", title)
        _within(f"{place}: the number of nsfw titles", len(pile.nsfw), 0, pile.count)
        if place in seen:
            raise BadEdition(f"{place}: this is listed twice.")
        seen.add(place)
    _within("passion: count", edition.passion.count, PASSION_EACH * PLAYERS[-1], MOST_COPIES)
    if sum(pile.value * pile.count for pile in edition.fans) < edition.fans_to_win:
        raise BadEdition(f"fans: the whole deck is worth less than the {edition.fans_to_win} fans that win.")
    for reward in edition.quick_game:
        if f"career, {reward.suit} {reward.value}" not in seen:
            raise BadEdition(f"quick_game: the career deck has no {reward.suit} {reward.value}.")
    for figure in fields(Crew) if edition.crew else ():
        _within(f"crew: {figure.name}", getattr(edition.crew, figure.name), 1, MOST_STRENGTH)


def _check_title(place: str, title: str) -> None:
    """Titles reach terminals, and go into suggested backstories, which must be legal to tell."""
    if not title.strip() or len(title) > TITLE_LIMIT or not is_printable(title):
        raise BadEdition(f"{place} must be 1 to {TITLE_LIMIT} characters of plain text, not {title[:80]!r}.")


def _within(place: str, number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        raise BadEdition(f"{place} must be {least} to {most}, not {number}.")
