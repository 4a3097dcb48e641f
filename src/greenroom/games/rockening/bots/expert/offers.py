"""Which card to put up for trade: the one for which pictured rivals make the most useful bids."""

from random import Random
from statistics import fmean

from greenroom.games.rockening.bots.casual.trading import FAIR, WORTH_A_BID, WORTH_A_BLIND_CARD
from greenroom.games.rockening.bots.expert.forecast import Forecast
from greenroom.games.rockening.bots.expert.hands import Hand, Sketch, fights, keep, strength, take
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.edition.schema import HAND_LIMIT

_WORTH_AN_AUCTION = 0.05
"""The points that it must expect from an auction, which takes up everybody's time."""
_BLIND_GUESSES = 12
_MOST_WEIGHED = 8


def card_to_offer(forecast: Forecast, rng: Random) -> Card | None:
    view, typical, per_fight = forecast.view, forecast.typical, forecast.per_fight
    seen = round(fmean(forecast.seen(seat, 0) for seat in range(len(view.players)) if seat != view.seat))
    hands, theirs = typical.after(seen).hands, forecast.rival_per_fight
    strangers = typical.unseen(_BLIND_GUESSES, rng)
    # Until its hand is full, a card is to be judged beside those that it can expect to draw.
    to_come = forecast.deck if forecast.is_open else ()
    filling = tuple(rng.sample(to_come, min(len(to_come), max(0, HAND_LIMIT + 1 - len(forecast.hand)))))

    def worth(hand: Hand) -> float:
        return strength(hand, view.options.band_size) + per_fight * fights(hand)

    def best(cards: Hand) -> Hand:
        return keep(cards, HAND_LIMIT, per_fight)

    now, rivals = worth(best(forecast.hand + filling)), len(view.players) - 1

    def prospects(card: Sketch) -> float:
        rest = best(tuple(other for other in forecast.hand if other is not card) + filling)
        gains = []
        for number, hand in enumerate(hands):
            shown, blind, their_gain = _likely_bid(hand, card, theirs)
            paid = sorted([*[own.price for own in shown], *[typical.blind_price] * blind])
            gain = 0.0
            if paid and paid[-1] + sum(paid[:-1]) / 4 >= FAIR * card.price:
                after = take(rest, shown[0], HAND_LIMIT, per_fight) if shown else rest
                draws = strangers[number % 3 :: 3] if blind else ()
                ends = [take(after, draw, HAND_LIMIT, per_fight) for draw in draws] or [after]
                gain = max(0.0, fmean(map(worth, ends)) - now - their_gain * forecast.lasting / rivals)
            gains.append(gain)
        return _best_of(gains, rivals)

    cards = sorted(forecast.hand, key=lambda card: card.merit)[:_MOST_WEIGHED]
    gain, name = max((prospects(card), card.id) for card in cards)
    return next(card for card in view.hand if card.id == name) if gain >= _WORTH_AN_AUCTION else None


def _likely_bid(hand: Hand, wanted: Sketch, per_fight: float) -> tuple[Hand, int, float]:
    """The card and the blind cards that a casual player would bid, and what a swap does for their band."""
    base = strength(hand, HAND_LIMIT) - per_fight * wanted.fights
    gains = [
        strength((*hand[:place], *hand[place + 1 :], wanted), HAND_LIMIT) - per_fight * own.fights - base
        for place, own in enumerate(hand)
    ]
    swaps = [
        (own.price >= FAIR * wanted.price, gain, own)
        for own, gain in zip(hand, gains, strict=True)
        if gain >= WORTH_A_BID and FAIR * own.price <= wanted.price
    ]
    if swaps:
        is_fair, gain, own = max(swaps)
        return (own,), int(not is_fair), gain - per_fight * (wanted.fights - own.fights)
    return (), int(len(hand) < HAND_LIMIT or max(gains) >= WORTH_A_BLIND_CARD), 0.0


def _best_of(samples: list[float], draws: int) -> float:
    """The mean of the best of that many draws from the samples."""
    count = len(samples)
    return sum(
        sample * (((place + 1) / count) ** draws - (place / count) ** draws)
        for place, sample in enumerate(sorted(samples))
    )
