"""What the coach's routes answer."""

from dataclasses import dataclass
from typing import Any

from greenroom.bots.coach import Chances
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class Hint(Data):
    seq: int
    actions: list[Any]
    """Empty when the advice is to wait."""
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Mistake(Data):
    move: int
    """How many moves had been made before it."""
    seq: int
    turn: int
    played: list[Any]
    better: list[Any]
    reason: str
    cost: float


@dataclass(frozen=True, slots=True)
class Review(Data):
    """One slice."""

    moves: int
    next: int | None
    chances: list[Chances]
    mistakes: list[Mistake]
