"""Splits people's text into words, so that different spellings compare equal."""

import re
import unicodedata
from collections.abc import Iterator

_FILLER = (
    "a an and at band bands best by cover ever for from group in is it most music my of on or the to with"
)
_ENDINGS = "s es er est y ish ing ed ly ness esque head"


def words_of(text: str) -> frozenset[str]:
    """The words that carry meaning, without plural endings."""
    return frozenset(map(singular, set(re.findall(r"\w{2,}", text.casefold())).difference(_FILLER.split())))


def singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word


def plain(text: str) -> str:
    """In lower case, without the accents of Latin letters, and with "and" for "&" and "'n'"."""
    text = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text).casefold())
    text = re.sub(r"&|['’]n\b['’]|\bn\b", " and ", unicodedata.normalize("NFC", text))
    return re.sub("['’]", "", text)


def split(text: str) -> list[str]:
    """The words of a text in any script. An emoji counts as one."""
    return "".join(map(_spaced, plain(text))).split()


def _spaced(letter: str) -> str:
    category = unicodedata.category(letter)
    if category == "So":
        return f" {letter} "
    return letter if category[0] in "LNM" and letter != "\ufe0f" else " "


def key_of(text: str) -> str:
    """The same for "Hip-Hop", "hip hop" and "hiphop"."""
    return "".join(split(text))


def stems(word: str) -> list[str]:
    """What the word may be a form of, the likeliest first: "scary" is among those of "scariest"."""
    once = list(_without_an_ending(word))
    return [*once, *(stem for form in once for stem in _without_an_ending(form))]


def _without_an_ending(word: str) -> Iterator[str]:
    for ending in _ENDINGS.split():
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 3:
            continue
        if ending[0] in "eiy":
            yield stem + "e"
            if re.fullmatch("[^aeiou]+[aeiou][^aeiouwxy]", stem):
                continue  # it would have doubled its last letter: "dubbed" is from "dub", and "duped" is not
        yield stem
        if stem[-1] == "i":
            yield stem[:-1] + "y"
        if stem[-1] == stem[-2]:
            yield stem[:-1]
