"""The intervals of means. They need SciPy, which the rest of the statistics does without."""

from collections.abc import Iterable
from math import sqrt

from scipy.special import stdtrit

from greenroom.balance.findings import Finding
from greenroom.bots.ranking import ALPHA


def margin_of_mean(variance: float, games: int) -> float | None:
    """Half of Student's 95% interval. None from one game."""
    if games < 2:
        return None
    freedom = games - 1
    return float(stdtrit(freedom, 1 - ALPHA / 2)) * sqrt(variance * games / freedom)


def with_intervals(findings: Iterable[Finding]) -> list[Finding]:
    findings = list(findings)
    for figure in (
        each for it in findings if it.topic.kind in ("average", "spread") for each in it.figures()
    ):
        if (margin := margin_of_mean(figure.variance, figure.games)) is not None:
            figure.interval = figure.value - margin, figure.value + margin
    return findings
