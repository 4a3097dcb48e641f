"""Dataclasses to and from JSON: the one place where the rules meet pydantic."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from greenroom.kernel.errors import GreenroomError, clause, unknown
from greenroom.kernel.parts import Data, View, WithMoves
from greenroom.kernel.text.plain import printable


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    if isinstance(shape, UnionType):
        return TypeAdapter(Annotated[shape, Field(discriminator="type")])
    return TypeAdapter(shape)


def to_json(value: object) -> Any:
    """A view, action or event, or a list of them, as JSON-ready data."""
    if isinstance(value, Data):
        kind: type = type(value)
        if isinstance(value, View):
            # Asking each action is many times faster than having pydantic try every member of the union.
            data = adapter(kind).dump_python(value, mode="json", exclude={"legal"})
            return {**data, "legal": to_json(value.legal)}
        if isinstance(value, WithMoves):
            return {field.name: to_json(getattr(value, field.name)) for field in fields(kind)}
        return adapter(kind).serializer.to_python(value, mode="json")
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (list, tuple, Sequence)):  # the abstract class alone is slow to ask
        return [to_json(item) for item in value]
    if isinstance(value, Mapping):
        return {str(key): to_json(item) for key, item in value.items()}
    raise GreenroomError(f"A {type(value).__name__} has no JSON form; views, actions and events do.")


_ENCODER = json.JSONEncoder(allow_nan=False, default=to_json)


def from_json(
    shape: Any, data: object, error: type[GreenroomError], what: str, extra: Literal["ignore"] | None = None
) -> Any:
    """JSON-ready data as that shape. Nothing is coerced, and unknown fields are refused by default."""
    try:
        # Strict mode takes objects for dataclasses and arrays for tuples only from JSON text.
        text = _ENCODER.encode(data)
    except (TypeError, ValueError, RecursionError, GreenroomError) as cause:
        raise error(f"{what}: this is not JSON data ({cause}).") from None
    try:
        return adapter(shape).validate_json(text, strict=True, extra=extra)
    except ValidationError as cause:
        raise error(f"{what}: {describe(cause.errors())}") from None


def describe(problems: Sequence[Mapping[str, Any]]) -> str:
    """The first few of pydantic's findings, each with its place."""
    lines = []
    for problem in problems[:3]:
        place = ".".join(map(str, problem["loc"]))
        extra = problem["type"] in ("unexpected_keyword_argument", "extra_forbidden")
        cause = "there is no such field" if extra else problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "literal_error":
            cause += f", not {repr(problem['input'])[:60]}"
        elif problem["type"] == "union_tag_invalid":
            kinds = re.findall(r"\w+", problem["ctx"]["expected_tags"])
            cause = clause(unknown("type", problem["ctx"]["tag"][:60], kinds))
        elif problem["type"] == "union_tag_not_found":
            cause = "the field 'type' is missing"
        lines.append(f"{place}: {cause}" if place else cause)
    more = f" (and {len(problems) - 3} more)" if len(problems) > 3 else ""
    text = printable("; ".join(lines))[:600].rstrip(".") + more
    return text if text.endswith("?") else f"{text}."


def fingerprint(view: View) -> bytes:
    """The same bytes for equal views, in any process."""
    kind: type = type(view)
    # Bots are seeded with these bytes, so a field that is newer than the release would change their games.
    newer: dict[str, Any] = {
        "options": {"memory_aids"},
        "tour": {"proposed_names"},
        "boots": True,
        "players": {"__all__": {"kicked_by"}},
    }
    return adapter(kind).serializer.to_json(view, exclude={"legal": True, **newer})
