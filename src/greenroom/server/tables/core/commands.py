"""All that can be asked of a table. `decide` answers each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from greenroom.bots.talk.reactions import Reaction
from greenroom.kernel.parts import Action
from greenroom.server.tables.core.drafts import Draft
from greenroom.server.tables.core.editions.outline import Outline
from greenroom.server.tables.core.setup import Badge, Clock, Pace, Person, RoomTie


@dataclass(frozen=True, slots=True)
class Join:
    person: Person


@dataclass(frozen=True, slots=True)
class Knock:
    """Ask for a seat in a running game."""

    person: Person


@dataclass(frozen=True, slots=True)
class ByPlayer:
    by: str
    """The sender's token hash."""


@dataclass(frozen=True, slots=True)
class ChangeSettings(ByPlayer):
    """None leaves a setting as it is."""

    options: Mapping[str, Any] | None = None
    pace: Pace | None = None
    clock: Clock | None = None
    paused: bool | None = None
    voice_url: str | None = None
    hints: bool | None = None
    muted: bool | None = None


@dataclass(frozen=True, slots=True)
class ChangeOwnSeat(ByPlayer):
    name: str | None = None
    badge: Badge | None = None
    profile: str | None = None


@dataclass(frozen=True, slots=True)
class Say(ByPlayer):
    text: str


@dataclass(frozen=True, slots=True)
class React(ByPlayer):
    reaction: Reaction


@dataclass(frozen=True, slots=True)
class Leave(ByPlayer):
    pass


@dataclass(frozen=True, slots=True)
class AddSeat(ByPlayer):
    kind: str
    character: str | None = None


@dataclass(frozen=True, slots=True)
class ChangeSeat(ByPlayer):
    seat: int
    kind: str
    if_empty: bool = False
    character: str | None = None


@dataclass(frozen=True, slots=True)
class RemoveSeat(ByPlayer):
    seat: int
    badge: Badge | None = None
    """That of the seat which the sender meant, as a removal renumbers the later ones."""


@dataclass(frozen=True, slots=True)
class ChooseEdition(ByPlayer):
    edition: str | None
    """As JSON."""


@dataclass(frozen=True, slots=True)
class SuitEdition(ByPlayer):
    """Changes the seats and options to ones that this edition can play."""

    outline: Outline


@dataclass(frozen=True, slots=True)
class Start(ByPlayer):
    extra_options: Mapping[str, object] = field(default_factory=dict)
    """The game's options that an extension supplies."""
    seed: int | None = None
    """Of the chance that this draws. A live table leaves it to the system, as for moves."""
    own_components: bool = False
    """Whether `extra_options` bring things that people have made."""


@dataclass(frozen=True, slots=True)
class PlayMove(ByPlayer):
    id: str
    seen: int
    """The last seq that the sender saw."""
    actions: Sequence[object]
    """As JSON."""
    seed: int | None = None
    hold_bots: bool = False


@dataclass(frozen=True, slots=True)
class TakeBack(ByPlayer):
    id: str
    seen: int


@dataclass(frozen=True, slots=True)
class TakeHint(ByPlayer):
    pass


@dataclass(frozen=True, slots=True)
class GiveOrder(ByPlayer):
    order: Mapping[str, Any]
    """As JSON."""


@dataclass(frozen=True, slots=True)
class WithdrawOrder(ByPlayer):
    kind: str


@dataclass(frozen=True, slots=True)
class LetIn(ByPlayer):
    knock: str
    seat: int


@dataclass(frozen=True, slots=True)
class TurnAway(ByPlayer):
    knock: str


@dataclass(frozen=True, slots=True)
class HandToBot(ByPlayer):
    seat: int


@dataclass(frozen=True, slots=True)
class TakeSeatBack(ByPlayer):
    seat: int


@dataclass(frozen=True, slots=True)
class VoteToAbandon(ByPlayer):
    pass


@dataclass(frozen=True, slots=True)
class PlayOn(ByPlayer):
    pass


@dataclass(frozen=True, slots=True)
class NextGame(ByPlayer):
    table_id: str
    next_id: str
    """For the new table, unless there is one already."""
    game: str | None = None
    level: str | None = None
    """Of every bot."""


@dataclass(frozen=True, slots=True)
class BotMove:
    """For a bot's seat, a stand-in's, or that of a person whose time has run out."""

    seat: int
    actions: Sequence[Action]
    changed_at: int
    """The table's, when the bot looked at it."""
    seed: int | None = None


@dataclass(frozen=True, slots=True)
class FollowOrders:
    """Makes the move that the seat's standing orders ask for, if there is one."""

    seat: int
    draft: Draft | None = None
    seed: int | None = None


@dataclass(frozen=True, slots=True)
class ReadDailyClocks:
    date: float


@dataclass(frozen=True, slots=True)
class ReplaceAbsentHost:
    pass


@dataclass(frozen=True, slots=True)
class FollowRoom:
    """Brings a room's table into line with the room. It can be repeated."""

    tie: RoomTie
    host: str
    members: Mapping[str, str]
    """Their names, by id."""
    moved: Mapping[str, str]
    """Who has the seats of each member who lost their key."""
    muted: bool
    voice_url: str


LobbyCommand: TypeAlias = AddSeat | ChangeSeat | RemoveSeat
SeatingCommand: TypeAlias = LetIn | TurnAway | HandToBot | TakeSeatBack | VoteToAbandon | PlayOn
SetupCommand: TypeAlias = (
    Join
    | Knock
    | Leave
    | ChangeSettings
    | SuitEdition
    | ChangeOwnSeat
    | LobbyCommand
    | SeatingCommand
    | ReplaceAbsentHost
    | FollowRoom
)
_Playing: TypeAlias = (
    PlayMove | TakeBack | TakeHint | BotMove | GiveOrder | WithdrawOrder | FollowOrders | ReadDailyClocks
)
Command: TypeAlias = SetupCommand | Say | React | ChooseEdition | Start | _Playing | NextGame
