"""Offers, drafts and requests. They are immutable, so states, views and events share them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from greenroom.games.band_manager.edition.schema import Suit
from greenroom.kernel.parts import Data

NO_BADGE = ""
"""The badge of an offer that has none. It is not None, since programs rely on a string there."""


@dataclass(frozen=True, slots=True)
class Placed(Data):
    """A card on a slot, or meant for one, and whose it is."""

    slot: str
    card: str
    seat: int


place = lru_cache(maxsize=8192)(Placed)
"""For inner loops. Finding a `Placed` is quicker than making one, and so is comparing it with itself."""


@dataclass(frozen=True, slots=True)
class Offer(Data):
    seat: int
    cards: tuple[Placed, ...]
    badge: str
    """Its slot. From rules version 2 it is empty if the guest goes without one."""
    revision: int


@dataclass(frozen=True, slots=True)
class Draft(Data):
    """An offer that is still being prepared, which only its seat sees."""

    cards: tuple[Placed, ...] = ()
    badge: str | None = None


NO_DRAFT = Draft()


@dataclass(frozen=True, slots=True)
class Request(Data):
    """The manager's request for a card in `slot`, or for the badge in `column`."""

    seat: int
    slot: str | None
    column: Suit | None
    status: Literal["open", "met", "refused"] = "open"
    text: str = ""
    """Why, if the manager said."""


@dataclass(frozen=True, slots=True)
class ProposedName(Data):
    seat: int
    text: str
