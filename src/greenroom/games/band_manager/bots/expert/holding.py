"""A seat's fans and cards, and what they would bring on a solo tour."""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from greenroom.games.band_manager.bots.expert.weights import Traits
from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules.crew import PUBLICISTS_SLOT, Abilities
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.kernel.rules import cached_per_ruleset

MISS_CHANCE = 0.7
"""The odds that a card yet to be seen does not fill a given gap."""
CARDS_PER_ROUND = 2.0
"""The useful cards that a seat picks up on others' tours in a round."""
GAP_DISCOUNT = 0.12
"""A solo tour's value is multiplied by this for each gap that it will still have on the seat's next turn."""
FAN_CARD_SPREAD = 1.5
"""How many fan cards a solo tour may gain or lose in a round of others' tours."""


class Holding(NamedTuple):
    fans: float
    cards: tuple[str, ...]
    """The career and passion cards that are known, sorted."""
    fan_values: tuple[float, ...]
    """The values of the fan cards in hand, the smallest first."""
    unknown: int
    """Career cards that are secret or yet to be dealt."""
    unknown_points: float


class HandSummary(NamedTuple):
    """Totals over the known cards of a hand."""

    passion: int
    fan_points: float
    career_points: float
    solos: tuple[tuple[int, int], ...]
    """For a solo tour of each level: the slots that they cannot fill, and the fan cards that they pay."""


class HoldingRater:
    """Turns holdings into traits, by one edition's grid and decks."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.goal = ruleset, ruleset.edition.fans_to_win
        fans = [ruleset.fans[card] for card in ruleset.fan_cards]
        self.fan, self.spread = fmean(fans), pstdev(fans)
        self.point = fmean([ruleset.cards[card].value for card in ruleset.career_cards])
        rows = list(reversed(ruleset.edition.grid))
        self._fan_slots = [
            [sum(row[column] == "fan" for row in rows[:level]) for column in range(len(SUITS))]
            for level in range(1, len(rows) + 1)
        ]
        # Each level is toured half as often as the one below.
        uses = [0.5**level for level in range(len(rows))]
        self._shares: dict[str, tuple[float, ...]] = {
            suit: tuple(fmean([row[column] == pays for row in rows], uses) for pays in ("fan", "career"))
            for column, suit in enumerate(SUITS)
        }
        self._any_suit = tuple(map(fmean, zip(*self._shares.values(), strict=True)))
        self._shares["passion"] = max(self._shares.values())
        self._publicist_pays_fans = ruleset.slots[PUBLICISTS_SLOT].pays == "fan"
        self.summary = lru_cache(maxsize=1 << 13)(self._summary)

    def _summary(self, cards: Iterable[str]) -> HandSummary:
        values: dict[str, list[int]] = {kind: [] for kind in self._shares}
        fan_points = career_points = 0.0
        for card in map(self.ruleset.cards.__getitem__, cards):
            values[card.kind].append(card.value)
            to_fans, to_career = self._shares[card.kind]
            fan_points += card.value * to_fans
            career_points += card.value * to_career
        passion = len(values.pop("passion"))
        columns = [sorted(column, reverse=True) for column in values.values()]
        solos = []
        for level in range(1, self.ruleset.levels + 1):
            solos.append(self._solo(columns, passion, level))
            if solos[-1][0] > len(SUITS):
                break
        return HandSummary(passion, fan_points, career_points, tuple(solos))

    def _solo(self, columns: list[list[int]], passion: int, level: int) -> tuple[int, int]:
        """Passion cards go to the gaps, and any left over replace 0s on fan slots."""
        pay = gaps = paying_gaps = unpaid = 0
        for values, slots in zip(columns, self._fan_slots[level - 1], strict=True):
            best, short = values[:slots], max(0, level - len(values))
            idle = slots - len(best) + best.count(0)
            pay, gaps, unpaid = pay + sum(best), gaps + short, unpaid + idle
            paying_gaps += min(short, idle)
        jokers = min(passion, unpaid, paying_gaps + max(0, passion - gaps))
        return max(0, gaps - passion), pay + jokers * self.ruleset.edition.passion.value

    def traits(self, holding: Holding, able: Abilities, crew: float, wait: float, supply: int) -> Traits:
        """`wait` is the share of a round until its turn, and `supply` the fan cards that can be dealt."""
        fans, cards, fan_values, unknown, points = holding
        summary, solo, finish = self.summary(cards), 0.0, 0.0
        draws = unknown + CARDS_PER_ROUND * wait
        for level, (gaps, pay) in enumerate(summary.solos, 1):
            needed = max(0, level - 1 - able.free_rows)
            ready = 1.0 if needed <= len(fan_values) else (wait / 2) ** (needed - len(fan_values))
            hope = GAP_DISCOUNT ** (gaps + max(0, needed - len(fan_values)))
            for gap in range(gaps):
                ready *= 1 - MISS_CHANCE ** (draws - gap) if draws > gap else 0.0
            dealt = pay + points * sum(self._fan_slots[level - 1]) / (len(SUITS) * (level + 0.5))
            dealt = min(supply, dealt + (able.publicity if self._publicist_pays_fans and pay else 0))
            gain = dealt * self.fan - sum(fan_values[:needed])
            solo = max(solo, gain * max(ready, hope))
            if ready > finish and dealt:
                variance = dealt * self.spread**2 + (wait * FAN_CARD_SPREAD**2 + unknown / 4) * self.fan**2
                margin = (fans + gain + 0.5 - self.goal) / (sqrt(variance) + 0.01)
                finish = max(finish, ready / (1 + exp(min(30.0, -1.7 * margin))))
        to_fans, to_career = self._any_suit
        unit = self.fan / 2 / self.goal
        return Traits(
            fans / self.goal,
            (len(cards) + unknown) * unit,
            summary.passion * unit,
            (summary.fan_points + points * to_fans) * unit,
            (summary.career_points + points * to_career) * unit,
            bool(fan_values) * unit,
            min(solo, self.goal - fans) / self.goal,
            finish,
            wait,
            crew / self.goal,
        )


@cached_per_ruleset(maxsize=1)
def rater(ruleset: Ruleset) -> HoldingRater:
    return HoldingRater(ruleset)
