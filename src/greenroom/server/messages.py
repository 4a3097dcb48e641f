"""What clients send and receive."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from greenroom.kernel.options import TableOption
from greenroom.kernel.parts import Data
from greenroom.kernel.text import is_printable
from greenroom.server.lobby import Badge, Pace
from greenroom.server.log import Status


def _one_line(text: str) -> str:
    if not is_printable(text):
        raise ValueError("this must be plain text, without control characters")
    return " ".join(text.split())


def _line(limit: int) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, min_length=1, max_length=limit)


Name: TypeAlias = Annotated[str, _line(32), AfterValidator(_one_line)]
Remark: TypeAlias = Annotated[str, _line(500), AfterValidator(_one_line)]
Key: TypeAlias = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Seq: TypeAlias = Annotated[int, Field(ge=0, le=2**53)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(Request):
    game: str
    seats: list[str]
    options: dict[str, Any] = {}
    pace: Pace = "normal"


class Join(Request):
    name: Name
    invite: str
    key: Key


class TableChange(Request):
    options: dict[str, Any] | None = None
    pace: Pace | None = None


class SeatKind(Request):
    kind: str


class OwnSeat(Request):
    name: Name | None = None
    badge: Badge | None = None


class Move(Request):
    id: Key
    seq: Seq
    actions: Annotated[list[dict[str, Any]], Field(max_length=256)]


class Chat(Request):
    text: Remark


class Hello(Request):
    type: Literal["hello"]
    token: str | None = None
    since: Seq | None = None
    preview: bool = False


class LiveMove(Move):
    type: Literal["move"]


class LiveChat(Chat):
    type: Literal["chat"]


class WithId(BaseModel):
    id: Key


class Ping(Request):
    type: Literal["ping"]


LiveMessage: TypeAlias = LiveMove | LiveChat | Ping


@dataclass(frozen=True, slots=True)
class GameInfo(Data):
    name: str
    title: str
    blurb: str
    credit: str
    players: tuple[int, ...]
    levels: tuple[str, ...]
    options: tuple[TableOption, ...]


@dataclass(frozen=True, slots=True)
class Invitation(Data):
    id: str
    invite: str
    invite_url: str
    watch_url: str
    local_only: bool
    """Whether the links work only on the server's own machine."""


@dataclass(frozen=True, slots=True)
class Seated(Data):
    seat: int
    token: str


@dataclass(frozen=True, slots=True)
class Done(Data):
    seq: int


@dataclass(frozen=True, slots=True)
class NextTable(Data):
    id: str


@dataclass(frozen=True, slots=True)
class SeatState(Data):
    kind: str
    name: str | None
    badge: Badge


@dataclass(frozen=True, slots=True)
class ChatLine(Data):
    seq: int
    seat: int
    name: str
    badge: Badge
    text: str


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
    host: int | None
    seats: list[SeatState]
    options: dict[str, Any]
    pace: Pace
    next: str | None
    actors: list[int]
    view: Any
    legal: list[Any]
    preview: Any
    events: list[Any]
    chat: list[ChatLine]


@dataclass(frozen=True, slots=True)
class Wifi(Data):
    open: bool
    can_close: bool
    addresses: tuple[str, ...]
