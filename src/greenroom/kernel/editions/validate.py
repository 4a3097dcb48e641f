"""Validates an edition file's data with pydantic, and words its first error for somebody who edits TOML."""

import json
from dataclasses import fields, is_dataclass
from typing import Any, Literal, get_args, get_origin

from pydantic import ValidationError

from greenroom.kernel.codec import adapter
from greenroom.kernel.editions.location import LocatedError, Location
from greenroom.kernel.editions.normalise import MAX_INTEGER, Node, Normaliser, required_keys
from greenroom.kernel.errors import clause, unknown

_SCALARS = {int: "a whole number", str: "text in quotes", bool: "true or false"}


def validate(normaliser: Normaliser, data: dict[str, Any]) -> Any:
    """The data as the normaliser's edition dataclass. Raises a `LocatedError`."""
    canonical = normaliser.normalise(normaliser.edition, data, Location())
    try:
        # Strict mode takes objects for dataclasses and arrays for tuples only from JSON text.
        return adapter(normaliser.edition).validate_json(json.dumps(canonical), strict=True)
    except ValidationError as cause:
        errors = cause.errors(include_url=False, include_context=False, include_input=False)
    keys = errors[0]["loc"]
    if errors[0]["type"] != "missing":
        raise _wrong_type(normaliser.nodes[keys])
    parent = normaliser.nodes[keys[:-1]]
    if not is_dataclass(parent.shape):
        raise _wrong_type(parent)
    missing = [str(e["loc"][-1]) for e in errors if e["type"] == "missing" and e["loc"][:-1] == keys[:-1]]
    raise parent.location.error(f"{', '.join(missing)} {'is' if len(missing) == 1 else 'are'} missing")


def describe_value(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, str):
        return f"the text {value[:40]!r}"
    return "a huge number" if isinstance(value, int) and abs(value) > MAX_INTEGER else str(value).lower()


def _wrong_type(node: Node) -> LocatedError:
    shape, value, location = node
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Literal:
        if isinstance(value, str):
            return location.error(clause(unknown("name", value[:60], parts)))
        wanted = f"one of {', '.join(parts)}"
    elif origin is tuple:
        if isinstance(value, list):
            return location.error(f"this needs {len(parts)} entries, and has {len(value)}")
        headed = is_dataclass(parts[0]) and len(location.keys) == 1 and isinstance(value, dict)
        wanted = f"a list, with [[{location.label}]] above each entry" if headed else "a list in [brackets]"
    elif is_dataclass(shape):
        wanted = f"a table with the keys {', '.join(required_keys(shape) or [f.name for f in fields(shape)])}"
    else:
        wanted = _SCALARS.get(shape, f"a {shape.__name__}")
    return location.must_be(wanted, describe_value(value))
