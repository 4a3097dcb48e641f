"""Which card to put up for trade: the one for which simulated rivals make the most useful bids."""

from functools import cache, lru_cache
from random import Random
from statistics import fmean

from greenroom.games.rockening.bots.casual.trading import (
    FAIR_SHARE,
    MIN_GAIN_TO_BID,
    MIN_GAIN_TO_BID_BLIND,
    total_price,
)
from greenroom.games.rockening.bots.expert.forecast import Forecast
from greenroom.games.rockening.bots.expert.hands import Hand, RatedCard, fights, keep, strength, take
from greenroom.games.rockening.bots.expert.rivals import RivalModel
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.edition.schema import HAND_LIMIT

_MIN_AUCTION_GAIN = 0.05
"""The points that it must expect from an auction, which takes up everybody's time."""
_BLIND_SAMPLES = 12
MOST_WEIGHED = 8


def card_to_offer(forecast: Forecast, rng: Random) -> Card | None:
    view, rival_model, per_fight = forecast.view, forecast.rival_model, forecast.per_fight
    seen = round(fmean(forecast.seen(seat, 0) for seat in range(len(view.players)) if seat != view.seat))
    blind_cards = rival_model.unseen(_BLIND_SAMPLES, rng)
    # Until its hand is full, a card is to be judged beside those that it can expect to draw.
    to_come = forecast.deck if forecast.is_open else ()
    filling = tuple(rng.sample(to_come, min(len(to_come), max(0, HAND_LIMIT + 1 - len(forecast.hand)))))

    def value(hand: Hand) -> float:
        return strength(hand, view.options.band_size) + per_fight * fights(hand)

    def best(cards: Hand) -> Hand:
        return keep(cards, HAND_LIMIT, per_fight)

    now, rivals = value(best(forecast.hand + filling)), len(view.players) - 1

    def expected_gain(card: RatedCard) -> float:
        rest = best(tuple(other for other in forecast.hand if other is not card) + filling)

        @cache
        def after(shown: Hand, sample: int | None) -> float:
            hand = take(rest, shown[0], HAND_LIMIT, per_fight) if shown else rest
            draws = () if sample is None else blind_cards[sample::3]
            return fmean([value(take(hand, draw, HAND_LIMIT, per_fight)) for draw in draws] or [value(hand)])

        gains = []
        likely = _likely_bids(rival_model, seen, card._replace(id=""), forecast.rival_per_fight)
        for number, bid in enumerate(likely):
            gain = 0.0
            if bid:
                shown, blind, their_gain = bid
                own = after(shown, number % 3 if blind else None) - now + forecast.style.for_a_trade(blind)
                gain = max(0.0, own - their_gain * forecast.lasting_share / rivals)
            gains.append(gain)
        return best_of(gains, rivals)

    cards = sorted(forecast.hand, key=lambda card: card.merit)[:MOST_WEIGHED]
    gain, name = max((expected_gain(card), card.id) for card in cards)
    return next(card for card in view.hand if card.id == name) if gain >= _MIN_AUCTION_GAIN else None


@lru_cache(2048)
def _likely_bids(
    model: RivalModel, seen: int, wanted: RatedCard, per_fight: float
) -> list[tuple[Hand, int, float] | None]:
    """One from each of the model's hands, or None if it would make no bid at a fair price."""

    def is_fair(shown: Hand, blind: int) -> bool:
        return (
            total_price([*[own.price for own in shown], *[model.blind_price] * blind])
            >= FAIR_SHARE * wanted.price
        )

    bids = [_likely_bid(hand, wanted, per_fight) for hand in model.after(seen).hands]
    return [bid if is_fair(*bid[:2]) else None for bid in bids]


def _likely_bid(hand: Hand, wanted: RatedCard, per_fight: float) -> tuple[Hand, int, float]:
    """The card and the blind cards that a casual player would bid, and what a swap does for their band."""
    base = strength(hand, HAND_LIMIT) - per_fight * wanted.fights
    gains = [
        strength((*hand[:place], *hand[place + 1 :], wanted), HAND_LIMIT) - per_fight * own.fights - base
        for place, own in enumerate(hand)
    ]
    swaps = [
        (own.price >= FAIR_SHARE * wanted.price, gain, own)
        for own, gain in zip(hand, gains, strict=True)
        if gain >= MIN_GAIN_TO_BID and FAIR_SHARE * own.price <= wanted.price
    ]
    if swaps:
        is_fair, gain, own = max(swaps)
        return (own,), int(not is_fair), gain - per_fight * (wanted.fights - own.fights)
    return (), int(len(hand) < HAND_LIMIT or max(gains) >= MIN_GAIN_TO_BID_BLIND), 0.0


def best_of(samples: list[float], draws: int) -> float:
    """The mean of the best of that many draws from the samples."""
    count = len(samples)
    return sum(
        sample * (((place + 1) / count) ** draws - (place / count) ** draws)
        for place, sample in enumerate(sorted(samples))
    )
