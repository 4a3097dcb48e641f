"""A game in numbers, for the research interfaces."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import Any, Generic, TypeAlias, TypeVar

from greenroom.kernel.parts import Action, View

V = TypeVar("V", bound=View)

Features: TypeAlias = Mapping[str, Sequence[float]]
"""Named pieces. Each has the same length in every view, and holds numbers from 0 to 1."""

_UNNAMED = ("type", "text", "revision")
"""A legal action is listed with one text and one revision, so they tell no two apart."""


class Encoding(ABC, Generic[V]):
    """One serves all matches of the same edition, players and options. It is handed seats' views alone."""

    def __init__(self, rules: Any, opening: V) -> None:
        """`opening` is the first view of any such match."""
        self.players = len(opening.scores)

    @abstractmethod
    def names(self) -> Iterable[str]:
        """Every action that could ever be legal. Its place here is its number."""

    @abstractmethod
    def features(self, view: V) -> Features: ...

    @abstractmethod
    def longest(self) -> int:
        """No match has more actions than this."""

    def offered(self, view: V) -> Sequence[Action]:
        """The legal actions that an agent picks from. Never empty for a seat that is waited for."""
        return view.legal

    def name(self, view: V, action: Action) -> str:
        """Which of the `names` a legal action is. No two that are legal together may share one."""
        kind: Any = type(action)
        words = [self.word(view, field, getattr(action, field)) for field in _named_fields(kind)]
        return " ".join([action.type, *words])  # type: ignore[attr-defined]

    def word(self, view: V, field: str, value: Any) -> str:
        """One field of an action in its name. A seat is counted on from the view's, as `+1`."""
        return f"+{self.seats(view).index(value)}" if field == "seat" else str(value)

    def seats(self, view: V) -> list[int]:
        """The view's own first, so that what is learnt in one seat holds in any other."""
        return [((view.seat or 0) + step) % self.players for step in range(self.players)]

    def others(self) -> list[str]:
        """The words for the other seats."""
        return [f"+{step}" for step in range(1, self.players)]


@cache
def _named_fields(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.name not in _UNNAMED)


def one_hot(value: object, among: Iterable[object]) -> list[float]:
    """All zeros if it is none of them."""
    return [1.0 if value == other else 0.0 for other in among]


def marked(chosen: Container[Any], among: Iterable[object]) -> list[float]:
    return [1.0 if other in chosen else 0.0 for other in among]


def scaled(counts: Iterable[float], full: float) -> list[float]:
    """Each as a share of `full`, and 1 if it is more."""
    return [min(1.0, count / (full or 1)) for count in counts]
