"""Turns readings into figures in two passes: one for the totals, and one for the variances."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from math import sqrt

from greenroom.balance import stats
from greenroom.balance.readings import Readings, Totals
from greenroom.bots.ranking import Z, wilson
from greenroom.kernel.measures import Topic

MEAN = "Mean"
"""The label of a spread's one figure."""
SHARES = ("split", "rate", "wins")


@dataclass(slots=True)
class Figure:
    """One label in one variant."""

    total: float = 0
    count: float = 0
    games: int = 0
    """How many games gave a reading for it."""
    variance: float = 0
    interval: tuple[float, float] | None = None
    uneven: bool = False
    """For wins: further from an even share than chance explains."""

    @property
    def value(self) -> float:
        return self.total / self.count


@dataclass(slots=True)
class Change:
    """From the base to the variant that it is compared with."""

    size: float
    pooled: float
    """The figure if there is no change."""
    variance: float = 0
    significant: bool = False
    """Whether it is larger than chance explains."""

    @property
    def margin(self) -> float:
        return Z * sqrt(self.variance)


@dataclass(slots=True)
class Bar:
    label: str
    figures: list[Figure | None]
    """By variant. None where it was never read."""
    change: Change | None = None


@dataclass(slots=True)
class Finding:
    topic: Topic
    bars: list[Bar]
    counts: list[Counter[int]] = field(default_factory=list)
    """For a spread, by variant."""

    def figures(self) -> list[Figure]:
        return [figure for bar in self.bars for figure in bar.figures if figure]

    def of(self, variant: int) -> list[tuple[str, Figure]]:
        """The labels that were read in that variant, with their figures."""
        return [(bar.label, figure) for bar in self.bars if (figure := bar.figures[variant])]


def finding_for(findings: Iterable[Finding], topic: Topic) -> Finding:
    return next(finding for finding in findings if finding.topic.key == topic.key)


def analyse(
    topics: Sequence[Topic], players: int, variants: int, games: Callable[[], Iterable[Sequence[Readings]]]
) -> list[Finding]:
    """Each game has readings for each variant. Two variants are compared. Means get no interval here."""
    sums: dict[str, list[Totals]] = {topic.key: [{} for _ in range(variants)] for topic in topics}
    for game in games():
        for variant, readings in enumerate(game):
            for key, totals in readings.items():
                _add(sums[key][variant], totals)
    findings = [_finding(topic, sums[topic.key]) for topic in topics]
    # A map has too many spots to test one by one.
    charted = [finding for finding in findings if finding.topic.kind != "map"]
    for game in games():
        for finding in charted:
            _add_variances(finding, game)
    for figure in (each for it in charted if it.topic.kind in SHARES for each in it.figures()):
        figure.interval = wilson(figure.value, _trials(figure))
    _test_evenness(charted, players)
    changes = [bar.change for finding in charted for bar in finding.bars if bar.change]
    p_values = [stats.p_of_difference(change.size, change.variance) for change in changes]
    for change, significant in zip(changes, stats.holm(p_values), strict=True):
        change.significant = significant
    return findings


def _add(sums: Totals, totals: Totals) -> None:
    for label, (total, count) in totals.items():
        so_far = sums.setdefault(label, [0, 0])
        so_far[0] += total
        so_far[1] += count


def ratios(topic: Topic, totals: Totals, labels: Iterable[str]) -> Iterator[Sequence[float]]:
    """Each label's numerator and denominator, from the totals of one game or of all games."""
    if topic.kind == "spread":
        counts = [(int(number), count) for number, (_, count) in totals.items()]
        yield sum(number * count for number, count in counts), sum(count for _, count in counts)
    elif topic.kind == "split":
        whole = sum(total for total, _ in totals.values())
        yield from ((totals[label][0] if label in totals else 0, whole) for label in labels)
    else:
        yield from (totals.get(label, (0, 0)) for label in labels)


def _finding(topic: Topic, sums: list[Totals]) -> Finding:
    read = {label for variant in sums for label in variant}
    if not read:
        return Finding(topic, [])
    labels = [MEAN] if topic.kind == "spread" else _in_order(topic, read)
    by_variant = [ratios(topic, variant, labels) for variant in sums]
    finding = Finding(topic, [])
    for label, *parts in zip(labels, *by_variant, strict=True):
        bar = Bar(label, [Figure(total, count) if count else None for total, count in parts])
        match bar.figures:
            case [Figure() as base, Figure() as other] if topic.kind != "map":
                pooled = (base.total + other.total) / (base.count + other.count)
                bar.change = Change(other.value - base.value, pooled)
        if any(bar.figures):
            finding.bars.append(bar)
    if topic.kind == "spread":
        finding.counts = [Counter({int(n): int(count) for n, (_, count) in s.items()}) for s in sums]
    return finding


def _in_order(topic: Topic, labels: set[str]) -> list[str]:
    def natural(label: str) -> list[str]:
        return [part.zfill(12) if part.isdecimal() else part for part in re.split(r"(\d+)", label)]

    listed = [label for label in topic.labels if label in labels]
    return listed + sorted(labels.difference(listed), key=natural)


def _add_variances(finding: Finding, game: Sequence[Readings]) -> None:
    topic, labels = finding.topic, [bar.label for bar in finding.bars]
    by_variant = [ratios(topic, readings.get(topic.key, {}), labels) for readings in game]
    for bar, *parts in zip(finding.bars, *by_variant, strict=False):
        paired = 0.0
        for figure, (numerator, denominator), sign in zip(bar.figures, parts, cycle((-1, 1)), strict=False):
            if figure and denominator:
                figure.games += 1
                figure.variance += stats.influence(numerator, denominator, figure.value, figure.count) ** 2
                if bar.change:
                    paired += sign * stats.influence(numerator, denominator, bar.change.pooled, figure.count)
        if bar.change:
            bar.change.variance += paired**2


def _trials(figure: Figure) -> float:
    return stats.effective_trials(figure.value, figure.variance, figure.games, figure.count)


def _test_evenness(findings: Sequence[Finding], players: int) -> None:
    figures = [figure for finding in findings if finding.topic.kind == "wins" for figure in finding.figures()]
    p_values = [stats.p_of_share(figure.value, _trials(figure), 1 / players) for figure in figures]
    for figure, uneven in zip(figures, stats.holm(p_values), strict=True):
        figure.uneven = uneven
