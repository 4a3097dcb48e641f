"""The base classes of a game's actions, events, views and state."""

from collections.abc import Callable
from dataclasses import dataclass, fields, make_dataclass
from typing import TYPE_CHECKING, Any, ClassVar, ParamSpec, Self, TypeAlias

from typing_extensions import TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Data:
    """A dataclass with a JSON form. Only `codec` reads these settings."""

    __slots__ = ()
    __pydantic_config__: ClassVar[dict[str, object]] = {
        "extra": "forbid",
        "json_schema_serialization_defaults_required": True,
    }


class WithMoves(Data):
    """Data that may hold any game's actions, so its JSON form is made field by field."""

    __slots__ = ()


def quick_maker(kind: Callable[P, T]) -> Callable[P, T]:
    """A quicker constructor for a frozen dataclass with slots, to which every field must be passed.

    A frozen class sets each field through a call. This fills in an unfrozen twin, then changes its class.
    """
    frozen: Any = kind

    def freeze(twin: object) -> None:
        twin.__class__ = frozen

    hook = {"__post_init__": freeze}
    plain = make_dataclass("Plain", [field.name for field in fields(frozen)], namespace=hook)
    unfrozen = {name: getattr(object, name) for name in ("__setattr__", "__delattr__")}
    body = {"__slots__": (), "__init__": vars(plain)["__init__"], **hook, **unfrozen}
    return type(frozen.__name__, (frozen,), body)


@dataclass(frozen=True, slots=True)
class Action(Data):
    """One small step of a move. Each kind has a `type` of its own."""

    ends_move: ClassVar[bool] = False
    """Whether it may draw or show a secret. It must then come last, or a refusal would undo the draw."""

    if TYPE_CHECKING:  # a field here would come before each kind's own

        @property
        def type(self) -> str: ...


@dataclass(slots=True)  # not frozen, which would triple the cost of making one
class Event(Data):
    """Something that happened. Each kind has a `type` of its own."""

    if TYPE_CHECKING:

        @property
        def type(self) -> str: ...

    def seen_by(self, seat: int | None) -> "Event | None":
        """What that seat, or a spectator, learns of it."""
        return self


Move: TypeAlias = tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class Advice(WithMoves):
    """A move, and why in a player's words."""

    move: Move
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class View(Data):
    """What one seat knows. A game adds to it by listing what may be known, never by deleting secrets."""

    seat: int | None
    actors: tuple[int, ...]
    legal: tuple[Action, ...]
    turns: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    ending: str | None


# A game's own kinds. The defaults are for code that serves any game.
ViewT = TypeVar("ViewT", bound=View, default=Any)
ActionT_co = TypeVar("ActionT_co", bound=Action, default=Action, covariant=True)
EventT_co = TypeVar("EventT_co", bound=Event, default=Event, covariant=True)


@dataclass(slots=True, kw_only=True)
class State:
    """Everything about a match, secrets included. It holds no future draws, so a deck has no order."""

    players: int
    turns: int = 0
    ballots: int = 0
    """How many votes, or fresh questions within a turn, have opened. A move sent before one is stale."""
    winners: tuple[int, ...] = ()
    ending: str | None = None

    def copy(self) -> Self:
        """A copy that shares no mutable part with this state."""
        raise NotImplementedError
