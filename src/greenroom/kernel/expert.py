"""A game's strongest bot, whose judgement the coach borrows."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import exp
from random import Random
from typing import Any, Generic, TypeVar

from greenroom.kernel.chance import Chance, SeededChance
from greenroom.kernel.parts import Advice, Data, Move, State, View

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


@dataclass(frozen=True, slots=True)
class Regret(Data):
    """A better move than the one that was made."""

    better: Advice
    cost: float
    """The chance of winning that was given up, from 0 to 1."""


class Expert(ABC, Generic[V]):
    """It is handed views alone. A `budget` is work, as a multiple of the usual, and never time."""

    weights: Any = None
    """A frozen dataclass of `weight` fields, read at each call: scripts/tuning.py swaps it for others."""

    @abstractmethod
    def __init__(self, rules: Any) -> None: ...

    @abstractmethod
    def advise(self, view: V, rng: Random, budget: float) -> Advice:
        """A move, and why in the game's terms. It may be asked when its seat is not waited for."""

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
    """How many of something a budget pays for: at least one."""
    return max(1, round(usual * budget))


def imagined(imagine: Callable[[V, Chance], S], view: V, rng: Random, count: int) -> list[tuple[S, Chance]]:
    """States that fit the view, each with its luck to come. Try every move on copies of the same pairs."""
    chances = [SeededChance(rng.getrandbits(64)) for _ in range(count)]
    return [(imagine(view, chance), chance.copy()) for chance in chances]


def softmax(standings: Sequence[float], doubt: float) -> tuple[float, ...]:
    """Shares that add up to 1. A lead of `doubt` makes a seat e times as likely as another."""
    best = max(standings)
    odds = [exp((standing - best) / doubt) for standing in standings]
    total = sum(odds)
    return tuple([odd / total for odd in odds])
