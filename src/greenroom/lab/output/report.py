"""The report: one HTML file with its charts and records inside, and no script."""

import base64
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from greenroom.kernel.text.plain import printable
from greenroom.lab import topics
from greenroom.lab.analysis.findings import Finding
from greenroom.lab.analysis.study import Study
from greenroom.lab.output import charts, sentences
from greenroom.lab.simulation import skill

_SECTIONS = {
    "Fairness and skill": (topics.TURN_ORDER, topics.SKILL, topics.LEADER),
    "The course of a game": (topics.LENGTH, topics.LEAD_CHANGES, topics.COMEBACK),
    "The finish": (topics.ENDING, topics.SCORES, topics.MARGIN),
}


def report(study: Study, records: Mapping[tuple[int, int], str], planned: int, csv_name: str) -> str:
    """`records` holds the records of the notable games, by variant and number."""
    title = study.variants[0].game.title
    sections = {heading: list(map(study.finding_for, asked)) for heading, asked in _SECTIONS.items()}
    sections["This game's own measures"] = study.findings[len(topics.COMMON) :]
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("report.html").render(
        study=study,
        title=title,
        names=study.names(),
        planned=planned,
        csv_name=csv_name,
        sections={heading: findings for heading, findings in sections.items() if findings},
        tiles=_tiles(study),
        pictures=lambda finding: _pictures(study, finding),
        links={game: _data_url(record) for game, record in records.items()},
        sentences=sentences,
        skill=skill,
        version=version("greenroom"),
    )
    return printable(page)


def _tiles(study: Study) -> list[tuple[str, list[str]]]:
    """The figures that a designer asks for first, by variant."""

    def share(finding: Finding, label: str) -> list[str]:
        figures = [figure for bar in finding.bars if bar.label == label for figure in bar.figures]
        return [f"{figure.value:.0%}" if figure else "none" for figure in figures]

    def median(finding: Finding) -> list[str]:
        return [f"{sentences.quantile(counts, 0.5):,}" for counts in finding.counts]

    tiles = [
        ("of games go to the first player", share(study.finding_for(topics.TURN_ORDER), topics.ordinal(1))),
        ("go to the halfway leader", share(study.finding_for(topics.LEADER), topics.HALFWAY)),
        ("turns in the median game", median(study.finding_for(topics.LENGTH))),
        ("lead changes in the median game", median(study.finding_for(topics.LEAD_CHANGES))),
    ]
    return [tile for tile in tiles if tile[1]]


def _pictures(study: Study, finding: Finding) -> list[Markup]:
    """A map is drawn for each variant; any other chart shows them together."""
    if finding.topic.kind != "map":
        return [Markup(charts.chart(finding, study.job.players))]
    variants = range(len(study.variants))
    return [Markup(charts.heat_map(finding, v, study.spots(v), study.games)) for v in variants]


def _data_url(record: str) -> str:
    return "data:application/json;base64," + base64.b64encode(record.encode()).decode()
