"""Observations and masks straight from a state, which is many times as fast as by way of a view."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import Any, Generic, TypeAlias, TypeVar

from greenroom.kernel.hooks.features import Features, named_fields, scaled
from greenroom.kernel.parts import Action, State
from greenroom.kernel.seats import clockwise

F = TypeVar("F", bound=Features[Any])
S = TypeVar("S", bound=State)

Choices: TypeAlias = tuple[bytearray, Callable[[int], Action | None]]
"""A byte for each action, which is 1 if it is offered, and what finds a legal action by its number."""


class Encoder(ABC, Generic[F, S]):
    """Gives exactly what its `Features` give for the seat's view. A state has secrets, so tests compare them.

    It may be handed any match of the same edition, players and options, in any order. So whatever it keeps
    goes by the values that it was made from, and never by the match or the move. It is for one thread.
    """

    def __init__(self, features: F) -> None:
        self.features = features
        self.numbers = {name: number for number, name in enumerate(features.action_names())}
        self.seats = [clockwise(seat, features.players) for seat in range(features.players)]
        """By observer, all seats from its own."""
        self._known: list[dict[object, int]] = [{} for _ in self.seats]
        self._by_id: list[dict[int, int]] = [{} for _ in self.seats]
        self._held: list[Action] = []
        """So that no other object can come to have one of those ids."""

    @abstractmethod
    def observation(self, state: S, seat: int) -> bytearray:
        """The pieces, `packed` one after another into a new buffer."""

    @abstractmethod
    def choices(self, state: S, seat: int) -> Choices:
        """Never asked once the game is over. The answer is only used until the state changes."""

    def choices_among(self, legal: Sequence[Action], seat: int, cards: Mapping[str, str]) -> Choices:
        """For a few actions, all of which are offered."""
        numbered = dict(zip(self.numbers_of(legal, seat, cards), legal, strict=True))
        return self.mask_of(numbered), numbered.get

    def number_in_advance(self, actions: Iterable[Action], seat: int) -> None:
        """For ready-made actions with no card, which are then known by their identity."""
        for action in actions:
            self._by_id[seat][id(action)] = self._number(action, seat, {})
            self._held.append(action)

    def numbers_of(self, actions: Iterable[Action], seat: int, cards: Mapping[str, str]) -> list[int]:
        """`cards` has the word for each card."""
        ready, number = self._by_id[seat].get, self._number
        return [ready(id(action)) or number(action, seat, cards) for action in actions]

    def mask_of(self, numbers: Iterable[int]) -> bytearray:
        mask = bytearray(len(self.numbers))
        for number in numbers:
            mask[number] = 1
        return mask

    def _number(self, action: Any, seat: int, cards: Mapping[str, str]) -> int:
        """A name is only spelt the first time that it is met."""
        read, has_card = _reader(action.__class__)
        key = (read(action), cards[action.card]) if has_card else read(action)
        if (number := self._known[seat].get(key)) is None:
            number = self._known[seat][key] = self.numbers[self._name(action, seat, cards)]
        return number

    def _name(self, action: Any, seat: int, cards: Mapping[str, str]) -> str:
        words = {field: getattr(action, field) for field in named_fields(action.__class__)}
        if "card" in words:
            words["card"] = cards[action.card]
        if "seat" in words:
            words["seat"] = f"+{self.seats[seat].index(action.seat)}"
        return " ".join([action.type, *map(str, words.values())])


@cache
def _reader(kind: Any) -> tuple[Callable[[Action], object], bool]:
    """What reads all that is in such an action's name but its card, and whether it has a card."""
    fields = named_fields(kind)
    return attrgetter("type", *[field for field in fields if field != "card"]), "card" in fields


def packed(numbers: Iterable[float]) -> bytes:
    """As 32-bit floats, so that the parts of an observation can be kept and joined."""
    return array("f", numbers).tobytes()


FLAGS = packed([False]), packed([True])


class Shares(dict[int, bytes]):
    """Each count, `scaled` and `packed` when it is first looked up."""

    def __init__(self, full: float) -> None:
        self._full = full

    def __missing__(self, count: int) -> bytes:
        share = self[count] = packed(scaled([count], self._full))
        return share
