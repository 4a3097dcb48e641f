"""A share of wins from paired deals, and the test that says when enough of them have been played.

A deal is played once from each seat, so the deal is the sampling unit and the luck of a seat cancels out.
"""

from collections.abc import Sequence
from math import log
from statistics import fmean

from greenroom.bots.ranking import ALPHA, wilson

MARGIN = 0.03
"""The test tells a share this far above the target from one this far below it."""
BOUND = log((1 - ALPHA) / ALPHA)
LEAST_DEALS = 10


def _variance(deals: Sequence[float]) -> float:
    """With a win and a loss added, so that a few deals that happen to agree do not pass for certainty."""
    mean = fmean(padded := [*deals, 0.0, 1.0])
    return sum((deal - mean) ** 2 for deal in padded) / (len(padded) - 1)


def interval(deals: Sequence[float]) -> tuple[float, float]:
    """Wilson's, for as many independent games as would give the same variance."""
    padded = fmean([*deals, 0.0, 1.0])
    return wilson(fmean(deals), len(deals) * max(1.0, padded * (1 - padded) / _variance(deals)))


def log_likelihood_ratio(deals: Sequence[float], target: float) -> float:
    """Of `MARGIN` above the target against `MARGIN` below it, by the normal approximation."""
    return len(deals) * 2 * MARGIN * (fmean(deals) - target) / _variance(deals)


def is_decided(deals: Sequence[float], target: float) -> bool:
    """Wald's sequential probability ratio test, with errors of `ALPHA` either way."""
    return len(deals) >= LEAST_DEALS and abs(log_likelihood_ratio(deals, target)) >= BOUND
