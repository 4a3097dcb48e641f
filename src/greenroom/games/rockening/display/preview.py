"""What the page shows beyond the view, worked out from the view alone."""

from dataclasses import dataclass
from functools import partial

from greenroom.games.rockening.bots.audience.reasons import verdict
from greenroom.games.rockening.bots.audience.voting import CRITERIA, acts_of
from greenroom.games.rockening.bots.casual import plans
from greenroom.games.rockening.bots.evaluator import Evaluator
from greenroom.games.rockening.display.hand import Deal, Hand, RoleCover, best_fights, deal, hand_of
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
from greenroom.kernel.memo import Memo
from greenroom.kernel.parts import Data, quick_maker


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


_new_preview = quick_maker(Preview)


class Previewer:
    """The previews of one table. Each part is made again only when what it is made from changes."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset, self._memo = ruleset, Memo()
        self._evaluator: Evaluator | None = None
        self._hands: dict[int | None, Hand] = {}

    def __call__(self, view: RockView) -> Preview:
        evaluator, seat = self._evaluator_for(view), view.seat
        hand = self._hands.get(seat)
        if hand is None or hand.cards != view.hand:
            hand = self._hands[seat] = hand_of(evaluator, view.hand, hand)
        blocked, shedding = self._blocked(view), self._shedding(evaluator, view)
        verdicts, stage_seconds, order = self._memo.get(
            "fight",
            (view.bands, _unjudged(view), view.winners and view.results),
            lambda: (_verdicts(evaluator, view), _stage_seconds(view), places(view) if view.winners else ()),
        )
        return _new_preview(
            fights=hand.fights,
            best_fights=hand.best_fights,
            reachable_fights=self._memo.get(
                ("reach", seat), (view.hand, view.deck), lambda: best_fights(view.hand + view.deck)
            ),
            deadline=view.deadline,
            round=min(view.turns // len(view.players) + 1, view.options.round_limit),
            roles=hand.roles,
            roles_needed=hand.gap.places,
            on_theme=hand.on_theme,
            deals=self._deals(evaluator, view, hand),
            must_discard=len(shedding),
            suggested_discards=shedding,
            may_discard=len(shedding) if view.phase == "trim" else _most_discards(view, blocked),
            spare_fights=_spare_fights(view),
            can_call=not blocked.call_deadline,
            blocked=blocked,
            line_up=self._line_up(evaluator, view) if view.phase == "line_up" and view.legal else None,
            judged_by=CRITERIA,
            verdicts=verdicts,
            stage_seconds=stage_seconds,
            places=order,
            comparisons=self._comparisons(evaluator, view) if view.winners else (),
        )

    def _evaluator_for(self, view: RockView) -> Evaluator:
        """It is the table's own, as a thousand tables would push each other's cards out of a shared one."""
        evaluator = self._evaluator
        if evaluator is None or (evaluator.options is not view.options and evaluator.options != view.options):
            in_hands = (HAND_LIMIT + 2) * len(view.players)
            evaluator = self._evaluator = Evaluator(self._ruleset, view.options, in_hands)
            self._memo, self._hands = Memo(), {}
        return evaluator

    def _blocked(self, view: RockView) -> Blocked:
        reasons, auction = _reasons(view), view.auction
        bids = auction.bids if auction and view.seat == auction.seller else ()
        take_bid = {bid.seat: why for bid in bids if (why := why_not_take(view.hand, bid))} if bids else {}
        return self._memo.get(
            ("blocked", view.seat), (reasons, take_bid), lambda: Blocked(*reasons, take_bid)
        )

    def _shedding(self, evaluator: Evaluator, view: RockView) -> tuple[str, ...]:
        if view.phase not in ("turn", "discard", "trim") or view.seat not in view.actors:
            return ()
        return self._memo.get(
            ("shedding", view.seat),
            (view.hand, view.phase == "trim", view.stage, view.deadline, view.trade_only),
            lambda: tuple(card.id for card in plans.discards(evaluator, view)),
        )

    def _deals(self, evaluator: Evaluator, view: RockView, hand: Hand) -> tuple[Deal, ...]:
        auction = view.auction
        if auction is None or view.seat is None:
            return ()
        seller, card = auction.seller, auction.card
        if view.seat != seller:
            return self._memo.get(
                ("buying", view.seat),
                (seller, card, hand.cards),
                lambda: (deal(evaluator, hand, seller, card, (card,)),),
            )

        def for_each_bid() -> tuple[Deal, ...]:
            return tuple(
                self._memo.get(
                    ("selling to", bid.seat),
                    (card, bid.cards, hand.cards),
                    partial(deal, evaluator, hand, bid.seat, card, bid.cards),
                )
                for bid in auction.bids
            )

        return self._memo.get("selling", (card, auction.bids, hand.cards), for_each_bid)

    def _line_up(self, evaluator: Evaluator, view: RockView) -> SuggestedBand:
        last = [band for band in view.bands if band.seat == view.seat]
        return self._memo.get(
            ("line-up", view.seat), (view.hand, view.line_up, last), lambda: _suggested_band(evaluator, view)
        )

    def _comparisons(self, evaluator: Evaluator, view: RockView) -> tuple[Comparison, ...]:
        inputs = view.bands, view.results, view.winners
        return self._memo.get(("comparisons", view.seat), inputs, lambda: comparisons(evaluator, view))


def _unjudged(view: RockView) -> tuple[int, ...]:
    return () if view.ballot == "runoff" or view.phase == "over" else view.presented


def _verdicts(evaluator: Evaluator, view: RockView) -> tuple[Verdict, ...]:
    unjudged = _unjudged(view)
    if all(band.seat in unjudged for band in view.bands):
        return ()
    acts = acts_of(evaluator, view.bands)
    judged = [act for act in acts if act.band.seat not in unjudged]
    return tuple(
        Verdict(act.band.seat, round(act.appeal, 1), verdict(evaluator, act, judged)) for act in judged
    )


def _stage_seconds(view: RockView) -> dict[int, float]:
    return {band.seat: seconds_on_stage(band) for band in view.bands}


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


def _reasons(view: RockView) -> tuple[str | None, str | None, str | None, str | None, str | None]:
    """Those of `Blocked`, in its order."""
    cards, now = len(view.hand), not_now(view.phase, view.rules)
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
    return (
        wait or (now if view.phase == "discard" else None),
        None if view.phase == "trim" and view.seat in view.actors else discard,
        end_turn,
        wait or why_no_deadline(view.hand, view.stage, view.deadline),
        _why_no_bid(view),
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
