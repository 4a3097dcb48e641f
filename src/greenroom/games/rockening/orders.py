"""The Rockening's standing orders. None of them trades a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from greenroom.games.rockening.bots.casual import plans, trading
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.display.hand import best_fights
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules import events as ev
from greenroom.games.rockening.rules.actions import DeclineAll, Discard, EndTurn, Offer, Pass
from greenroom.games.rockening.rules.state import without
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.hooks.orders import Order, StandingOrders
from greenroom.kernel.parts import Event, Move


@dataclass(frozen=True, slots=True)
class SitOut(Order):
    """Pass on every card until my turn, or until I make a bid."""

    type: Literal["sit_out"] = "sit_out"


@dataclass(frozen=True, slots=True)
class PassOnUnneeded(Order):
    """Pass on a card that would not make my band better even as a gift."""

    type: Literal["pass_unneeded"] = "pass_unneeded"


@dataclass(frozen=True, slots=True)
class OfferOnMyTurn(Order):
    """Offer this card on my turn. If nobody bids, end the turn, and discard the card if I hold too many."""

    card: str
    type: Literal["offer"] = "offer"


@dataclass(frozen=True, slots=True)
class PresentAsDrafted(Order):
    """When it is my turn to present, do so with my draft or, without one, the suggested band."""

    type: Literal["present"] = "present"
    plays_draft: ClassVar[bool] = True


AnyOrder: TypeAlias = SitOut | PassOnUnneeded | OfferOnMyTurn | PresentAsDrafted


class RockOrders(StandingOrders[RockView]):
    def check(self, order: AnyOrder, view: RockView) -> None:
        if isinstance(order, PresentAsDrafted) and not _is_preparing(view):
            raise IllegalMove("You have no band to present now.")
        if isinstance(order, OfferOnMyTurn) and not _holds(view, order.card):
            raise IllegalMove("That card is not in your hand.")

    def after(self, order: AnyOrder, view: RockView, events: Sequence[Event], by_hand: bool) -> Order | None:
        match order:
            case PresentAsDrafted() if not _is_preparing(view):
                return None
            case OfferOnMyTurn(card) if not _holds(view, card) or any(_ends_plan(it, view) for it in events):
                return None
            case SitOut() if any(_ends_sitting_out(event, view, by_hand) for event in events):
                return None
        return order

    def move(
        self, orders: Sequence[AnyOrder], view: RockView, earlier: Sequence[RockView], drafted: Move
    ) -> Move:
        evaluator = evaluator_for(self.rules.ruleset, view.options)
        if (auction := view.auction) and view.seat in auction.unanswered:
            unneeded = PassOnUnneeded() in orders and not trading.would_help(evaluator, view, auction.card)
            return (Pass(),) if unneeded or SitOut() in orders else ()
        if _is_preparing(view) and PresentAsDrafted() in orders:
            return drafted or plans.hand_in(view, plans.first_draft(evaluator, view))
        spare = [card for card in view.hand if OfferOnMyTurn(card.id) in orders]
        return _offering(view, spare[0]) if spare and view.seat == view.active else ()


def _offering(view: RockView, card: Card) -> Move:
    """A bid, another card's auction or the chance to call Deadline is left to the player."""
    if view.auction is None:
        return (Offer(card.id),) if view.phase == "turn" and not view.offered else ()
    too_many = len(view.hand) > HAND_LIMIT and not view.trade_only
    kept = without(view.hand, card) if too_many else view.hand
    may_call = view.stage == "open" and best_fights(view.hand) >= view.deadline
    if view.auction.bids or view.auction.card != card or may_call or (too_many and len(kept) > HAND_LIMIT):
        return ()
    return (DeclineAll(), *([Discard(card.id)] if too_many else []), EndTurn())


def _holds(view: RockView, card: str) -> bool:
    return any(held.id == card for held in view.hand)


def _is_preparing(view: RockView) -> bool:
    return view.phase == "line_up" and bool(view.legal)


def _ends_plan(event: Event, view: RockView) -> bool:
    """An order is for one auction, and Deadline changes what a hand needs."""
    declined = isinstance(event, ev.Declined) and event.seat == view.seat
    return declined or isinstance(event, ev.DeadlineCalled | ev.LineUpsBegan)


def _ends_sitting_out(event: Event, view: RockView, by_hand: bool) -> bool:
    my_turn = isinstance(event, ev.TurnBegan) and event.seat == view.seat
    return my_turn or isinstance(event, ev.LineUpsBegan) or (by_hand and isinstance(event, ev.BidMade))
