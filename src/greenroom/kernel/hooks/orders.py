"""Standing orders: answers that a person gives ahead of time, which a live table makes for them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from greenroom.kernel.parts import Data, Event, Move, View

V = TypeVar("V", bound=View)


@dataclass(frozen=True, slots=True)
class Order(Data):
    """Each kind has a `type` of its own, and a seat has one of each kind at most."""

    plays_draft: ClassVar[bool] = False
    """Whether it needs the move that its person has drafted."""


class StandingOrders(ABC, Generic[V]):
    """A game's orders. Like a bot, they go by views alone. None may give away what outlives the game."""

    def __init__(self, rules: Any) -> None:
        """`rules` is the game's `Rules` object."""
        self.rules = rules

    @abstractmethod
    def check(self, order: Any, view: V) -> None:
        """Raises `IllegalMove` if the order cannot be given now."""

    @abstractmethod
    def after(self, order: Any, view: V, events: Sequence[Event], by_hand: bool) -> Order | None:
        """What is left of an order after a move. `by_hand` says that its own person made that move."""

    def states_terms(self, events: Sequence[Event]) -> bool:
        """Whether orders may need the mover's view after this move, later in the turn."""
        return False

    @abstractmethod
    def move(self, orders: Sequence[Any], view: V, earlier: Sequence[V], drafted: Move) -> Move:
        """For a seat that is waited for. It is empty if the decision is left to the person.

        `earlier` holds the seat's views from `states_terms` in this turn, oldest first.
        """
