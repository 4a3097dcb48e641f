"""RFC 6902 operations between two values of one shape, found without turning either into JSON.

A move leaves most of a view as the very same objects, so most of the work is comparing pointers.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from itertools import compress, count, repeat
from operator import attrgetter, is_not
from typing import Any, TypeAlias

from pydantic_core import to_json as dump

Ops: TypeAlias = list[bytes]
Write: TypeAlias = Callable[[Any], bytes]

REPLACE = b'{"op":"replace","path":"%b","value":%b}'
_ADD = b'{"op":"add","path":"%b","value":%b}'
_REMOVE = b'{"op":"remove","path":"%b"}'
_SCALARS = frozenset({int, str, bool, float, type(None)})
_NOTHING = repeat(object())
_MOST_PATHS = 500
_FEW_ITEMS = 4
"""So few numbers or words are shorter to send whole."""


class Differ:
    """It remembers the last change at each path, as the next seat's is usually the same."""

    def __init__(self, writers: Mapping[bytes, Write]) -> None:
        """`writers` go by the paths of long lists whose items come and go, and are not looked into."""
        self._writers = writers
        self._last: dict[bytes, tuple[tuple[object, object], Ops]] = {}

    def changes(self, path: bytes, old: Any, new: Any) -> Ops:
        if (kind := type(new)) in _SCALARS or kind is not type(old):
            return [REPLACE % (path, dump(new))]
        last = self._last.get(path)
        if last is None or last[0] != (old, new):
            if len(self._last) >= _MOST_PATHS:
                self._last.clear()
            last = self._last[path] = (old, new), self.inside(path, old, new)
        return last[1]

    def inside(self, path: bytes, old: Any, new: Any) -> Ops:
        """The two are of one type. Nothing is remembered, so it is for what no two seats have alike."""
        kind = type(new)
        if kind is tuple or kind is list:
            return self._of_items(path, old, new)
        if kind is dict:
            return self._of_keys(path, old, new)
        if (shape := _fields_of(kind)) is None:  # type: ignore[arg-type]
            return [REPLACE % (path, dump(new))]
        ops: Ops = []
        steps, values_of = shape
        olds, news = values_of(old), values_of(new)
        for at in compress(count(), map(is_not, olds, news)):
            if (was := olds[at]) != (now := news[at]):
                ops += self.changes(path + steps[at], was, now)
        return ops

    def _of_keys(self, path: bytes, old: dict[Any, Any], new: dict[Any, Any]) -> Ops:
        ops: Ops = []
        kept = len(new)
        for key in compress(new, map(is_not, map(old.get, new, _NOTHING), new.values())):
            if key not in old:
                kept -= 1
                ops.append(_ADD % (path + _step(key), dump(new[key])))
            elif (was := old[key]) != (now := new[key]):
                ops += self.changes(path + _step(key), was, now)
        if kept < len(old):
            ops += [_REMOVE % (path + _step(key)) for key in old if key not in new]
        return ops

    def _of_items(self, path: bytes, old: Sequence[Any], new: Sequence[Any]) -> Ops:
        write = self._writers.get(path, dump)
        if not (old and new) or (len(new) <= _FEW_ITEMS and type(new[0]) in _SCALARS):
            return [REPLACE % (path, write(new))]
        if len(old) != len(new) or write is not dump or type(new[0]) is str:
            return _splice(path, old, new, write)
        ops: Ops = []
        for at in compress(count(), map(is_not, old, new)):
            if (was := old[at]) != (now := new[at]):
                ops += self.changes(path + _step(at), was, now)
        return ops


def _splice(path: bytes, old: Sequence[Any], new: Sequence[Any], write: Write) -> Ops:
    """Takes out and puts in whole items, or sends the whole list where little of it has stayed."""
    most, start, end = min(len(old), len(new)), 0, 0
    while start < most and (old[start] is new[start] or old[start] == new[start]):
        start += 1
    while start + end < most and (old[~end] is new[~end] or old[~end] == new[~end]):
        end += 1
    gone, added = len(old) - end - start, new[start : len(new) - end]
    if gone + len(added) >= start + end:
        return [REPLACE % (path, write(new))]
    adds = [_ADD % (path + _step(at), write([item])[1:-1]) for at, item in enumerate(added, start)]
    return [_REMOVE % (path + _step(start))] * gone + adds


@lru_cache(maxsize=4096, typed=True)
def _step(key: object) -> bytes:
    return b"/" + dump(str(key).replace("~", "~0").replace("/", "~1"))[1:-1]


@cache
def _fields_of(kind: type) -> tuple[list[bytes], Callable[[Any], Sequence[Any]]] | None:
    if not is_dataclass(kind):
        return None
    names = [field.name for field in fields(kind)]
    # With the class, even one field makes a tuple.
    return [_step(name) for name in names], attrgetter(*names, "__class__")
