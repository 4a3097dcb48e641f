"""What the page shows beyond the view, worked out from the view alone."""

from dataclasses import dataclass

from greenroom.games.rockening.bots.audience.reasons import verdict
from greenroom.games.rockening.bots.audience.voting import CRITERIA, acts_of
from greenroom.games.rockening.bots.casual import plans
from greenroom.games.rockening.bots.evaluator import Evaluator, evaluator_for
from greenroom.games.rockening.display.hand import (
    Deal,
    RoleCover,
    best_fights,
    deals,
    filled_roles,
    on_theme,
    role_covers,
)
from greenroom.games.rockening.display.outcome import Comparison, comparisons, places
from greenroom.games.rockening.display.stage import seconds_on_stage
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules.actions import AnyAction
from greenroom.games.rockening.rules.flow import not_now
from greenroom.games.rockening.rules.phases.auction import why_not_take
from greenroom.games.rockening.rules.phases.turn import (
    TRADE_ONLY,
    why_no_deadline,
    why_no_discard,
    why_no_end,
)
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.state import fights_in
from greenroom.games.rockening.rules.terms import AUCTION_ACTIONS, SuperBand
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class Blocked(Data):
    """Why each control cannot be used now, or None if it can."""

    offer: str | None
    discard: str | None
    end_turn: str | None
    call_deadline: str | None
    bid: str | None
    take_bid: dict[int, str]
    """By bidder, for the bids that cannot be taken."""


@dataclass(frozen=True, slots=True)
class SuggestedBand(Data):
    band: SuperBand
    move: tuple[AnyAction, ...]


@dataclass(frozen=True, slots=True)
class Verdict(Data):
    seat: int
    appeal: float
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Preview(Data):
    fights: int
    best_fights: int
    """Those of the best five cards in hand, which is as many as Deadline counts."""
    reachable_fights: int
    """Those of the best five in the hand and the deck together."""
    deadline: int
    round: int
    """Counted from 1, towards the round limit."""
    roles: tuple[RoleCover, ...]
    roles_needed: int
    """How many of the core roles that are not covered the band has room for."""
    on_theme: tuple[str, ...]
    """The cards in hand that fit the theme."""
    deals: tuple[Deal, ...]
    must_discard: int
    suggested_discards: tuple[str, ...]
    """As many as must go."""
    may_discard: int
    """The most cards that may go now."""
    spare_fights: int | None
    """How many fights may be discarded before calling Deadline. None if it cannot be called in this turn."""
    can_call: bool
    """Whether Deadline can be called with the hand as it is."""
    blocked: Blocked
    line_up: SuggestedBand | None
    judged_by: tuple[str, ...]
    verdicts: tuple[Verdict, ...]
    """The bots' comments on the bands that have been through a ballot."""
    stage_seconds: dict[int, float]
    """By seat: how long its band is on stage once it is presented."""
    places: tuple[int, ...]
    """By seat, from 1. Like the comparisons, they are empty until the game is over."""
    comparisons: tuple[Comparison, ...]


def preview(ruleset: Ruleset, view: RockView) -> Preview:
    evaluator = evaluator_for(ruleset, view.options)
    blocked, waited_for = _blocked(view), view.seat in view.actors
    shedding = (
        plans.discards(evaluator, view) if waited_for and view.phase in ("turn", "discard", "trim") else ()
    )
    filled = filled_roles(evaluator, view.hand)
    return Preview(
        fights=fights_in(view.hand),
        best_fights=best_fights(view.hand),
        reachable_fights=best_fights(view.hand + view.deck),
        deadline=view.deadline,
        round=min(view.turns // len(view.players) + 1, view.options.round_limit),
        roles=role_covers(evaluator, view.hand, filled),
        roles_needed=evaluator.gap(filled).places,
        on_theme=on_theme(evaluator, view.hand),
        deals=deals(evaluator, view, filled),
        must_discard=len(shedding),
        suggested_discards=tuple(card.id for card in shedding),
        may_discard=len(shedding) if view.phase == "trim" else _most_discards(view, blocked),
        spare_fights=_spare_fights(view),
        can_call=not blocked.call_deadline,
        blocked=blocked,
        line_up=_suggested_band(evaluator, view) if view.phase == "line_up" and view.legal else None,
        judged_by=CRITERIA,
        verdicts=_verdicts(evaluator, view),
        stage_seconds={band.seat: seconds_on_stage(band) for band in view.bands},
        places=places(view) if view.winners else (),
        comparisons=comparisons(evaluator, view) if view.winners else (),
    )


def _verdicts(evaluator: Evaluator, view: RockView) -> tuple[Verdict, ...]:
    unjudged = () if view.ballot == "runoff" or view.phase == "over" else view.presented
    if all(band.seat in unjudged for band in view.bands):
        return ()
    acts = acts_of(evaluator, view.bands)
    judged = [act for act in acts if act.band.seat not in unjudged]
    return tuple(
        Verdict(act.band.seat, round(act.appeal, 1), verdict(evaluator, act, judged)) for act in judged
    )


def _most_discards(view: RockView, blocked: Blocked) -> int:
    if blocked.discard:
        return 0
    gone = 1
    while not why_no_discard(len(view.hand) - gone, True, view.stage, view.options.band_size):
        gone += 1
    return gone


def _spare_fights(view: RockView) -> int | None:
    if view.phase not in ("turn", "discard") or view.seat != view.active:
        return None
    best = tuple(sorted(view.hand, key=lambda card: card.fights)[-HAND_LIMIT:])
    return None if why_no_deadline(best, view.stage, view.deadline) else fights_in(view.hand) - view.deadline


def _blocked(view: RockView) -> Blocked:
    cards, auction, now = len(view.hand), view.auction, not_now(view.phase, view.rules)
    if view.phase not in ("turn", "discard"):
        wait: str | None = now
    else:
        wait = None if view.seat == view.active else "It is not your turn."
    if view.trade_only:
        discard: str | None = wait or TRADE_ONLY
        end_turn = wait
    else:
        discard = wait or why_no_discard(cards, view.has_discarded, view.stage, view.options.band_size)
        end_turn = wait or why_no_end(cards)
    bids = auction.bids if auction and view.seat == auction.seller else ()
    return Blocked(
        offer=wait or (now if view.phase == "discard" else None),
        discard=None if view.phase == "trim" and view.seat in view.actors else discard,
        end_turn=end_turn,
        call_deadline=wait or why_no_deadline(view.hand, view.stage, view.deadline),
        bid=_why_no_bid(view),
        take_bid={bid.seat: why for bid in bids if (why := why_not_take(view.hand, bid))},
    )


def _why_no_bid(view: RockView) -> str | None:
    if view.auction is None:
        return "No card is up for trade."
    if view.seat is None:
        return "Only players can bid."
    if view.seat == view.auction.seller:
        return "You cannot bid for your own card."
    if not view.auction.actions_left:
        return f"You have used your {AUCTION_ACTIONS} actions in this auction."
    return None


def _suggested_band(evaluator: Evaluator, view: RockView) -> SuggestedBand:
    band = plans.first_draft(evaluator, view)
    return SuggestedBand(band, plans.hand_in(view, band))
