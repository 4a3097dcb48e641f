"""A bot's name for its band."""

from collections.abc import Sequence
from random import Random

from greenroom.games.rockening.edition.cards import NAME_LIMIT
from greenroom.games.rockening.edition.themes import words_of
from greenroom.games.rockening.rules.terms import Part

_NAMES = (
    "{one} {two}",
    "The {one} {two} Experience",
    "{star} and the {one} Section",
    "{one} {two} Revival",
    "Return of the {one}",
    "The {one} Incident",
    "{star}'s {one} Machine",
    "{one} vs. {two}",
)


def band_name(parts: Sequence[Part], rng: Random) -> str:
    """Made from the names of the bands that its members came from."""
    words = [word.strip(",") for part in parts for word in part.card.band.split() if words_of(word)]
    one, two = rng.sample(words if len(words) > 1 else [*words, "Super", "Deluxe"], 2)
    part = rng.choice(parts)
    star = part.card.members[part.member].name.split()[0]
    return rng.choice(_NAMES).format(one=one, two=two, star=star)[:NAME_LIMIT].strip()
