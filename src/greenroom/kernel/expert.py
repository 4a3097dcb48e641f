"""A game's strongest bot, whose judgement the coach borrows."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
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
    """It is handed views alone. A `budget` is work, as a multiple of the usual, and never time."""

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
