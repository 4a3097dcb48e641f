"""RFC 6902 operations between two values of one shape, found without turning either into JSON.

A move leaves most of a view as the very same objects, so most of the work is comparing pointers.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import compress, count
from operator import attrgetter, is_not
from typing import Any, TypeAlias

from pydantic_core import to_json as dump

Ops: TypeAlias = list[bytes]
Write: TypeAlias = Callable[[Any], bytes]

REPLACE = b'{"op":"replace","path":"%b","value":%b}'
_ADD = b'{"op":"add","path":"%b","value":%b}'
_REMOVE = b'{"op":"remove","path":"%b"}'
_FEW_ITEMS = 4
"""So few numbers or words are shorter to send whole."""


def add_changes(ops: Ops, path: bytes, old: Any, new: Any) -> None:
    """The two are known to differ."""
    kind = type(new)
    if kind is not type(old) or kind is int or kind is str:
        ops.append(REPLACE % (path, dump(new)))
    elif kind is tuple or kind is list:
        _add_items(ops, path, old, new)
    elif kind is dict:
        add_keys(ops, path, old, new)
    elif is_dataclass(kind):
        for step, was, now in changed_fields(old, new):
            add_changes(ops, path + step, was, now)
    else:
        ops.append(REPLACE % (path, dump(new)))


def changed_fields(old: Any, new: Any) -> list[tuple[bytes, Any, Any]]:
    """Of two dataclasses: each one's step in a path, and both values."""
    steps, values_of = _fields_of(type(new))  # type: ignore[arg-type]
    olds, news = values_of(old), values_of(new)
    moved = compress(count(), map(is_not, olds, news))
    return [(steps[at], olds[at], news[at]) for at in moved if olds[at] != news[at]]


def add_keys(ops: Ops, path: bytes, old: Mapping[Any, Any], new: Mapping[Any, Any]) -> None:
    kept, get = len(new), old.get
    for key in [key for key, now in new.items() if get(key, ops) is not now]:
        if key not in old:
            kept -= 1
            ops.append(_ADD % (path + _step(key), dump(new[key])))
        elif old[key] != new[key]:
            add_changes(ops, path + _step(key), old[key], new[key])
    if kept < len(old):
        ops += [_REMOVE % (path + _step(key)) for key in old if key not in new]


def add_splice(ops: Ops, path: bytes, old: Sequence[Any], new: Sequence[Any], write: Write = dump) -> None:
    """Takes out and puts in whole items, or sends the whole list where little of it has stayed."""
    start, end = _ends_in_common(old, new)
    gone, added = len(old) - end - start, new[start : len(new) - end]
    if gone + len(added) >= start + end:
        ops.append(REPLACE % (path, write(new)))
    else:
        ops += [_REMOVE % (b"%b/%d" % (path, start))] * gone
        ops += [_ADD % (b"%b/%d" % (path, at), write([it])[1:-1]) for at, it in enumerate(added, start)]


def _add_items(ops: Ops, path: bytes, old: Sequence[Any], new: Sequence[Any]) -> None:
    if not (old and new) or (len(new) <= _FEW_ITEMS and isinstance(new[0], int | str)):
        ops.append(REPLACE % (path, dump(new)))
    elif len(old) != len(new) or isinstance(new[0], str):
        add_splice(ops, path, old, new)
    else:
        for at in compress(count(), map(is_not, old, new)):
            if old[at] != new[at]:
                add_changes(ops, b"%b/%d" % (path, at), old[at], new[at])


def _ends_in_common(old: Sequence[Any], new: Sequence[Any]) -> tuple[int, int]:
    most, start, end = min(len(old), len(new)), 0, 0
    while start < most and (old[start] is new[start] or old[start] == new[start]):
        start += 1
    while start + end < most and (old[~end] is new[~end] or old[~end] == new[~end]):
        end += 1
    return start, end


def _step(key: object) -> bytes:
    return b"/" + dump(str(key).replace("~", "~0").replace("/", "~1"))[1:-1]


@cache
def _fields_of(kind: type) -> tuple[list[bytes], Callable[[Any], Sequence[Any]]]:
    names = [field.name for field in fields(kind)]
    # With the class, even one field makes a tuple.
    return [_step(name) for name in names], attrgetter(*names, "__class__")
