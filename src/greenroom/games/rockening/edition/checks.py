"""Refuses an edition that cannot be played, naming the place and the reason."""

from statistics import median_low
from zlib import crc32

from greenroom.games.rockening.edition.cards import NAME_LIMIT, fault_of
from greenroom.games.rockening.edition.schema import (
    DECK_SIZES,
    HAND_LIMIT,
    MOST_BANDS,
    MOST_IN_HAND,
    Edition,
    runs_of,
)
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.editions.location import at

_TRIAL_DEALS = 400
_FAIR_ONE_IN = 20
"""If fewer deals than one in this many were fair, redealing would be slow and make records large."""


def check(edition: Edition) -> None:
    starter = edition.starter
    at("name").check_title(edition.name)
    at("deadline").check_range(edition.deadline, 1, MOST_IN_HAND)
    at("bands").in_words("").check_count(edition.bands, "bands", DECK_SIZES[0], MOST_BANDS)
    at("starter").key("cards").check_range(starter.cards, DECK_SIZES[0], DECK_SIZES[-1])
    if starter.cards > len(edition.bands):
        raise (
            at("starter").key("cards").must_be(f"no more than the {len(edition.bands)} bands", starter.cards)
        )
    at("starter").key("least").check_range(starter.least, 0, MOST_IN_HAND)
    at("starter").key("most").check_range(starter.most, starter.least, MOST_IN_HAND)
    names = set()
    for index, band in enumerate(edition.bands):
        fault = "is listed twice" if band.band in names else fault_of(band)
        if fault:
            raise at("bands").entry(index).error(f"{band.band[:NAME_LIMIT]!r} {fault}")
        names.add(band.band)
    totals = best_fives(edition)
    if sum(map(starter.allows, totals)) * _FAIR_ONE_IN < len(totals):
        raise at("starter").error(
            f"the best five of a deck hardly ever total {starter.least} to {starter.most} fights. "
            f"These bands give about {median_low(totals)}: change least and most, or leave them out"
        )


def best_fives(edition: Edition) -> list[int]:
    """The fights of a deck's best five in trial deals, which are the same for the same edition."""
    runs = [[band.fights for band in run.values()] for run in runs_of(edition)[-HAND_LIMIT:]]
    # Seeded by the figures, so that no set can be fitted to the trials.
    chance, totals = SeededChance(crc32(repr(runs).encode())), []
    for _ in range(_TRIAL_DEALS):
        totals.append(sum(map(chance.choose, runs)))
        chance.outcomes = ()
    return totals
