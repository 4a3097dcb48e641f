"""What a rival is likely to hold, from sampled decks that are played out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random
from statistics import fmean

from greenroom.games.rockening.bots.casual.habits import PER_FIGHT
from greenroom.games.rockening.bots.casual.trading import blind_price
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.bots.expert.hands import Hand, RatedCard, fights, rate_card, strength, take
from greenroom.games.rockening.edition.cards import Band
from greenroom.games.rockening.edition.schema import HAND_LIMIT, starter_decks
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.state import Pile, by_id
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.rules import cached_per_ruleset

_STARTER_DECKS = 160
_HOME_MADE_DECKS = 48
"""Fewer decks are sampled here, because it is done again whenever a new card is seen."""
_HANDS = 36
_PRIOR_HANDS = 6
"""How many average hands are mixed into a mean, since few are still short of Deadline late in a game."""
_MOST_SEEN = 30
_AT_THE_END = 9
"""About how many cards a player has seen when a game ends."""


@dataclass(frozen=True, slots=True)
class Progress:
    """Where a typical player stands after seeing some number of cards."""

    mean: float
    """Their band's mean points, given that they have not called Deadline."""
    spread: float
    """The standard deviation of those points."""
    calls: float
    """The chance that they then have the fights for Deadline, given the same."""
    hands: tuple[Hand, ...]


@dataclass(frozen=True, slots=True)
class Manner:
    """How rivals are taken to play."""

    rate: Callable[[Ruleset, Band, Agreed], RatedCard]
    per_fight: float
    calls_at_once: bool


AS_CASUAL = Manner(rate_card, PER_FIGHT, calls_at_once=True)


class RivalModel:
    """What to expect of a rival whose cards have not been seen."""

    def __init__(self, cards: Hand, blind_price: float, size: int, steps: tuple[Progress, ...]) -> None:
        self.cards = cards
        """What an unseen card may be, from the least merit to the most."""
        self.blind_price, self.size, self.steps = blind_price, size, steps
        self._lifts = lru_cache(maxsize=2048)(self._lift)

    def after(self, cards: int) -> Progress:
        return self.steps[max(1, min(cards, len(self.steps))) - 1]

    def unseen(self, count: int, rng: Random) -> list[RatedCard]:
        """A shuffled, stratified sample of cards from poor to good, which has less noise than free draws."""
        cards = [self.cards[int((place + rng.random()) * len(self.cards) / count)] for place in range(count)]
        rng.shuffle(cards)
        return cards

    def lift(self, card: RatedCard, per_fight: float = 0.0, seen: int = _AT_THE_END) -> float:
        """The points that a card adds to a band, on average. One kept for its fights may cost some."""
        return self._lifts(card._replace(id=""), per_fight, seen)

    def _lift(self, card: RatedCard, per_fight: float, seen: int) -> float:
        hands, size = self.after(seen).hands, self.size
        return fmean(
            strength(take(hand, card, HAND_LIMIT, per_fight), size) - strength(hand, size) for hand in hands
        )


def rival_model(ruleset: Ruleset, view: RockView, manner: Manner) -> RivalModel:
    """A model from starter decks or, if the rivals have mostly shown other cards, from the known cards."""
    rivals = [player for seat, player in enumerate(view.players) if seat != view.seat]
    shown = [card for rival in rivals for card in rival.flipped + rival.held + rival.maybe_held]
    if 2 * sum(card.standard for card in shown) >= len(shown):
        return _of_starters(ruleset, view.options, manner)
    known = by_id((*shown, *view.hand, *view.deck, *view.discards))
    return _of_cards(ruleset, known, view.options, view.deadline, manner)


@cached_per_ruleset(maxsize=16)
def _of_starters(ruleset: Ruleset, options: Agreed, manner: Manner) -> RivalModel:
    edition, rng = ruleset.edition, Random(0)
    decks = islice(starter_decks(edition, SeededChance(0)), _STARTER_DECKS)
    # One card of each sits out, after the draw for first player.
    drawn = [rng.sample(deck, min(len(deck) - 1, _MOST_SEEN)) for deck in decks]
    return _simulate(ruleset, edition.bands, drawn, options, edition.deadline, manner)


@cached_per_ruleset(maxsize=16)
def _of_cards(ruleset: Ruleset, cards: Pile, options: Agreed, deadline: int, manner: Manner) -> RivalModel:
    rng = Random(0)
    drawn = [rng.choices(cards, k=_MOST_SEEN) for _ in range(_HOME_MADE_DECKS)]
    return _simulate(ruleset, cards, drawn, options, deadline, manner)


def _simulate(
    ruleset: Ruleset,
    bands: tuple[Band, ...],
    decks: Sequence[Sequence[Band]],
    options: Agreed,
    deadline: int,
    manner: Manner,
) -> RivalModel:
    size, per_fight = options.band_size, manner.per_fight * 100 / deadline
    hands: list[Hand] = [()] * len(decks)
    steps = []
    for drawn in zip(*decks, strict=True):
        cards = [manner.rate(ruleset, band, options) for band in drawn]
        # If this card is their last, they keep it or not for the band alone.
        points = [strength((*hand, card), size) for hand, card in zip(hands, cards, strict=True)]
        playing = [
            place for place, hand in enumerate(hands) if fights(hand) < deadline or not manner.calls_at_once
        ]
        hands = [take(hand, card, HAND_LIMIT, per_fight) for hand, card in zip(hands, cards, strict=True)]
        calls = sum(fights(hands[place]) >= deadline for place in playing) / len(playing) if playing else 1.0
        overall = fmean(points)
        spread = fmean([(one - overall) ** 2 for one in points]) ** 0.5
        mean = fmean([points[place] for place in playing] + [overall] * _PRIOR_HANDS)
        steps.append(Progress(mean, spread, calls, tuple(hands[:_HANDS])))
    unseen = tuple(sorted(manner.rate(ruleset, band, options) for band in bands))
    return RivalModel(unseen, blind_price(evaluator_for(ruleset, options), bands), size, tuple(steps))
