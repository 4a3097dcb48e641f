"""The candidate moves, and the position that each would lead to."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from greenroom.games.rockening.bots.casual.habits import PER_FIGHT
from greenroom.games.rockening.bots.casual.trading import FAIR_SHARE, MIN_GAIN_TO_BID, paid
from greenroom.games.rockening.bots.expert.forecast import Forecast, Position
from greenroom.games.rockening.bots.expert.hands import fights, keep
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.state import Pile, without
from greenroom.games.rockening.rules.terms import NO_DRAFT, Bid
from greenroom.games.rockening.rules.view import AuctionView
from greenroom.kernel.parts import Move

_MOST_PAID = 2.5
"""The most that it gives for a card, as a multiple of that card's price."""


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    position: Position
    gives: Pile = ()
    """The cards that leave the hand, by trade or discard."""
    gets: Pile = ()
    odds: float = 1.0
    """The probability that it happens, since a bid may not be taken."""
    profit: float = 0.0
    """What the seat's collection gains by it, at a collector's prices."""


# Discards and Deadline


def closings(forecast: Forecast, gone: Sequence[str] = ()) -> list[Choice]:
    """Ways to end a turn or to cut a hand to the band limit, that begin with those discards."""
    view = forecast.view
    hand = tuple(card for card in forecast.hand if card.id not in gone)
    limit = view.options.band_size if view.phase == "trim" else HAND_LIMIT
    kept = [keep(hand, limit)]
    if forecast.is_open and len(hand) > limit:
        kept += [keep(hand, limit, per_fight * 100 / view.deadline) for per_fight in (0.1, PER_FIGHT, 100)]
        if len(hand) == limit + 1:
            kept += [hand[:place] + hand[place + 1 :] for place in range(len(hand))]
    choices = []
    for cards in dict.fromkeys(kept):
        ids = {card.id for card in cards}
        going = tuple(card for card in view.hand if card.id not in ids)
        move: Move = tuple(act.Discard(card.id) for card in going)
        choices.append(
            Choice(move if view.phase == "trim" else (*move, act.EndTurn()), Position(cards), going)
        )
        if forecast.is_open and fights(cards) >= view.deadline:
            choices.append(Choice((*move, act.CallDeadline()), Position(cards, calls=True), going))
    return choices


# Selling


def sales(forecast: Forecast, auction: AuctionView) -> list[Choice]:
    """No deal, then each bid at a fair price. A bot neither accepts nor prices a promise."""
    evaluator = forecast.evaluator
    unseen, asking = forecast.rival_model.blind_price, evaluator.price(auction.card)
    fair = [
        bid
        for bid in auction.bids
        if not bid.promise and paid(evaluator, bid.cards, bid.blind, unseen) >= FAIR_SHARE * asking
    ]
    no_deal = Choice((act.DeclineAll(),), Position(forecast.hand, calls=None))
    return [no_deal, *[sale(forecast, auction, bid) for bid in fair]]


def sale(forecast: Forecast, auction: AuctionView, bid: Bid) -> Choice:
    evaluator = forecast.evaluator
    hand = forecast.rate_cards((*without(forecast.view.hand, auction.card), *bid.cards))
    [sold], shown = forecast.rate_cards([auction.card]), forecast.rate_cards(bid.cards)
    gains = _lift(forecast, (auction.card,))
    if shown:
        # They would not bid unless they gained, if only in fights.
        swapped = max(shown)
        least = MIN_GAIN_TO_BID - forecast.rival_per_fight * (sold.fights - swapped.fights)
        gains = forecast.lasting_share * max(sold.merit - swapped.merit, least)
    return Choice(
        (act.TakeBid(bid.seat, bid.revision),),
        Position(hand, calls=None, blind_in=bid.blind, partner=bid.seat, partner_gains=gains),
        gives=(auction.card,),
        gets=bid.cards,
        profit=paid(evaluator, bid.cards, bid.blind, forecast.rival_model.blind_price)
        - evaluator.price(auction.card),
    )


# Bidding


def bids(forecast: Forecast, auction: AuctionView) -> list[Choice]:
    """No deal, then each bid of one card or two that meets the price and is not far over it."""
    view, evaluator = forecast.view, forecast.evaluator
    choices = [Choice((act.Pass(),), Position(forecast.hand))]
    if not forecast.is_open and view.seat not in view.contenders:
        return choices
    [wanted] = forecast.rate_cards([auction.card])
    per_fights = (0.0, forecast.rival_per_fight)
    if not any(wanted in keep((*forecast.hand, wanted), HAND_LIMIT, each) for each in per_fights):
        return choices
    asking = evaluator.price(auction.card)
    spare = sorted(
        (card for card in view.hand if FAIR_SHARE * evaluator.price(card) <= asking), key=evaluator.price
    )[: HAND_LIMIT + 1]
    terms: list[tuple[Pile, int]] = [((card,), blind) for card in spare for blind in (0, 1)]
    for cards, blind in [((), 1), ((), 2), *terms]:
        if (
            blind <= len(view.deck)
            and paid(evaluator, cards, blind, forecast.rival_model.blind_price) >= FAIR_SHARE * asking
        ):
            choice = bid(forecast, auction, cards, blind)
            if len(choice.move) <= auction.actions_left and asking - choice.profit <= _MOST_PAID * asking:
                choices.append(choice)
    return choices


def bid(forecast: Forecast, auction: AuctionView, cards: Pile, blind: int) -> Choice:
    evaluator = forecast.evaluator
    view, asking = forecast.view, evaluator.price(auction.card)
    hand = forecast.rate_cards((*[card for card in view.hand if card not in cards], auction.card))
    gains, cost = (
        _lift(forecast, cards) - _lift(forecast, (auction.card,)) / 2,
        sum(map(evaluator.price, cards)),
    )
    if blind:
        gains += min(blind, HAND_LIMIT) * _lift(forecast, view.deck) / len(view.deck)
        cost += blind * fmean(map(evaluator.price, view.deck))
    clear = [] if auction.draft == NO_DRAFT else [act.ClearDraft()]
    return Choice(
        (*clear, *[act.AddCard(card.id) for card in cards], *[act.AddBlind()] * blind, act.MakeBid()),
        Position(hand, blind_out=blind, partner=auction.seller, partner_gains=gains),
        gives=cards,
        gets=(auction.card,),
        odds=_odds(forecast, auction, cards, blind),
        profit=asking - cost,
    )


def _odds(forecast: Forecast, auction: AuctionView, cards: Pile, blind: int) -> float:
    """The probability that a bid is taken. Sellers want a fair price, and like a blind card."""
    evaluator = forecast.evaluator
    unseen = forecast.rival_model.blind_price
    offered = paid(evaluator, cards, blind, unseen)
    if offered < FAIR_SHARE * evaluator.price(auction.card):
        return 0.05
    others = [bid for bid in auction.bids if bid.seat != forecast.view.seat]
    outbid = any(paid(evaluator, bid.cards, bid.blind, unseen) >= offered for bid in others)
    return (0.85 if blind else 0.7) * (0.6 if outbid else 1.0)


def _lift(forecast: Forecast, cards: Pile) -> float:
    return sum(
        forecast.rival_model.lift(card, forecast.rival_per_fight) for card in forecast.rate_cards(cards)
    )
