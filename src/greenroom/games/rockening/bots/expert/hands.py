"""A fast form of the evaluator's score, which is computed thousands of times for one decision."""

from functools import lru_cache
from math import inf
from typing import NamedTuple, TypeAlias

from greenroom.games.rockening.bots.evaluator import CORE, EXTRA, STAND_IN, evaluator_for
from greenroom.games.rockening.edition.cards import Band, Card
from greenroom.games.rockening.edition.roles import CORE_ROLES, roles_of
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.kernel.rules import cached_per_ruleset

_SLOTS = (*CORE_ROLES, "keys")
"""The roles that two cards are likely to compete for. Any other is taken to be the only one of its kind."""
_OTHER = 1 << len(_SLOTS)
_COUNT_BITS = 3


class RatedCard(NamedTuple):
    """The figures of a card that the score depends on."""

    merit: float
    fights: int
    roles: int
    """A 1 in the bit field for its set of roles, so that a hand's sum counts its cards of each set."""
    price: float
    id: str


Hand: TypeAlias = tuple[RatedCard, ...]


@cached_per_ruleset(maxsize=8192)
def rate_card(ruleset: Ruleset, band: Band, options: Agreed) -> RatedCard:
    evaluator = evaluator_for(ruleset, options)
    played = {role for member in band.members for role in roles_of(member)} - evaluator.ruled_out
    bits = sum({1 << _SLOTS.index(role) if role in _SLOTS else _OTHER for role in played})
    name = band.id if isinstance(band, Card) else ""
    return RatedCard(
        evaluator.traits(band).merit, band.fights, 1 << _COUNT_BITS * bits, evaluator.price(band), name
    )


@lru_cache(1 << 15)
def _balance(roles: int) -> float:
    """The points for roles in the best line-up of a hand."""
    best, alone = (0.0,) * _OTHER, 0.0
    while roles:
        bits = (roles.bit_length() - 1) // _COUNT_BITS
        roles -= 1 << _COUNT_BITS * bits
        best = _with_card(best, bits)
        alone += EXTRA if bits & _OTHER else 0.0
    return best[-1] + alone


@lru_cache(1 << 14)
def _with_card(best: tuple[float, ...], bits: int) -> tuple[float, ...]:
    """For each set of slots, the most that filling them adds to what the cards would earn in other roles."""
    after = list(best)
    for place, role in enumerate(_SLOTS):
        slot = 1 << place
        points = (CORE if bits & slot else STAND_IN) if role in CORE_ROLES else EXTRA * bool(bits & slot)
        points -= EXTRA if bits & _OTHER else 0.0
        if points > 0:
            for slots in range(_OTHER):
                if slots & slot and best[slots ^ slot] + points > after[slots]:
                    after[slots] = best[slots ^ slot] + points
    return tuple(after)


def take(hand: Hand, card: RatedCard, limit: int, per_fight: float = 0.0) -> Hand:
    """The best hand within the limit that one more card allows."""
    cards = (*hand, card)
    if len(hand) < limit:
        return cards
    roles = sum([held.roles for held in cards])
    left = [_balance(roles - own) - merit - per_fight * fights for merit, fights, own, _, _ in cards]
    gone = left.index(max(left))
    return cards[:gone] + cards[gone + 1 :]


def keep(cards: Hand, limit: int, per_fight: float = 0.0) -> Hand:
    """The best of those cards. Casting is an assignment problem, for which one swap a card is exact."""
    hand = cards[:limit]
    for card in cards[limit:]:
        hand = take(hand, card, limit, per_fight)
    return hand


def strength(hand: Hand, size: int) -> float:
    """The points of the best band of at most that size."""
    merit, roles = 0.0, 0
    for card in hand if len(hand) <= size else keep(hand, size):
        merit += card.merit
        roles += card.roles
    return merit + _balance(roles)


def fights(hand: Hand) -> int:
    return sum([card.fights for card in hand])


_Drawn: TypeAlias = tuple["Holding | None", float, float | None]


class Holding(dict[RatedCard, _Drawn]):
    """A hand in a play-out, which remembers what each draw does to it, as the same draws come up often.

    A card gives three things: the hand that follows, or None if the card is discarded; the band's points if
    no other is drawn; and those of the best hand with the fights for Deadline, if there is one.
    """

    __slots__ = ("_hand", "_terms", "fights", "points")

    def __init__(self, hand: Hand, size: int, per_fight: float, deadline: float) -> None:
        self._hand, self._terms = hand, (size, per_fight, deadline)
        self.points, self.fights = strength(hand, size), fights(hand)

    def __missing__(self, card: RatedCard) -> _Drawn:
        size, per_fight, deadline = self._terms
        cards, to_spare = (*self._hand, card), self.fights + card.fights - deadline
        kept, calling = take(self._hand, card, HAND_LIMIT, per_fight), None
        if to_spare >= 0:
            hands = [cards[:n] + cards[n + 1 :] for n, gone in enumerate(cards) if gone.fights <= to_spare]
            hands = hands if len(cards) > HAND_LIMIT else [cards]
            calling = max([strength(hand, size) for hand in hands], default=None)
        after = None if kept == self._hand else holding(kept, *self._terms)
        self[card] = drawn = after, strength(take(self._hand, card, HAND_LIMIT), size), calling
        return drawn


_holding = lru_cache(1 << 13)(Holding)


def holding(hand: Hand, size: int, per_fight: float, deadline: float = inf) -> Holding:
    return _holding(tuple(sorted(hand)), size, per_fight, deadline)
