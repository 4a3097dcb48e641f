"""The base class of a game's strongest bot, which also gives the coach its hints and reviews."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import exp
from random import Random
from typing import Any, Generic, TypeVar

from greenroom.kernel.parts import Advice, Data, Move, View

V = TypeVar("V", bound=View)


@dataclass(frozen=True, slots=True)
class Regret(Data):
    """A better move than the one that was made."""

    better: Advice
    cost: float
    """The chance of winning that was given up, from 0 to 1."""


class Expert(ABC, Generic[V]):
    """An expert sees only views. A `budget` is an amount of work, as a multiple of the usual, not a time."""

    weights: Any = None
    """A frozen dataclass of `weight` fields, read at each call: scripts/tuning.py swaps it for others."""

    @abstractmethod
    def __init__(self, rules: Any) -> None: ...

    @abstractmethod
    def advise(self, view: V, rng: Random, budget: float) -> Advice:
        """A move and its reason. This may be called for a seat that is not waited for."""

    @abstractmethod
    def chances(self, view: V, rng: Random) -> tuple[float, ...]:
        """Each seat's chance of winning an unfinished game, as far as the view tells. They add up to 1."""

    @abstractmethod
    def regret(self, view: V, move: Move, rng: Random, budget: float) -> Regret | None:
        """What that move cost the view's seat, or None if no move was better."""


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
