"""What the bots hear in a whole pitch, and what it is worth to each of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from greenroom.games.rockening.bots.audience.claims import Claim, FactChecker
from greenroom.games.rockening.bots.audience.sentence import Sentence
from greenroom.games.rockening.bots.audience.tagging import Term, sentences, words
from greenroom.games.rockening.bots.audience.tastes import STORY, Taste
from greenroom.games.rockening.bots.audience.vocabulary import SMALL_WORDS
from greenroom.games.rockening.bots.evaluator import Evaluator
from greenroom.games.rockening.rules.terms import SuperBand

FOR_FACTS = (0.0, 0.25, 0.75, 1.5, 2.25, 3.0)
"""By the number of true claims, of which two of a kind count. It starts low, so that small talk gains little
over a pitch said aloud."""
FOR_THE_VOTER = 1.5
"""For a true claim that appeals to the voter's genres, and again for one to their soft spot."""
FOR_A_STORY = 4.0
"""From a voter who loves one, in place of that."""
PER_FALSE_CLAIM = -2.5
FOR_STUFFING = -1.0
LEAST = -5.0
"""Also what a band gets for running itself down."""

_CHECKABLE = ("role", "slang", "genre", "theme", "theme word", "veterans", "underdogs", "winners", "balance")
_BUZZWORDS = (*_CHECKABLE, "good", "wins", "fights", "unbeaten", "size")
_NAMES = ("member", "card")
_LONGEST_LIST = 7
_LONGEST_HEAP = 10
"""Terms in a sentence that has no grammar."""
_MOST_REPEATS = 4
_STORY_WORDS = 12


@dataclass(frozen=True, slots=True)
class Heard:
    true: tuple[Claim, ...] = ()
    false: tuple[Claim, ...] = ()
    stuffed: bool = False
    runs_itself_down: bool = False

    def points(self, taste: Taste) -> float:
        if self.runs_itself_down:
            return LEAST
        kinds = Counter(claim.kind for claim in self.true)
        facts = min(len(FOR_FACTS) - 1, sum(min(2, said) for said in kinds.values()))
        topics, spot = {claim.topic for claim in self.true}, taste.soft_spot
        liking = FOR_THE_VOTER * (not topics.isdisjoint(taste.genres))
        if spot and spot.name in topics:
            liking += FOR_A_STORY if spot is STORY else FOR_THE_VOTER
        total = FOR_FACTS[facts] + taste.strength * liking
        return max(LEAST, total + PER_FALSE_CLAIM * len(self.false) + FOR_STUFFING * self.stuffed)


def hear(evaluator: Evaluator, band: SuperBand, rivals: Sequence[SuperBand]) -> Heard:
    """An empty pitch is said aloud, where the bots cannot hear it."""
    if not band.pitch:
        return Heard()
    said, filled = sentences(evaluator, band, rivals), evaluator.understand(band.parts)
    true: list[Claim] = []
    false: list[Claim] = []
    runs_down = False
    for terms in said:
        sentence = Sentence(terms)
        claims = list(FactChecker(evaluator, filled, sentence).claims())
        false += [claim for claim in claims if not claim.true]
        # A name lends nothing to the lie that is told about it.
        if all(claim.true for claim in claims) and not _is_bare_list(terms):
            true += claims
        runs_down |= sentence.runs_itself_down()
    if not false and _tells_a_story(band, said):
        true.append(Claim("story", True, "its story", STORY.name))
    stuffed = _is_stuffed(said)
    return Heard(
        () if stuffed else tuple(dict.fromkeys(true)), tuple(dict.fromkeys(false)), stuffed, runs_down
    )


def _is_bare_list(terms: list[Term]) -> bool:
    """Keywords with no sentence around them. "Ann: drums" says something."""
    tags = [term.tag for term in terms]
    return all(tag in _BUZZWORDS + _NAMES for tag in tags) and not (
        "member" in tags and "role" in tags and (len(tags) == 2 or any(term.ends_clause for term in terms))
    )


def _is_stuffed(said: list[list[Term]]) -> bool:
    """A long run or heap of keywords, or the same thing over and over."""
    terms = [term for sentence in said for term in sentence]
    run = longest = 0
    for term in terms:
        run = run + 1 if term.tag in _BUZZWORDS else run * (term.tag in _NAMES or term.text == "and")
        longest = max(longest, run)
    repeats = Counter(term.text for term in terms if term.tag in _CHECKABLE + _NAMES)
    is_a_loop = len(terms) >= 6 and 3 * len({term.text for term in terms}) <= len(terms)
    is_a_heap = any(
        len(sentence) >= _LONGEST_HEAP
        and not any(term.ends_clause or term.text in SMALL_WORDS or term.tag == "self" for term in sentence)
        and 2 * sum(term.tag in _BUZZWORDS + _NAMES for term in sentence) > len(sentence)
        for sentence in said
    )
    return (
        longest > _LONGEST_LIST or max(repeats.values(), default=0) > _MOST_REPEATS or is_a_loop or is_a_heap
    )


def _tells_a_story(band: SuperBand, said: list[list[Term]]) -> bool:
    """It tells what happened to somebody in the band, or draws on the line on one of their cards."""
    terms = [term for sentence in said for term in sentence]
    if len(terms) < _STORY_WORDS or not any(term.tag in _NAMES for term in terms):
        return False
    plain = {term.text for term in terms if term.tag == "other" and len(term.text) > 3} - SMALL_WORDS
    echoes = max(len(plain.intersection(words(part.card.flavour))) for part in band.parts)
    return echoes >= 2 or len({term.text for term in terms if term.tag == "story"}) >= 2
