"""What a game gives its bots to talk about. `bots/talk` decides whether one of them does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from greenroom.kernel.parts import Event, View

V = TypeVar("V", bound=View)


class Moment(NamedTuple):
    """Something that the player in `seat` might remark on."""

    kind: str
    seat: int
    about: int | None = None
    """The other player in it, whom a line calls `{name}`."""


class Talk(ABC, Generic[V]):
    """It is only ever given what a spectator sees, so neither a line nor a silence can tell a secret."""

    lines: ClassVar[Path]
    """A TOML file with a table for each character, which has a list of lines for each kind of moment."""
    major: ClassVar[frozenset[str]]
    """The kinds that seldom pass without a remark."""
    gap: ClassVar[int]
    """The fewest turns between two remarks on those. A game of short turns needs more."""
    notable: ClassVar[tuple[type[Event], ...]]
    """The events that can make a moment. No view is made for a move that has none."""

    def __init__(self, rules: Any) -> None:
        """`rules` is the game's `Rules` object."""
        self.rules = rules

    @abstractmethod
    def moments(self, event: Event, before: V, after: V) -> Iterator[Moment]:
        """Those of one notable event, with the views before and after its move."""
