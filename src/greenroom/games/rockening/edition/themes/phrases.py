"""Cuts a theme into words and phrases, and works out which of them it is against."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from greenroom.games.rockening.edition.themes.spelling import plain, split, stems
from greenroom.games.rockening.edition.themes.vocabulary import Entry, vocabulary

_LONGEST = 5
"""The most words in a phrase."""
_MARKS = {",": "comma", ".": "stop"}
_JOINS = ("and", "or", "comma")


@dataclass(slots=True)
class Phrase:
    words: list[str]
    entry: Entry
    exact: bool = True
    """Whether it is spelt as in the list: "funk" is, and "funky" is not."""
    against: bool = False

    @property
    def job(self) -> str | None:
        """None for anything but grammar."""
        return self.entry.name if self.entry.kind == "grammar" else None


def phrases_of(text: str) -> list[Phrase]:
    phrases = list(_cut(text))
    _mark_negated([phrase for phrase in phrases if phrase.job != "filler"])
    return phrases


def _cut(text: str) -> Iterator[Phrase]:
    text = re.sub(r"\bw/o\b", "without", plain(text)).replace("/", " or ")
    text = re.sub(r"\bno\.? ?1\b", "best", text)
    text = re.sub(r"(?<![\w-])(no)?-(?=\w)(?!wave)", " non ", text)
    # The mark keeps "metal-free jazz" from being read as free jazz.
    text = re.sub(r"(?<=\w)-free\b", " free.", text)
    for piece in re.split("([,.])", re.sub(r"[;:!?()–—\n]| - |\.(?!\w)", ".", text)):
        if piece in _MARKS:
            yield _grammar(_MARKS[piece])
        words = split(piece)
        while words:
            found = _longest_at(words)
            yield from found
            words = words[sum(len(phrase.words) for phrase in found) :]


def _grammar(job: str) -> Phrase:
    return Phrase([], Entry("grammar", job))


def _longest_at(words: list[str]) -> list[Phrase]:
    for size in range(min(len(words), _LONGEST), 0, -1):
        if entry := vocabulary().get(" ".join(words[:size])) or _meaning(["".join(words[:size])]):
            return [Phrase(words[:size], entry)]
        if entry := _meaning("".join(words[: size - 1]) + stem for stem in stems(words[size - 1])):
            return [Phrase(words[:size], entry, exact=False)]
    word = words[0]
    negated = re.fullmatch(r"(?:non|un|anti)(\w{3,})|(\w{3,})(?:less|free)", word)
    stem = (negated[1] or negated[2]) if negated else ""
    if entry := _meaning([stem, *stems(stem)]):
        return [_grammar("prefix"), Phrase([word], entry)]
    is_noise = re.fullmatch(r"[a-z]|\d{1,3}(st|nd|rd|th)?", word)
    if re.fullmatch(r"(19|20)\d\d", word) and (entry := vocabulary().get(f"{word[:3]}0s")):
        return [Phrase([word], entry)]
    return [Phrase([word], Entry("grammar", "filler") if is_noise else Entry("unknown"))]


def _meaning(keys: Iterable[str]) -> Entry | None:
    entries = filter(None, map(vocabulary().get, keys))
    return next((entry for entry in entries if entry.kind != "grammar"), None)


def _mark_negated(phrases: list[Phrase]) -> None:
    against = said_anything = False
    clause: list[Phrase] = []
    """What has been named since `against` was last decided."""
    for place, phrase in enumerate(phrases):
        before, ahead = phrases[place - 1].job if place else "stop", phrases[place + 1 :]
        # A "no" that ends a clause looks back: "funk yes, disco no".
        ends = not ahead or ahead[0].job == "comma" or (ahead[0].job == "stop" and before is None)
        match "banned" if phrase.words == ["no"] and ends else phrase.job:
            case None:
                phrase.against = against != (before == "prefix")
                clause.append(phrase)
            case "anything":
                said_anything = True
            case "no":
                against, clause = True, []
            case "except":
                against, clause = before in ("and", "or") or not against, []
            case "without":
                against, clause = before in _JOINS or not against, []
            case "but":
                excludes = said_anything and (not clause or _starts_with_a_genre(ahead))
                against, said_anything, clause = excludes and not against, False, []
            case "only" | "stop":
                against, clause = against and not clause and before != "stop", []
            case "for" if against and clause:
                against, clause = False, []
            case "and" | "comma" if against and not _list_goes_on(clause, ahead):
                against, clause = False, []
            case "free" if before is None:
                phrases[place - 1].against = True
            case "banned":
                for named in _list_before(phrases[:place]):
                    named.against = True


def _starts_with_a_genre(ahead: list[Phrase]) -> bool:
    """Tells "anything loud but metal" from "anything sad but funky"."""
    return bool(ahead) and ahead[0].entry.kind == "genre" and ahead[0].exact


def _list_goes_on(clause: list[Phrase], ahead: list[Phrase]) -> bool:
    """After a comma or an "and". It does in "no metal, punk or ska", and not in "no metal, jazz please"."""
    ahead = ahead[1:] if ahead and ahead[0].job in _JOINS else ahead
    if not clause or not ahead:
        return False
    if ahead[0].job == "except":
        return True
    following = next((phrase.job for phrase in ahead if phrase.job), None)
    last, coming = clause[-1], ahead[0]
    nouns = all(each.entry.kind == "instrument" or _starts_with_a_genre([each]) for each in (last, coming))
    alike = nouns or (last.entry.kind, last.exact) == (coming.entry.kind, coming.exact)
    return following == "or" or (alike and not (following == "please" and len(clause) == 1))


def _list_before(phrases: list[Phrase]) -> Iterator[Phrase]:
    """What a ban that comes last is about: "metal and punk are banned", but "funk, metal is banned"."""
    jobs = [phrase.job for phrase in phrases]
    end = len(jobs) - (jobs[-1:] in (["stop"], ["comma"]))
    in_a_list = False
    for phrase in reversed(phrases[:end]):
        if phrase.job is None:
            yield phrase
        elif phrase.job in ("and", "or"):
            in_a_list = True
        elif not (in_a_list and phrase.job == "comma"):
            return
