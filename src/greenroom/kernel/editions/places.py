"""Places in an edition, and the limits that hold there."""

from collections.abc import Sized
from dataclasses import dataclass
from typing import TypeAlias

from greenroom.kernel.errors import BadEdition
from greenroom.kernel.text.plain import is_printable, printable

Keys: TypeAlias = tuple[str | int, ...]
"""The way down to a value. A number counts a list's entries, or the rows of a text, from 0."""

TITLE_LIMIT = 60


class Fault(BadEdition):
    """What is wrong at one place. The reader of a file adds the line."""

    def __init__(self, message: str, keys: Keys = ()) -> None:
        super().__init__(printable(message))
        self.keys = keys


@dataclass(frozen=True, slots=True)
class Place:
    keys: Keys = ()
    words: str = ""

    def key(self, name: str, called: str = "") -> "Place":
        return Place((*self.keys, name), self._and(called or name))

    def entry(self, index: int, called: str = "") -> "Place":
        return Place((*self.keys, index), f"{self.words}, {called or f'entry {index + 1}'}")

    def part(self, called: str) -> "Place":
        """Something about the value here, such as its total."""
        return Place(self.keys, self._and(called))

    def fault(self, reason: str) -> Fault:
        return Fault(self._and(reason) + ("" if reason.endswith("?") else "."), self.keys)

    def must_be(self, wanted: str, found: object) -> Fault:
        return Fault(f"{self.words} must be {wanted}, not {found}.", self.keys)

    def within(self, number: int, least: int, most: int) -> None:
        if not least <= number <= most:
            raise self.must_be(f"{least} to {most}", number)

    def holds(self, items: Sized, noun: str, least: int, most: int) -> None:
        self.part(f"the number of {noun}").within(len(items), least, most)

    def title(self, text: str) -> None:
        """Titles reach terminals, and go into sentences that must be legal to say."""
        if not text.strip() or len(text) > TITLE_LIMIT or not is_printable(text) or "\n" in text:
            raise self.must_be(f"1 to {TITLE_LIMIT} characters of plain text", repr(text[:80]))

    def _and(self, more: str) -> str:
        return f"{self.words}: {more}" if self.words else more


def at(key: str) -> Place:
    return Place().key(key)
