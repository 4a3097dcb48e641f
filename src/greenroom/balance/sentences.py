"""Findings in plain words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from greenroom.balance import topics
from greenroom.balance.findings import SHARES, Bar, Change, Figure, Finding, finding_for
from greenroom.kernel.measures import Topic
from greenroom.kernel.text.english import capital, counted, listed

Tone: TypeAlias = Literal["lopsided", "even", "unsure", "changed", "slight", "same", "note"]

_MAX_FIGURES_IN_SENTENCE = 3
"""If a topic has more figures than this, its sentence gives only those that stand out."""
SLIGHT = 0.02
"""A change of less than this share of a mean, or of all games, is put after the others."""
LARGE_GAP = 0.1
"""Shares are not called even while their intervals leave room for one to be this far off."""


@dataclass(frozen=True, slots=True)
class Headline:
    tone: Tone
    topic: Topic | None
    text: str


def format_value(topic: Topic, value: float) -> str:
    if topic.kind in SHARES:
        return "100%" if value > 0.9995 else f"{value:.1%}" if value else "0%"
    return f"{value:,.{2 if abs(value) < 10 else 1}f}"


def format_change(topic: Topic, change: Change) -> str:
    if topic.kind in SHARES:
        return f"{100 * change.size:+.1f} ± {100 * change.margin:.1f} percentage points"
    return f"{change.size:+,.2f} ± {change.margin:,.2f}"


def format_interval(topic: Topic, figure: Figure) -> str:
    return " to ".join(format_value(topic, end) for end in figure.interval or ())


def quantile(counts: Counter[int], share: float) -> int:
    """The least number that this share of the readings does not exceed."""
    due, numbers = share * counts.total(), sorted(counts)
    for number in numbers:
        due -= counts[number]
        if due <= 0:
            return number
    return numbers[-1]


def describe(finding: Finding, variant: int, players: int) -> str:
    topic = finding.topic
    if topic.kind == "spread":
        return _of_spread(topic, finding.counts[variant])
    read = finding.of(variant)
    if topic.kind == "map":
        # A hex that is hardly ever used has a mean that is mostly luck.
        read = [pair for pair in read if pair[1].count >= min_map_readings(finding)]
    ranked = sorted(read, key=lambda pair: -pair[1].value)
    shown = (
        ranked[:2]
        if topic.kind == "split"
        else read
        if len(read) <= _MAX_FIGURES_IN_SENTENCE
        else [ranked[0], ranked[-1]]
    )
    if topic.kind != "wins":
        return _sentence(topic, shown)
    even = f"an even {1 / players:.1%}".replace(".0%", "%")
    uneven = [pair for pair in read if pair[1].uneven]
    if not uneven:
        reach = counted(max(1, round(100 * _largest_gap(finding, variant, players))), "percentage point")
        verdict = f"That is within chance of {even}, but could hide a gap of {reach}."
        return f"{_sentence(topic, shown)} {verdict}"
    beyond = f"further from {even} than chance explains."
    if len(uneven) == len(read):
        return f"{_sentence(topic, read)} That is {beyond}"
    if len(read) > _MAX_FIGURES_IN_SENTENCE:
        return f"{_sentence(topic, uneven)} That is {beyond} The rest is within chance."
    which = listed(format_value(topic, figure.value) for _, figure in uneven)
    return f"{_sentence(topic, read)} Only {which} {'is' if len(uneven) == 1 else 'are'} {beyond}"


def min_map_readings(finding: Finding) -> float:
    """The fewest readings that make a spot of a map worth naming."""
    return max(figure.count for figure in finding.figures()) / 5


def _clause(topic: Topic, label: str, value: str) -> str:
    return topic.says.format(label=label, lower=label.lower(), value=value)


def _sentence(topic: Topic, read: Sequence[tuple[str, Figure]]) -> str:
    return capital("; ".join(_clause(topic, label, format_value(topic, f.value)) for label, f in read)) + "."


def _of_spread(topic: Topic, counts: Counter[int]) -> str:
    low, middle, high = (quantile(counts, share) for share in (0.1, 0.5, 0.9))
    typical = _clause(topic, "The median", f"{middle:,}")
    if len(counts) == 1:
        return f"{capital(typical)}, every time."
    most = f"lie from {low:,} to {high:,}" if low < high else "are just that"
    return f"Typically {typical}. Four in five {most}, and all from {min(counts):,} to {max(counts):,}."


def _largest_gap(finding: Finding, variant: int, players: int) -> float:
    """The largest distance between an even share and the end of any interval."""
    return max(abs(end - 1 / players) for _, figure in finding.of(variant) for end in figure.interval or ())


def changes(finding: Finding) -> str:
    """The significant changes, as sentences. Empty if there are none."""
    return " ".join(
        _change(finding.topic, bar) for bar in finding.bars if bar.change and bar.change.significant
    )


def _change(topic: Topic, bar: Bar) -> str:
    before, after = (format_value(topic, figure.value) for figure in bar.figures if figure)
    assert bar.change is not None
    clause = ("on average " if topic.kind == "spread" else "") + _clause(topic, bar.label, after)
    return f"{capital(clause)}, {'up' if bar.change.size > 0 else 'down'} from {before}."


def _is_slight(finding: Finding) -> bool:
    """With many games, even a tiny change is significant."""
    significant = [bar.change for bar in finding.bars if bar.change and bar.change.significant]
    return all(
        abs(c.size) < SLIGHT * (1 if finding.topic.kind in SHARES else abs(c.pooled)) for c in significant
    )


def fairness(finding: Finding, variant: int, players: int) -> Headline:
    text = describe(finding, variant, players)
    if any(figure.uneven for _, figure in finding.of(variant)):
        return Headline("lopsided", finding.topic, text)
    return Headline(
        "unsure" if _largest_gap(finding, variant, players) > LARGE_GAP else "even", finding.topic, text
    )


def comparison(findings: Sequence[Finding]) -> list[Headline]:
    """What differs between two variants, and lastly a word on all that does not."""
    changed = sorted(filter(changes, findings), key=_is_slight)
    lines = [Headline("slight" if _is_slight(f) else "changed", f.topic, changes(f)) for f in changed]
    tested = [bar.change for finding in findings for bar in finding.bars if bar.change]
    rest = sum(not change.significant for change in tested)
    if not lines:
        text = f"None of the {rest} figures differs by more than chance."
    else:
        text = f"The other {rest} figures differ by no more than chance."
    places = [bar.change.margin for bar in finding_for(findings, topics.TURN_ORDER).bars if bar.change]
    if max(places):
        unseen = counted(max(1, round(100 * min(1, max(places)))), "percentage point")
        text += f" That could hide a shift of {unseen} in the wins by turn order."
    return [*lines, Headline("same", None, text)]
