"""Turns a move that was played into the expert's own kind of choice, so that the two can be compared."""

from collections.abc import Hashable

from greenroom.games.rockening.bots.evaluator import Evaluator
from greenroom.games.rockening.bots.expert import choices
from greenroom.games.rockening.bots.expert.choices import Choice
from greenroom.games.rockening.bots.expert.forecast import Position
from greenroom.games.rockening.bots.expert.market import Market
from greenroom.games.rockening.bots.expert.reasons import roles_in
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.phases.line_up import usual_role
from greenroom.games.rockening.rules.terms import Part
from greenroom.games.rockening.rules.view import AuctionView, RockView
from greenroom.kernel.hooks.expert import wordless
from greenroom.kernel.parts import Move

MISTAKES = {
    "discard": "You discard cards that your band needs. Keep a musician for each role.",
    "weaker_card": "You keep the weaker card. With roles alike, weigh its record, the theme and its fights.",
    "early_call": "You call Deadline too soon. With a middling band, draw a few more cards first.",
    "late_call": "You wait too long to call Deadline. Once your band is strong, rivals gain more than you.",
    "poor_trade": "You give too much in trades. Ask what your band loses, and what your rival’s gains.",
    "missed_trade": "You let good trades go by. A spare or a blind card can buy the musician that you lack.",
    "line_up": "Your line-up wastes a musician. Cover vocals, guitar, bass and drums before any other role.",
}


def kind_of(evaluator: Evaluator, view: RockView, move: Move, actual: Choice, better: Choice) -> str:
    """Which of the `MISTAKES` a move in a turn or an auction is, beside a better one."""
    if view.auction:
        return "poor_trade" if isinstance(move[-1], act.MakeBid | act.TakeBid) else "missed_trade"
    if isinstance(move[-1], act.CallDeadline) and not better.position.calls:
        return "early_call"
    if isinstance(move[-1], act.EndTurn) and better.position.calls:
        return "late_call"

    def covered(choice: Choice) -> int:
        kept = tuple(card for card in view.hand if card not in choice.gives)
        return len(set(roles_in(evaluator, view, kept)).intersection(evaluator.core_roles))

    return "discard" if covered(actual) < covered(better) else "weaker_card"


def effects(view: RockView, move: Move) -> frozenset[Hashable]:
    last = move[-1]
    if view.phase == "line_up":
        parts = frozenset((part.card.id, part.member, part.role) for part in played_line_up(view, move))
        return frozenset([parts])
    if view.auction and view.seat != view.auction.seller:
        return frozenset([(view.auction.card.id, last, _draft_after(view.auction, move))])
    if view.auction:
        return frozenset((view.auction.card.id, action) for action in move)
    kept = frozenset(card.id for card in view.hand if act.Discard(card.id) not in move)
    return frozenset(
        (one, kept) if isinstance(one, act.EndTurn | act.CallDeadline) else wordless(one) for one in move
    )


def played_choices(market: Market, move: Move) -> list[Choice]:
    """The ways in which that move may be finished. Empty if it settles nothing, or turns on a promise."""
    forecast, auction, last = market.forecast, market.view.auction, move[-1]
    if auction is None:
        if isinstance(last, act.Offer):
            return []
        closings = choices.closings(
            forecast, [action.card for action in move if isinstance(action, act.Discard)]
        )
        return [choice for choice in closings if isinstance(last, act.Discard) or choice.move[-1] == last]
    if forecast.view.seat != auction.seller:
        return _answer(market, auction, move)
    if isinstance(move[0], act.TakeBid):
        taken = [bid for bid in auction.bids if bid.seat == move[0].seat and not bid.promise]
        return [market.sale(auction, bid) for bid in taken]
    return market.sales(auction)[:1]


def _answer(market: Market, auction: AuctionView, move: Move) -> list[Choice]:
    if isinstance(move[-1], act.Pass):
        return [Choice(move, Position(market.forecast.hand))]
    ids, blind, promise = _draft_after(auction, move)
    if promise or not isinstance(move[-1], act.MakeBid):
        return []
    return [market.bid(auction, tuple(card for card in market.view.hand if card.id in ids), blind)]


def _draft_after(auction: AuctionView, move: Move) -> tuple[frozenset[str], int, str]:
    ids, blind, promise = set(auction.draft.cards), auction.draft.blind, auction.draft.promise
    for action in move:
        match action:
            case act.AddCard() | act.RemoveCard():
                ids ^= {action.card}
            case act.AddBlind() | act.RemoveBlind():
                blind += 1 if isinstance(action, act.AddBlind) else -1
            case act.Promise():
                promise = action.text.strip()
            case act.ClearDraft() | act.Pass():
                ids, blind, promise = set(), 0, ""
    return frozenset(ids), blind, promise


def played_line_up(view: RockView, move: Move) -> list[Part]:
    cards = {card.id: card for card in view.hand}
    parts = {part.card.id: part for part in view.line_up.parts}
    for cast in move:
        if isinstance(cast, act.Cast):
            card = cards[cast.card]
            parts[card.id] = Part(card, cast.member, cast.text.strip() or usual_role(card, cast.member))
    return list(parts.values())
