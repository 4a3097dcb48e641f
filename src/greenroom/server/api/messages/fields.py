"""The types of the fields that messages share, and the base of every request."""

import re
from typing import Annotated, Any, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, WithJsonSchema

from greenroom.kernel.text.plain import is_printable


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


class RequestBody(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)
