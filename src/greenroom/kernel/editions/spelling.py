"""What a person wrote in an edition file, brought to the one spelling that a record holds.

A field of an edition's dataclasses may carry metadata: `tidy`, a function that first respells what was
written; or `own_name`, which lets a table stand under a key of the writer's choice and names the field
of that table that the key fills in.
"""

import difflib
import re
from collections.abc import Iterable
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints
from unicodedata import normalize

from greenroom.kernel.editions.places import Keys, Place
from greenroom.kernel.errors import clause, unknown

_LARGEST = 2**53
_SLIP = 0.8
"""How like a known key a name of the writer's own must be to count as a misspelling."""


def folded(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", normalize("NFKC", name).strip().casefold())


def spelt(written: str, known: Iterable[str]) -> str | None:
    """The known name that is meant, whatever its letter case, hyphens and spaces."""
    wanted = folded(written)
    return next((name for name in known if folded(name) == wanted), None)


def shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, str):
        return f"the text {value[:40]!r}"
    return "a huge number" if isinstance(value, int) and abs(value) > _LARGEST else str(value).lower()


@cache
def _fields(shape: Any) -> dict[str, tuple[Field[Any], Any]]:
    hints = get_type_hints(shape)
    return {field.name: (field, hints[field.name]) for field in fields(shape)}


def _required(shape: Any) -> list[str]:
    return [name for name, (field, _) in _fields(shape).items() if field.default is MISSING]


class Speller:
    def __init__(self, edition: Any) -> None:
        self._edition = edition
        self._written: dict[Keys, str] = {}

    def as_written(self, keys: Keys) -> Keys:
        return tuple(self._written.get(keys[: depth + 1], key) for depth, key in enumerate(keys))

    def read(self, shape: Any, value: Any, place: Place) -> Any:
        """The value as JSON-ready data of that shape. Raises a `Fault` at the first thing that is not."""
        origin, parts = get_origin(shape), get_args(shape)
        if origin is UnionType:  # optional: TOML can only leave it out
            return self.read(parts[0], value, place)
        if origin is Literal:
            return _name(value, parts, place)
        if origin is tuple:
            return self._list(parts, value, place)
        if is_dataclass(shape):
            return self._table(shape, value, place)
        if type(value) is not shape or (shape is int and abs(value) > _LARGEST):
            raise place.must_be(
                {int: "a whole number", str: "text in quotes", bool: "true or false"}[shape], shown(value)
            )
        return value

    def _list(self, parts: tuple[Any, ...], value: Any, place: Place) -> list[Any]:
        if not isinstance(value, list):
            headed = is_dataclass(parts[0]) and len(place.keys) == 1 and isinstance(value, dict)
            wanted = f"a list, with [[{place.words}]] above each entry" if headed else "a list in [brackets]"
            raise place.must_be(wanted, shown(value))
        if parts[-1] is ...:
            parts = parts[:1] * len(value)
        elif len(value) != len(parts):
            raise place.fault(f"this needs {len(parts)} entries, and has {len(value)}")
        return [self.read(parts[index], item, place.entry(index)) for index, item in enumerate(value)]

    def _table(self, shape: Any, value: Any, place: Place) -> dict[str, Any]:
        known, required = _fields(shape), _required(shape)
        if isinstance(value, str) and [known[name][1] for name in required] == [str]:
            value = {required[0]: value}  # a name alone will do
        if not isinstance(value, dict):
            raise place.must_be(f"a table with the keys {', '.join(required or known)}", shown(value))
        names = {key: key if key in known else spelt(key, known) for key in value}
        table: dict[str, Any] = {}
        for key, item in value.items():
            name = names[key] or self._free_name(shape, key, item, {*names.values(), *table}, place)
            if name in table:
                raise Place((*place.keys, key), place.words).fault(f"{name} is given twice")
            field, inner = known[name]
            if key != name:
                self._written[(*place.keys, name)] = key
            if (label := field.metadata.get("own_name")) and isinstance(item, dict):
                item = item if spelt(label, item) else {label: key, **item}
            if tidy := field.metadata.get("tidy"):
                item = tidy(item)
            table[name] = self.read(inner, item, place.key(name, key[:60] if names[key] is None else name))
        if missing := [name for name in required if name not in table]:
            raise place.fault(f"{', '.join(missing)} {'is' if len(missing) == 1 else 'are'} missing")
        return table

    def _free_name(self, shape: Any, key: str, item: object, taken: set[str | None], place: Place) -> str:
        """The field that a table under the writer's own name fills. Any other unknown key is refused."""
        known = _fields(shape)
        nameable = [name for name, (field, _) in known.items() if "own_name" in field.metadata]
        free = [name for name in nameable if name not in taken]
        reason = unknown("key", key[:60], known)
        if nameable and not isinstance(item, dict):
            reason = f"Each needs a heading with its name, such as [{place.words}.{nameable[0]}]"
        elif nameable and not difflib.get_close_matches(folded(key[:60]), free, cutoff=_SLIP):
            if free:
                return free[0]
            reason = f"There can be {len(nameable)} at most"
        elif place.keys and (top := spelt(key, _fields(self._edition))):
            reason = f"The key {top} belongs above the first [heading] of the file"
        raise Place((*place.keys, key), place.words).fault(clause(reason))


def _name(value: object, known: tuple[str, ...], place: Place) -> str:
    if not isinstance(value, str):
        raise place.must_be(f"one of {', '.join(known)}", shown(value))
    if (name := spelt(value, known)) is None:
        raise place.fault(clause(unknown("name", value[:60], known)))
    return name
