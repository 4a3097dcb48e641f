"""The bodies of calls to the server and its tables."""

from typing import Annotated, Any

from pydantic import Field, StringConstraints

from greenroom.bots.talk.reactions import Reaction
from greenroom.server.api.messages.fields import (
    Key,
    Link,
    Name,
    Remark,
    RequestBody,
    SentAction,
    SentOrder,
    Seq,
)
from greenroom.server.tables.core.setup import Badge, Clock, Pace


class NewTable(RequestBody):
    game: str
    seats: list[str]
    options: dict[str, Any] = {}  # noqa: RUF012 (pydantic copies it)
    rules: int | None = None
    """The rules version. The default is the game's latest."""
    pace: Pace = "normal"
    passphrase: Key | None = None


class Join(RequestBody):
    name: Name
    invite: str
    key: Key | None = None
    """Without one, the bearer token is a person's key, and it is the seat's token too."""
    profile: Key | None = None
    """The key by which a person is known from table to table. Without one, their token serves."""
    bot: bool = False
    """Whether the seat is shown as a bot's."""


class TableChange(RequestBody):
    options: dict[str, Any] | None = None
    pace: Pace | None = None
    clock: Clock | None = None
    paused: bool | None = None
    voice_url: Link | None = None
    hints: bool | None = None
    muted: bool | None = None


class SeatKind(RequestBody):
    kind: str
    character: Key | None = None
    """For a bot. By default it stays who it is, or is the first who is not at the table."""


class SeatChange(SeatKind):
    if_empty: bool = False
    """Refuse if the seat is no longer open, in place of unseating whoever has taken it."""


class SeatNumber(RequestBody):
    seat: int


class Place(RequestBody):
    place: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_/-]*$", max_length=300)]


class LinkAddress(RequestBody):
    address: Key


class NextGame(RequestBody):
    game: str | None = None
    level: Key | None = None
    """Of every bot. By default each keeps its own."""


class OwnSeat(RequestBody):
    profile: Key | None = None
    name: Name | None = None
    badge: Badge | None = None


class TakeBack(RequestBody):
    id: Key
    seq: Seq


class Move(TakeBack):
    actions: Annotated[list[SentAction], Field(max_length=256)]
    hold_bots: bool = False
    """Asks the bots to wait a few seconds, if the move can be taken back."""


class NewDraft(RequestBody):
    seq: Seq
    actions: Annotated[list[SentAction], Field(max_length=256)]


class NewOrder(RequestBody):
    order: SentOrder


class Chat(RequestBody):
    text: Remark


class NewReaction(RequestBody):
    reaction: Reaction
