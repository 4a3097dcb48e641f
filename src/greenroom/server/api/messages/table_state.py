"""A table's state, as one seat is told it."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from greenroom.bots.talk.reactions import Reaction
from greenroom.kernel.parts import Data
from greenroom.server.api.messages.fields import GameAction, GameEvent, GameOrder, GamePreview, GameView
from greenroom.server.tables.core.editions.outline import Outline
from greenroom.server.tables.core.rated import Unrated
from greenroom.server.tables.core.setup import Badge, Clock, GigTie, Pace
from greenroom.server.tables.core.state import Intervention, Status


@dataclass(frozen=True, slots=True)
class Knock(Data):
    id: str
    name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatState(Data):
    kind: str
    name: str | None
    badge: Badge
    stand_in: bool = False
    bot: bool = False
    """Whether a `human` seat is held by a client that says that it is a bot."""
    connected: bool = False
    absent: bool = False
    """Away or idle, so that the others may step in."""
    time_left: float | None = None
    wins: int = 0
    person: str | None = None
    """At a room's table, the id of the person who holds the seat."""


@dataclass(frozen=True, slots=True)
class SeatVote(Data):
    """To give a seat to whoever has that `knock` or, without one, to a bot."""

    seat: int
    knock: str | None
    by: list[int]
    needed: int


@dataclass(frozen=True, slots=True)
class Note(Data):
    seq: int
    text: str


@dataclass(frozen=True, slots=True)
class DoneForMe(Data):
    seq: int
    kind: Intervention


@dataclass(frozen=True, slots=True)
class SpokenLine(Data):
    seq: int
    seat: int
    name: str
    badge: Badge
    text: str


@dataclass(frozen=True, slots=True)
class ChatLine(SpokenLine):
    reaction: Annotated[Reaction | None, Field(exclude_if=lambda name: not name)] = None
    """Left out for a typed line."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TableState(Data):
    type: Literal["state"] = "state"
    id: str
    game: str
    seq: int
    status: Status
    seat: int | None
    moved_at: int
    """The seq of this seat's last move, or 0."""
    played_at: int
    """The same, of the moves that were not made for its person."""
    host: int | None
    seats: list[SeatState]
    options: dict[str, Any]
    pace: Pace
    clock: Clock
    paused: bool
    paused_by: str | None
    """In a room: the name of whoever paused the game."""
    voice_url: str
    hints: bool
    muted: bool
    edition: str | None
    """The name of a custom edition."""
    outline: Outline | None
    """In the lobby: what that edition offers."""
    rules: int
    """The rules version that the table plays."""
    latest_rules: int
    unrated: Unrated | None
    """Why the game does not count towards a rating, or null while it does."""
    knocks: list[Knock]
    abandoning: tuple[int, ...]
    abandoned: bool
    games: int
    previous: str | None
    next: str | None
    room: str | None
    gig: GigTie | None
    seat_votes: list[SeatVote]
    actors: list[int]
    view: GameView | None
    legal: list[GameAction]
    preview: GamePreview | None
    events: list[GameEvent]
    chat: list[ChatLine]
    talk: list[SpokenLine]
    """The bots' lines, each with the seq of the move or reaction that it follows."""
    notes: list[Note]
    taken_back: list[int]
    """The seqs of moves that have been cancelled, whose events no longer hold."""
    can_take_back: bool
    bots_held_for: float | None
    """The seconds for which the bots still wait, so that this seat can take its move back."""
    orders: list[GameOrder]
    """This seat's standing orders."""
    done_for_me: list[DoneForMe]
    """The clock's, a stand-in's and orders' moves for this person, and each handing over of their seat."""
