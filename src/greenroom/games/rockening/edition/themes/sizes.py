"""The words for how many members a band has."""

import re

from greenroom.games.rockening.edition.themes.spelling import split

SIZES = {"solo act": 1, "duo": 2, "trio": 3, "quartet": 4, "quintet": 5, "sextet": 6} | {
    f"{word} piece": size for size, word in enumerate(("two", "three", "four", "five", "six"), 2)
}

_SIZE = re.compile(rf"(\b(?:no|not|non|(?:any|every)thing but|except) (?:a )?)?\b({'|'.join(SIZES)})s?\b")


def size_named(text: str) -> int | None:
    """The largest band that a theme asks for, as "a folk trio" asks for three."""
    named = _SIZE.findall(" ".join(split(text)))
    return max((SIZES[name] for ruled_out, name in named if not ruled_out), default=None)
