"""Normalises roles as people write them, so that they can be compared."""

import re
from functools import lru_cache

CORE_ROLES = ("vocals", "guitar", "bass", "drums")

_OTHER_NAMES = {
    # Bass comes first, so that "bass guitar" is read as bass.
    "bass": "bass bassist basses",
    "drums": "drums drum drummer",
    "guitar": "guitar guitars guitarist",
    "vocals": "vocals vocal vocalist vox voice singer singing sings rapper rap mc frontman frontwoman",
    "keys": "keys keyboard keyboards keyboardist piano pianist synth synths synthesizer organ organist",
}


@lru_cache(4096)
def role_of(text: str) -> str:
    """The same word for "Drummer" and "drums", or for "lead guitar" and "guitarist"."""
    words = re.findall(r"\w+", text.casefold())
    for role, names in _OTHER_NAMES.items():
        if not set(words).isdisjoint(names.split()):
            return role
    return " ".join(words)
