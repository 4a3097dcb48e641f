"""Where a value is in an edition, with the checks and errors that name that location."""

from collections.abc import Iterable, Sized
from dataclasses import dataclass, replace
from typing import TypeAlias

from greenroom.kernel.errors import BadEdition
from greenroom.kernel.text.english import capital
from greenroom.kernel.text.plain import is_printable, printable

KeyPath: TypeAlias = tuple[str | int, ...]
"""The keys from the top of the file to a value. A number indexes a list, or the rows of a multi-line text."""

TITLE_LIMIT = 60


class LocatedError(BadEdition):
    """An error at one key path. The code that read the file turns the path into a line number."""

    def __init__(self, message: str, keys: KeyPath = (), words: str = "", spots: Iterable[str] = ()) -> None:
        super().__init__(printable(message))
        self.keys = keys
        self.words = capital(printable(words or message))
        """The message for somebody who sees a picture of the edition, and no keys."""
        self.spots = tuple(spots)
        """The parts of that picture that are at fault, such as hexes."""


@dataclass(frozen=True, slots=True)
class Location:
    keys: KeyPath = ()
    label: str = ""
    """What a message calls it, such as "career, entry 2: suit"."""
    words: str = ""
    """The same without the file's own spelling."""

    def key(self, name: str, called: str = "") -> "Location":
        label, words = _joined(self.label, called or name), called or name.replace("_", " ")
        return Location((*self.keys, name), label, _joined(self.words, words))

    def entry(self, index: int, called: str = "") -> "Location":
        more = f", {called or f'entry {index + 1}'}"
        return Location((*self.keys, index), self.label + more, self.words + more)

    def part(self, called: str) -> "Location":
        """The same location, labelled for one aspect of its value, such as its total."""
        return Location(self.keys, _joined(self.label, called), _joined(self.words, called))

    def within(self, *keys: str | int) -> "Location":
        """Further down, under the same label."""
        return replace(self, keys=(*self.keys, *keys))

    def in_words(self, words: str) -> "Location":
        return replace(self, words=words)

    def error(self, reason: str, spots: Iterable[str] = ()) -> LocatedError:
        reason += "" if reason.endswith("?") else "."
        return LocatedError(_joined(self.label, reason), self.keys, _joined(self.words, reason), spots)

    def must_be(self, wanted: str, found: object) -> LocatedError:
        reason = f" must be {wanted}, not {found}."
        return LocatedError(self.label + reason, self.keys, self.words + reason)

    def check_range(self, number: int, least: int, most: int) -> None:
        if not least <= number <= most:
            raise self.must_be(f"{least} to {most}", number)

    def check_count(self, items: Sized, noun: str, least: int, most: int) -> None:
        self.part(f"the number of {noun}").check_range(len(items), least, most)

    def check_title(self, text: str) -> None:
        """Titles are printed in terminals, and bots quote them in actions that allow only plain text."""
        if not text.strip() or len(text) > TITLE_LIMIT or not is_printable(text) or "\n" in text:
            raise self.must_be(f"1 to {TITLE_LIMIT} characters of plain text", repr(text[:80]))


def _joined(label: str, more: str) -> str:
    return f"{label}: {more}" if label else more


def at(key: str) -> Location:
    """The location of a top-level key."""
    return Location().key(key)
