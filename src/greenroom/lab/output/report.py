"""The report: one HTML file with its charts and records inside, and no script."""

import base64
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from greenroom.balance import sentences, topics
from greenroom.balance.findings import Finding
from greenroom.kernel.text.plain import printable
from greenroom.lab.analysis.study import Study
from greenroom.lab.output import charts, headlines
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
    page = environment.get_template("sweep.html" if study.job.sweep else "report.html").render(
        study=study,
        title=title,
        names=study.names(),
        planned=planned,
        csv_name=csv_name,
        sections={heading: findings for heading, findings in sections.items() if findings},
        tiles=[tile for tile in _tiles(study) if tile[1]],
        table=sweep_table(study) if study.job.sweep else [],
        pictures=lambda finding: _pictures(study, finding),
        links={game: _data_url(record) for game, record in records.items()},
        sentences=sentences,
        words=headlines,
        skill=skill,
        version=version("greenroom"),
    )
    return printable(page)


def sweep_table(study: Study) -> list[list[str]]:
    """The same figures as the tiles, with a row for each value under a row of headings."""
    figure, values = _swept(study)
    headings = ("First player wins", "Halfway leader wins", "Median turns", "Median lead changes")
    columns = [[heading, *tile[1]] for heading, tile in zip(headings, _tiles(study), strict=True) if tile[1]]
    return list(map(list, zip([figure, *values], *columns, strict=True)))


def _swept(study: Study) -> tuple[str, list[str]]:
    return study.job.sweep[0].partition("=")[0], [it.partition("=")[2] for it in study.job.sweep]


def _tiles(study: Study) -> list[tuple[str, list[str]]]:
    """The figures that a designer asks for first, by variant."""

    def share(finding: Finding, label: str) -> list[str]:
        figures = [figure for bar in finding.bars if bar.label == label for figure in bar.figures]
        return [f"{figure.value:.0%}" if figure else "none" for figure in figures]

    def median(finding: Finding) -> list[str]:
        return [f"{sentences.quantile(counts, 0.5):,}" for counts in finding.counts]

    return [
        ("of games go to the first player", share(study.finding_for(topics.TURN_ORDER), topics.ordinal(1))),
        ("go to the halfway leader", share(study.finding_for(topics.LEADER), topics.HALFWAY)),
        ("turns in the median game", median(study.finding_for(topics.LENGTH))),
        ("lead changes in the median game", median(study.finding_for(topics.LEAD_CHANGES))),
    ]


def _pictures(study: Study, finding: Finding) -> list[Markup]:
    """A map is drawn for each variant; any other chart shows them together."""
    if study.job.sweep:
        return [Markup(charts.trend(finding, *_swept(study), study.job.players))]
    if finding.topic.kind != "map":
        return [Markup(charts.chart(finding, study.job.players))]
    variants = range(len(study.variants))
    return [Markup(charts.heat_map(finding, v, study.spots(v), study.games)) for v in variants]


def _data_url(record: str) -> str:
    return "data:application/json;base64," + base64.b64encode(record.encode()).decode()
