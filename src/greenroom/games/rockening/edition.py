"""The components as an edition file gives them, and the starter decks that are dealt from them."""

from dataclasses import dataclass

from greenroom.games.rockening.cards import MOST_FIGHTS, NAME_LIMIT, Band, fault_of
from greenroom.kernel.chance import Chance, SeededChance
from greenroom.kernel.errors import BadEdition
from greenroom.kernel.parts import Data
from greenroom.kernel.text import is_printable

PLAYERS = range(3, 13)
DECK_SIZES = range(6, 61)
HAND_LIMIT = 5
MOST_BANDS = 5000


@dataclass(frozen=True, slots=True)
class Starter(Data):
    """A starter deck's size, and what its best five may total in fights."""

    cards: int
    least: int
    most: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Edition(Data):
    name: str
    deadline: int
    starter: Starter
    bands: tuple[Band, ...]


def check(edition: Edition) -> None:
    """Refuse components that cannot be played."""
    if not edition.name.strip() or len(edition.name) > NAME_LIMIT or not is_printable(edition.name):
        raise BadEdition(f"name must be 1 to {NAME_LIMIT} characters of plain text.")
    starter = edition.starter
    _within("deadline", edition.deadline, 1, HAND_LIMIT * MOST_FIGHTS)
    _within("starter: cards", starter.cards, DECK_SIZES[0], DECK_SIZES[-1])
    _within("bands: their number", len(edition.bands), starter.cards, MOST_BANDS)
    names = set()
    for number, band in enumerate(edition.bands, 1):
        fault = "is listed twice" if band.band in names else fault_of(band)
        if fault:
            raise BadEdition(f"bands, number {number}: {band.band[:NAME_LIMIT]!r} {fault}.")
        names.add(band.band)
    runs, chance = _runs(edition)[-HAND_LIMIT:], SeededChance(0)
    if not any(_is_fair(starter, _one_of_each(runs, chance)) for _ in range(200)):
        raise BadEdition(
            f"starter: the best five of a deck hardly ever total {starter.least} to {starter.most} fights."
        )


def starter_deck(edition: Edition, chance: Chance) -> tuple[Band, ...]:
    """One band from each run in order of fights. Only the top five runs decide whether to deal again."""
    runs = _runs(edition)
    best = _one_of_each(runs[-HAND_LIMIT:], chance)
    while not _is_fair(edition.starter, best):
        best = _one_of_each(runs[-HAND_LIMIT:], chance)
    return (*_one_of_each(runs[:-HAND_LIMIT], chance), *best)


def _runs(edition: Edition) -> list[dict[str, Band]]:
    bands, count = sorted(edition.bands, key=lambda band: band.fights), edition.starter.cards
    cuts = [len(bands) * run // count for run in range(count + 1)]
    return [{band.band: band for band in bands[cuts[run] : cuts[run + 1]]} for run in range(count)]


def _one_of_each(runs: list[dict[str, Band]], chance: Chance) -> list[Band]:
    return [run[chance.choose(list(run))] for run in runs]


def _is_fair(starter: Starter, best: list[Band]) -> bool:
    return starter.least <= sum(band.fights for band in best) <= starter.most


def _within(place: str, number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        raise BadEdition(f"{place} must be {least} to {most}, not {number}.")
