"""Bids, line-ups and ballots: the values that the state, views and events share."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from greenroom.games.rockening.edition.cards import Card
from greenroom.kernel.parts import Data

Phase: TypeAlias = Literal["turn", "auction", "discard", "trim", "line_up", "vote", "over"]
"""`turn` becomes `discard` once no trade is left to make. `trim` is the cut to the band limit."""
Stage: TypeAlias = Literal["open", "last_round", "playoff"]
BallotKind: TypeAlias = Literal["vote", "runoff", "playoff"]
DeadlineCause: TypeAlias = Literal["called", "decks_empty", "round_limit"]

AUCTION_ACTIONS = 200
"""What one seat may do in one auction, so that every game ends."""
LINE_UP_CHANGES = 50
"""How often a seat may replace a member or name that it has already given, for the same reason."""
PROMISE_LIMIT = 200
PITCH_LIMIT = 500
REASON_LIMIT = 280


@dataclass(frozen=True, slots=True)
class Draft(Data):
    """A bid that is still being prepared. Cards go by their ids."""

    cards: tuple[str, ...] = ()
    blind: int = 0
    promise: str = ""


@dataclass(frozen=True, slots=True)
class Bid(Data):
    seat: int
    revision: int
    cards: tuple[Card, ...]
    blind: int
    promise: str


@dataclass(frozen=True, slots=True)
class Part(Data):
    """Who plays from a card, by their place among its members, and as what."""

    card: Card
    member: int
    role: str


@dataclass(frozen=True, slots=True)
class LineUp(Data):
    """A band that is still being prepared. Its pitch finishes it."""

    parts: tuple[Part, ...] = ()
    name: str | None = None
    pitch: str | None = None
    changes_left: int = LINE_UP_CHANGES


@dataclass(frozen=True, slots=True)
class SuperBand(Data):
    """A band as it was shown. An empty pitch is said aloud."""

    seat: int
    name: str
    pitch: str
    parts: tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class CastVote(Data):
    seat: int
    choice: int
    text: str
    """Why, if the voter said."""


@dataclass(frozen=True, slots=True)
class Result(Data):
    """A ballot once all its votes are in. `counts` goes by seat."""

    kind: BallotKind
    candidates: tuple[int, ...]
    votes: tuple[CastVote, ...]
    counts: tuple[int, ...]
    leaders: tuple[int, ...]


NO_DRAFT = Draft()
NO_LINE_UP = LineUp()
