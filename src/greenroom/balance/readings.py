"""What one finished game gives to every topic."""

from collections.abc import Iterable
from typing import TypeAlias

from greenroom.balance.topics import common_readings
from greenroom.kernel.match import Match, last_move, opening_events, state_of
from greenroom.kernel.measures import Reading
from greenroom.kernel.records.replay import retrace
from greenroom.kernel.rules import AnyRules

Totals: TypeAlias = dict[str, list[float]]
"""By label: the sum of its readings, and how many there were."""
Readings: TypeAlias = dict[str, Totals]
"""Those of one game, by topic."""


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


def totals_of(readings: Iterable[Reading]) -> Readings:
    totals: Readings = {}
    for topic, label, value in readings:
        total = totals.setdefault(topic, {}).setdefault(label, [0, 0])
        total[0] += value
        total[1] += 1
    for labels in totals.values():
        for total in labels.values():
            total[0] = round(total[0], 6)
    return totals
