"""A theme's reading, as the page shows it."""

from dataclasses import dataclass

from greenroom.games.rockening.edition.themes import Theme
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class ThemeSide(Data):
    genres: tuple[str, ...]
    roles: tuple[str, ...]
    words: tuple[str, ...]
    """Those that were not understood, and are looked for on the cards as they stand."""


@dataclass(frozen=True, slots=True)
class ThemeReading(Data):
    wanted: ThemeSide
    unwanted: ThemeSide
    only_against: bool
    """Whether a card fits just by avoiding what is unwanted."""


def reading_of(theme: Theme) -> ThemeReading:
    wanted, unwanted = (ThemeSide(s.genres, s.roles, s.words) for s in (theme.wanted, theme.unwanted))
    return ThemeReading(wanted, unwanted, theme.only_against)
