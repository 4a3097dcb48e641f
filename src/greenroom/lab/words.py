"""Findings in plain words, for the report and the terminal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from greenroom.kernel.measures import Topic
from greenroom.lab import topics
from greenroom.lab.findings import SHARES, Bar, Figure, Finding
from greenroom.lab.study import Study

FEW_GAMES = 200


@dataclass(frozen=True, slots=True)
class Headline:
    tone: Literal["lopsided", "even", "changed", "same", "note"]
    topic: Topic | None
    text: str


def amount(topic: Topic, value: float) -> str:
    if topic.kind in SHARES:
        return f"{value:.1%}"
    return f"{value:,.{2 if abs(value) < 10 else 1}f}"


def step(topic: Topic, size: float, sign: str = "+") -> str:
    """A difference between two amounts."""
    return f"{100 * size:{sign}.1f} points" if topic.kind in SHARES else f"{size:{sign},.2f}"


def interval(topic: Topic, figure: Figure) -> str:
    return " to ".join(amount(topic, end) for end in figure.interval or ())


def quantile(counts: Counter[int], share: float) -> int:
    """The least number that this share of the readings does not exceed."""
    due, numbers = share * counts.total(), sorted(counts)
    for number in numbers:
        due -= counts[number]
        if due <= 0:
            return number
    return numbers[-1]


def answer(study: Study, finding: Finding) -> str:
    """A topic's question, answered in a sentence or two."""
    if not finding.bars:
        return finding.topic.absent or "These games gave nothing to measure."
    if not study.compares:
        return describe(finding, 0, study.job.players)
    if finding.topic.kind == "map":
        return "The maps are there for their pattern: single hexes are not tested."
    return changes(finding) or "No difference is larger than chance."


def describe(finding: Finding, variant: int, players: int) -> str:
    topic = finding.topic
    read = [(bar.label, figure) for bar in finding.bars if (figure := bar.figures[variant])]
    ranked = sorted(read, key=lambda pair: -pair[1].value)

    def said(pairs: Sequence[tuple[str, Figure]]) -> str:
        return "; ".join(f"{label}, {amount(topic, figure.value)}" for label, figure in pairs)

    if topic.kind == "spread":
        counts = finding.counts[variant]
        low, middle, high = (quantile(counts, share) for share in (0.1, 0.5, 0.9))
        if len(counts) == 1:
            return f"Always {middle:,}."
        most = f"four in five or more lie from {low:,} to {high:,}" if low < high else "as most are"
        return f"The median is {middle:,}, and {most}. The range is {min(counts):,} to {max(counts):,}."
    if topic.kind == "wins":
        even = f"an even {1 / players:.1%}".replace(".0%", "%")
        above = [pair for pair in ranked if pair[1].uneven and pair[1].value > 1 / players]
        below = [pair for pair in ranked if pair[1].uneven and pair[1].value < 1 / players]
        if not above and not below:
            reach = max(abs(end - 1 / players) for _, figure in read for end in figure.interval or ())
            return f"All are within chance of {even}, though one could be {100 * reach:.0f} points off."
        sides = [f"Above {even}: {said(above)}."] if above else []
        return " ".join([*sides, *([f"Below {'it' if above else even}: {said(below)}."] if below else [])])
    if topic.kind == "split":
        return f"Always: {ranked[0][0]}." if len(ranked) == 1 else f"Most often: {said(ranked[:1])}."
    if topic.kind == "map":
        # A hex that is hardly ever used has a mean that is mostly luck.
        busiest = max(figure.count for _, figure in read)
        ranked = [pair for pair in ranked if pair[1].count >= busiest / 5]
    return (
        f"Highest: {said(ranked[:1])}. Lowest: {said(ranked[-1:])}."
        if len(ranked) > 1
        else f"{said(ranked)}."
    )


def changes(finding: Finding) -> str:
    """Those that are larger than chance. Empty if there are none."""
    return " ".join(_change(finding.topic, bar) for bar in finding.bars if bar.change and bar.change.real)


def _change(topic: Topic, bar: Bar) -> str:
    before, after = (amount(topic, figure.value) for figure in bar.figures if figure)
    assert bar.change is not None
    verb = f"{'rises' if bar.change.size > 0 else 'falls'} from {before} to {after}."
    return f"The mean {verb}" if topic.kind == "spread" else f"{bar.label}: {verb}"


def is_lopsided(finding: Finding, variant: int) -> bool:
    figures = (bar.figures[variant] for bar in finding.bars)
    return finding.topic.fair and any(figure.uneven for figure in figures if figure)


def headlines(study: Study) -> list[Headline]:
    lines = _comparison(study) if study.compares else []
    for finding in study.findings:
        for variant, name in enumerate(study.names()):
            if finding.topic.fair and any(bar.figures[variant] for bar in finding.bars):
                text = (f"{name}. " if study.compares else "") + describe(finding, variant, study.job.players)
                lines.append(
                    Headline("lopsided" if is_lopsided(finding, variant) else "even", finding.topic, text)
                )
    if not study.compares:
        noted = map(study.about, (topics.SKILL, topics.LEADER, topics.LENGTH, topics.ENDING))
        lines += [
            Headline("note", finding.topic, answer(study, finding)) for finding in noted if finding.bars
        ]
    if study.games < FEW_GAMES:
        lines.append(Headline("note", None, "So few games show only large effects. --games 1000 sees more."))
    return lines


def _comparison(study: Study) -> list[Headline]:
    lines = [Headline("changed", f.topic, text) for f in study.findings if (text := changes(f))]
    tested = [bar.change for finding in study.findings for bar in finding.bars if bar.change]
    rest = sum(not change.real for change in tested)
    if not lines:
        text = f"None of the {rest} figures differs by more than chance."
    else:
        text = f"The other {rest} figures differ by no more than chance."
    places = [bar.change.margin for bar in study.about(topics.TURN_ORDER).bars if bar.change]
    if max(places):
        text += f" A place's wins could shift by {100 * min(1, max(places)):.0f} points unseen."
    return [*lines, Headline("same", None, text)]


def set_up(study: Study) -> str:
    """What was played."""
    job, games = study.job, f"{study.games:,} game{'s' * (study.games != 1)}"
    bots = f"{job.bots[0]} bots" if len(set(job.bots)) == 1 else f"bots ({', '.join(job.bots)})"
    played = f"{games}{' of each' * study.compares} among {job.players} {bots}"
    return ", ".join([played, f"seed {job.seed}", *study.settings()])
