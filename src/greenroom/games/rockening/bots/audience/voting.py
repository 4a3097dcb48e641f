"""How a bot votes: by the common measure, its own taste and the pitches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from greenroom.games.rockening.bots.audience.hearing import Heard, hear
from greenroom.games.rockening.bots.audience.tastes import SOFT_SPOTS, Taste
from greenroom.games.rockening.bots.evaluator import Evaluator, Filled, evaluator_for
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.terms import SuperBand
from greenroom.kernel.rules import cached_per_ruleset

TASTE_REACH = 12.0
"""A band that is this far behind another by the common measure cannot win a vote from it."""
PITCH_REACH = 6.0
"""Nor can a pitch lift one that is this far behind. A core role that nobody plays costs more."""

CRITERIA = (
    "In a typed pitch, bots listen for true things in English: who plays what, your genres, wins and fights, "
    "how you fit the theme, and a story about a member.",
    "False claims, heaps of keywords and running yourself down lose votes. A pitch said aloud counts neither "
    "way.",
    "The band itself counts most, and no pitch saves a poor one. Bots want vocals, guitar, bass and drums, "
    "each from somebody who plays it, and then any other role once. A role that they do not know counts as "
    "what the card says. Next they look at the theme, which may rule a role out, "
    "and at each card’s wins and fights.",
    "Each bot also likes a few genres and has one soft spot, in the band and in the pitch. After a tie "
    "these count for less, and in a playoff for nothing. "
    + " ".join(spot.meaning for spot in SOFT_SPOTS if spot.meaning),
)


@dataclass(frozen=True, slots=True)
class Act:
    """A band as every bot sees and hears it."""

    band: SuperBand
    filled: tuple[Filled, ...]
    appeal: float
    heard: Heard

    def liking(self, taste: Taste) -> float:
        return self.appeal + sum(map(taste.points, self.filled))

    def score(self, taste: Taste) -> float:
        return self.liking(taste) + self.heard.points(taste)


def acts_of(evaluator: Evaluator, bands: tuple[SuperBand, ...]) -> tuple[Act, ...]:
    return _acts(evaluator.ruleset, evaluator.options, bands)


@cached_per_ruleset(maxsize=32)
def _acts(ruleset: Ruleset, options: Agreed, bands: tuple[SuperBand, ...]) -> tuple[Act, ...]:
    evaluator = evaluator_for(ruleset, options)
    return tuple(
        Act(
            band,
            evaluator.understand(band.parts),
            evaluator.appeal(band.parts),
            hear(evaluator, band, [rival for rival in bands if rival is not band]),
        )
        for band in bands
    )


class Decision(NamedTuple):
    choice: Act
    over: Act | None
    """The band that would have had the vote otherwise. None if there was no other to vote for."""
    by: Literal["pitch", "taste", "measure", "lot"]


def decide(acts: Sequence[Act], taste: Taste, rng: Random) -> Decision:
    """It starts from the strongest band, and the last thing to change its mind is what decided it."""
    acts = rng.sample(acts, len(acts))

    def best(key: Callable[[Act], float], among: Sequence[Act]) -> Act:
        return max(among, key=lambda act: round(key(act), 6))

    strongest = best(lambda act: act.appeal, acts)
    near = [act for act in acts if act.appeal > strongest.appeal - TASTE_REACH]
    liked = best(lambda act: act.liking(taste), [strongest, *near])
    nearer = [act for act in near if act.appeal > liked.appeal - PITCH_REACH]
    choice = best(lambda act: act.score(taste), [liked, *nearer])
    if choice is not liked:
        return Decision(choice, liked, "pitch")
    if choice is not strongest:
        return Decision(choice, strongest, "taste")
    if len(acts) == 1:
        return Decision(choice, None, "measure")
    rest = [act for act in acts if act is not choice]
    level = [act for act in rest if act.appeal == choice.appeal]
    over = best(lambda act: act.score(taste), level or rest)
    if not level:
        return Decision(choice, over, "measure")
    if choice.liking(taste) > over.liking(taste):
        return Decision(choice, over, "taste")
    return Decision(choice, over, "pitch" if choice.score(taste) > over.score(taste) else "lot")
