"""Intervals and tests. Readings within a game are correlated, so the game is the sampling unit.

Every figure is a ratio of two sums over games, such as wins over seats. Its variance is the sum of each
game's squared influence on it (the delta method), which needs only running totals.
"""

from collections.abc import Sequence
from math import erfc, log, sqrt

from greenroom.bots.ranking import ALPHA


def influence(numerator: float, denominator: float, ratio: float, total_denominator: float) -> float:
    """One game's contribution to the error of a ratio."""
    return (numerator - ratio * denominator) / total_denominator


def effective_trials(share: float, variance: float, games: int, readings: float) -> float:
    """The effective sample size of a share, which is never more than its number of readings."""
    if not 0 < share < 1 or games < 2:
        return games
    return min(readings, share * (1 - share) / variance * (games - 1) / games) if variance else readings


def p_of_share(share: float, trials: float, expected: float) -> float:
    """The p-value of a likelihood-ratio test against the expected share."""
    pairs = ((share, expected), (1 - share, 1 - expected))
    divergence = sum(seen * log(seen / due) for seen, due in pairs if seen > 0)
    return erfc(sqrt(max(0, trials * divergence)))


def p_of_difference(difference: float, variance: float) -> float:
    """A two-sided p-value. The variance assumes no difference, so a few games are never significant."""
    return erfc(abs(difference) / sqrt(2 * variance)) if variance > 1e-24 else 1


def holm(p_values: Sequence[float]) -> list[bool]:
    """Holm's correction: which tests are significant, with a family-wise error rate of ALPHA."""
    passed = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[index] > ALPHA / (len(p_values) - rank):
            break
        passed[index] = True
    return passed
