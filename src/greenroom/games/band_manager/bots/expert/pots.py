"""What a pot that has yet to be dealt will bring each member, and how often it ends the game."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from greenroom.games.band_manager.bots.casual.prices import typical
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.rules import cached_per_ruleset

DEALS = 48
"""How many pots are sampled. Every tour is rated on the same ones, so that chance favours none."""
FANS_PER_POINT = 1.3
"""The fans that a picker gives up for each point of a career card, early in the game."""


class Split(NamedTuple):
    wins: list[float]
    """Each seat's chance of reaching the goal as it picks."""
    fans: list[list[float]]
    """The values of each seat's fan cards, if nobody does."""
    career: list[list[float]]


class FanPots:
    def __init__(self, ruleset: Ruleset, view: BandView) -> None:
        self._ruleset = ruleset
        self._goal = ruleset.edition.fans_to_win
        out = {card for player in view.players for card in (*player.shown, *player.banked)}
        out.update(view.fan_discards, (p.card for p in view.tour.grid.values()) if view.tour else ())
        self._deck = tuple(sorted([ruleset.fans[card] for card in ruleset.fan_cards if card not in out]))
        self._discards = tuple(sorted([ruleset.fans[card] for card in view.fan_discards]))
        self._point = FANS_PER_POINT * min(1.0, 1.5 * (1 - max(view.scores) / self._goal))

    def split(
        self, count: int, points: Sequence[float], order: Sequence[int], fans: Sequence[float]
    ) -> Split:
        """Of `count` fan cards and career cards with those `points`, among seats that have those `fans`."""
        deals, usual = _deals(self._ruleset, self._deck, self._discards, count)
        wins = [0.0] * len(fans)
        pickers = order[:count]
        if any(fans[seat] + sum(deals[-1][: pickers.count(seat)]) >= self._goal for seat in set(pickers)):
            deals, rest = deals[:-1], []
            for deal in deals:
                totals = list(fans)
                for seat, value in zip(pickers, deal, strict=False):
                    totals[seat] += value
                    if totals[seat] >= self._goal:
                        wins[seat] += 1 / len(deals)
                        break
                else:
                    rest.append(deal)
            usual = _means(rest) if rest else usual
        cards = [(value, True, value) for value in usual]
        cards += [(value * self._point, False, value) for value in points]
        split = Split(wins, [[] for _ in fans], [[] for _ in fans])
        for seat, (_, is_fan, price) in zip(order, sorted(cards, reverse=True), strict=False):
            (split.fans if is_fan else split.career)[seat].append(price)
        return split


@cached_per_ruleset(maxsize=256)
def _deals(
    ruleset: Ruleset, deck: tuple[int, ...], discards: tuple[int, ...], count: int
) -> tuple[list[list[int]], list[float]]:
    """Sampled pots, each sorted from its best card, followed by their upper bound; and their mean."""
    deals = []
    for deal in range(DEALS):
        pool, cards = list(deck), []
        for draw in range(count):
            pool = pool or list(discards)
            cards.append(pool.pop(int(_quantiles(draw)[deal] * len(pool))))
        deals.append(sorted(cards, reverse=True))
    return [*deals, [max(place) for place in zip(*deals, strict=True)]], _means(deals)


@cache
def _quantiles(draw: int) -> list[float]:
    """Where in the sorted deck that draw falls in each pot. It falls once in each equal part of the deck."""
    places = [(part + 0.5) / DEALS for part in range(DEALS)]
    Random(draw).shuffle(places)
    return places


def _means(deals: list[list[int]]) -> list[float]:
    return [sum(place) / len(deals) for place in zip(*deals, strict=True)]


@cached_per_ruleset(maxsize=256)
def career_points(ruleset: Ruleset, count: int) -> list[float]:
    """The values of a typical pot of so many career cards, the best first."""
    return typical(
        sorted([float(ruleset.cards[card].value) for card in ruleset.career_cards], reverse=True), count
    )
