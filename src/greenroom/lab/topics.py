"""What the lab measures of every game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean
from typing import Any

from greenroom.kernel.measures import Measures, Reading, Topic, win_of
from greenroom.kernel.parts import State

TURN_ORDER = Topic(
    "place",
    "wins",
    "Wins by turn order",
    "Does going first matter?",
    "How often the player in each place won. A shared win is split.",
    fair=True,
)
SKILL = Topic(
    "skill",
    "wins",
    "Wins by skill",
    "How much does skill matter?",
    "How often one such player won against the others. The further from even, the less luck decides.",
)
LENGTH = Topic(
    "turns",
    "spread",
    "Turns in a game",
    "How long is a game?",
    "The turns of all players together.",
    least="The shortest game",
    most="The longest game",
)
ENDING = Topic("ending", "split", "Endings", "How do games end?", "The share of games.")
SCORES = Topic("score", "spread", "Final scores", "What do players score?", "Every player's final score.")
MARGIN = Topic(
    "margin",
    "spread",
    "Winning margin",
    "How close is the finish?",
    "The best final score less the second best.",
    most="The widest win",
)
SCORE_SPREAD = Topic(
    "score_spread",
    "spread",
    "First to last",
    "Is anybody left far behind?",
    "The best final score less the worst.",
)
LEAD_CHANGES = Topic(
    "lead_changes",
    "spread",
    "Lead changes",
    "Does the lead change hands?",
    "How often a turn ended with a new sole leader in {standing}.",
    most="The most lead changes",
)
LEADER = Topic(
    "leader_wins",
    "wins",
    "Wins by the leader",
    "Does the halfway leader win?",
    "How often the leader in {standing} at that point of the game went on to win. "
    "Games in which all were level are left out.",
    ("A quarter in", "Halfway", "Three quarters in"),
)
COMEBACK = Topic(
    "comeback",
    "spread",
    "The winner's worst deficit",
    "Can a player come from behind?",
    "The furthest that the winner trailed the leader, in {standing}, at the end of a turn.",
    most="The biggest comeback",
)

COMMON = (TURN_ORDER, SKILL, LEADER, LENGTH, ENDING, LEAD_CHANGES, COMEBACK, SCORES, MARGIN, SCORE_SPREAD)


def topics_of(measures: type[Measures[Any]]) -> list[Topic]:
    common = [replace(topic, method=topic.method.format(standing=measures.standing)) for topic in COMMON]
    return [*common, *measures.topics]


def common_readings(
    end: State, scores: Sequence[int], order: Sequence[int], standings: Sequence[Sequence[int]]
) -> Iterator[Reading]:
    """`standings` has those of the start, and then those after each turn."""
    assert end.ending is not None
    yield from (TURN_ORDER.of(ordinal(place), win_of(end, seat)) for place, seat in enumerate(order, 1))
    yield LENGTH.number(end.turns)
    yield ENDING.of(end.ending.replace("_", " ").capitalize())
    yield from map(SCORES.number, scores)
    ranked = sorted(scores, reverse=True)
    yield MARGIN.number(ranked[0] - ranked[1])
    yield SCORE_SPREAD.number(ranked[0] - ranked[-1])

    leaders = [[seat for seat, has in enumerate(now) if has == max(now)] for now in standings]
    sole = [seats[0] for seats in leaders[1:] if len(seats) == 1]
    yield LEAD_CHANGES.number(sum(before != after for before, after in pairwise(sole)))
    yield COMEBACK.number(max(max(now) - now[seat] for now in standings for seat in end.winners))
    for quarters, label in enumerate(LEADER.labels, 1):
        seats = leaders[(len(leaders) - 1) * quarters // 4]
        if len(seats) < end.players:
            yield LEADER.of(label, fmean(win_of(end, seat) for seat in seats))


def ordinal(number: int) -> str:
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if 11 <= number % 100 <= 13 else suffix}"
