"""The games worth watching: the extremes, and one of each rarer ending."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from greenroom.balance.topics import ENDING
from greenroom.kernel.measures import Topic
from greenroom.lab.simulation.rows import Row


@dataclass(frozen=True, slots=True)
class NotableGame:
    title: str
    why: str
    variant: int
    number: int


def notable_games(topics: Sequence[Topic], variant: int, rows: Iterable[Row]) -> list[NotableGame]:
    """A tie goes to the earliest game."""
    sought = [(t, title, sign) for t in topics for title, sign in ((t.most, 1), (t.least, -1)) if title]
    best: dict[str, tuple[int, int]] = {}
    endings, first_of = Counter[str](), dict[str, int]()
    for row in rows:
        for topic, title, sign in sought:
            for number in map(int, row["readings"].get(topic.key, ())):
                if title not in best or sign * number > sign * best[title][0]:
                    best[title] = number, row["game"]
        [ending] = row["readings"][ENDING.key]
        endings[ending] += 1
        first_of.setdefault(ending, row["game"])
    found = [
        NotableGame(title, f"{topic.name}: {best[title][0]:,}", variant, best[title][1])
        for topic, title, _ in sought
        if title in best and best[title][0]
    ]
    for ending, games in endings.most_common()[1:]:
        why = f"Games that ended so: {games:,}"
        found.append(NotableGame(f"Ended by {ending.lower()}", why, variant, first_of[ending]))
    return found
