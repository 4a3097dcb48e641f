"""A table's views as JSON. Most of a view is as it was a move ago, or as another seat has it."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from greenroom.kernel.codec import adapter
from greenroom.kernel.parts import Action, Data, View

MAX_ACTIONS = 20_000


def data_json(value: Data) -> bytes:
    kind: type = type(value)
    return adapter(kind).serializer.to_json(value)


class ActionWriter:
    """The rules hand out the same action objects again and again, so each is written once."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Action, bytes]] = {}
        """By id, which is much quicker than a dataclass's hash. Holding the action keeps its id taken."""

    def write(self, actions: Sequence[Action]) -> bytes:
        known = self._known.get
        return b"[%b]" % b",".join([(known(id(action)) or self._add(action))[1] for action in actions])

    def _add(self, action: Action) -> tuple[Action, bytes]:
        if len(self._known) >= MAX_ACTIONS:
            self._known.clear()
        written = self._known[id(action)] = action, data_json(action)
        return written


class ViewWriter:
    """Writes a field again only when it is not equal to the last one written."""

    def __init__(self, kind: type) -> None:
        self._values_of, self._writers = _fields_of(kind)
        self._values: Sequence[object] = [object()] * len(self._writers)
        self._pieces = [b""] * len(self._writers)

    def write(self, view: View, legal: bytes) -> bytes:
        values, pieces = self._values_of(view), self._pieces
        for number, (value, last) in enumerate(zip(values, self._values, strict=True)):
            if value is not last and value != last:
                key, write = self._writers[number]
                pieces[number] = key + write(value)
        self._values = values
        return b'{%b,"legal":%b}' % (b",".join(pieces), legal)


@cache
def _fields_of(kind: type) -> tuple[Callable[[View], Any], list[tuple[bytes, Callable[[Any], bytes]]]]:
    shapes, names = get_type_hints(kind), [field.name for field in fields(kind) if field.name != "legal"]
    writers: list[Any] = [
        (b'"%b":' % name.encode(), TypeAdapter(shapes[name]).serializer.to_json) for name in names
    ]
    return attrgetter(*names), writers
