"""The answers to calls."""

from dataclasses import dataclass

from pydantic import BaseModel

from greenroom.kernel.options import TableOption
from greenroom.kernel.parts import Data
from greenroom.server.api.messages.fields import (
    GameAction,
    GameComponents,
    GameEvent,
    GamePreview,
    GameView,
    LegacyEncoding,
)
from greenroom.server.api.messages.table_state import SeatState
from greenroom.server.errors import ErrorCode
from greenroom.server.hosting.addresses import Address


class Error(BaseModel):
    """Show `message`, and branch on `error`."""

    error: ErrorCode
    message: str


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
