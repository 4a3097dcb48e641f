"""What clients send and receive."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, WithJsonSchema
from pydantic.json_schema import SkipJsonSchema

from greenroom.bots.talk.reactions import Reaction
from greenroom.kernel.options import TableOption
from greenroom.kernel.parts import Data
from greenroom.kernel.text.plain import is_printable
from greenroom.server.errors import ErrorCode
from greenroom.server.hosting.addresses import Address
from greenroom.server.tables.core.outline import Outline
from greenroom.server.tables.core.rated import Unrated
from greenroom.server.tables.core.setup import Badge, Clock, GigTie, Pace
from greenroom.server.tables.core.state import Intervention, Status


def _one_line(text: str) -> str:
    if not is_printable(text):
        raise ValueError("this must be plain text, without control characters")
    return " ".join(text.split())


def _link(text: str) -> str:
    if text and not (is_printable(text) and re.fullmatch(r"https?://[^\s/]\S*", text)):
        raise ValueError("a link must start with https:// or http:// and have no spaces")
    return text


def _line(limit: int) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, min_length=1, max_length=limit)


Name: TypeAlias = Annotated[str, _line(32), AfterValidator(_one_line)]
Remark: TypeAlias = Annotated[str, _line(500), AfterValidator(_one_line)]
Link: TypeAlias = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=500), AfterValidator(_link)
]
Key: TypeAlias = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Seq: TypeAlias = Annotated[int, Field(ge=0, le=2**53)]
LegacyEncoding: TypeAlias = Annotated[
    str | None,
    Field(
        description="That in which the file was read. Left out for Unicode.", exclude_if=lambda name: not name
    ),
]

GAME_SCHEMA = "x-game-schema"
"""Marks data whose shape each game gives. The OpenAPI document puts the games' own schemas in its place."""
GameView: TypeAlias = Annotated[Any, WithJsonSchema({GAME_SCHEMA: "View"})]
GameAction: TypeAlias = Annotated[Any, WithJsonSchema({GAME_SCHEMA: "Action"})]
GameEvent: TypeAlias = Annotated[Any, WithJsonSchema({GAME_SCHEMA: "Event"})]
GamePreview: TypeAlias = Annotated[Any, WithJsonSchema({GAME_SCHEMA: "Preview"})]
GameComponents: TypeAlias = Annotated[Any, WithJsonSchema({GAME_SCHEMA: "Components"})]
GameOrder: TypeAlias = Annotated[Any, WithJsonSchema({GAME_SCHEMA: "Order"})]
SentOrder: TypeAlias = Annotated[dict[str, Any], WithJsonSchema({"type": "object", GAME_SCHEMA: "SentOrder"})]
SentAction: TypeAlias = Annotated[
    dict[str, Any], WithJsonSchema({"type": "object", GAME_SCHEMA: "SentAction"})
]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(Request):
    game: str
    seats: list[str]
    options: dict[str, Any] = {}
    rules: int | None = None
    """The rules version. The default is the game's latest."""
    pace: Pace = "normal"
    passphrase: Key | None = None


class Join(Request):
    name: Name
    invite: str
    key: Key | None = None
    """Without one, the bearer token is a person's key, and it is the seat's token too."""
    profile: Key | None = None
    """The key by which a person is known from table to table. Without one, their token serves."""
    bot: bool = False
    """Whether the seat is shown as a bot's."""


class TableChange(Request):
    options: dict[str, Any] | None = None
    pace: Pace | None = None
    clock: Clock | None = None
    paused: bool | None = None
    voice_url: Link | None = None
    hints: bool | None = None
    muted: bool | None = None


class SeatKind(Request):
    kind: str
    character: Key | None = None
    """For a bot. By default it stays who it is, or is the first who is not at the table."""


class SeatChange(SeatKind):
    if_empty: bool = False
    """Refuse if the seat is no longer open, in place of unseating whoever has taken it."""


class SeatNumber(Request):
    seat: int


class Place(Request):
    place: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_/-]*$", max_length=300)]


class LinkAddress(Request):
    address: Key


class NextGame(Request):
    game: str | None = None
    level: Key | None = None
    """Of every bot. By default each keeps its own."""


class OwnSeat(Request):
    profile: Key | None = None
    name: Name | None = None
    badge: Badge | None = None


class TakeBack(Request):
    id: Key
    seq: Seq


class Move(TakeBack):
    actions: Annotated[list[SentAction], Field(max_length=256)]
    hold_bots: bool = False
    """Asks the bots to wait a few seconds, if the move can be taken back."""


class NewDraft(Request):
    seq: Seq
    actions: Annotated[list[SentAction], Field(max_length=256)]


class NewOrder(Request):
    order: SentOrder


class Chat(Request):
    text: Remark


class NewReaction(Request):
    reaction: Reaction


class Hello(Request):
    type: Literal["hello"]
    token: str | None = None
    since: Seq | None = None
    preview: bool = False
    presence: bool = False
    """Whether to push when somebody comes or goes, which repeats a seq."""
    patch: bool = False
    """Whether every state after the first comes as a patch to the one before."""


class LiveMove(Move):
    type: Literal["move"]


class LiveChat(Chat):
    type: Literal["chat"]


class WithId(BaseModel):
    id: Key


class Ping(Request):
    type: Literal["ping"]


LiveMessage: TypeAlias = LiveMove | LiveChat | Ping


class Error(BaseModel):
    """Show `message`, and branch on `error`."""

    error: ErrorCode
    message: str


class LiveError(Error):
    type: Literal["error"]
    id: str | SkipJsonSchema[None] = None
    """That of the move refused."""


class LiveDone(BaseModel):
    type: Literal["done"]
    seq: int
    id: str | SkipJsonSchema[None] = None


class Pong(BaseModel):
    type: Literal["pong"]


class PatchOp(BaseModel):
    """An operation of RFC 6902."""

    op: Literal["add", "remove", "replace", "copy"]
    path: str
    value: Any = None
    source: str | SkipJsonSchema[None] = Field(None, alias="from")


class Patch(BaseModel):
    """Turns the last state that this socket was sent into the one with that `seq`."""

    type: Literal["patch"]
    seq: int
    ops: list[PatchOp]


LiveAnswer: TypeAlias = LiveDone | LiveError | Pong


@dataclass(frozen=True, slots=True)
class GameInfo(Data):
    name: str
    title: str
    blurb: str
    credit: str
    players: tuple[int, ...]
    levels: tuple[str, ...]
    options: tuple[TableOption, ...]
    how_to_play: str
    """Empty for a game whose screens teach it."""
    has_lessons: bool
    ratings: dict[str, int]
    """Each level's fixed rating."""


@dataclass(frozen=True, slots=True)
class Invitation(Data):
    id: str
    invite: str
    invite_url: str
    watch_url: str
    local_only: bool
    """Whether the links work only on the server's own machine."""


@dataclass(frozen=True, slots=True)
class PageLink(Data):
    url: str
    qr: str
    """An SVG picture."""
    local_only: bool


@dataclass(frozen=True, slots=True)
class Seated(Data):
    seat: int
    token: str


@dataclass(frozen=True, slots=True)
class Done(Data):
    seq: int


@dataclass(frozen=True, slots=True)
class SavedDraft(Data):
    actions: list[GameAction]
    """Empty if the seat has no draft for this decision."""


@dataclass(frozen=True, slots=True)
class EditionUploaded(Data):
    seq: int
    encoding: LegacyEncoding = None


@dataclass(frozen=True, slots=True)
class NextTable(Data):
    id: str


@dataclass(frozen=True, slots=True)
class Opened(Data):
    id: str
    encoding: LegacyEncoding = None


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


@dataclass(frozen=True, slots=True)
class Step(Data):
    move: int
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay(Data):
    game: str
    seats: list[SeatState]
    public: bool
    own_seat: int | None
    """The caller's, whichever seat they look from."""
    components: GameComponents
    steps: list[Step]
    events: list[GameEvent]


@dataclass(frozen=True, slots=True)
class Frame(Data):
    move: int
    view: GameView
    preview: GamePreview
    hands: list[GameView]
    """Every seat's view, when hands are open."""


@dataclass(frozen=True, slots=True)
class Wifi(Data):
    open: bool
    can_close: bool
    addresses: tuple[str, ...]
    choices: list[Address]
    """This machine's addresses, where links can name any of them."""
    chosen: str | None
