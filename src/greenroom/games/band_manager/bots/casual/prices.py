"""What cards and pots are worth, in fans."""

from statistics import fmean

from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules.ruleset import Card, Ruleset
from greenroom.kernel.rules import cached_per_ruleset

BASE_PRICE = 0.35
"""Every career card is worth at least this, since it can complete a row."""
PASSION_BONUS = 0.2
"""What a passion card adds by fitting every column."""
IN_HAND_SHARE = 0.5
"""A card in hand is worth this share of what it would pay on the lower levels."""
STAGES = 6
"""Career cards lose their worth in this many steps as the leader nears the win."""


class Prices:
    def __init__(self, ruleset: Ruleset, future: float) -> None:
        fan = fmean([ruleset.fans[card] for card in ruleset.fan_cards])
        rough = {"fan": fan, "career": fan / 2, "null": 0.0}
        low = [slot for slot in ruleset.slots.values() if slot.level <= 2]
        point: dict[str, float] = {
            suit: IN_HAND_SHARE * fmean([rough[slot.pays] for slot in low if slot.column == suit])
            for suit in SUITS
        }

        def price(card: Card) -> float:
            if card.kind == "fan":
                return card.value
            if card.kind == "passion":
                return future * (BASE_PRICE + PASSION_BONUS + card.value * max(point.values()))
            return future * (BASE_PRICE + card.value * point[card.kind])

        self.price = {card.id: price(card) for card in ruleset.cards.values()}
        self.strength = {card.id: (card.value, -self.price[card.id]) for card in ruleset.cards.values()}
        """The greater pays more or, for the same pay, costs less."""
        self._fans = sorted((self.price[card] for card in ruleset.fan_cards), reverse=True)
        self._career = sorted((self.price[card] for card in ruleset.career_cards), reverse=True) or [0.0]
        self._pots: dict[tuple[int, int], list[tuple[float, bool]]] = {}
        self.draw = fmean(self._career)
        """The mean price of a career card."""
        rates = {"fan": fan, "career": self.draw, "null": 0.0}
        self.rate = {slot.id: rates[slot.pays] for slot in ruleset.slots.values()}
        """What each point of a card's value adds to the pot on that slot."""
        self.best_first = [
            sorted(slots, key=lambda slot: (-self.rate[slot], -ruleset.slots[slot].level))
            for slots in map(ruleset.needs, range(ruleset.levels + 1))
        ]
        """The slots of a tour of each level."""

    def pot(self, fans: int, career: int) -> list[tuple[float, bool]]:
        """A typical pot, best card first: each card's worth, and whether it is a fan card."""
        if (fans, career) not in self._pots:
            cards = [(price, True) for price in typical(self._fans, fans)]
            cards += [(price, False) for price in typical(self._career, career)]
            self._pots[fans, career] = sorted(cards, reverse=True)
        return self._pots[fans, career]


def typical(deck: list[float], count: int) -> list[float]:
    """The mean of each of `count` equal parts of a sorted deck."""
    starts = [len(deck) * part // count for part in range(count)]
    return [
        fmean(deck[start : max(end, start + 1)])
        for start, end in zip(starts, [*starts[1:], len(deck)], strict=False)
    ]


def prices(ruleset: Ruleset, scores: tuple[int, ...], card_worth: float = 1.0) -> Prices:
    to_go = 1 - max(scores) / ruleset.edition.fans_to_win
    return _prices(ruleset, min(STAGES, max(2, round(2 * to_go * STAGES))), card_worth)


@cached_per_ruleset(maxsize=4 * STAGES)
def _prices(ruleset: Ruleset, stage: int, card_worth: float) -> Prices:
    return Prices(ruleset, card_worth * stage / STAGES)
