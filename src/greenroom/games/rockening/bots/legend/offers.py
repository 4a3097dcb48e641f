"""Which card the legend puts up for trade. It judges each likely bid beside its own draws to come."""

from functools import cache, lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from greenroom.games.rockening.bots.casual.trading import FAIR_SHARE, total_price
from greenroom.games.rockening.bots.expert.hands import Hand, RatedCard, fights, keep, strength
from greenroom.games.rockening.bots.expert.offers import MOST_WEIGHED, best_of
from greenroom.games.rockening.bots.expert.rivals import RivalModel
from greenroom.games.rockening.bots.legend.forecast import CrowdForecast
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.kernel.hooks.expert import effort

_MIN_AUCTION_GAINS = (0.12, 0.3)
"""The points that it must expect from a turn's first auction and its second, as each takes time."""
_DRAWS_AHEAD = 3
_OWN_SAMPLES = 4
_BLIND_SAMPLES = 4
_RELUCTANCE = 0.3
"""The points that a rival wants from a trade, and again for each blind card that it costs."""
_LASTING_SHARE = 0.5
"""The share of a rival's gain that their later draws leave standing."""


class _LikelyBid(NamedTuple):
    shown: Hand
    blind: int
    their_gain: float


def card_to_offer(forecast: CrowdForecast, rng: Random, budget: float) -> Card | None:
    view, model, per_fight = forecast.view, forecast.rival_model, forecast.per_fight
    if view.phase != "turn" or len(view.offered) >= len(_MIN_AUCTION_GAINS):
        return None
    ahead = min(len(forecast.deck), max(_DRAWS_AHEAD, HAND_LIMIT + 1 - len(view.hand))) * forecast.is_open
    to_come = [tuple(rng.sample(forecast.deck, ahead)) for _ in range(effort(_OWN_SAMPLES, budget))]
    each, rivals = effort(_BLIND_SAMPLES, min(1.0, budget)), len(view.players) - 1
    unseen = [model.unseen(each * len(to_come), rng) for _ in range(2)]
    blind_cards = list(zip(*unseen, strict=True))

    def best(cards: Hand) -> Hand:
        return keep(cards, HAND_LIMIT, per_fight)

    def value(cards: Hand) -> float:
        hand = best(cards)
        return strength(hand, view.options.band_size) + per_fight * fights(hand)

    now = [value(forecast.hand + drawn) for drawn in to_come]

    def expected_gain(card: RatedCard) -> float:
        rests = [best(tuple(one for one in forecast.hand if one is not card) + drawn) for drawn in to_come]

        @cache
        def own_gain(shown: Hand, blind: int, sample: int) -> float:
            hand, draws = best(rests[sample] + shown), blind_cards[sample :: len(to_come)] if blind else [()]
            return fmean([value(hand + drawn[:blind]) for drawn in draws]) - now[sample]

        def gain(number: int, bid: _LikelyBid) -> float:
            own = own_gain(bid.shown, bid.blind, number % len(to_come)) + forecast.style.for_a_trade(
                bid.blind
            )
            return max(0.0, own - _LASTING_SHARE * bid.their_gain / rivals)

        bids = _likely_bids(model, max(HAND_LIMIT, forecast.rivals_seen), card._replace(id=""), per_fight)
        return best_of([gain(number, bid) if bid else 0.0 for number, bid in enumerate(bids)], rivals)

    cards = sorted(card for card in forecast.hand if card.id not in view.offered)[:MOST_WEIGHED]
    most, name = max(((expected_gain(card), card.id) for card in cards), default=(0.0, ""))
    is_worth_it = most >= _MIN_AUCTION_GAINS[len(view.offered)]
    return next(card for card in view.hand if card.id == name) if is_worth_it else None


@lru_cache(2048)
def _likely_bids(
    model: RivalModel, seen: int, wanted: RatedCard, per_fight: float
) -> list[_LikelyBid | None]:
    return [_likely_bid(model, hand, wanted, per_fight) for hand in model.after(seen).hands]


def _likely_bid(model: RivalModel, hand: Hand, wanted: RatedCard, per_fight: float) -> _LikelyBid | None:
    """The fair bid that does most for that hand: a card or a blind one, with a blind one more if need be."""
    base, most, found = strength(hand, model.size), _RELUCTANCE, None
    for shown in [(), *[(own,) for own in hand if FAIR_SHARE * own.price <= wanted.price]]:
        prices, least = [own.price for own in shown], int(not shown)
        for blind in (least, least + 1):
            if total_price([*prices, *[model.blind_price] * blind]) >= FAIR_SHARE * wanted.price:
                gain = strength((*[own for own in hand if own not in shown], wanted), model.size) - base
                keenness = (
                    gain - _RELUCTANCE * blind + (per_fight * (wanted.fights - fights(shown)) if shown else 0)
                )
                if keenness > most:
                    most, found = keenness, _LikelyBid(shown, blind, gain)
                break
    return found
