"""Choices about one's own hand: a pick, the hand limit, and the quick game's trade."""

from collections.abc import Sequence

from greenroom.games.band_manager.bots.casual.evaluator import Evaluator
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.ruleset import Card, Ruleset
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Action, Advice

SUIT_BONUS = (0.6, 0.3)
"""The bonus for the first and second card of a suit, since every row needs one of each suit."""
LATE_GAME = 0.5
LATE_SUIT_BONUS = 1.5
"""The bonus for a suit's first card past that share of the winning total, when a solo tour may be needed."""
FAN_CARD_BONUS = 1.2
"""What it is worth to hold one small fan card, without which no tour has a second level."""


def _outranks(card: Card, other: Card) -> bool:
    """Whether it does all that the other does, and more."""
    if card.kind == "passion" and other.kind not in ("passion", "fan"):
        return card.value >= other.value
    return card.kind == other.kind and card.value > other.value


def worth_picking(ruleset: Ruleset, pot: Sequence[str]) -> list[str]:
    """The cards that no other in the pot outranks."""
    cards = [ruleset.cards[card] for card in pot]
    return [card.id for card in cards if not any(_outranks(other, card) for other in cards)]


def worth_shedding(ruleset: Ruleset, hand: Sequence[str]) -> list[str]:
    """The biggest fan cards, which would cost most to spend on a tour, and the others that outrank none."""
    fans = [card for card in hand if ruleset.cards[card].kind == "fan"]
    others = [ruleset.cards[card] for card in hand if card not in fans]
    going = worth_picking(ruleset, fans)
    going += [card.id for card in others if not any(_outranks(card, other) for other in others)]
    return [card for card in hand if card in going]


def _price_in_hand(evaluator: Evaluator, card: str, others: Sequence[str]) -> float:
    """What a career or passion card is worth beside those others."""
    kind = evaluator.ruleset.cards[card].kind
    alike = 0 if kind == "passion" else sum(evaluator.ruleset.cards[other].kind == kind for other in others)
    if alike == 0 and evaluator.fans[evaluator.seat] >= LATE_GAME * evaluator.ruleset.edition.fans_to_win:
        return evaluator.price[card] + LATE_SUIT_BONUS
    return evaluator.price[card] + (
        SUIT_BONUS[alike] * evaluator.prices.draw if alike < len(SUIT_BONUS) else 0.0
    )


def pick(evaluator: Evaluator, tour: TourView) -> Advice:
    pot = [action.card for action in evaluator.view.legal if isinstance(action, act.Pick)]
    fans, goal = evaluator.ruleset.fans, evaluator.ruleset.edition.fans_to_win
    most = max(pot, key=fans.__getitem__)
    if evaluator.view.scores[evaluator.seat] + fans[most] >= goal:
        return Advice((act.Pick(most),), "These fans win the game.")
    if fans[most] and max(evaluator.view.scores) + fans[most] >= goal:
        return Advice((act.Pick(most),), "Somebody else could win with these fans.")
    career = [card for card in pot if evaluator.ruleset.cards[card].kind != "fan"]
    choices = worth_picking(evaluator.ruleset, pot)

    def worth(card: str) -> float:
        # Fans are certain and a career card's price is an estimate, so fans win a close call.
        return 1.25 * fans[card] or _price_in_hand(evaluator, card, evaluator.view.hand)

    if tour.picks == 0 and evaluator.abilities[evaluator.seat].bookings and career and len(pot) > 1:
        # The Booker is about to take the best career card anyway.
        pot.remove(max(career, key=worth))
        if fans[max(pot, key=worth)]:
            choices = [most]
    card = max(choices, key=worth)
    reason = "The most fans in the spoils." if fans[card] else "The card that will pay best on later tours."
    return Advice((act.Pick(card),), reason)


def shed(evaluator: Evaluator) -> Advice:
    hand, cards = list(evaluator.view.hand), evaluator.ruleset.cards

    def loss(card: str) -> float:
        others = [other for other in hand if other != card]
        if cards[card].kind != "fan":
            return _price_in_hand(evaluator, card, others)
        has_another = any(cards[o].kind == "fan" and cards[o].value <= cards[card].value for o in others)
        return -cards[card].value if has_another else FAN_CARD_BONUS / max(1, cards[card].value)

    move: list[Action] = []
    while len(hand) > evaluator.abilities[evaluator.seat].hand_limit:
        card = min(worth_shedding(evaluator.ruleset, hand), key=loss)
        hand.remove(card)
        move.append(act.Bank(card) if cards[card].kind == "fan" else act.Discard(card))
    return Advice(tuple(move), "Banked fans still count, so spare fans go first, then the weakest cards.")


def trade_in(evaluator: Evaluator) -> Advice:
    price = {(card.kind, card.value): evaluator.price[card.id] for card in evaluator.ruleset.cards.values()}
    gains = {
        trade: price[trade.suit, trade.value] - evaluator.price[trade.card]
        for trade in evaluator.view.legal
        if isinstance(trade, act.TradeIn)
    }
    best = max(gains, key=gains.__getitem__, default=None)
    if best is None or gains[best] <= 0:
        return Advice(
            (act.KeepPassion(),),
            "A passion card fits any column, and nothing left to trade for pays enough to beat that.",
        )
    return Advice(
        (best,),
        f"On a tour, a {best.suit} {best.value} adds more cards to the spoils than a passion card does.",
    )
