"""Reads a theme, and says how well a card fits it."""

import re
from dataclasses import dataclass

from greenroom.games.rockening.edition.cards import Band
from greenroom.games.rockening.edition.roles import role_of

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


def words_of(text: str) -> frozenset[str]:
    """The words that carry meaning, without plural endings."""
    words = set(re.findall(r"\w{2,}", text.casefold())).difference(_FILLER.split())
    return frozenset(word.removesuffix("s") if len(word) > 3 else word for word in words)


def genres_suggested(words: frozenset[str]) -> frozenset[str]:
    """A theme's own words, and the genres that they suggest."""
    return words | words_of(" ".join(_GENRES_OF.get(word, "") for word in words))


@dataclass(frozen=True, slots=True)
class Theme:
    text: str = ""

    def fit(self, band: Band) -> float:
        """From -1 for a card that the theme rules out, through 0, to 1 for one that it asks for."""
        wanted = words_of(self.text)
        if not wanted:
            return 0.0
        if genres_suggested(wanted) & words_of(" ".join(band.genres)):
            return 1.0
        roles = [role_of(role) for member in band.members for role in member.roles]
        return 0.5 if wanted & words_of(" ".join([band.band, band.flavour, *roles])) else 0.0
