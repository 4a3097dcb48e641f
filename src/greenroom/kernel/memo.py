"""The parts of a table's previews, kept until what they are made from changes."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    """It holds one result for each name, so it does not grow with the game."""

    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[object, Any]] = {}

    def get(self, name: Hashable, inputs: object, make: Callable[[], T]) -> T:
        """`inputs` must hold all that `make` reads. A part that differs by seat has the seat in its name."""
        last = self._last.get(name)
        if last is None or last[0] != inputs:
            last = self._last[name] = inputs, make()
        result: T = last[1]
        return result

    def copy(self) -> "Memo":
        twin = Memo()
        twin._last = self._last.copy()
        return twin
