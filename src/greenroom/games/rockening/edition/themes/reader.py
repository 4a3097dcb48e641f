"""From a theme's text, and the genres that its host has chosen, to a `Theme`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from greenroom.games.rockening.edition.cards import ROLE_LIMIT
from greenroom.games.rockening.edition.themes.genres import genre_name
from greenroom.games.rockening.edition.themes.phrases import Phrase, phrases_of
from greenroom.games.rockening.edition.themes.spelling import key_of, singular
from greenroom.games.rockening.edition.themes.theme import Side, Theme
from greenroom.games.rockening.edition.themes.vocabulary import Kind, listed

NO_GENRES = "none"


@lru_cache(256)
def read_theme(text: str, genres: str = "") -> Theme:
    """`genres`, as `chosen_genres` takes them, replaces those that the text suggests."""
    if not text and not genres:
        return Theme()
    phrases = phrases_of(text)
    stances = chosen_genres(genres) if genres else _stances(phrases, "genre", "idea")
    roles = _stances(phrases, "instrument")
    settled = {singular(key_of(name)) for name in stances}
    wanted, unwanted = (
        Side(
            tuple(name for name in stances if stances[name] == against),
            tuple(name for name in roles if roles[name] == against),
            tuple(word for word in _unknown_words(phrases, against) if singular(word) not in settled),
            frozenset(_own_genres(phrases, against)) - settled,
        )
        for against in (False, True)
    )
    return Theme(text, wanted, unwanted)


def chosen_genres(text: str) -> dict[str, bool]:
    """Whether the theme is against each of "disco, soul, -metal". Raises a ValueError for a bad list."""
    stances: dict[str, bool] = {}
    for item in () if text.strip().casefold() == NO_GENRES else listed(text):
        name, against = genre_name(item), item[0] in "-–−"
        if not name or len(item.lstrip("-")) > ROLE_LIMIT:
            raise ValueError(f"a genre is a name of 1 to {ROLE_LIMIT} characters, not {item[:60]!r}")
        if re.search(r";|\s-\S|\n", item):
            raise ValueError(f"put commas between the genres of {item!r}")
        if name.startswith(("no ", "not ")) and name != "no wave":
            raise ValueError(f"to rule a genre out, write -{name.partition(' ')[2]}, not {item!r}")
        if stances.setdefault(name, against) != against:
            raise ValueError(f"{name} is both for and against")
    return stances


def _stances(phrases: list[Phrase], *kinds: Kind) -> dict[str, bool]:
    """Whether the theme is against each thing that it names or suggests. The firmest claim decides."""
    # An idea that is asked for stays so: "lullabies for a baby who won't sleep" is not against sleep.
    ideas = {phrase.entry for phrase in phrases if phrase.entry.kind == "idea" and not phrase.against}
    counted = (p for p in phrases if p.entry.kind in kinds and not (p.against and p.entry in ideas))
    claims = [claim for phrase in counted for claim in _claims(phrase)]
    firmest = {name: against for _, name, against in sorted(claims, key=lambda claim: claim[0])}
    return {name: firmest[name] for _, name, _ in claims}


def _claims(phrase: Phrase) -> Iterator[tuple[int, str, bool]]:
    """How firmly it speaks of each thing, and whether against it."""
    entry, against = phrase.entry, phrase.against
    if entry.kind == "genre":
        yield 3, entry.name, against
        if against:
            return  # "no death metal" says nothing of other metal
    yield from ((2 if against else 1, name, against) for name in entry.suggests)
    if not (against and entry.suggests):
        yield from ((0, name, not against) for name in entry.clashes)


def _unknown_words(phrases: list[Phrase], against: bool) -> list[str]:
    unknown = (each for each in phrases if each.entry.kind == "unknown" and each.against == against)
    return list(dict.fromkeys(each.words[0] for each in unknown))


def _own_genres(phrases: list[Phrase], against: bool) -> Iterator[str]:
    """Each run of up to three phrases, as a key, unless it is just a known genre."""
    for stance, group in groupby(phrases, lambda each: None if each.job else each.against):
        run = list(group) if stance == against else []
        for start, first in enumerate(run):
            for end in range(start + 1 + (first.entry.kind == "genre"), min(start + 3, len(run)) + 1):
                yield singular("".join(word for phrase in run[start:end] for word in phrase.words))
