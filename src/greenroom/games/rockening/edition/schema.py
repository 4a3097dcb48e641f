"""The components as an edition file gives them, and the starter decks that are dealt from them."""

from collections.abc import Iterator
from dataclasses import dataclass

from greenroom.games.rockening.edition.cards import MOST_FIGHTS, Band
from greenroom.kernel.chance import Chance
from greenroom.kernel.parts import Data

PLAYERS = range(3, 13)
DECK_SIZES = range(6, 61)
HAND_LIMIT = 5
MOST_BANDS = 5000
MOST_IN_HAND = HAND_LIMIT * MOST_FIGHTS


@dataclass(frozen=True, slots=True)
class Starter(Data):
    """A starter deck's size, and what its best five may total in fights."""

    cards: int
    least: int = 0
    most: int = MOST_IN_HAND

    def allows(self, fights: int) -> bool:
        return self.least <= fights <= self.most


@dataclass(frozen=True, slots=True, kw_only=True)
class Edition(Data):
    name: str
    deadline: int
    starter: Starter
    bands: tuple[Band, ...]


def starter_deck(edition: Edition, chance: Chance) -> tuple[Band, ...]:
    return next(starter_decks(edition, chance))


def starter_decks(edition: Edition, chance: Chance) -> Iterator[tuple[Band, ...]]:
    """One band from each run in order of fights. Only the top five runs decide whether to deal again."""
    runs = runs_of(edition)
    while True:
        best = _one_of_each(runs[-HAND_LIMIT:], chance)
        if edition.starter.allows(sum(band.fights for band in best)):
            yield (*_one_of_each(runs[:-HAND_LIMIT], chance), *best)


def runs_of(edition: Edition) -> list[dict[str, Band]]:
    """The bands by name, in order of fights, cut into a run for each card of a starter deck."""
    bands, count = sorted(edition.bands, key=lambda band: band.fights), edition.starter.cards
    cuts = [len(bands) * run // count for run in range(count + 1)]
    return [{band.band: band for band in bands[cuts[run] : cuts[run + 1]]} for run in range(count)]


def _one_of_each(runs: list[dict[str, Band]], chance: Chance) -> list[Band]:
    return [run[chance.choose(list(run), "starter decks")] for run in runs]
