"""What a worker does: it plays a game, and reduces it to a row of readings."""

import json
import time
from collections.abc import Iterable
from typing import TypeAlias, TypedDict

from greenroom.bots.arena import Series
from greenroom.kernel.game import rules_of
from greenroom.kernel.match import Match, last_move, opening_events, state_of
from greenroom.kernel.measures import Reading
from greenroom.kernel.records.replay import retrace
from greenroom.kernel.rules import AnyRules
from greenroom.lab.job import variants_of
from greenroom.lab.simulation.skill import skill_readings
from greenroom.lab.topics import common_readings

Totals: TypeAlias = dict[str, list[float]]
"""By label: the sum of its readings, and how many there were."""


class Row(TypedDict):
    """One game of one variant."""

    game: int
    bots: list[str]
    first: int
    scores: list[int]
    winners: list[int]
    ending: str
    turns: int
    readings: dict[str, Totals]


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


def measure(rules: AnyRules, finished: Match) -> tuple[int, list[Reading]]:
    """The seat that went first, and all that can be read from the match."""
    steps = retrace(finished)
    state = state_of(next(steps))
    measures = rules.measures(rules, state)
    events, standings, turns = list(opening_events(finished)), [tuple(measures.standings(state))], 0
    for match in steps:
        state, happened = state_of(match), last_move(match)[3]
        events += happened
        measures.watch(state, happened)
        if state.turns != turns:
            standings.append(tuple(measures.standings(state)))
            turns = state.turns
    order = measures.turn_order(state)
    common = common_readings(state, finished.scores, order, standings)
    return order[0], [*common, *measures.readings(state, events)]


def totals_of(readings: Iterable[Reading]) -> dict[str, Totals]:
    totals: dict[str, Totals] = {}
    for topic, label, value in readings:
        total = totals.setdefault(topic, {}).setdefault(label, [0, 0])
        total[0] += value
        total[1] += 1
    for labels in totals.values():
        for total in labels.values():
            total[0] = round(total[0], 6)
    return totals
