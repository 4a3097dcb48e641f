"""A person's rating, and the level to try next. Both follow from their results and the levels' ratings."""

from collections.abc import Mapping, Sequence
from math import log, sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

PROVISIONAL = 5
"""The rated games that it takes to have more than a first guess."""
_STRETCH = 50
"""How far above a person's rating their next level should be."""
_STREAK = 3
"""Wins in a row that earn the next level. Across a wide gap, a rating would take many more."""
_FLOOR = 100

# This beta gives Elo's scale, on which the levels were fitted. With this tau, a settled player's win or loss
# against one equal bot is worth some 13 points.
_MODEL = BradleyTerryFull(sigma=200, beta=400 / log(10) / sqrt(2), tau=8)


class Rating(NamedTuple):
    mu: float
    sigma: float = _MODEL.sigma


class Outcome(NamedTuple):
    won: bool
    winners: Sequence[str]
    """The levels of the bots that won. In a forfeit there are none."""
    losers: Sequence[str]


def first_rating(ladder: Mapping[str, int]) -> Rating:
    return Rating(min(ladder.values()))


def rating_after(rating: Rating, outcome: Outcome, ladder: Mapping[str, int]) -> Rating:
    """Only winning counts. A loser is compared with winners alone, or losing beside a legend would pay."""
    if outcome.won:
        rivals = [(level, 1) for level in outcome.winners] + [(level, 2) for level in outcome.losers]
    else:
        # A forfeit goes to the weakest bot, so that it never costs less than playing on would.
        rivals = [(level, 0) for level in outcome.winners or [min(outcome.losers, key=ladder.__getitem__)]]
    teams = [[_MODEL.rating(*rating)], *([_MODEL.rating(ladder[level], 0)] for level, _ in rivals)]
    [rated], *_ = _MODEL.rate(teams, ranks=[1, *(rank for _, rank in rivals)])
    # The model takes each pair for a game of its own, and would count one win among twelve as eleven.
    share = 2 / (1 + len(outcome.winners) + len(outcome.losers))
    if not outcome.won:
        share /= len(rivals)
    mu, sigma = rating
    return Rating(max(_FLOOR, mu + share * (rated.mu - mu)), sigma + share * (rated.sigma - sigma))


def next_level(rating: Rating, outcomes: Sequence[Outcome], ladder: Mapping[str, int]) -> str:
    """The level nearest to a small stretch, and never more than one above the best that they have beaten."""
    levels = list(ladder)
    beaten = [min(map(levels.index, it.losers), default=-1) if it.won else -1 for it in outcomes]
    earned = min(beaten[-_STREAK:]) if len(beaten) >= _STREAK else -1
    in_reach = levels[min(earned + 1, len(levels) - 1) : max(beaten, default=-1) + 2]
    return min(in_reach, key=lambda level: abs(ladder[level] - rating.mu - _STRETCH))
