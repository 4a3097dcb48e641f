"""Numbered actions and numeric observations, for the research adapters."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import Any, Generic, TypeAlias, TypeVar

from greenroom.kernel.parts import Action, View

V = TypeVar("V", bound=View)

Observation: TypeAlias = Mapping[str, Sequence[float]]
"""Named arrays. Each has the same length in every view, and holds numbers from 0 to 1."""

_IGNORED_FIELDS = ("type", "text", "revision")
"""No two legal actions differ only in these fields, so an action's name leaves them out."""


class Features(ABC, Generic[V]):
    """One instance serves all matches of the same edition, players and options. It sees only seats' views."""

    def __init__(self, rules: Any, opening: V) -> None:
        """`opening` is the first view of any such match."""
        self.players = len(opening.scores)

    @abstractmethod
    def action_names(self) -> Iterable[str]:
        """The name of every action that could ever be legal. An action's number is its index here."""

    @abstractmethod
    def observation(self, view: V) -> Observation: ...

    @abstractmethod
    def max_actions(self) -> int:
        """No match has more actions than this."""

    def offered_actions(self, view: V) -> Sequence[Action]:
        """The legal actions that an agent picks from. Never empty for a seat that is waited for."""
        return view.legal

    def action_name(self, view: V, action: Action) -> str:
        """The name of a legal action. Two actions that are legal at the same time must not share one."""
        kind: Any = type(action)
        words = [self.field_text(view, field, getattr(action, field)) for field in named_fields(kind)]
        return " ".join([action.type, *words])

    def field_text(self, view: V, field: str, value: Any) -> str:
        """One field of an action, as its name spells it. A seat is counted from the view's own, as `+1`."""
        return f"+{self.seats(view).index(value)}" if field == "seat" else str(value)

    def seats(self, view: V) -> list[int]:
        """All seats, starting with the view's own, so that a policy learnt in one seat works in any other."""
        return [((view.seat or 0) + step) % self.players for step in range(self.players)]

    def other_seats(self) -> list[str]:
        """The other seats, as action names spell them."""
        return [f"+{step}" for step in range(1, self.players)]


@cache
def named_fields(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.name not in _IGNORED_FIELDS)


def one_hot(value: object, among: Iterable[object]) -> list[float]:
    """All zeros if it is none of them."""
    return [1.0 if value == other else 0.0 for other in among]


def multi_hot(chosen: Container[Any], among: Iterable[object]) -> list[float]:
    return [1.0 if other in chosen else 0.0 for other in among]


def scaled(counts: Iterable[float], full: float) -> list[float]:
    """Each as a share of `full`, and 1 if it is more."""
    return [min(1.0, count / (full or 1)) for count in counts]
