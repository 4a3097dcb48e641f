"""The events. Drafting a bid or a line-up has none, since it is private."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.rules.terms import BallotKind, Bid, DeadlineCause, Result, Stage, SuperBand
from greenroom.kernel.parts import Event

# The start


@dataclass(slots=True)
class Dealt(Event):
    seat: int
    count: int
    cards: tuple[Card, ...]
    type: Literal["dealt"] = "dealt"

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else Dealt(self.seat, self.count, ())


@dataclass(slots=True)
class Flipped(Event):
    """A card shown to find the first player. `attempt` counts from 1, and rises with each tie."""

    seat: int
    card: Card
    attempt: int
    type: Literal["flipped"] = "flipped"


@dataclass(slots=True)
class GoesFirst(Event):
    seat: int
    by_chance: bool
    type: Literal["goes_first"] = "goes_first"


# A turn


@dataclass(slots=True)
class TurnBegan(Event):
    """A player who is out of the playoff has a turn that is `trade_only`."""

    seat: int
    stage: Stage
    trade_only: bool = False
    type: Literal["turn_began"] = "turn_began"


@dataclass(slots=True)
class Drew(Event):
    seat: int
    card: Card | None
    type: Literal["drew"] = "drew"

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else Drew(self.seat, None)


@dataclass(slots=True)
class Offered(Event):
    seat: int
    card: Card
    type: Literal["offered"] = "offered"


@dataclass(slots=True)
class BidMade(Event):
    bid: Bid
    type: Literal["bid_made"] = "bid_made"


@dataclass(slots=True)
class Passed(Event):
    seat: int
    type: Literal["passed"] = "passed"


@dataclass(slots=True)
class Declined(Event):
    seat: int
    type: Literal["declined"] = "declined"


@dataclass(slots=True)
class Traded(Event):
    """The buyer now owns `card`, and the seller `shown` and `blind`. The buyer owes any promise."""

    seller: int
    buyer: int
    card: Card
    shown: tuple[Card, ...]
    blind: tuple[Card, ...]
    blind_count: int
    promise: str
    type: Literal["traded"] = "traded"

    def seen_by(self, seat: int | None) -> Event:
        return self if seat in (self.seller, self.buyer) else replace(self, blind=())


@dataclass(slots=True)
class Discarded(Event):
    seat: int
    card: Card | None
    type: Literal["discarded"] = "discarded"

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else Discarded(self.seat, None)


@dataclass(slots=True)
class DeadlineCalled(Event):
    seat: int
    cause: DeadlineCause
    type: Literal["deadline_called"] = "deadline_called"


# The end


@dataclass(slots=True)
class TrimBegan(Event):
    """These seats must discard down to the band limit."""

    seats: tuple[int, ...]
    type: Literal["trim_began"] = "trim_began"


@dataclass(slots=True)
class LineUpsBegan(Event):
    seats: tuple[int, ...]
    type: Literal["line_ups_began"] = "line_ups_began"


@dataclass(slots=True)
class Prepared(Event):
    """Under rules version 1, a band has been handed in and waits for the others."""

    seat: int
    type: Literal["prepared"] = "prepared"


@dataclass(slots=True)
class BandShown(Event):
    """One for each band, in turn order from the caller."""

    band: SuperBand
    type: Literal["band_shown"] = "band_shown"


@dataclass(slots=True)
class BallotOpened(Event):
    kind: BallotKind
    candidates: tuple[int, ...]
    type: Literal["ballot_opened"] = "ballot_opened"


@dataclass(slots=True)
class Voted(Event):
    seat: int
    choice: int | None
    type: Literal["voted"] = "voted"

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else Voted(self.seat, None)


@dataclass(slots=True)
class Counted(Event):
    result: Result
    type: Literal["counted"] = "counted"


@dataclass(slots=True)
class PlayoffBegan(Event):
    number: int
    seats: tuple[int, ...]
    type: Literal["playoff_began"] = "playoff_began"


@dataclass(slots=True)
class GameOver(Event):
    winners: tuple[int, ...]
    ending: str
    type: Literal["game_over"] = "game_over"


AnyEvent: TypeAlias = (
    Dealt
    | Flipped
    | GoesFirst
    | TurnBegan
    | Drew
    | Offered
    | BidMade
    | Passed
    | Declined
    | Traded
    | Discarded
    | DeadlineCalled
    | TrimBegan
    | LineUpsBegan
    | Prepared
    | BandShown
    | BallotOpened
    | Voted
    | Counted
    | PlayoffBegan
    | GameOver
)
