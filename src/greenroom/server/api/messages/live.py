"""What goes up and down a table's socket, but for its states."""

from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, Field
from pydantic.json_schema import SkipJsonSchema

from greenroom.server.api.messages.answers import Error
from greenroom.server.api.messages.fields import Key, RequestBody, Seq
from greenroom.server.api.messages.requests import Chat, Move


class Hello(RequestBody):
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


class Ping(RequestBody):
    type: Literal["ping"]


LiveMessage: TypeAlias = LiveMove | LiveChat | Ping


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
