"""A theme as it was read, and how well a card fits it."""

from dataclasses import dataclass
from functools import lru_cache

from greenroom.games.rockening.edition.cards import Band
from greenroom.games.rockening.edition.roles import role_of
from greenroom.games.rockening.edition.themes.genres import family_of, genres_of
from greenroom.games.rockening.edition.themes.spelling import key_of, singular, split
from greenroom.games.rockening.edition.themes.vocabulary import broader_genres


@dataclass(frozen=True, slots=True)
class Side:
    """What a theme asks for, or else what it rules out."""

    genres: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    """Those that were not understood. They are looked for anywhere on a card."""
    own_genres: frozenset[str] = frozenset()
    """The keys of its words and phrases, any of which may be a genre that somebody has made up."""

    def genres_on(self, band: Band) -> set[str]:
        keys = set(map(_key, self.genres))
        return {
            name
            for name in genres_of(band)
            if _key(name) in keys or (name not in broader_genres() and self.own_genres & _keys_in(name))
        }

    def players_in(self, band: Band) -> int:
        roles = set(map(role_of, self.roles))
        return sum(not roles.isdisjoint(map(role_of, member.roles)) for member in band.members)

    def is_mentioned_by(self, band: Band) -> bool:
        if not self.words:
            return False
        texts = [band.band, band.flavour, *(role for member in band.members for role in member.roles)]
        return not set(map(singular, self.words)).isdisjoint(map(singular, split(" ".join(texts))))


@dataclass(frozen=True, slots=True)
class Theme:
    text: str = ""
    wanted: Side = Side()
    unwanted: Side = Side()

    @property
    def liked(self) -> tuple[str, ...]:
        return self.wanted.genres

    @property
    def disliked(self) -> tuple[str, ...]:
        return self.unwanted.genres

    @property
    def only_against(self) -> bool:
        """Whether it asks for no genre or role, so that a card fits by avoiding what it rules out."""
        rules_out = self.disliked or self.unwanted.roles or self.unwanted.words
        return bool(rules_out) and not (self.liked or self.wanted.roles)

    def fit(self, band: Band) -> float:
        """From -1 for a card that the theme rules out, through 0, to 1 for one that it asks for."""
        asked_for = self.wanted.genres_on(band)
        # The narrower wish wins: "no metal except doom" takes a doom band, although doom is metal.
        excused = {broader for name in asked_for for broader in family_of(name)[1:]}
        players = self.unwanted.players_in(band)
        if self.unwanted.genres_on(band) - excused or players == len(band.members):
            return -1.0
        if players or self.unwanted.is_mentioned_by(band):
            return -0.5
        if asked_for:
            return 1.0
        if self.wanted.players_in(band):
            return 0.5 if self.liked else 1.0
        mentioned = self.wanted.is_mentioned_by(band)
        if self.only_against:
            return 1.0 if mentioned or not self.wanted.words else 0.5
        return 0.5 if mentioned else 0.0


@lru_cache(4096)
def _key(genre: str) -> str:
    return singular(key_of(genre))


def _keys_in(genre: str) -> set[str]:
    return {_key(genre), *map(singular, genre.split())}
