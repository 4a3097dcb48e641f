"""Every error that a caller can cause."""

import difflib
from collections.abc import Iterable


class GreenroomError(Exception):
    """A caller's mistake. The message can be shown to them as it is."""


class IllegalMove(GreenroomError):
    """A move that the rules refuse. The match is unchanged."""


class BadRecord(GreenroomError):
    """A record that is damaged, or that a newer Greenroom wrote."""


class BadEdition(GreenroomError):
    """An edition that cannot be read or played."""


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """The message for a name that is none of the known ones."""
    names = list(known)
    close = difflib.get_close_matches(str(name).lower(), names, n=1)
    if close:
        return f"There is no {kind} {name!r}. Did you mean {close[0]!r}?"
    return f"There is no {kind} {name!r}." + (f" Choose from: {', '.join(names)}." if names else "")


def clause(sentence: str) -> str:
    """The sentence without its capital and full stop, so that it can follow a colon."""
    return sentence[0].lower() + sentence[1:].removesuffix(".")
