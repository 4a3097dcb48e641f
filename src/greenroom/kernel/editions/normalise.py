"""Rewrites what a person typed in an edition file into the canonical form that a record holds.

Keys and the game's own words get their exact spelling, and shorthands are expanded. Types are left to
pydantic. A field of an edition's dataclasses may carry this metadata:

- `tidy` is a function that first rewrites the value as it was typed.
- `own_name` lets a table stand under a key of the writer's choice. It names the field of that table which
  takes the key as its value.
"""

import difflib
import math
import re
from collections.abc import Iterable
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from itertools import chain, repeat
from types import UnionType
from typing import Any, Literal, NamedTuple, get_args, get_origin, get_type_hints
from unicodedata import normalize

from greenroom.kernel.editions.location import KeyPath, Location
from greenroom.kernel.errors import clause, unknown

MAX_INTEGER = 2**53
"""The page's JavaScript would round a larger one."""
_MAX_ENTRIES = 10_000
"""More than any game allows in a list. It spares pydantic from reporting a million errors."""
_TYPO_SIMILARITY = 0.8
"""How like a known key the writer's own name must be to count as a misspelling."""


class Node(NamedTuple):
    """A value as it was typed, with the type that the edition expects there."""

    shape: Any
    value: Any
    location: Location


def fold_name(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", normalize("NFKC", name).strip().casefold())


def match_name(written: str, known: Iterable[str]) -> str | None:
    """The known name that is meant, whatever its letter case, hyphens and spaces."""
    wanted = fold_name(written)
    return next((name for name in known if fold_name(name) == wanted), None)


@cache
def _fields(shape: Any) -> dict[str, tuple[Field[Any], Any]]:
    hints = get_type_hints(shape)
    return {field.name: (field, hints[field.name]) for field in fields(shape)}


def required_keys(shape: Any) -> list[str]:
    return [name for name, (field, _) in _fields(shape).items() if field.default is MISSING]


def _expand_name(shape: Any, value: object) -> object:
    """Text alone stands for a table whose only required field is text, such as a member's name."""
    if not isinstance(value, str):
        return value
    required = required_keys(shape)
    return {required[0]: value} if [_fields(shape)[name][1] for name in required] == [str] else value


class Normaliser:
    def __init__(self, edition: Any) -> None:
        self.edition = edition
        self.nodes: dict[KeyPath, Node] = {}
        """Every value met, by its canonical path, for error messages."""
        self._written: dict[KeyPath, str] = {}

    def as_written(self, keys: KeyPath) -> KeyPath:
        """A canonical path, with each key as the file spells it."""
        return tuple(self._written.get(keys[: depth + 1], key) for depth, key in enumerate(keys))

    def normalise(self, shape: Any, value: Any, location: Location) -> Any:
        """The value as data for `json.dumps`. Raises a `LocatedError` for an unknown or repeated key."""
        if get_origin(shape) is UnionType:  # an optional field, which TOML can only omit
            shape = get_args(shape)[0]
        self.nodes[location.keys] = Node(shape, value, location)
        origin, parts = get_origin(shape), get_args(shape)
        if origin is Literal and isinstance(value, str):
            return match_name(value, parts) or value
        if origin is tuple and isinstance(value, list):
            location.check_count(value, "entries", 0, _MAX_ENTRIES)
            shapes = chain(() if parts[-1] is ... else parts, repeat(parts[0]))
            return [self.normalise(next(shapes), item, location.entry(n)) for n, item in enumerate(value)]
        if is_dataclass(shape) and isinstance(table := _expand_name(shape, value), dict):
            return self._table(shape, table, location)
        if isinstance(value, str | float) or (isinstance(value, int) and abs(value) <= MAX_INTEGER):
            return value
        # JSON cannot carry a date, a huge number or deep nesting to pydantic. It refuses NaN in their place.
        return math.nan

    def _table(self, shape: Any, value: dict[str, Any], location: Location) -> dict[str, Any]:
        known = _fields(shape)
        names = {key: key if key in known else match_name(key, known) for key in value}
        table: dict[str, Any] = {}
        for key, item in value.items():
            name = names[key] or self._free_field(shape, key, item, {*names.values(), *table}, location)
            if name in table:
                raise location.within(key).error(f"{name} is given twice")
            field, inner = known[name]
            if key != name:
                self._written[(*location.keys, name)] = key
            if (label := field.metadata.get("own_name")) and isinstance(item, dict):
                item = item if match_name(label, item) else {label: key, **item}
            if tidy := field.metadata.get("tidy"):
                item = tidy(item)
            table[name] = self.normalise(inner, item, location.key(name, "" if names[key] else key[:60]))
        return table

    def _free_field(
        self, shape: Any, key: str, item: object, taken: set[str | None], location: Location
    ) -> str:
        """The field that a table under the writer's own name fills. Any other unknown key is refused."""
        known = _fields(shape)
        nameable = [name for name, (field, _) in known.items() if "own_name" in field.metadata]
        free = [name for name in nameable if name not in taken]
        reason = unknown("key", key[:60], known)
        if nameable and not isinstance(item, dict):
            reason = f"Each needs a heading with its name, such as [{location.label}.{nameable[0]}]"
        elif nameable and not difflib.get_close_matches(fold_name(key[:60]), free, cutoff=_TYPO_SIMILARITY):
            if free:
                return free[0]
            reason = f"There can be {len(nameable)} at most"
        elif location.keys and (top := match_name(key, _fields(self.edition))):
            reason = f"The key {top} belongs above the first [heading] of the file"
        raise location.within(key).error(clause(reason))
