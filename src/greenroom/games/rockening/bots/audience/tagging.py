"""Cuts a pitch into sentences of tagged terms: who is named, and which words the bots know."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from greenroom.games.rockening.bots.audience.vocabulary import NUMBERS, PHRASES, SMALL_WORDS
from greenroom.games.rockening.bots.evaluator import Evaluator
from greenroom.games.rockening.edition.roles import PLAIN_NAMES, SLANG_NAMES, roles_of
from greenroom.games.rockening.edition.themes import genres_of, words_of
from greenroom.games.rockening.edition.themes.sizes import SIZES
from greenroom.games.rockening.edition.themes.vocabulary import entries
from greenroom.games.rockening.rules.terms import SuperBand

_WORD = re.compile(r"(\d+(?:,\d{3})*%?|[^\W\d_]+)([\W_]*)")
_CONTRACTIONS = (
    (re.compile(r"\bcan ?'?(?:t|not)\b"), "not can"),
    (re.compile(r"\bwon't\b"), "will not"),
    (re.compile(r"\b(do|does|did|is|are|was|were|have|has|would|should|could|ai)n'?t\b"), r"\1 not"),
    (re.compile(r"'(?:s|re|m|ve|ll|d)\b"), " is"),
)
_SENTENCE_END = re.compile(r"[.!?;\n…]")
_PAUSE = re.compile(r"[,:()—–]| - ")


class Meaning(NamedTuple):
    tag: str
    name: str = ""
    """A role or a genre."""
    number: int = 0
    places: tuple[int, ...] = ()
    """The band's parts that a member's or card's name may stand for."""


class Term(NamedTuple):
    text: str
    means: Meaning
    after: str
    """The spaces and punctuation that follow it."""

    @property
    def tag(self) -> str:
        return self.means.tag

    @property
    def ends_clause(self) -> bool:
        return self.text == "but" or bool(_PAUSE.search(self.after))


Lexicon: TypeAlias = dict[tuple[str, ...], Meaning]

_OTHER = Meaning("other")
_NAMES = ("member", "card", "flavour", "outsider", "rival", "self")
"""Tags whose phrases may hold punctuation, as "Dr. Plack" does."""


def _split(text: str) -> list[tuple[str, str]]:
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    for pattern, meaning in _CONTRACTIONS:
        text = pattern.sub(meaning, text)
    return _WORD.findall(text)


@lru_cache(4096)
def words(text: str) -> tuple[str, ...]:
    return tuple([word for word, _ in _split(text)])


_ENGLISH: Lexicon = {
    **{words(name): Meaning("slang", role) for name, role in SLANG_NAMES.items()},
    **{words(name): Meaning("role", role) for name, role in PLAIN_NAMES.items()},
    **{words(name): Meaning("number", number=number) for name, number in NUMBERS.items()},
    **{words(name): Meaning("size", number=size) for name, size in SIZES.items()},
    **{words(phrase): Meaning(tag) for tag, phrases in PHRASES.items() for phrase in phrases},
}


@cache
def _known() -> tuple[Lexicon, int]:
    """What the bots know at any table, and the most words in one of its phrases."""
    styles = {words(phrase): Meaning("genre", it.name) for phrase, it in entries() if it.kind == "genre"}
    known = styles | _ENGLISH
    return known, max(map(len, known))


@lru_cache(16)
def _of_table(genres: frozenset[str], theme: str) -> Lexicon:
    hints: Lexicon = {
        words(word + end): Meaning("theme word") for word in words_of(theme) for end in ("", "s")
    }
    return hints | {words(genre): Meaning("genre", genre) for genre in genres}


def _names(band: SuperBand, rivals: Sequence[SuperBand]) -> Iterator[tuple[tuple[str, ...], Meaning]]:
    """Where two are alike, the later one holds."""
    for rival in rivals:
        yield words(rival.name), Meaning("rival")
        # "The Damp Squibs" are "the Squibs", but "The Soup Experience" does not own "experience".
        yield from (((last,), Meaning("rival")) for last in words(rival.name)[-1:] if last.endswith("s"))
        for part in rival.parts:
            yield words(part.card.band), Meaning("rival")
            yield words(part.card.members[part.member].name), Meaning("rival")
    yield words(band.name)[-1:], Meaning("other")
    yield words(band.name), Meaning("self")
    places: dict[tuple[tuple[str, ...], str], tuple[int, ...]] = {}
    for place, part in enumerate(band.parts):
        card, member = part.card, part.card.members[part.member]
        yield from ((words(other.name), Meaning("outsider")) for other in card.members)
        yield from ((words(role), Meaning("role", role)) for role in roles_of(member))
        name, title = words(member.name), words(card.band)
        known_as = [
            (title, "card"),
            (title[title[:1] == ("the",) :], "card"),
            (words(card.flavour), "flavour"),
        ]
        for key in (*known_as, (name, "member"), *(((word,), "member") for word in name)):
            places[key] = tuple(dict.fromkeys((*places.get(key, ()), place)))
    yield from ((phrase, Meaning(tag, places=found)) for (phrase, tag), found in places.items())


def sentences(evaluator: Evaluator, band: SuperBand, rivals: Sequence[SuperBand]) -> list[list[Term]]:
    genres = evaluator.genres.union(*(genres_of(part.card) for part in band.parts))
    spoken, theme = _split(band.pitch), words(evaluator.theme.text)
    (known, longest), heard = _known(), {word for word, _ in spoken}
    own = {
        phrase: meaning
        for phrase, meaning in _names(band, rivals)
        if heard.issuperset(phrase) and not SMALL_WORDS.issuperset(phrase)
    } | _of_table(genres, evaluator.theme.text)

    def meaning_of(phrase: tuple[str, ...]) -> Meaning | None:
        if phrase == theme and len(theme) > 1:
            return Meaning("theme")
        # The bots' own words come first, so that no band can be named to garble another's pitch.
        return known.get(phrase) or own.get(phrase)

    found: list[list[Term]] = [[]]
    for term in _terms(spoken, meaning_of, max(longest, len(theme), *map(len, own))):
        found[-1].append(term)
        if _SENTENCE_END.search(term.after):
            found.append([])
    return [sentence for sentence in found if sentence]


def _terms(
    spoken: list[tuple[str, str]], meaning_of: Callable[[tuple[str, ...]], Meaning | None], longest: int
) -> Iterable[Term]:
    """The longest phrase wins, so "Disco Plumber" is a card and no claim to play disco."""
    said, start = tuple(word for word, _ in spoken), 0
    while start < len(said):
        for end in range(min(len(said), start + longest), start, -1):
            meaning = meaning_of(said[start:end])
            gaps = "".join(after for _, after in spoken[start : end - 1]) if meaning else ""
            if meaning and (meaning.tag in _NAMES or not (_SENTENCE_END.search(gaps) or _PAUSE.search(gaps))):
                break
        else:
            digits = said[start].replace(",", "")
            meaning = Meaning("number", number=int(digits)) if digits.isdecimal() else _OTHER
        yield Term(" ".join(said[start:end]), meaning, spoken[end - 1][1])
        start = end
