"""What a player can do. Cards go by their ids."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from greenroom.kernel.parts import Action

# A turn


@dataclass(frozen=True, slots=True)
class Offer(Action):
    """Show a card from hand, and open an auction for it."""

    card: str
    type: Literal["offer"] = "offer"
    ends_move: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class TakeBid(Action):
    """Take that seat's bid, if it still stands as it did at that revision."""

    seat: int
    revision: int
    type: Literal["take_bid"] = "take_bid"
    ends_move: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class DeclineAll(Action):
    type: Literal["decline_all"] = "decline_all"


@dataclass(frozen=True, slots=True)
class Discard(Action):
    card: str
    type: Literal["discard"] = "discard"


@dataclass(frozen=True, slots=True)
class EndTurn(Action):
    type: Literal["end_turn"] = "end_turn"
    ends_move: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class CallDeadline(Action):
    """End the turn, and begin the last round."""

    type: Literal["call_deadline"] = "call_deadline"
    ends_move: ClassVar[bool] = True


# Bidding


@dataclass(frozen=True, slots=True)
class AddCard(Action):
    card: str
    type: Literal["add_card"] = "add_card"


@dataclass(frozen=True, slots=True)
class RemoveCard(Action):
    card: str
    type: Literal["remove_card"] = "remove_card"


@dataclass(frozen=True, slots=True)
class AddBlind(Action):
    """One more blind card from the deck."""

    type: Literal["add_blind"] = "add_blind"


@dataclass(frozen=True, slots=True)
class RemoveBlind(Action):
    type: Literal["remove_blind"] = "remove_blind"


@dataclass(frozen=True, slots=True)
class Promise(Action):
    """Put a promise in the draft. Empty text takes it out."""

    text: str = ""
    type: Literal["promise"] = "promise"


@dataclass(frozen=True, slots=True)
class ClearDraft(Action):
    """Empty the draft, whatever it holds. A bid that has been made still stands."""

    type: Literal["clear_draft"] = "clear_draft"


@dataclass(frozen=True, slots=True)
class MakeBid(Action):
    """Make the draft public, in place of any earlier answer. The draft stays, ready to be changed."""

    type: Literal["make_bid"] = "make_bid"
    ends_move: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Pass(Action):
    """Make no bid, or withdraw the one made."""

    type: Literal["pass"] = "pass"


# The end


@dataclass(frozen=True, slots=True)
class Cast(Action):
    """Put a card's member, counted from 0, in the band. The text is their role."""

    card: str
    member: int
    text: str = ""
    type: Literal["cast"] = "cast"


@dataclass(frozen=True, slots=True)
class NameBand(Action):
    text: str = ""
    type: Literal["name_band"] = "name_band"


@dataclass(frozen=True, slots=True)
class Pitch(Action):
    """Present the band, or under rules version 1 hand it in. Empty text means a pitch said aloud."""

    text: str = ""
    type: Literal["pitch"] = "pitch"
    ends_move: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Vote(Action):
    """The text says why, and is shown with the vote once all are in."""

    seat: int
    text: str = ""
    type: Literal["vote"] = "vote"
    ends_move: ClassVar[bool] = True


AnyAction: TypeAlias = (
    Offer
    | TakeBid
    | DeclineAll
    | Discard
    | EndTurn
    | CallDeadline
    | AddCard
    | RemoveCard
    | AddBlind
    | RemoveBlind
    | Promise
    | ClearDraft
    | MakeBid
    | Pass
    | Cast
    | NameBand
    | Pitch
    | Vote
)
