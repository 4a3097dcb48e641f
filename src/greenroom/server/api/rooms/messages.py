"""What clients send and receive about people and rooms."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field, StringConstraints

from greenroom.kernel.parts import Data
from greenroom.server.api.messages.fields import Key, Link, Name, RequestBody
from greenroom.server.rooms.core.membership import MOST_MEMBERS
from greenroom.server.rooms.core.state import Cheer, CheerKind
from greenroom.server.rooms.history import TableStatus
from greenroom.server.tables.core.editions.outline import Outline
from greenroom.server.tables.core.setup import Badge, Clock, Pace

Code: TypeAlias = Annotated[str, StringConstraints(max_length=40)]
Id: TypeAlias = Annotated[str, StringConstraints(pattern="^[0-9a-f]{1,32}$")]
People: TypeAlias = Annotated[list[Key], Field(max_length=MOST_MEMBERS)]
BotCount: TypeAlias = Annotated[int, Field(ge=0, le=MOST_MEMBERS)]


class NewRoom(RequestBody):
    name: Name
    passphrase: Key | None = None


class RoomCode(RequestBody):
    code: Code


class JoinRoom(RoomCode):
    name: Name
    bot: bool = False
    """Whether a new member is shown as a bot."""


class RoomSettings(RequestBody):
    name: Name | None = None
    door_open: bool | None = None
    private: bool | None = None
    muted: bool | None = None
    voice_url: Link | None = None
    order: People | None = None
    game: Key | None = None
    options: dict[str, Any] | None = None
    bots: BotCount | None = None
    level: Key | None = None
    characters: Annotated[list[Key], Field(max_length=MOST_MEMBERS)] | None = None
    """Who each table's first bots are."""
    pace: Pace | None = None
    clock: Clock | None = None
    hints: bool | None = None


class NewGame(RequestBody):
    game: Key
    options: dict[str, Any] | None = None
    people: People | None = None
    """In the order in which they sit. The default is everybody."""
    bots: Annotated[list[Key], Field(max_length=MOST_MEMBERS)] | Key | BotCount | None = None
    """The level of each bot, the level of those that fill a table, or how many."""
    once: Key | None = None
    """An idempotency key."""


class MemberChange(RequestBody):
    name: Name | None = None
    badge: Badge | None = None
    playing: bool | None = None
    for_keeps: bool | None = None


class SomePerson(RequestBody):
    person: Key


class Favourite(RequestBody):
    seat: int


class NewCheer(Favourite):
    kind: CheerKind


class OwnChange(RequestBody):
    name: Name | None = None
    link_saved: bool | None = None


class NewKey(RequestBody):
    key: Key


class OwnSeatToken(RequestBody):
    table: Id
    token: Key


class RoomHello(RequestBody):
    type: Literal["hello"]
    token: Key


@dataclass(frozen=True, slots=True)
class RoomEntry(Data):
    id: str


@dataclass(frozen=True, slots=True)
class RoomMade(Data):
    id: str
    code: str
    url: str


@dataclass(frozen=True, slots=True)
class GamesStarted(Data):
    tables: list[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class PersonState(Data):
    id: str
    name: str
    badge: Badge
    played: int
    wins: int
    played_tonight: int
    wins_tonight: int
    here: bool
    """Whether they are connected, to the room or to one of its tables."""
    playing: bool
    """Whether the next game has a seat for them."""
    for_keeps: bool | None
    bot: bool


@dataclass(frozen=True, slots=True)
class PlayerInGame(Data):
    seat: int
    name: str
    person: str | None
    """In a room's game, for somebody who is still in the room."""
    won: bool
    fans: int
    """Once the game is over: the watchers whose favourite this was."""


@dataclass(frozen=True, slots=True, kw_only=True)
class GameListing(Data):
    id: str
    game: str
    status: TableStatus
    began_at: float
    room: str | None
    seat: int | None
    """The caller's."""
    players: list[PlayerInGame]


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomGame(GameListing):
    tonight: bool
    favourite: int | None
    """The seat that the caller picked while watching."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnGame(GameListing):
    your_turn: bool
    damaged: bool
    gig: bool
    """Whether it is a try at a daily gig."""


@dataclass(frozen=True, slots=True)
class PlannedTable(Data):
    people: list[str]
    bots: int
    characters: list[str]
    """Who those bots are."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PlannedGame(Data):
    game: str
    options: dict[str, Any]
    edition: str | None
    """The name of a custom one."""
    outline: Outline | None
    level: str
    pace: Pace
    clock: Clock
    hints: bool
    tables: list[PlannedTable]
    """For those who are `playing`."""


@dataclass(frozen=True, slots=True)
class RoomLine(Data):
    number: int
    at: float
    person: str | None
    """Its author, or null for the room's own announcement."""
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class ScreenState(Data):
    id: str
    shows_code: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomState(Data):
    type: Literal["room"] = "room"
    id: str
    seq: int
    name: str
    code: str | None
    you: str | None
    """The caller's id, or null for a TV."""
    host: str
    real_host: str
    """The `host` may only be standing in for them."""
    door_open: bool
    private: bool
    muted: bool
    voice_url: str
    people: list[PersonState]
    screens: list[ScreenState]
    next: PlannedGame
    tables: list[RoomGame]
    """The unfinished games, and then the last twenty finished ones."""
    lines: list[RoomLine]
    cheers: tuple[Cheer, ...]


@dataclass(frozen=True, slots=True)
class OwnRoom(Data):
    id: str
    name: str
    people: list[str]
    hosting: bool
    used_at: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Me(Data):
    id: str | None
    """Null for a key that has not been used yet."""
    name: str | None
    rooms: list[OwnRoom]
    tables: list[OwnGame]
    """The unfinished games, and then the last twenty finished ones."""
    link_saved: bool
    at_stake: str | None
    """What they would lose with their key."""
