"""Intervals and tests. Readings within a game hang together, so the game is the unit of chance.

Every figure is a ratio of two sums over games, such as wins over seats. Its variance is the sum of each
game's squared influence on it (the delta method), which needs only running totals.
"""

from collections.abc import Sequence
from math import erfc, log, sqrt

ALPHA = 0.05
Z = 1.959964


def influence(top: float, bottom: float, ratio: float, all_bottoms: float) -> float:
    """How far one game pulls a ratio away from that value."""
    return (top - ratio * bottom) / all_bottoms


def margin_of_mean(variance: float, games: int) -> float | None:
    """Half of Student's 95% interval. None from one game."""
    if games < 2:
        return None
    freedom = games - 1
    # Beyond two degrees of freedom this series is within 1% of the quantile.
    series = Z + 2.372272 / freedom + 2.822498 / freedom**2 + 2.555849 / freedom**3
    return {1: 12.706, 2: 4.303}.get(freedom, series) * sqrt(variance * games / freedom)


def worth(share: float, variance: float, games: int, readings: float) -> float:
    """How many independent yes-or-no trials a share is as sure as: never more than it has readings."""
    if not 0 < share < 1 or games < 2:
        return games
    return min(readings, share * (1 - share) / variance * (games - 1) / games) if variance else readings


def wilson(share: float, trials: float) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound near 0 and 1."""
    pull = Z * Z / trials
    centre = (share + pull / 2) / (1 + pull)
    half = sqrt(max(0, share * (1 - share)) * pull + pull * pull / 4) / (1 + pull)
    return max(0, min(share, centre - half)), min(1, max(share, centre + half))


def p_of_share(share: float, trials: float, expected: float) -> float:
    """The chance of a share this far from the expected one, by the likelihood ratio."""
    pairs = ((share, expected), (1 - share, 1 - expected))
    divergence = sum(seen * log(seen / due) for seen, due in pairs if seen > 0)
    return erfc(sqrt(max(0, trials * divergence)))


def p_of_difference(difference: float, variance: float) -> float:
    """With the variance taken about no difference, a handful of games can never look convincing."""
    return erfc(abs(difference) / sqrt(2 * variance)) if variance > 1e-24 else 1


def holm(chances: Sequence[float]) -> list[bool]:
    """Which tests pass, such that the chance of any false pass among them all is at most ALPHA."""
    passed = [False] * len(chances)
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        if chances[index] > ALPHA / (len(chances) - rank):
            break
        passed[index] = True
    return passed
