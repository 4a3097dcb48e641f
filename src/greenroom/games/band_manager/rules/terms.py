"""What a negotiation is made of. None of it changes once made, so states, views and events share it."""

from dataclasses import dataclass
from typing import Literal

from greenroom.games.band_manager.edition.schema import Suit
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class Placed(Data):
    """A card on a slot, or meant for one, and whose it is."""

    slot: str
    card: str
    seat: int


@dataclass(frozen=True, slots=True)
class Offer(Data):
    seat: int
    cards: tuple[Placed, ...]
    badge: str
    revision: int


@dataclass(frozen=True, slots=True)
class Draft(Data):
    """An offer in the making, which only its seat sees."""

    cards: tuple[Placed, ...] = ()
    badge: str | None = None


@dataclass(frozen=True, slots=True)
class Request(Data):
    """The manager's wish: a card for `slot`, or the badge in `column`."""

    seat: int
    slot: str | None
    column: Suit | None
    status: Literal["open", "met", "refused"] = "open"
    text: str = ""
    """Why, if the manager said."""
