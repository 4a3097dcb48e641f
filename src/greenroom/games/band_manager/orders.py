"""Band Manager's standing orders. Whatever one does not clearly cover is left to its player."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from greenroom.games.band_manager.bots.casual.evaluator import guessing
from greenroom.games.band_manager.bots.casual.joining import offering
from greenroom.games.band_manager.bots.casual.plans import standing_terms
from greenroom.games.band_manager.display.deals import Deal, deal_of
from greenroom.games.band_manager.display.suggestions import outside_a_negotiation
from greenroom.games.band_manager.display.tour import Share, preview_tour
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.grid import obstacle
from greenroom.games.band_manager.rules.imagine import tour_from
from greenroom.games.band_manager.rules.phases.guest import in_slot_order
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.stories import BAND_NAME_LIMIT
from greenroom.games.band_manager.rules.terms import Offer, Placed, Request
from greenroom.games.band_manager.rules.view import BandView, TourView
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.hooks.orders import Order, StandingOrders
from greenroom.kernel.parts import Event, Move
from greenroom.kernel.text.plain import check_text


@dataclass(frozen=True, slots=True)
class PickForMe(Order):
    """Pick from the spoils, fans first."""

    turn: int | None = None
    """The view's `turns`, for an order that ends with this turn. Without it, it lasts the game."""
    type: Literal["pick"] = "pick"


@dataclass(frozen=True, slots=True)
class AgreeForMe(Order):
    """Agree to a grid on which my terms are no worse than those that I last offered or agreed to."""

    turn: int | None = None
    type: Literal["agree"] = "agree"


@dataclass(frozen=True, slots=True)
class SitOut(Order):
    """Stay out of tours until my turn, or until I make an offer."""

    type: Literal["sit_out"] = "sit_out"


@dataclass(frozen=True, slots=True)
class GiveIfAsked(Order):
    """Meet a manager's request if one of these cards does. Say no to one for a card that I do not have."""

    cards: tuple[str, ...]
    type: Literal["give"] = "give"


@dataclass(frozen=True, slots=True)
class SetOutWhenAgreed(Order):
    """As manager, set out once everybody has agreed to this grid."""

    revision: int
    text: str = ""
    """The band's name."""
    type: Literal["set_out"] = "set_out"


@dataclass(frozen=True, slots=True)
class KeepToHandLimit(Order):
    """Bank spare fans, and then discard the weakest cards."""

    type: Literal["hand_limit"] = "hand_limit"


AnyOrder: TypeAlias = PickForMe | AgreeForMe | SitOut | GiveIfAsked | SetOutWhenAgreed | KeepToHandLimit


_AS_SUGGESTED = {"divide": PickForMe, "hand_limit": KeepToHandLimit}


class BandOrders(StandingOrders[BandView]):
    def check(self, order: AnyOrder, view: BandView) -> None:
        match order:
            case PickForMe(turn) | AgreeForMe(turn) if turn not in (None, view.turns):
                raise IllegalMove("That turn is over.")
            case GiveIfAsked(cards) if not cards or sorted(cards) != sorted(_own_cards(view) & {*cards}):
                raise IllegalMove("Name one or more of your own cards, each once.")
            case SetOutWhenAgreed():
                if not _manages(view, order.revision):
                    raise IllegalMove("The grid has changed since you saw it, or you are not its manager.")
                check_text(order.text, "A band name", BAND_NAME_LIMIT)

    def after(self, order: AnyOrder, view: BandView, events: Sequence[Event], by_hand: bool) -> Order | None:
        began = [event.seat for event in events if isinstance(event, ev.TurnBegan)]
        match order:
            case PickForMe(turn) | AgreeForMe(turn) if turn not in (None, view.turns):
                return None
            case SitOut() if view.seat in began or (by_hand and _has(events, ev.Offered)):
                return None
            case GiveIfAsked() if began:
                left = tuple(card for card in order.cards if card in view.hand)
                return replace(order, cards=left) if left else None
            case SetOutWhenAgreed() if not _manages(view, order.revision):
                return None
        return order

    def states_terms(self, events: Sequence[Event]) -> bool:
        return _has(events, ev.Offered) or _has(events, ev.Agreed)

    def move(
        self, orders: Sequence[AnyOrder], view: BandView, earlier: Sequence[BandView], drafted: Move
    ) -> Move:
        ruleset, tour, kinds = self.rules.ruleset, view.tour, set(map(type, orders))
        if _AS_SUGGESTED.get(view.phase) in kinds:
            suggestion = outside_a_negotiation(ruleset, view)
            return suggestion.move if suggestion else ()
        if view.phase != "assemble" or tour is None or view.seat is None:
            return ()
        if view.seat == tour.manager:
            return _as_manager(orders, view, tour)
        if request := tour.asked.get(view.seat):
            willing = [card for order in orders if isinstance(order, GiveIfAsked) for card in order.cards]
            if willing and (answer := _answer(ruleset, view, tour, request, willing)):
                return answer
        elif AgreeForMe in kinds and act.Agree(tour.revision) in view.legal:
            before, now = _accepted(ruleset, earlier, tour), _share(ruleset, view, tour)
            return (act.Agree(tour.revision),) if before and is_no_worse(ruleset, before, now) else ()
        outside = view.seat not in tour.guests and view.seat not in tour.offers
        return (act.Decline(),) if SitOut in kinds and outside else ()


def _has(events: Sequence[Event], kind: type[Event]) -> bool:
    return any(isinstance(event, kind) for event in events)


def _own_cards(view: BandView) -> set[str]:
    on_grid = view.tour.grid.values() if view.tour else ()
    return {*view.hand, *(placed.card for placed in on_grid if placed.seat == view.seat)}


def _manages(view: BandView, revision: int) -> bool:
    tour = view.tour if view.phase == "assemble" else None
    return tour is not None and (tour.manager, tour.revision) == (view.seat, revision)


def _as_manager(orders: Sequence[AnyOrder], view: BandView, tour: TourView) -> Move:
    ready = any(isinstance(action, act.SetOut) for action in view.legal)
    wanted = [order for order in orders if isinstance(order, SetOutWhenAgreed)]
    return (act.SetOut(tour.revision, wanted[0].text),) if ready and wanted else ()


def _answer(ruleset: Ruleset, view: BandView, tour: TourView, request: Request, willing: list[str]) -> Move:
    """The lowest card that fits is added to my terms. If I have none, my badge goes on that card."""
    seat, slot = request.seat, request.slot
    if slot is None:
        return ()
    # An Understudy makes more cards fit.
    if not view.players[seat].crew and not any(slot in ruleset.fits[card] for card in _own_cards(view)):
        return (act.Refuse() if act.Refuse() in view.legal else act.Decline(),)
    evaluator = guessing(ruleset, view)
    terms = standing_terms(evaluator, seat)
    cards, badge = (terms[-1].cards, terms[-1].badge) if terms else ((), slot)
    spare = [card for card in willing if card in view.hand and all(it.card != card for it in cards)]
    fitting = sorted((ruleset.cards[card].value, card) for card in spare if slot in ruleset.fits[card])
    if not fitting or not badge or any(it.slot == slot for it in cards) or ruleset.column_of(badge) == "fan":
        return ()
    offer = Offer(seat, in_slot_order([*cards, Placed(slot, fitting[0][1], seat)]), badge, 0)
    helped = {tour.manager, *tour.guests, *tour.offers} - {seat}
    if obstacle(ruleset, tour.grid, tour.badges, offer) or any(map(evaluator.about_to_win, helped)):
        return ()
    return offering(evaluator, tour, offer.cards, offer.badge)


def _share(ruleset: Ruleset, view: BandView, tour: TourView) -> Share:
    outlook = preview_tour(ruleset, view, tour_from(view, tour))
    return next(share for share in outlook.shares if share.seat == view.seat)


def _accepted(ruleset: Ruleset, earlier: Sequence[BandView], tour: TourView) -> Share | Deal | None:
    """The terms of my last agreement since I was admitted, or else what my admitted offer promised."""
    for view in reversed(earlier):
        then, seat = view.tour, view.seat
        assert then is not None
        assert seat is not None
        if seat in then.agreed and then.admitted[seat] == tour.admitted[seat]:
            return _share(ruleset, view, then)
        if then.offers.get(seat) == tour.admitted[seat]:
            return deal_of(ruleset, view, tour_from(view, then), then.offers[seat])
    return None


def is_no_worse(ruleset: Ruleset, before: Share | Deal, now: Share) -> bool:
    """Whether a card of another suit is as good to keep is the player's to judge."""
    if now.picks < before.picks or now.fan_picks < before.fan_picks:
        return False
    if now.first_pick and before.first_pick and now.first_pick > before.first_pick:
        return False
    if before.keeps is None or now.keeps is None:
        return before.keeps is None
    old, kept = ruleset.cards[before.keeps], ruleset.cards[now.keeps]
    return kept.kind == old.kind and kept.value >= old.value
