"""The casual bot at an auction. It never makes or accepts a promise, since it could not keep one."""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean

from greenroom.games.rockening.bots.casual.habits import CASUAL, Habits
from greenroom.games.rockening.bots.casual.plans import hand_value, spares
from greenroom.games.rockening.bots.evaluator import Evaluator
from greenroom.games.rockening.edition.cards import Band, Card
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.state import without
from greenroom.games.rockening.rules.terms import NO_DRAFT, Bid
from greenroom.games.rockening.rules.view import AuctionView, RockView
from greenroom.kernel.parts import Action, Advice

MIN_GAIN_TO_BID = 1.0
MIN_GAIN_TO_BID_BLIND = 4.0
FAIR_SHARE = 0.75
"""The least that it takes for a card, as a share of that card's price."""
_BLIND_SHARE = 0.7
"""A blind card's price, as a share of an average card's. People keep their best for themselves."""
_SAMPLES = 6
_LEANING = 2.0
"""These bots count fights as points, which makes their gains larger, so a style must lean further."""


def blind_price(evaluator: Evaluator, bands: Sequence[Band]) -> float:
    return _BLIND_SHARE * fmean(map(evaluator.price, bands))


def paid(evaluator: Evaluator, cards: Sequence[Band], blind: int, unseen: float) -> float:
    return total_price([*map(evaluator.price, cards), *[unseen] * blind])


def total_price(prices: Sequence[float]) -> float:
    """The price of a bid: its best card, and a little for the next two, so that junk does not add up."""
    best, *others = sorted(prices, reverse=True) or [0.0]
    return best + sum(others[:2]) / 4


def may_offer(view: RockView) -> bool:
    """Below the legend, a bot offers one card a turn at most and none once it is out, to save time."""
    return view.phase == "turn" and not view.offered and not view.trade_only


def open_to_bots(view: RockView) -> tuple[Action, ...]:
    """The legal actions, less the offers that a bot does not make, and those that make or take a promise."""
    if view.auction is None:
        return tuple(action for action in view.legal if may_offer(view) or not isinstance(action, act.Offer))
    barred: list[Action] = [act.TakeBid(bid.seat, bid.revision) for bid in view.auction.bids if bid.promise]
    if view.auction.draft.promise:
        barred.append(act.MakeBid())
    return tuple(action for action in view.legal if action not in barred)


def _has_a_band_to_build(view: RockView) -> bool:
    return view.stage == "open" or view.seat in view.contenders


def would_help(evaluator: Evaluator, view: RockView, card: Card, habits: Habits = CASUAL) -> bool:
    """Whether it is worth having, if it cost nothing."""
    value = partial(hand_value, evaluator, view, habits=habits)
    gain = (
        value((*view.hand, card)) - value(view.hand) + _LEANING * max(map(habits.style.for_a_trade, (0, 1)))
    )
    return _has_a_band_to_build(view) and gain >= MIN_GAIN_TO_BID


def card_to_offer(evaluator: Evaluator, view: RockView, habits: Habits) -> Card | None:
    """Its best spare, which is the likeliest to draw a bid."""
    return max(spares(evaluator, view, habits), key=evaluator.price, default=None)


def sell(evaluator: Evaluator, view: RockView, auction: AuctionView, rng: Random, habits: Habits) -> Advice:
    """It goes by the bids that stand, so a player who is away holds nobody up."""
    value = partial(hand_value, evaluator, view, habits=habits)
    rest, now = without(view.hand, auction.card), value(view.hand)
    bands = evaluator.ruleset.edition.bands
    unseen = blind_price(evaluator, bands)

    def gain(bid: Bid) -> float:
        draws = [rng.choices(bands, k=min(bid.blind, 3)) for _ in range(_SAMPLES if bid.blind else 1)]
        after = fmean(value([*rest, *bid.cards, *drawn]) for drawn in draws)
        return after - now + _LEANING * habits.style.for_a_trade(bid.blind)

    asking = evaluator.price(auction.card)
    fair = [
        bid
        for bid in auction.bids
        if not bid.promise and paid(evaluator, bid.cards, bid.blind, unseen) >= FAIR_SHARE * asking
    ]
    # A better band comes first. With the band no worse, any fair price will do.
    weighed = [(round(gain(bid), 6), paid(evaluator, bid.cards, bid.blind, unseen), bid) for bid in fair]
    good = [deal for deal in weighed if deal[0] >= 0]
    if good:
        gained, _, best = max(good, key=lambda deal: deal[:2])
        reason = "That bid does the most for my band." if gained else "That is a fair price for a spare."
        return Advice((act.TakeBid(best.seat, best.revision),), reason)
    if any(bid.promise for bid in auction.bids):
        return Advice((act.DeclineAll(),), "I cannot take a promise, and no other bid is good enough.")
    return Advice((act.DeclineAll(),), f"Nobody has bid enough for {auction.card.band}.")


def bid(evaluator: Evaluator, view: RockView, auction: AuctionView, habits: Habits) -> Advice:
    """One answer to each auction: the card that it can best do without, or else a blind one."""
    if view.seat not in auction.unanswered:
        return Advice((), "I have answered.")
    wanted = auction.card
    terms = _terms(evaluator, view, wanted, habits) if would_help(evaluator, view, wanted, habits) else []
    move = [*([] if auction.draft == NO_DRAFT else [act.ClearDraft()]), *terms, act.MakeBid()]
    if not terms or len(move) > auction.actions_left:
        return Advice((act.Pass(),), f"{wanted.band} would not do enough for my band at a fair price.")
    return Advice(tuple(move), f"{wanted.band} would make my band better.")


def _terms(evaluator: Evaluator, view: RockView, wanted: Card, habits: Habits) -> list[Action]:
    value, style = partial(hand_value, evaluator, view, habits=habits), habits.style
    now, asking = value(view.hand), evaluator.price(wanted)
    most = value((*view.hand, wanted)) - now
    affordable = [card for card in view.hand if FAIR_SHARE * evaluator.price(card) <= asking]
    gains = [(value((*without(view.hand, card), wanted)) - now, card) for card in affordable]
    can_go_blind = (
        bool(view.deck) and fmean(map(evaluator.price, view.deck)) * FAIR_SHARE <= asking + most / 4
    )
    gambles = can_go_blind and style.gambling > 0
    swaps = [
        (evaluator.price(card) >= FAIR_SHARE * asking, gain, card)
        for gain, card in gains
        if gain + _LEANING * style.for_a_trade(gambles) >= MIN_GAIN_TO_BID
    ]
    if swaps:
        is_fair, _, card = max(swaps, key=lambda swap: swap[:2])
        return [
            act.AddCard(card.id),
            *([act.AddBlind()] if gambles or (can_go_blind and not is_fair) else []),
        ]
    keenness = most + _LEANING * style.for_a_trade(blind=1)
    return [act.AddBlind()] if can_go_blind and keenness >= MIN_GAIN_TO_BID_BLIND else []
