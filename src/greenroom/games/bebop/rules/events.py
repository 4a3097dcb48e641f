"""The events. Every `counts` and `points` tuple is by seat."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from greenroom.games.bebop.edition.pieces import Colour, Die, Feature, Tile
from greenroom.kernel.parts import Data, Event


@dataclass(slots=True)
class TokensDealt(Event):
    stages: dict[str, tuple[Feature, ...]]
    type: Literal["tokens_dealt"] = "tokens_dealt"


@dataclass(slots=True)
class GoesFirst(Event):
    seat: int
    type: Literal["goes_first"] = "goes_first"


@dataclass(slots=True)
class Queued(Event):
    """A die from the bag joins the booking queue."""

    die: Die
    type: Literal["queued"] = "queued"


@dataclass(slots=True)
class Drew(Event):
    """A die from the bag. Behind a screen, only its owner learns which."""

    seat: int
    die: Die | None
    secret: bool
    type: Literal["drew"] = "drew"

    def seen_by(self, seat: int | None) -> Event:
        return Drew(self.seat, None, True) if self.secret and seat != self.seat else self


@dataclass(slots=True)
class Took(Event):
    """A die from the booking queue."""

    seat: int
    die: Die
    type: Literal["took"] = "took"


@dataclass(slots=True)
class Claimed(Event):
    seat: int
    tile: Tile
    hex: str
    type: Literal["claimed"] = "claimed"


@dataclass(slots=True)
class Booted(Event):
    """`seat` gets its tile back, because of the claim just before."""

    seat: int
    by: int
    tile: Tile
    hex: str
    type: Literal["booted"] = "booted"


@dataclass(slots=True)
class Rerolled(Event):
    seat: int
    before: Die | None
    after: Die | None
    secret: bool
    type: Literal["rerolled"] = "rerolled"

    def seen_by(self, seat: int | None) -> Event:
        return Rerolled(self.seat, None, None, True) if self.secret and seat != self.seat else self


@dataclass(slots=True)
class Booked(Event):
    seat: int
    hex: str
    die: Die
    family: tuple[str, ...]
    """Empty for a lone die."""
    points: int
    banner: bool
    """Whether the banner has just come to this family. False if it was there already."""
    type: Literal["booked"] = "booked"


@dataclass(slots=True)
class FeatureScore(Data):
    feature: Feature
    counts: tuple[int, ...]
    """Listeners that show it."""
    leaders: tuple[int, ...]
    rating: int
    """What the leaders share."""
    points: tuple[int, ...]
    token: int | None
    """Who takes it. With nobody, it leaves the game."""
    marker: int
    """The marker's place on the track afterwards, from 0."""


@dataclass(slots=True)
class Performed(Event):
    stage: str
    seat: int
    """Whose booking set it off."""
    listeners: tuple[str, ...]
    features: tuple[FeatureScore, ...]
    type: Literal["performed"] = "performed"


@dataclass(slots=True)
class Majority(Data):
    feature: Feature
    counts: tuple[int, ...]
    leaders: tuple[int, ...]
    points: tuple[int, ...]


@dataclass(slots=True)
class BannerScored(Event):
    colour: Colour
    family: tuple[str, ...]
    features: tuple[Majority, ...]
    type: Literal["banner_scored"] = "banner_scored"


@dataclass(slots=True)
class Ended(Event):
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    by_tokens: bool
    """Whether tokens broke a tie in points."""
    type: Literal["ended"] = "ended"


AnyEvent: TypeAlias = (
    TokensDealt
    | GoesFirst
    | Queued
    | Drew
    | Took
    | Claimed
    | Booted
    | Rerolled
    | Booked
    | Performed
    | BannerScored
    | Ended
)
