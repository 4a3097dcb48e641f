"""Names in a room: never blank, and never two that look alike."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from greenroom.server.errors import ErrorCode, Refusal

LONGEST = 32
# Phones put these in and between emoji. PRECIS refuses them, and a name reads the same without.
_EMOJI_GLUE = dict.fromkeys([0x200D, 0xFE0E, 0xFE0F])
_DRAWN_BLANK = "\u2800\U0001d159\ufffc"
_RESERVED = ("You",)


def normalised(name: str) -> str:
    """By the PRECIS profile for nicknames, RFC 8266."""
    from precis_i18n import get_profile  # imported only when needed, as it would slow every start

    try:
        name = get_profile("NicknameCasePreserved").enforce(name.translate(_EMOJI_GLUE))
    except UnicodeEncodeError:
        raise Refusal(ErrorCode.BAD_NAME, "A name cannot be blank, or hold invisible characters.") from None
    if not any(unicodedata.category(each)[0] in "LNS" and each not in _DRAWN_BLANK for each in name):
        raise Refusal(ErrorCode.BAD_NAME, "A name needs a letter, a digit or an emoji.")
    if len(name) > LONGEST:
        raise Refusal(ErrorCode.BAD_NAME, f"A name can have {LONGEST} characters at most.")
    return name


def _looks(name: str) -> set[str]:
    """Two names look alike if they share one of these. Case matters: I passes for l, and i does not."""
    from confusable_homoglyphs.confusables import confusables_data

    def in_ascii(letter: str) -> str:
        alike = [each["c"] for each in confusables_data.get(letter, ()) if each["c"].isascii()]
        # Only a letter that others pass for has several look-alikes.
        return alike[0] if len(alike) == 1 and letter not in "lO" else letter

    visible = "".join(each for each in name if not each.isspace() and each not in _DRAWN_BLANK)
    spellings = (unicodedata.normalize("NFD", text) for text in (visible, visible.casefold()))
    return {"".join(map(in_ascii, text)).casefold() for text in spellings}


def told_apart(name: str, others: Iterable[str]) -> str:
    """The name, with a number if it looks like one of the others."""
    taken = {look for other in (*others, *_RESERVED) for look in _looks(other)}
    if taken.isdisjoint(_looks(name)):
        return name
    numbered = (f"{name[: LONGEST - 3].rstrip()} {number}" for number in count(2))
    return next(each for each in numbered if taken.isdisjoint(_looks(each)))


def quoted(name: str) -> str:
    """For a sentence: isolated, so that right-to-left text cannot reorder it."""
    return f"\u2068{name}\u2069"
