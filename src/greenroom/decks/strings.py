"""Cleans up people's text, compares it, and quotes it in messages."""

import re
import unicodedata
from collections.abc import Sequence

from greenroom.games.rockening.edition.cards import Band
from greenroom.kernel.text.english import listed
from greenroom.kernel.text.plain import printable

_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]")
"""Zero-width characters and direction marks, which come along with copied text."""
_ACCENTS = re.compile("[\u0300-\u036f]")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)")
_WORD = re.compile(r"[^\W_]+|%")
_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")


def clean_line(text: str) -> str:
    """One line, with single spaces and composed accents."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def clean_lines(text: str) -> str:
    return "\n".join(map(clean_line, text.splitlines())).strip()


def name_key(name: str) -> str:
    name = clean_line(name)
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).translate(_TYPOGRAPHY)
    return name.casefold()


def band_key(band: Band) -> str:
    """Equal for two versions of one band's card: its name, whatever the case, spacing or style of quotes.

    Members, fights and wins are left out, as they are what an updated sheet changes.
    """
    return name_key(band.band)


def lookup_key(text: str) -> str:
    """A header or role for looking up: "Fights_Won", "fightsWon" and "FIGHTS WON:" are "fights won"."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", clean_line(text[:200]).replace("(s)", "s")))
    return " ".join(_WORD.findall(_CAMEL.sub(" ", bare).casefold()))


def vocabulary(names: str) -> list[str]:
    return [lookup_key(name) for name in names.split(",")]


def shorten(text: str, limit: int = 60) -> str:
    line = printable(" ".join(text[: limit * 4].split()))
    return line if len(line) <= limit else line[: limit - 1] + "…"


def quoted(text: str) -> str:
    return f'"{shorten(text)}"'


def first_few(items: Sequence[object], most: int = 5) -> str:
    """The first few, and how many more there are."""
    words = [str(item) for item in items[:most]]
    if len(items) > most:
        words.append(f"{len(items) - most:,} more")
    return listed(words)
