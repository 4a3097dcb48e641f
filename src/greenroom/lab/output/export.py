"""A study as data: each game as a row of CSV, and the figures as JSON."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from greenroom.balance import topics
from greenroom.balance.findings import Bar, Finding, ratios
from greenroom.lab.analysis.study import Study
from greenroom.lab.output import headlines
from greenroom.lab.simulation.rows import Row

VARIANTS = ("base", "compared")


def write_csv(study: Study, games: Iterable[list[Row]], file: TextIO) -> None:
    """No cell holds a user's text, so a spreadsheet finds no formula in it."""
    seats, apart = range(study.job.players), (topics.ENDING.key, topics.SCORES.key)
    groups = [
        _Columns(f) for f in study.findings if f.bars and f.topic.kind != "map" and f.topic.key not in apart
    ]
    writer = csv.writer(file, lineterminator="\n")
    by_seat = [f"{column}_{seat}" for column in ("bot", "score", "win") for seat in seats]
    writer.writerow(
        ["game", "variant", "ending", "first_seat", *by_seat, *(h for g in groups for h in g.headings())]
    )
    for rows in games:
        for variant, row in zip(range(1, len(rows) + 1) if study.job.sweep else VARIANTS, rows, strict=False):
            cells = [row["game"], variant, row["ending"], row["first"], *row["bots"], *row["scores"]]
            cells += [_number((seat in row["winners"]) / len(row["winners"])) for seat in seats]
            writer.writerow([*cells, *(cell for group in groups for cell in group.cells(row))])


class _Columns:
    """The CSV columns of one topic."""

    def __init__(self, finding: Finding) -> None:
        self._topic = finding.topic
        self._labels = [bar.label for bar in finding.bars]
        # Where a game may read a label more than once, its mean needs its weight beside it.
        self._counted = self._topic.kind != "split" and any(f.count != f.games for f in finding.figures())

    def headings(self) -> Iterator[str]:
        for label in self._labels:
            slug = re.sub(r"\W+", "_", label.lower()).strip("_")
            heading = self._topic.key if self._topic.kind == "spread" else f"{self._topic.key}.{slug}"
            yield from (heading, f"{heading}.n") if self._counted else (heading,)

    def cells(self, row: Row) -> Iterator[str]:
        for numerator, denominator in ratios(
            self._topic, row["readings"].get(self._topic.key, {}), self._labels
        ):
            yield (
                _number(numerator)
                if self._topic.kind == "split"
                else _number(numerator / denominator)
                if denominator
                else ""
            )
            if self._counted:
                yield _number(denominator)


def _number(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")


def as_json(study: Study) -> dict[str, Any]:
    return {
        "variants": study.names(),
        "earlier_games": study.earlier_games,
        "headlines": [
            {"tone": line.tone, "topic": line.topic and line.topic.key, "text": line.text}
            for line in headlines.headlines(study)
        ],
        "topics": {f.topic.key: {bar.label: _bar(bar) for bar in f.bars} for f in study.findings if f.bars},
        "odd_games": [{"title": o.title, "variant": o.variant, "game": o.number} for o in study.notable],
    }


def _bar(bar: Bar) -> dict[str, Any]:
    figures = [
        figure
        and {"value": figure.value, "interval": figure.interval, "n": figure.count, "uneven": figure.uneven}
        for figure in bar.figures
    ]
    change = bar.change and {
        "size": bar.change.size,
        "margin": bar.change.margin,
        "beyond_chance": bar.change.significant,
    }
    return {"figures": figures, "change": change}
