"""Names in a room: never blank, and never two that look alike."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from greenroom.server.errors import ErrorCode, Refusal

LONGEST = 32
_PICTURE = "[\u2190-\u21ff\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]"
# PRECIS refuses what binds an emoji together, and any emoji that is newer than Python's Unicode.
_EMOJI = re.compile(f"(?:🏴[\U000e0020-\U000e007f]+|{_PICTURE}\ufe0f?)(?:\u200d{_PICTURE}\ufe0f?)*")
_ANY_EMOJI = "🎸"
_VIRAMA = 9
"""The combining class after which a joiner changes how Indic letters are written."""
_GLUE = re.compile("[\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]")
_STRAY_GLUE = re.compile("(.?)(\u200d+|[\ufe0e\ufe0f])")
_DRAWN_BLANK = "\u2800\U0001d159\ufffc"
_RESERVED = ("You",)


def normalised(name: str) -> str:
    """By the PRECIS profile for nicknames, RFC 8266."""
    from precis_i18n import get_profile  # imported only when needed, as it would slow every start

    emoji = iter(_EMOJI.findall(name))
    plain = _STRAY_GLUE.sub(_unglued, _EMOJI.sub(_ANY_EMOJI, name))
    try:
        plain = get_profile("NicknameCasePreserved").enforce(plain)
    except UnicodeEncodeError:
        message = "That name is blank, or has a character that is invisible or out of place."
        raise Refusal(ErrorCode.BAD_NAME, message) from None
    if not any(unicodedata.category(each)[0] in "LNS" and each not in _DRAWN_BLANK for each in plain):
        raise Refusal(ErrorCode.BAD_NAME, "A name needs a letter, a digit or an emoji.")
    name = re.sub(_ANY_EMOJI, lambda _: next(emoji), plain)
    if len(name) > LONGEST:
        raise Refusal(ErrorCode.BAD_NAME, f"A name can have {LONGEST} characters at most.")
    return name


def _unglued(found: re.Match[str]) -> str:
    before, glue = found.groups()
    return found[0] if glue == "\u200d" and before and unicodedata.combining(before) == _VIRAMA else before


def _prototype(letter: str) -> str:
    """The same for all letters that Unicode lists as confusable with each other."""
    from confusable_homoglyphs.confusables import confusables_data

    def alike(text: str) -> list[str]:
        # The library wraps right-to-left letters in marks.
        listed = confusables_data.get(text) or confusables_data.get(f"\u200e{text}\u200e", ())
        return [each["c"].strip("\u200e") for each in listed]

    # A prototype lists all that pass for it, and each of those lists only the prototype.
    if len(others := alike(letter)) != 1:
        return letter
    return others[0] if len(alike(others[0])) > 1 else min(letter, others[0])


@lru_cache(1024)
def _looks(name: str) -> set[str]:
    """Two names look alike if they share one of these. Case matters: I passes for l, and i does not."""
    visible = "".join(each for each in _GLUE.sub("", name) if not each.isspace() and each not in _DRAWN_BLANK)
    spellings = (unicodedata.normalize("NFD", text) for text in (visible, visible.casefold()))
    return {"".join(map(_prototype, text)).casefold() for text in spellings}


def told_apart(name: str, others: Iterable[str]) -> str:
    """The name, with a number if it looks like one of the others."""
    taken = {look for other in (*others, *_RESERVED) for look in _looks(other)}
    if taken.isdisjoint(_looks(name)):
        return name
    numbered = (f"{name[: LONGEST - 3].rstrip()} {number}" for number in count(2))
    return next(each for each in numbered if taken.isdisjoint(_looks(each)))
