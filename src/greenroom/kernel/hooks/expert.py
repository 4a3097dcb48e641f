"""The base class of a game's bots that search. The strongest also gives the coach its hints and reviews."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import exp
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from greenroom.kernel.parts import Action, Advice, Data, Move, View

V = TypeVar("V", bound=View)

HINT_LIMIT = 120
"""The most characters in a reason, so that a hint fits a phone's screen whole."""


@dataclass(frozen=True, slots=True)
class Regret(Data):
    """A better move than the one that was made."""

    better: Advice
    cost: float
    """The chance of winning that was given up, from 0 to 1."""
    kind: str = ""
    """A key of `Expert.mistakes`."""


class Expert(ABC, Generic[V]):
    """An expert sees only views. A `budget` is an amount of work, as a multiple of the usual, not a time."""

    weights: Any = None
    """A frozen dataclass of `weight` fields, read at each call: scripts/tuning.py swaps it for others."""
    hint_budget: ClassVar[float] = 1.0
    """The work for a hint or a reviewed move. A hint must come within a second, and may need several."""
    mistakes: ClassVar[Mapping[str, str]] = {}
    """Each kind of regret, as a sentence to the player. The keys are stored, so they never change."""

    @abstractmethod
    def __init__(self, rules: Any, character: str | None = None) -> None: ...

    @abstractmethod
    def advise(self, view: V, rng: Random, budget: float) -> Advice:
        """A move, and why within `HINT_LIMIT`. This may be called for a seat that is not waited for.

        The page names the move above the reason, so the reason does not.
        """

    @abstractmethod
    def chances(self, view: V, rng: Random) -> tuple[float, ...]:
        """Each seat's chance of winning an unfinished game, as far as the view tells. They add up to 1."""

    @abstractmethod
    def regret(self, view: V, move: Move, hint: Callable[[V], Advice], rng: Random) -> Regret | None:
        """What that move cost against the coach's `hint`, or None if it was about as good.

        The better move must come from `hint`, so that the review never advises what a hint would not.
        """

    def effects(self, view: V, move: Move) -> frozenset[Hashable]:
        """What a legal move brings about, whatever its order, its words and which of two like cards it uses.

        A move follows a hint if its effects are among the hint's.
        """
        return frozenset(map(wordless, move))

    def rest_of(self, plan: Move, played: Move, view: V) -> Move | None:
        """What is left of a plan in the view after those actions, or None if they were not part of it."""
        rest = list(plan)
        for action in played:
            planned = next((one for one in rest if wordless(one) == wordless(action)), None)
            if planned is None:
                return None
            rest.remove(planned)
        return tuple(rest)


def wordless(action: Action) -> Action:
    return replace(action, text="") if hasattr(action, "text") else action  # type: ignore[call-arg]


def fitted(first: str, *others: str) -> str:
    """A reason: the first sentence, and each of the others that there is room for."""
    for sentence in filter(None, others):
        if len(longer := f"{first} {sentence}") <= HINT_LIMIT:
            first = longer
    return first


def weight(value: float, step: float, least: float = 0.0, most: float = float("inf")) -> float:
    """A field that self-play may tune. A `step` is a change that should just show in the results."""
    return field(default=value, metadata={"step": step, "least": least, "most": most})


def effort(usual: int, budget: float) -> int:
    """The usual count scaled by the budget, and at least 1."""
    return max(1, round(usual * budget))


def softmax(standings: Sequence[float], temperature: float) -> tuple[float, ...]:
    """Shares that add up to 1. A lead of `temperature` makes a seat e times as likely as another."""
    best = max(standings)
    odds = [exp((standing - best) / temperature) for standing in standings]
    total = sum(odds)
    return tuple([odd / total for odd in odds])
