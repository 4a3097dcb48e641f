"""Choices about one's own hand: a pick, the hand limit, and the quick game's trade."""

from collections.abc import Sequence

from greenroom.games.band_manager.bots.casual.evaluator import Judge
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Action, Advice

SCARCE = (0.6, 0.3)
"""What the first and second card of a suit add, since every row needs one."""
LAST_LAP = 0.5
SOLO_KIT = 1.5
"""What the first card of a suit adds past that share of the fans, when a solo tour may have to end it."""
TICKET = 1.2
"""What it is worth to hold one small fan card, without which no tour has a second level."""


def _use(judge: Judge, card: str, others: Sequence[str]) -> float:
    """What a career or passion card is worth beside those others."""
    kind = judge.ruleset.cards[card].kind
    alike = 0 if kind == "passion" else sum(judge.ruleset.cards[other].kind == kind for other in others)
    if alike == 0 and judge.fans[judge.seat] >= LAST_LAP * judge.ruleset.edition.fans_to_win:
        return judge.worth[card] + SOLO_KIT
    return judge.worth[card] + (SCARCE[alike] * judge.prices.draw if alike < len(SCARCE) else 0.0)


def pick(judge: Judge, tour: TourView) -> Advice:
    pot = [action.card for action in judge.view.legal if isinstance(action, act.Pick)]
    fans, goal = judge.ruleset.fans, judge.ruleset.edition.fans_to_win
    most = max(pot, key=fans.__getitem__)
    if judge.view.scores[judge.seat] + fans[most] >= goal:
        return Advice((act.Pick(most),), "These fans win the game.")
    if fans[most] and max(judge.view.scores) + fans[most] >= goal:
        return Advice((act.Pick(most),), "Somebody else could win with these fans.")
    career = [card for card in pot if judge.ruleset.cards[card].kind != "fan"]
    if tour.picks == 0 and judge.abilities[judge.seat].bookings and career and len(pot) > 1:
        # The Booker is about to take the best career card anyway.
        pot.remove(max(career, key=lambda card: _use(judge, card, judge.view.hand)))
    # A fan in the hand is certain, so it wins a close call.
    card = max(pot, key=lambda card: 1.25 * fans[card] or _use(judge, card, judge.view.hand))
    reason = "The most fans in the pot." if fans[card] else "The card that will pay best on later tours."
    return Advice((act.Pick(card),), reason)


def shed(judge: Judge) -> Advice:
    hand, cards = list(judge.view.hand), judge.ruleset.cards

    def loss(card: str) -> float:
        others = [other for other in hand if other != card]
        if cards[card].kind != "fan":
            return _use(judge, card, others)
        has_another = any(cards[o].kind == "fan" and cards[o].value <= cards[card].value for o in others)
        return -cards[card].value if has_another else TICKET / max(1, cards[card].value)

    move: list[Action] = []
    while len(hand) > judge.abilities[judge.seat].hand_limit:
        card = min(hand, key=loss)
        hand.remove(card)
        move.append(act.Bank(card) if cards[card].kind == "fan" else act.Discard(card))
    return Advice(tuple(move), "Banked fans still count, so spare fans go first, then the weakest cards.")


def trade_in(judge: Judge) -> Advice:
    worth = {(card.kind, card.value): judge.worth[card.id] for card in judge.ruleset.cards.values()}
    gains = {
        trade: worth[trade.suit, trade.value] - judge.worth[trade.card]
        for trade in judge.view.legal
        if isinstance(trade, act.TradeIn)
    }
    best = max(gains, key=gains.__getitem__, default=None)
    if best is None or gains[best] <= 0:
        return Advice((act.KeepPassion(),), "A passion card is worth more than what is left to trade for.")
    return Advice((best,), f"A {best.value} {best.suit} pays more than a passion card.")
