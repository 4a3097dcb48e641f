"""The events. Drafting an offer has none, since it is private. The `text` of a refusal is its reason."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from greenroom.games.band_manager.rules.crew import Effect, Role
from greenroom.games.band_manager.rules.terms import Offer, Placed, Request
from greenroom.kernel.parts import Event

# The Entourage expansion


@dataclass(slots=True)
class Hired(Event):
    seat: int
    crew: Role
    type: Literal["hired"] = "hired"


@dataclass(slots=True)
class AddedFans(Event):
    seat: int
    card: str
    type: Literal["added_fans"] = "added_fans"


@dataclass(slots=True)
class SwapOffered(Event):
    seat: int
    other: int
    type: Literal["swap_offered"] = "swap_offered"


@dataclass(slots=True)
class SwapAnswered(Event):
    seat: int
    other: int
    accepted: bool
    type: Literal["swap_answered"] = "swap_answered"


@dataclass(slots=True)
class Passed(Event):
    """`full`: the entourage could not grow, so the player was not asked."""

    seat: int
    full: bool
    type: Literal["passed"] = "passed"


@dataclass(slots=True)
class CrewHelped(Event):
    """An ability took effect."""

    effect: Effect
    drawn: tuple[str, ...] = ()
    """The Merch seller's cards, which are secret."""
    kept: str | None = None
    """The card that the Roadie brought home. Without one, it was the hand limit that they raised."""
    type: Literal["crew_helped"] = "crew_helped"

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.effect.seat else CrewHelped(self.effect, (), self.kept)


# The start


@dataclass(slots=True)
class Dealt(Event):
    seat: int
    cards: tuple[str, ...]
    type: Literal["dealt"] = "dealt"


@dataclass(slots=True)
class Told(Event):
    seat: int
    text: str
    type: Literal["told"] = "told"


@dataclass(slots=True)
class Voted(Event):
    seat: int
    choice: int | None
    type: Literal["voted"] = "voted"

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else Voted(self.seat, None)


@dataclass(slots=True)
class GoesFirst(Event):
    """`votes` is each seat's count, and empty without backstories."""

    seat: int
    votes: tuple[int, ...]
    by_chance: bool
    type: Literal["goes_first"] = "goes_first"


@dataclass(slots=True)
class TradedIn(Event):
    seat: int
    passion: str
    card: str
    type: Literal["traded_in"] = "traded_in"


@dataclass(slots=True)
class KeptPassion(Event):
    seat: int
    type: Literal["kept_passion"] = "kept_passion"


# A turn


@dataclass(slots=True)
class TurnBegan(Event):
    seat: int
    turn: int
    type: Literal["turn_began"] = "turn_began"


@dataclass(slots=True)
class Practised(Event):
    seat: int
    drew: int
    cards: tuple[str, ...]
    type: Literal["practised"] = "practised"

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else Practised(self.seat, self.drew, ())


@dataclass(slots=True)
class Reshuffled(Event):
    deck: Literal["career", "fan"]
    type: Literal["reshuffled"] = "reshuffled"


@dataclass(slots=True)
class TourCalled(Event):
    seat: int
    type: Literal["tour_called"] = "tour_called"


# Assembling the band


@dataclass(slots=True)
class Laid(Event):
    seat: int
    card: str
    slot: str
    type: Literal["laid"] = "laid"


@dataclass(slots=True)
class TookBack(Event):
    seat: int
    card: str
    slot: str
    type: Literal["took_back"] = "took_back"


@dataclass(slots=True)
class BadgePlaced(Event):
    seat: int
    slot: str
    type: Literal["badge_placed"] = "badge_placed"


@dataclass(slots=True)
class BadgeLifted(Event):
    seat: int
    slot: str
    type: Literal["badge_lifted"] = "badge_lifted"


@dataclass(slots=True)
class Offered(Event):
    offer: Offer
    type: Literal["offered"] = "offered"


@dataclass(slots=True)
class Declined(Event):
    seat: int
    text: str = ""
    type: Literal["declined"] = "declined"


@dataclass(slots=True)
class Withdrew(Event):
    seat: int
    type: Literal["withdrew"] = "withdrew"


@dataclass(slots=True)
class Admitted(Event):
    offer: Offer
    type: Literal["admitted"] = "admitted"


@dataclass(slots=True)
class TurnedDown(Event):
    seat: int
    text: str = ""
    type: Literal["turned_down"] = "turned_down"


@dataclass(slots=True)
class Asked(Event):
    request: Request
    type: Literal["asked"] = "asked"


@dataclass(slots=True)
class Refused(Event):
    seat: int
    text: str = ""
    type: Literal["refused"] = "refused"


@dataclass(slots=True)
class Kicked(Event):
    seat: int
    text: str = ""
    type: Literal["kicked"] = "kicked"


@dataclass(slots=True)
class Left(Event):
    seat: int
    text: str = ""
    type: Literal["left"] = "left"


@dataclass(slots=True)
class Agreed(Event):
    seat: int
    type: Literal["agreed"] = "agreed"


@dataclass(slots=True)
class NameProposed(Event):
    seat: int
    text: str
    type: Literal["name_proposed"] = "name_proposed"


@dataclass(slots=True)
class RanOutOfActions(Event):
    seat: int
    type: Literal["ran_out_of_actions"] = "ran_out_of_actions"


@dataclass(slots=True)
class GaveUp(Event):
    seat: int
    type: Literal["gave_up"] = "gave_up"


# The tour


@dataclass(slots=True)
class TourSetOut(Event):
    seat: int
    band: str
    level: int
    members: tuple[int, ...]
    grid: tuple[Placed, ...]
    type: Literal["tour_set_out"] = "tour_set_out"


@dataclass(slots=True)
class SpoilsRevealed(Event):
    cards: tuple[str, ...]
    type: Literal["spoils_revealed"] = "spoils_revealed"


@dataclass(slots=True)
class Picked(Event):
    """One card, or the whole pot of a solo tour."""

    seat: int
    cards: tuple[str, ...]
    type: Literal["picked"] = "picked"


@dataclass(slots=True)
class KeptBadgedCard(Event):
    seat: int
    card: str
    type: Literal["kept_badged_card"] = "kept_badged_card"


@dataclass(slots=True)
class Discarded(Event):
    seat: int
    card: str
    type: Literal["discarded"] = "discarded"


@dataclass(slots=True)
class Banked(Event):
    seat: int
    card: str
    type: Literal["banked"] = "banked"


@dataclass(slots=True)
class GameEnded(Event):
    ending: str
    winners: tuple[int, ...]
    type: Literal["game_ended"] = "game_ended"


AnyEvent: TypeAlias = (
    Hired
    | AddedFans
    | SwapOffered
    | SwapAnswered
    | Passed
    | CrewHelped
    | Dealt
    | Told
    | Voted
    | GoesFirst
    | TradedIn
    | KeptPassion
    | TurnBegan
    | Practised
    | Reshuffled
    | TourCalled
    | Laid
    | TookBack
    | BadgePlaced
    | BadgeLifted
    | Offered
    | Declined
    | Withdrew
    | Admitted
    | TurnedDown
    | Asked
    | Refused
    | Kicked
    | Left
    | Agreed
    | NameProposed
    | RanOutOfActions
    | GaveUp
    | TourSetOut
    | SpoilsRevealed
    | Picked
    | KeptBadgedCard
    | Discarded
    | Banked
    | GameEnded
)
