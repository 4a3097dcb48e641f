"""A study as data: each game as a row of CSV, and the figures as JSON."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from greenroom.lab import topics, words
from greenroom.lab.findings import Bar, Finding, ratios
from greenroom.lab.rows import Row
from greenroom.lab.study import Study

VARIANTS = ("base", "compared")


def write_csv(study: Study, games: Iterable[list[Row]], file: TextIO) -> None:
    """No cell holds a user's text, so a spreadsheet finds no formula in it."""
    seats = range(study.job.players)
    apart = (topics.ENDING.key, topics.SCORES.key)
    findings = [f for f in study.findings if f.bars and f.topic.kind != "map" and f.topic.key not in apart]
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(
        [
            *("game", "variant", "ending", "first_seat"),
            *(f"{column}_{seat}" for column in ("bot", "score", "win") for seat in seats),
            *(column for finding in findings for column in _columns(finding)),
        ]
    )
    for rows in games:
        for variant, row in zip(VARIANTS, rows, strict=False):
            wins = [_number((seat in row["winners"]) / len(row["winners"])) for seat in seats]
            cells = [cell for finding in findings for cell in _cells(finding, row)]
            writer.writerow(
                [
                    row["game"],
                    variant,
                    row["ending"],
                    row["first"],
                    *row["bots"],
                    *row["scores"],
                    *wins,
                    *cells,
                ]
            )


def _is_counted(finding: Finding) -> bool:
    """Whether a game may read a label more than once, so that its mean needs its weight beside it."""
    figures = [figure for bar in finding.bars for figure in bar.figures if figure]
    return finding.topic.kind != "split" and any(figure.count != figure.games for figure in figures)


def _columns(finding: Finding) -> Iterator[str]:
    for bar in finding.bars:
        label = (
            "" if finding.topic.kind == "spread" else "." + re.sub(r"\W+", "_", bar.label.lower()).strip("_")
        )
        yield finding.topic.key + label
        if _is_counted(finding):
            yield f"{finding.topic.key}{label}.n"


def _cells(finding: Finding, row: Row) -> Iterator[str]:
    topic, counted = finding.topic, _is_counted(finding)
    for top, bottom in ratios(topic, row["readings"].get(topic.key, {}), [bar.label for bar in finding.bars]):
        yield _number(top) if topic.kind == "split" else _number(top / bottom) if bottom else ""
        if counted:
            yield _number(bottom)


def _number(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")


def as_json(study: Study) -> dict[str, Any]:
    return {
        "variants": study.names(),
        "headlines": [
            {"tone": line.tone, "topic": line.topic and line.topic.key, "text": line.text}
            for line in words.headlines(study)
        ],
        "topics": {f.topic.key: {bar.label: _bar(bar) for bar in f.bars} for f in study.findings if f.bars},
        "odd_games": [{"title": o.title, "variant": o.variant, "game": o.number} for o in study.odd],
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
        "beyond_chance": bar.change.real,
    }
    return {"figures": figures, "change": change}
