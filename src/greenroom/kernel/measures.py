"""What the lab measures of a game, beyond what it measures of all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from greenroom.kernel.parts import Event, State
from greenroom.kernel.seats import clockwise

S = TypeVar("S", bound=State)

Kind: TypeAlias = Literal["split", "rate", "wins", "average", "spread", "map"]
"""What the lab makes of a topic's readings.

split    each label's share of them all
rate     each label's mean, as a percentage
wins     a rate of `win_of` for single seats, which is held against an even share
average  each label's mean
spread   how often each whole number came up
map      the mean at each of the game's `spots`, and how often it was read
"""


class Reading(NamedTuple):
    topic: str
    label: str
    value: float


@dataclass(frozen=True, slots=True)
class Topic:
    """One question, and one chart in the report. A game may give it any number of readings, or none."""

    key: str
    """Its name in the CSV file."""
    kind: Kind
    name: str
    question: str
    method: str
    """What exactly is counted."""
    labels: tuple[str, ...] = ()
    """The order to show them in. Any others follow, sorted."""
    says: str = "{label}: {value}"
    """A template for one figure in a sentence. `{lower}` is the label in lower case."""
    fair: bool = False
    """For wins: whether an uneven share is a flaw in the game."""
    least: str = ""
    most: str = ""
    """For a spread: what to call the games with the lowest and highest number, if they are worth saving."""
    absent: str = ""
    """What to tell the reader when no game gave a reading."""

    def of(self, label: str, value: float = 1) -> Reading:
        return Reading(self.key, label, value)

    def number(self, number: int) -> Reading:
        """A reading for a spread."""
        return Reading(self.key, str(number), 1)


class Spot(NamedTuple):
    """A hex of a map, with its centre one unit from its neighbours'. `y` grows downward."""

    label: str
    x: float
    y: float
    mark: str = ""
    """What kind of hex it is, if not an ordinary one."""


class Measures(Generic[S]):
    """One is made for each match, from its opening state. It sees secrets, and must change nothing."""

    topics: ClassVar[tuple[Topic, ...]] = ()
    standing: ClassVar[str] = "points"
    """What `standings` counts."""

    def __init__(self, rules: Any, opening: S) -> None:
        self.rules = rules
        self._opener: int = rules.actors(opening)[0]

    def first(self, end: S) -> int:
        """The seat that had the first turn."""
        return self._opener

    def turn_order(self, end: S) -> Sequence[int]:
        return clockwise(self.first(end), end.players)

    def standings(self, state: S) -> Sequence[int]:
        """Who is ahead, by seat, between two turns."""
        scores: Sequence[int] = self.rules.scores(state)
        return scores

    def watch(self, state: S, events: Sequence[Event]) -> None:
        """Called after each move, for what the events alone will not tell at the end."""

    def readings(self, end: S, events: Sequence[Event]) -> Iterable[Reading]:
        """From the finished match and all of its events."""
        return ()

    def spots(self, opening: S) -> Sequence[Spot]:
        return ()


def win_of(end: State, seat: int) -> float:
    """A shared win is split."""
    return (seat in end.winners) / len(end.winners)
