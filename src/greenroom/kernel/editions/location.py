"""Where a value is in an edition, with the checks and errors that name that location."""

from collections.abc import Sized
from dataclasses import dataclass
from typing import TypeAlias

from greenroom.kernel.errors import BadEdition
from greenroom.kernel.text.plain import is_printable, printable

KeyPath: TypeAlias = tuple[str | int, ...]
"""The keys from the top of the file to a value. A number indexes a list, or the rows of a multi-line text."""

TITLE_LIMIT = 60


class LocatedError(BadEdition):
    """An error at one key path. The code that read the file turns the path into a line number."""

    def __init__(self, message: str, keys: KeyPath = ()) -> None:
        super().__init__(printable(message))
        self.keys = keys


@dataclass(frozen=True, slots=True)
class Location:
    keys: KeyPath = ()
    label: str = ""
    """What a message calls it, such as "career, entry 2: suit"."""

    def key(self, name: str, called: str = "") -> "Location":
        return Location((*self.keys, name), self._label_with(called or name))

    def entry(self, index: int, called: str = "") -> "Location":
        return Location((*self.keys, index), f"{self.label}, {called or f'entry {index + 1}'}")

    def part(self, called: str) -> "Location":
        """The same location, labelled for one aspect of its value, such as its total."""
        return Location(self.keys, self._label_with(called))

    def error(self, reason: str) -> LocatedError:
        return LocatedError(self._label_with(reason) + ("" if reason.endswith("?") else "."), self.keys)

    def must_be(self, wanted: str, found: object) -> LocatedError:
        return LocatedError(f"{self.label} must be {wanted}, not {found}.", self.keys)

    def check_range(self, number: int, least: int, most: int) -> None:
        if not least <= number <= most:
            raise self.must_be(f"{least} to {most}", number)

    def check_count(self, items: Sized, noun: str, least: int, most: int) -> None:
        self.part(f"the number of {noun}").check_range(len(items), least, most)

    def check_title(self, text: str) -> None:
        """Titles are printed in terminals, and bots quote them in actions that allow only plain text."""
        if not text.strip() or len(text) > TITLE_LIMIT or not is_printable(text) or "\n" in text:
            raise self.must_be(f"1 to {TITLE_LIMIT} characters of plain text", repr(text[:80]))

    def _label_with(self, more: str) -> str:
        return f"{self.label}: {more}" if self.label else more


def at(key: str) -> Location:
    """The location of a top-level key."""
    return Location().key(key)
