"""What a player can do. Cards and slots go by their ids. A refusal or request may give a reason in `text`."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from greenroom.games.band_manager.edition.schema import Suit
from greenroom.games.band_manager.rules.crew import Role
from greenroom.kernel.parts import Action

# The Entourage draft


@dataclass(frozen=True, slots=True)
class Hire(Action):
    """Take one's first crew member from the pool."""

    crew: Role
    type: Literal["hire"] = "hire"


@dataclass(frozen=True, slots=True)
class AddCrew(Action):
    """Add a crew member to one's entourage, and offer `seat` a swap of whole entourages."""

    crew: Role
    seat: int
    type: Literal["add_crew"] = "add_crew"


@dataclass(frozen=True, slots=True)
class AddFans(Action):
    """Add a fan card of that value to one's entourage, and offer `seat` a swap of whole entourages."""

    value: int
    seat: int
    type: Literal["add_fans"] = "add_fans"


@dataclass(frozen=True, slots=True)
class Pass(Action):
    type: Literal["pass"] = "pass"
    ends_move: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class AnswerSwap(Action):
    accept: bool
    type: Literal["answer_swap"] = "answer_swap"
    ends_move: ClassVar[bool] = True


# The start


@dataclass(frozen=True, slots=True)
class Tell(Action):
    """Tell a backstory. Empty text means that it is told aloud."""

    text: str
    type: Literal["tell"] = "tell"


@dataclass(frozen=True, slots=True)
class Vote(Action):
    seat: int
    type: Literal["vote"] = "vote"
    ends_move: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class TradeIn(Action):
    """The quick game: a passion card for a career card of that suit and value."""

    card: str
    suit: Suit
    value: int
    type: Literal["trade_in"] = "trade_in"


@dataclass(frozen=True, slots=True)
class KeepPassion(Action):
    type: Literal["keep_passion"] = "keep_passion"


# A turn


@dataclass(frozen=True, slots=True)
class Practise(Action):
    type: Literal["practise"] = "practise"
    ends_move: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class GoOnTour(Action):
    type: Literal["go_on_tour"] = "go_on_tour"


# Assembling the band: the manager


@dataclass(frozen=True, slots=True)
class Lay(Action):
    """Put a card of one's own on a slot, from the hand or from another slot."""

    card: str
    slot: str
    type: Literal["lay"] = "lay"


@dataclass(frozen=True, slots=True)
class TakeBack(Action):
    slot: str
    type: Literal["take_back"] = "take_back"


@dataclass(frozen=True, slots=True)
class PlaceBadge(Action):
    slot: str
    type: Literal["place_badge"] = "place_badge"


@dataclass(frozen=True, slots=True)
class LiftBadge(Action):
    type: Literal["lift_badge"] = "lift_badge"


@dataclass(frozen=True, slots=True)
class Admit(Action):
    seat: int
    revision: int
    type: Literal["admit"] = "admit"


@dataclass(frozen=True, slots=True)
class TurnDown(Action):
    seat: int
    text: str = ""
    type: Literal["turn_down"] = "turn_down"


@dataclass(frozen=True, slots=True)
class AskForCard(Action):
    seat: int
    slot: str
    text: str = ""
    type: Literal["ask_for_card"] = "ask_for_card"


@dataclass(frozen=True, slots=True)
class AskForBadge(Action):
    seat: int
    column: Suit
    text: str = ""
    type: Literal["ask_for_badge"] = "ask_for_badge"


@dataclass(frozen=True, slots=True)
class Kick(Action):
    seat: int
    text: str = ""
    type: Literal["kick"] = "kick"


@dataclass(frozen=True, slots=True)
class SetOut(Action):
    """Start the tour on that revision of the grid, under the band name in `text`."""

    revision: int
    text: str
    type: Literal["set_out"] = "set_out"
    ends_move: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class GiveUp(Action):
    type: Literal["give_up"] = "give_up"
    ends_move: ClassVar[bool] = True


# Assembling the band: the guests


@dataclass(frozen=True, slots=True)
class DraftCard(Action):
    card: str
    slot: str
    type: Literal["draft_card"] = "draft_card"


@dataclass(frozen=True, slots=True)
class UndraftCard(Action):
    slot: str
    type: Literal["undraft_card"] = "undraft_card"


@dataclass(frozen=True, slots=True)
class DraftBadge(Action):
    slot: str
    type: Literal["draft_badge"] = "draft_badge"


@dataclass(frozen=True, slots=True)
class MakeOffer(Action):
    """Make the private draft public. It also answers a request."""

    type: Literal["make_offer"] = "make_offer"


@dataclass(frozen=True, slots=True)
class Decline(Action):
    """Stay out of the tour, withdrawing any offer."""

    text: str = ""
    type: Literal["decline"] = "decline"


@dataclass(frozen=True, slots=True)
class Withdraw(Action):
    """A member takes back a new offer and keeps their place."""

    type: Literal["withdraw"] = "withdraw"


@dataclass(frozen=True, slots=True)
class Refuse(Action):
    """Say no to a request, keeping one's offer or place."""

    text: str = ""
    type: Literal["refuse"] = "refuse"


@dataclass(frozen=True, slots=True)
class Agree(Action):
    revision: int
    type: Literal["agree"] = "agree"


@dataclass(frozen=True, slots=True)
class Leave(Action):
    text: str = ""
    type: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class ProposeName(Action):
    """From rules version 2, a guest proposes the name in `text` for the band.

    It is table talk, which changes no terms. So `legal` never lists it, and no bot or learner meets it.
    """

    text: str
    type: Literal["propose_name"] = "propose_name"


# After the tour


@dataclass(frozen=True, slots=True)
class Pick(Action):
    card: str
    type: Literal["pick"] = "pick"
    ends_move: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Discard(Action):
    card: str
    type: Literal["discard"] = "discard"


@dataclass(frozen=True, slots=True)
class Bank(Action):
    card: str
    type: Literal["bank"] = "bank"


AnyAction: TypeAlias = (
    Hire
    | AddCrew
    | AddFans
    | Pass
    | AnswerSwap
    | Tell
    | Vote
    | TradeIn
    | KeepPassion
    | Practise
    | GoOnTour
    | Lay
    | TakeBack
    | PlaceBadge
    | LiftBadge
    | Admit
    | TurnDown
    | AskForCard
    | AskForBadge
    | Kick
    | SetOut
    | GiveUp
    | DraftCard
    | UndraftCard
    | DraftBadge
    | MakeOffer
    | Decline
    | Withdraw
    | Refuse
    | Agree
    | Leave
    | ProposeName
    | Pick
    | Discard
    | Bank
)
