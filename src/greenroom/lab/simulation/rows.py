"""What a worker does: it plays a game, and reduces it to a row of readings."""

import json
import time
from typing import TypedDict

from greenroom.balance.readings import Readings, measure, totals_of
from greenroom.bots.arena import Series
from greenroom.kernel.game import rules_of
from greenroom.lab.job import variants_of
from greenroom.lab.simulation.skill import skill_readings


class Row(TypedDict):
    """One game of one variant."""

    game: int
    bots: list[str]
    first: int
    scores: list[int]
    winners: list[int]
    ending: str
    turns: int
    readings: Readings


def play_batch(job_text: str, start: int, stop: int) -> tuple[bytes, float]:
    """A line of JSON for each of those games, with a row for each variant; and the seconds that it took."""
    variants = variants_of(job_text)
    began = time.perf_counter()
    games = ([row_of(series, number) for series in variants] for number in range(start, stop))
    lines = "".join(json.dumps(rows, separators=(",", ":")) + "\n" for rows in games)
    return lines.encode(), time.perf_counter() - began


def record_of(job_text: str, variant: int, number: int) -> str:
    """No record is kept from the run: the same number always gives the same game."""
    return json.dumps(variants_of(job_text)[variant].match(number).record(), separators=(",", ":"))


def row_of(series: Series, number: int) -> Row:
    match = series.match(number)
    first, readings = measure(rules_of(series.game), match)
    assert match.ending is not None
    return Row(
        game=number,
        bots=list(series.seating(number)),
        first=first,
        scores=list(match.scores),
        winners=list(match.winners),
        ending=match.ending,
        turns=match.turns,
        readings=totals_of([*readings, *skill_readings(series, number, match)]),
    )
