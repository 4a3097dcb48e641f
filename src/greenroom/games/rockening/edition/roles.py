"""Normalises roles and themes as people write them, so that they can be compared."""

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
_FILLER = (
    "a an and at band bands best by cover ever for from group in is it most music my of on or the to with"
)
_GENRES_OF = {
    "acoustic": "folk bluegrass country",
    "beach": "surf reggae",
    "beatle": "pop rock psychedelic",
    "club": "dance electronic disco",
    "cowboy": "country bluegrass",
    "funeral": "goth doom choral gospel",
    "funny": "comedy",
    "halloween": "goth doom metal",
    "heavy": "metal doom",
    "loud": "metal punk noise",
    "orchestra": "classical",
    "party": "disco funk dance ska",
    "pirate": "shanty",
    "quiet": "ambient minimal folk",
    "rap": "hip hop",
    "sad": "emo blues",
    "techno": "electronic dance",
    "wedding": "disco soul funk pop swing",
}


@lru_cache(4096)
def role_of(text: str) -> str:
    """The same word for "Drummer" and "drums", or for "lead guitar" and "guitarist"."""
    words = re.findall(r"\w+", text.casefold())
    for role, names in _OTHER_NAMES.items():
        if not set(words).isdisjoint(names.split()):
            return role
    return " ".join(words)


def words_of(text: str) -> frozenset[str]:
    """The words that carry meaning, without plural endings."""
    words = set(re.findall(r"\w{2,}", text.casefold())).difference(_FILLER.split())
    return frozenset(word.removesuffix("s") if len(word) > 3 else word for word in words)


def genres_suggested(words: frozenset[str]) -> frozenset[str]:
    """A theme's own words, and the genres that they suggest."""
    return words | words_of(" ".join(_GENRES_OF.get(word, "") for word in words))
