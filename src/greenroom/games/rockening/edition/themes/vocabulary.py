"""The word lists, read from the files beside this one on first use."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeAlias

from greenroom.games.rockening.edition.themes.spelling import split
from greenroom.kernel.editions.toml_text import read_packaged

Kind: TypeAlias = Literal["genre", "idea", "instrument", "grammar", "unknown"]


@dataclass(frozen=True, slots=True)
class Entry:
    """What a word or a phrase means."""

    kind: Kind
    name: str = ""
    """A genre's usual name, or the job that a word of grammar does."""
    suggests: tuple[str, ...] = ()
    """Genres, or an instrument's roles."""
    clashes: tuple[str, ...] = ()


def listed(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(",") if item.strip())


@cache
def _file(name: str) -> dict[str, Any]:
    return read_packaged(__package__, f"{name}.toml")


@cache
def vocabulary() -> dict[str, Entry]:
    """By the key of each word or phrase. Grammar keeps its spaces, or "no R&B" would start with "nor"."""
    return {
        (" " if entry.kind == "grammar" else "").join(split(phrase)): entry for phrase, entry in entries()
    }


def entries() -> Iterator[tuple[str, Entry]]:
    for section in ("genres", "styles"):
        for names, broader in _file("genres")[section].items():
            entry = Entry("genre", listed(names)[0], listed(broader) if section == "styles" else ())
            yield from ((name, entry) for name in listed(names))
    for section, lines in _file("words").items():
        for phrases, meaning in lines.items():
            liked = tuple(name for name in listed(meaning) if name[0] != "-")
            disliked = tuple(name[1:] for name in listed(meaning) if name[0] == "-")
            entry = Entry("instrument" if section == "instruments" else "idea", "", liked, disliked)
            yield from ((phrase, entry) for phrase in listed(phrases))
    for job, phrases in _file("grammar").items():
        yield from ((phrase, Entry("grammar", job)) for phrase in listed(phrases))


@cache
def broader_genres() -> dict[str, tuple[str, ...]]:
    """For each known genre, those that it is a kind of."""
    sections = _file("genres").values()
    return {listed(names)[0]: listed(broader) for lines in sections for names, broader in lines.items()}


def ready_themes() -> dict[str, list[str]]:
    """Under their headings."""
    return _file("ready")
