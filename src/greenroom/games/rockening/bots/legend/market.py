"""The legend's trades. It keeps to the expert's fair prices, and finds more deals that are worth them."""

from math import exp
from random import Random

from greenroom.games.rockening.bots.casual.trading import FAIR_SHARE
from greenroom.games.rockening.bots.expert.choices import Choice
from greenroom.games.rockening.bots.expert.market import Market
from greenroom.games.rockening.bots.legend.forecast import CrowdForecast
from greenroom.games.rockening.bots.legend.offers import card_to_offer
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.rules.state import Pile
from greenroom.games.rockening.rules.view import AuctionView

_TAKEN, _PER_BLIND, _PER_POINT, _PER_RIVAL_BID = -1.0, 0.7, 0.7, -0.7
"""The log odds that a bid is taken, and what adds to them."""


class KeenMarket(Market):
    forecast: CrowdForecast
    most_blind = (2, 2)

    def card_to_offer(self, rng: Random, budget: float) -> Card | None:
        return card_to_offer(self.forecast, rng, budget)

    def _lift(self, cards: Pile) -> float:
        return sum(map(self.forecast.lift, self.forecast.rate_cards(cards)))

    def _buyer_gains(self, card: Card, shown: Pile) -> float:
        weights = self.forecast.weights
        return float(weights.keen_buyer + weights.sold * (self._lift((card,)) - self._lift(shown) / 2))

    def _seller_gains(self, card: Card, shown: Pile, blind: int) -> float:
        weights = self.forecast.weights
        return float(weights.paid * self._lift_of_bid(shown, blind) - weights.bought * self._lift((card,)))

    def _is_sound(self, asking: float, choice: Choice) -> bool:
        """Only it knows when its deck is down to junk, and then it does not pass that off as a fair price."""
        return super()._is_sound(asking, choice) and asking - choice.profit >= FAIR_SHARE * asking

    def _odds(self, auction: AuctionView, cards: Pile, blind: int) -> float:
        others = sum(bid.seat != self.view.seat for bid in auction.bids)
        points = self._lift(cards) - self._lift((auction.card,)) / 2
        return 1 / (1 + exp(-_TAKEN - _PER_BLIND * blind - _PER_POINT * points - _PER_RIVAL_BID * others))
