"""The trades that a seat could make, and what each would do for the other side."""

from random import Random
from statistics import fmean

from greenroom.games.rockening.bots.casual.trading import FAIR_SHARE, MIN_GAIN_TO_BID, may_offer, paid
from greenroom.games.rockening.bots.expert.choices import Choice, closings
from greenroom.games.rockening.bots.expert.forecast import Forecast, Position
from greenroom.games.rockening.bots.expert.hands import keep
from greenroom.games.rockening.bots.expert.offers import card_to_offer
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.state import Pile, without
from greenroom.games.rockening.rules.terms import NO_DRAFT, Bid
from greenroom.games.rockening.rules.view import AuctionView

_MOST_PAID = 2.5
"""The most that it gives for a card, as a multiple of that card's price."""


class Market:
    most_blind = (2, 1)
    """The most blind cards that it bids alone, and beside a shown one."""

    def __init__(self, forecast: Forecast) -> None:
        self.forecast, self.view, self.evaluator = forecast, forecast.view, forecast.evaluator

    def choices(self) -> list[Choice]:
        """In an auction, the first is to have no deal."""
        auction = self.view.auction
        if auction is None:
            return closings(self.forecast)
        return self.sales(auction) if self.view.seat == auction.seller else self.bids(auction)

    def card_to_offer(self, rng: Random, budget: float) -> Card | None:
        return card_to_offer(self.forecast, rng) if may_offer(self.view) else None

    def _paid(self, cards: Pile, blind: int) -> float:
        return paid(self.evaluator, cards, blind, self.forecast.rival_model.blind_price)

    def _is_fair(self, wanted: Card, cards: Pile, blind: int) -> bool:
        return self._paid(cards, blind) >= FAIR_SHARE * self.evaluator.price(wanted)

    def _lift(self, cards: Pile) -> float:
        forecast = self.forecast
        return sum(
            forecast.rival_model.lift(card, forecast.rival_per_fight) for card in forecast.rate_cards(cards)
        )

    def _lift_of_bid(self, cards: Pile, blind: int) -> float:
        deck = self.view.deck
        return self._lift(cards) + (min(blind, HAND_LIMIT) * self._lift(deck) / len(deck) if blind else 0.0)

    # Selling

    def sales(self, auction: AuctionView) -> list[Choice]:
        """No deal, then each bid at a fair price. A bot neither accepts nor prices a promise."""
        fair = [
            bid
            for bid in auction.bids
            if not bid.promise and self._is_fair(auction.card, bid.cards, bid.blind)
        ]
        no_deal = Choice((act.DeclineAll(),), Position(self.forecast.hand, calls=None))
        return [no_deal, *[self.sale(auction, bid) for bid in fair]]

    def sale(self, auction: AuctionView, bid: Bid) -> Choice:
        hand = self.forecast.rate_cards((*without(self.view.hand, auction.card), *bid.cards))
        gains = self._buyer_gains(auction.card, bid.cards)
        return Choice(
            (act.TakeBid(bid.seat, bid.revision),),
            Position(hand, calls=None, blind_in=bid.blind, partner=bid.seat, partner_gains=gains),
            gives=(auction.card,),
            gets=bid.cards,
            profit=self._paid(bid.cards, bid.blind) - self.evaluator.price(auction.card),
        )

    def _buyer_gains(self, card: Card, shown: Pile) -> float:
        if not shown:
            return self._lift((card,))
        forecast = self.forecast
        [sold], swapped = forecast.rate_cards([card]), max(forecast.rate_cards(shown))
        # They would not bid unless they gained, if only in fights.
        least = MIN_GAIN_TO_BID - forecast.rival_per_fight * (sold.fights - swapped.fights)
        return forecast.lasting_share * max(sold.merit - swapped.merit, least)

    # Bidding

    def bids(self, auction: AuctionView) -> list[Choice]:
        """No deal, then each bid that shows one card at most, meets the price and is not far over it."""
        view, forecast, price = self.view, self.forecast, self.evaluator.price
        choices = [Choice((act.Pass(),), Position(forecast.hand))]
        if not forecast.is_open and view.seat not in view.contenders:
            return choices
        [wanted] = forecast.rate_cards([auction.card])
        per_fights = (0.0, forecast.rival_per_fight)
        if not any(wanted in keep((*forecast.hand, wanted), HAND_LIMIT, each) for each in per_fights):
            return choices
        asking, (alone, beside) = price(auction.card), self.most_blind
        spare = sorted((card for card in view.hand if FAIR_SHARE * price(card) <= asking), key=price)
        terms: list[tuple[Pile, int]] = [((), blind) for blind in range(1, alone + 1)]
        terms += [((card,), blind) for card in spare[: HAND_LIMIT + 1] for blind in range(beside + 1)]
        for cards, blind in terms:
            if blind <= len(view.deck) and self._is_fair(auction.card, cards, blind):
                choice = self.bid(auction, cards, blind)
                if len(choice.move) <= auction.actions_left and self._is_sound(asking, choice):
                    choices.append(choice)
        return choices

    def _is_sound(self, asking: float, choice: Choice) -> bool:
        return asking - choice.profit <= _MOST_PAID * asking

    def bid(self, auction: AuctionView, cards: Pile, blind: int) -> Choice:
        view, price = self.view, self.evaluator.price
        hand = self.forecast.rate_cards((*[card for card in view.hand if card not in cards], auction.card))
        gains = self._seller_gains(auction.card, cards, blind)
        cost = sum(map(price, cards)) + (blind * fmean(map(price, view.deck)) if blind else 0.0)
        clear = [] if auction.draft == NO_DRAFT else [act.ClearDraft()]
        return Choice(
            (*clear, *[act.AddCard(card.id) for card in cards], *[act.AddBlind()] * blind, act.MakeBid()),
            Position(hand, blind_out=blind, partner=auction.seller, partner_gains=gains),
            gives=cards,
            gets=(auction.card,),
            odds=self._odds(auction, cards, blind) if self._is_fair(auction.card, cards, blind) else 0.05,
            profit=price(auction.card) - cost,
        )

    def _seller_gains(self, card: Card, shown: Pile, blind: int) -> float:
        return self._lift_of_bid(shown, blind) - self._lift((card,)) / 2

    def _odds(self, auction: AuctionView, cards: Pile, blind: int) -> float:
        """The probability that a fair bid is taken. Sellers like a blind card."""
        offered, others = (
            self._paid(cards, blind),
            [bid for bid in auction.bids if bid.seat != self.view.seat],
        )
        outbid = any(self._paid(bid.cards, bid.blind) >= offered for bid in others)
        return (0.85 if blind else 0.7) * (0.6 if outbid else 1.0)
