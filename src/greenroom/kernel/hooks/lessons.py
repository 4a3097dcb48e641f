"""What a game's scripted lessons are written in. The learner has seat 0."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from greenroom.kernel.chance import Outcome
from greenroom.kernel.parts import Action, Data, Event, Move, View

V = TypeVar("V", bound=View)
V_co = TypeVar("V_co", bound=View, covariant=True)
T = TypeVar("T", bound=Event)

LEARNER = 0


class Scene(Protocol[V_co]):
    """The game while a sentence is on the screen. The tests check each claim against one."""

    @property
    def view(self) -> V_co: ...

    @property
    def edition(self) -> Any: ...

    def all(self, kind: type[T]) -> list[T]:
        """The events of that kind that the learner has seen."""

    def last(self, kind: type[T]) -> T: ...

    def after(self, *actions: Action, seat: int = LEARNER) -> "Scene[V_co]":
        """What that move would lead to."""

    def allows(self, *actions: Action, seat: int = LEARNER) -> bool: ...


Claim: TypeAlias = Callable[[Scene[V]], bool]
Scripted: TypeAlias = Action | Move | Callable[[V], Move]
"""A function returns what is left to do from the seat's view, or raises `LookupError` if it is too late."""


@dataclass(frozen=True)
class Say(Generic[V]):
    """A sentence or two, which stay until the learner goes on."""

    text: str
    claim: Claim[V]
    at: str = ""
    """What to ring, with spaces between: a part of the screen by its name, or pieces as in `hex=B2`."""


@dataclass(frozen=True)
class Ask(Generic[V]):
    """A move for the learner, who may make it in parts, in any order and with their own words."""

    text: str
    move: Scripted[V]
    why: str
    """The answer to any other move."""
    claim: Claim[V] | None = None
    draws: Sequence[Outcome] = ()
    free: tuple[str, ...] = ()
    """The fields of its events that are the learner's choice, besides `text`."""


@dataclass(frozen=True)
class Play(Generic[V]):
    """A move that is made for a rival or, to set the scene, for the learner."""

    seat: int
    move: Scripted[V]
    draws: Sequence[Outcome] = ()
    shown: bool = True
    """Whether the page dwells on it. No move before the first sentence is shown."""


Step: TypeAlias = Say[V] | Ask[V] | Play[V]


@dataclass(frozen=True, kw_only=True)
class Chapter(Generic[V]):
    name: str
    title: str
    about: str
    basic: bool = False
    """Whether it is among the first few, which are enough to sit down and play."""
    rivals: tuple[str, ...]
    steps: Sequence[Step[V]]
    draws: Sequence[Outcome] = ()
    """Those of the set-up. A draw gives the first that it can, and is seeded if it can give none."""
    options: Mapping[str, object] = field(default_factory=dict)
    edition: Data | None = None
    """In place of the standard one."""
    kind_of: Callable[[str], str] = str
    """Gives one name to pieces that play alike, so that the learner may use either."""


def prologue(steps: Sequence[Step[V]]) -> list[Play[V]]:
    """An earlier chapter's moves without its words, for a chapter that goes on from there."""
    moves = [step for step in steps if not isinstance(step, Say)]
    return [Play(step.seat if isinstance(step, Play) else LEARNER, step.move, step.draws) for step in moves]
