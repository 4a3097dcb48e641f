"""The components as an edition file gives them, and the starter decks that are dealt from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median_low
from zlib import crc32

from greenroom.games.rockening.cards import MOST_FIGHTS, NAME_LIMIT, Band, fault_of
from greenroom.kernel.chance import Chance, SeededChance
from greenroom.kernel.parts import Data
from greenroom.kernel.places import at

PLAYERS = range(3, 13)
DECK_SIZES = range(6, 61)
HAND_LIMIT = 5
MOST_BANDS = 5000
MOST_IN_HAND = HAND_LIMIT * MOST_FIGHTS

_TRIAL_DEALS = 400
_FAIR_ONE_IN = 20
"""With fewer fair deals, dealing again would take long and swell the record."""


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


def check(edition: Edition) -> None:
    """Refuse components that cannot be played."""
    starter = edition.starter
    at("name").title(edition.name)
    at("deadline").within(edition.deadline, 1, MOST_IN_HAND)
    at("bands").holds(edition.bands, "bands", DECK_SIZES[0], MOST_BANDS)
    at("starter").key("cards").within(starter.cards, DECK_SIZES[0], DECK_SIZES[-1])
    if starter.cards > len(edition.bands):
        raise (
            at("starter").key("cards").must_be(f"no more than the {len(edition.bands)} bands", starter.cards)
        )
    at("starter").key("least").within(starter.least, 0, MOST_IN_HAND)
    at("starter").key("most").within(starter.most, starter.least, MOST_IN_HAND)
    names = set()
    for index, band in enumerate(edition.bands):
        fault = "is listed twice" if band.band in names else fault_of(band)
        if fault:
            raise at("bands").entry(index).fault(f"{band.band[:NAME_LIMIT]!r} {fault}")
        names.add(band.band)
    totals = best_fives(edition)
    if sum(map(starter.allows, totals)) * _FAIR_ONE_IN < len(totals):
        raise at("starter").fault(
            f"the best five of a deck hardly ever total {starter.least} to {starter.most} fights. "
            f"These bands give about {median_low(totals)}: change least and most, or leave them out"
        )


def best_fives(edition: Edition) -> list[int]:
    """The fights of a deck's best five in trial deals, which are the same for the same edition."""
    runs = [[band.fights for band in run.values()] for run in _runs(edition)[-HAND_LIMIT:]]
    # Seeded by the figures, so that no set can be fitted to the trials.
    chance, totals = SeededChance(crc32(repr(runs).encode())), []
    for _ in range(_TRIAL_DEALS):
        totals.append(sum(map(chance.choose, runs)))
        chance.outcomes = ()
    return totals


def starter_deck(edition: Edition, chance: Chance) -> tuple[Band, ...]:
    return next(starter_decks(edition, chance))


def starter_decks(edition: Edition, chance: Chance) -> Iterator[tuple[Band, ...]]:
    """One band from each run in order of fights. Only the top five runs decide whether to deal again."""
    runs = _runs(edition)
    while True:
        best = _one_of_each(runs[-HAND_LIMIT:], chance)
        if edition.starter.allows(sum(band.fights for band in best)):
            yield (*_one_of_each(runs[:-HAND_LIMIT], chance), *best)


def _runs(edition: Edition) -> list[dict[str, Band]]:
    bands, count = sorted(edition.bands, key=lambda band: band.fights), edition.starter.cards
    cuts = [len(bands) * run // count for run in range(count + 1)]
    return [{band.band: band for band in bands[cuts[run] : cuts[run + 1]]} for run in range(count)]


def _one_of_each(runs: list[dict[str, Band]], chance: Chance) -> list[Band]:
    return [run[chance.choose(list(run))] for run in runs]
