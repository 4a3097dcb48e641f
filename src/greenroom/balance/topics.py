"""What the lab measures of every game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean
from typing import Any

from greenroom.kernel.measures import Measures, Reading, Topic, win_of
from greenroom.kernel.parts import State
from greenroom.kernel.seats import leaders

HALFWAY = "At halfway"

TURN_ORDER = Topic(
    "place",
    "wins",
    "Wins by turn order",
    "Does going first matter?",
    "How often the player in each place won. A shared win is split.",
    fair=True,
    says="the {label} player wins {value}",
)
SKILL = Topic(
    "skill",
    "wins",
    "Wins by skill",
    "How much does skill matter?",
    "How often one such player won against the others. The further from even, the less luck decides.",
    labels=tuple(
        f"{kind} bot" for kind in ("Legend", "Expert", "Skilled", "Casual", "Careless", "Beginner", "Random")
    ),
    says="the {lower} wins {value}",
)
LENGTH = Topic(
    "turns",
    "spread",
    "Turns in a game",
    "How long is a game?",
    "The turns of all players together.",
    least="The shortest game",
    most="The longest game",
    says="a game takes {value} turns",
)
ENDING = Topic(
    "ending",
    "split",
    "Endings",
    "How do games end?",
    "The share of games.",
    says="{value} of games end by “{lower}”",
)
SCORES = Topic(
    "score",
    "spread",
    "Final scores",
    "How widely do scores spread?",
    "Every player's final score.",
    says="a player scores {value}",
)
MARGIN = Topic(
    "margin",
    "spread",
    "Winning margin",
    "How close is the finish?",
    "The best final score less the second best.",
    most="The widest win",
    says="the margin is {value}",
)
LEAD_CHANGES = Topic(
    "lead_changes",
    "spread",
    "Lead changes",
    "Does the lead change hands?",
    "How often a turn ended with a new sole leader in {standing}.",
    most="The most lead changes",
    says="the number of lead changes is {value}",
)
LEADER = Topic(
    "leader_wins",
    "wins",
    "Wins by the leader",
    "Does the halfway leader win?",
    "How often the leader in {standing} at that point of the game went on to win. "
    "Games in which all were level are left out.",
    ("At a quarter", HALFWAY, "At three quarters"),
    says="the leader {lower} wins {value}",
)
COMEBACK = Topic(
    "comeback",
    "spread",
    "The winner's worst deficit",
    "Can a player come from behind?",
    "The furthest that the winner trailed the leader, in {standing}, at the end of a turn.",
    most="The biggest comeback",
    says="the winner's worst deficit is {value}",
)

COMMON = (TURN_ORDER, SKILL, LEADER, LENGTH, ENDING, LEAD_CHANGES, COMEBACK, SCORES, MARGIN)


def topics_of(measures: type[Measures[Any]]) -> list[Topic]:
    common = [replace(topic, method=topic.method.format(standing=measures.standing)) for topic in COMMON]
    return [*common, *measures.topics]


def common_readings(
    end: State, scores: Sequence[int], order: Sequence[int], standings: Sequence[Sequence[int]]
) -> Iterator[Reading]:
    """`standings` holds the standings at the start, and then after each turn."""
    assert end.ending is not None
    yield from (TURN_ORDER.of(ordinal(place), win_of(end, seat)) for place, seat in enumerate(order, 1))
    yield LENGTH.number(end.turns)
    yield ENDING.of(end.ending.replace("_", " ").capitalize())
    yield from map(SCORES.number, scores)
    ranked = sorted(scores, reverse=True)
    yield MARGIN.number(ranked[0] - ranked[1])

    ahead = list(map(leaders, standings))
    sole = [seats[0] for seats in ahead[1:] if len(seats) == 1]
    yield LEAD_CHANGES.number(sum(before != after for before, after in pairwise(sole)))
    yield COMEBACK.number(max(max(now) - now[seat] for now in standings for seat in end.winners))
    for quarters, label in enumerate(LEADER.labels, 1):
        seats = ahead[(len(ahead) - 1) * quarters // 4]
        if len(seats) < end.players:
            yield LEADER.of(label, fmean(win_of(end, seat) for seat in seats))


def ordinal(number: int) -> str:
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if 11 <= number % 100 <= 13 else suffix}"
