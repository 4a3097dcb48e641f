"""What a change to a JSON schema breaks.

Oasdiff and its like do this for OpenAPI alone, and are not Python packages. This covers the keywords that
pydantic writes, for the games and the socket too.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from operator import getitem

from scripts.contract.signatures import Json

_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def narrowed_bounds(old: Json, new: Json, place: str) -> Iterator[str]:
    for bounds, sign in ((_LOWER_BOUNDS, 1), (_UPPER_BOUNDS, -1)):
        for bound in bounds:
            if bound in new and sign * new[bound] > sign * old.get(bound, -sign * math.inf):
                yield f"{place}: its {bound} is {new[bound]}, and was {old.get(bound, 'not limited')}"


@dataclass
class SchemaComparison:
    """The documents are those in which the two sides' references are looked up."""

    old_document: Json
    new_document: Json
    is_input: bool
    """An input must take all that it took. An output must hold all that it held, and of the same types."""
    _known: dict[tuple[int, int], list[str]] = field(default_factory=dict)

    def breaks(self, old: Json, new: Json, place: str) -> Iterator[str]:
        olds, news = _alternatives(old, self.old_document), _alternatives(new, self.new_document)
        old_types, new_types = ({each.get("type") for each in side} for side in (olds, news))
        taken, given = (new_types, old_types) if self.is_input else (old_types, new_types)
        if None in taken:  # a schema with no type allows anything
            return
        if unexpected := given - taken - ({"integer"} if "number" in taken else set()):
            kinds = ", ".join(sorted(kind or "anything" for kind in unexpected))
            yield f"{place}: {'no longer takes' if self.is_input else 'can now be'} {kinds}"
        for before in olds:
            alike = [after for after in news if after.get("type") == before.get("type")]
            if tag := _tag(before):
                alike = [after for after in alike if _tag(after) == tag]
                if not alike:
                    yield f"{place}: the type {tag!r} is gone"
            found = min((self._between(before, after) for after in alike), key=len, default=[])
            yield from (f"{place}{f'[{tag}]' if tag else ''}{text}" for text in found)

    def _between(self, old: Json, new: Json) -> list[str]:
        """Each text starts with its place below these two."""
        key = id(old), id(new)
        if key not in self._known:
            self._known[key] = []  # for a schema that holds itself
            self._known[key] = [
                *self._of_values(old, new),
                *self._of_fields(old, new),
                *self._of_items(old, new),
            ]
        return self._known[key]

    def _of_values(self, old: Json, new: Json) -> Iterator[str]:
        before, after = _values(old), _values(new)
        if before is not None and after is not None:
            yield from (f": the value {value!r} is gone" for value in before if value not in after)
        if self.is_input:
            if before is None and after is not None:
                yield f": takes only {after}"
            if new.get("pattern") not in (None, old.get("pattern")):
                yield f": must match {new['pattern']}"
            yield from narrowed_bounds(old, new, "")

    def _of_fields(self, old: Json, new: Json) -> Iterator[str]:
        fields = new.get("properties", {})
        for name, before in old.get("properties", {}).items():
            if name not in fields:
                yield f".{name}: is gone"
                continue
            yield from self.breaks(before, fields[name], f".{name}")
            if self.is_input and "default" in before and fields[name].get("default") != before["default"]:
                yield f".{name}: its default is no longer {before['default']!r}"
        was, now = set(old.get("required", ())), set(new.get("required", ()))
        for name in sorted(now - was if self.is_input else (was - now) & set(fields)):
            yield f".{name}: {'is now required' if self.is_input else 'can now be missing'}"
        more, still = (side.get("additionalProperties", True) for side in (old, new))
        if self.is_input and more is not False and still is False:
            yield ": no longer takes other fields"
        elif isinstance(more, dict) or isinstance(still, dict):
            more, still = (side if isinstance(side, dict) else {} for side in (more, still))
            yield from self.breaks(more, still, ".*")

    def _of_items(self, old: Json, new: Json) -> Iterator[str]:
        if old.get("type") == "array":
            yield from self.breaks(old.get("items", {}), new.get("items", {}), "[]")
            items = new.get("prefixItems", [])
            for number, before in enumerate(old.get("prefixItems", [])):
                if number < len(items):
                    yield from self.breaks(before, items[number], f"[{number}]")
                else:
                    yield f"[{number}]: is gone"


def _alternatives(schema: Json, document: Json) -> list[Json]:
    """The members of a union, however it is nested, with their references followed."""
    if "$ref" in schema:
        return _alternatives(reduce(getitem, schema["$ref"].split("/")[1:], document), document)
    if members := schema.get("anyOf") or schema.get("oneOf"):
        return [each for member in members for each in _alternatives(member, document)]
    return [schema]


def _tag(schema: Json) -> object:
    return schema.get("properties", {}).get("type", {}).get("const")


def _values(schema: Json) -> list[object] | None:
    return [schema["const"]] if "const" in schema else schema.get("enum")
