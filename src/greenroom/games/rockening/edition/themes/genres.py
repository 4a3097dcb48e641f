"""Gives the genres on people's cards the names that themes use."""

from functools import lru_cache

from greenroom.games.rockening.edition.cards import Band
from greenroom.games.rockening.edition.themes.spelling import key_of, singular, split
from greenroom.games.rockening.edition.themes.vocabulary import broader_genres, vocabulary


def genres_of(band: Band) -> tuple[str, ...]:
    """A card's genres by their usual names, with the broader ones: "Doom-Metal" is doom, and so metal."""
    return tuple(dict.fromkeys(name for genre in band.genres for name in family_of(genre)))


def genre_name(text: str) -> str:
    """The usual name of a known genre. Any other is only tidied."""
    key = key_of(text)
    return _known(key) or _known(singular(key)) or " ".join(split(text))


@lru_cache(4096)
def family_of(genre: str) -> tuple[str, ...]:
    """A genre's name, and then all that it is a kind of."""
    name = genre_name(genre)
    if not name:
        return ()
    broader = broader_genres()[name] if name in broader_genres() else _named_in(name.split())
    return tuple(dict.fromkeys([name, *(each for other in broader for each in family_of(other))]))


def _known(key: str) -> str | None:
    entry = vocabulary().get(key)
    return entry.name if entry and entry.kind == "genre" else None


def _named_in(words: list[str]) -> list[str]:
    """The known genres within an unknown one, such as "Pirate Metal", "Rock/Pop" or "cowpunk"."""
    found: list[str] = []
    while words:
        runs = ((size, _known("".join(words[:size]))) for size in (3, 2, 1))
        size, name = next(((size, name) for size, name in runs if name), (1, _ending_of(words[0])))
        found += [name] if name else []
        words = words[size:]
    return found


def _ending_of(word: str) -> str | None:
    # Shorter endings mislead: "Alaska" is no kind of ska.
    endings = (word[start:] for start in range(len(word)) if len(word) - start > 3 or word[start:] == "pop")
    return next(filter(None, map(_known, endings)), None)
