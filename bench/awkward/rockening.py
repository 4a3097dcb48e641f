"""Awkward opponents for the Rockening. Each plays as the casual bot does, except for one bad habit."""

from collections.abc import Sequence
from random import Random

import greenroom
from bench.awkward import Maker
from greenroom import Action, Game
from greenroom.games.rockening.bots.evaluator import price
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.phases.turn import why_no_deadline
from greenroom.games.rockening.rules.view import AuctionView, RockView
from greenroom.kernel.game import rules_of


class _Awkward:
    def __init__(self, game: Game, seed: int) -> None:
        self._casual = greenroom.bot(game, "casual", seed)

    def choose(self, view: RockView) -> Sequence[Action]:
        if view.auction and view.seat != view.auction.seller:
            return self.answer(view, view.auction, sorted(view.hand, key=price))
        return self._casual.choose(view) if view.seat in view.actors else ()

    def answer(self, view: RockView, auction: AuctionView, worst_first: list[Card]) -> Sequence[Action]:
        raise NotImplementedError


def _bid(cards: Sequence[Card]) -> Sequence[Action]:
    return [act.ClearDraft(), *[act.AddCard(card.id) for card in cards], act.MakeBid()]


class JunkBidder(_Awkward):
    """Bids its worst card or two for any better one."""

    def answer(self, view: RockView, auction: AuctionView, worst_first: list[Card]) -> Sequence[Action]:
        if view.seat not in auction.unanswered:
            return ()
        # A heap only when its hand can spare one.
        junk = worst_first[: 2 if len(worst_first) > view.options.band_size else 1]
        return _bid(junk) if price(junk[-1]) < price(auction.card) else [act.Pass()]


class Refuser(_Awkward):
    """Never bids, turns down every bid for what it offers, and never calls Deadline."""

    def choose(self, view: RockView) -> Sequence[Action]:
        if view.auction and view.seat == view.auction.seller:
            return [act.DeclineAll()] if view.seat in view.actors else ()
        return [act.EndTurn() if step == act.CallDeadline() else step for step in super().choose(view)]

    def answer(self, view: RockView, auction: AuctionView, worst_first: list[Card]) -> Sequence[Action]:
        return [act.Pass()] if view.seat in auction.unanswered else ()


class Switcher(_Awkward):
    """Bids its best card, and swaps it for its worst once the seller is about to choose."""

    def answer(self, view: RockView, auction: AuctionView, worst_first: list[Card]) -> Sequence[Action]:
        others_to_answer = set(auction.unanswered) - {view.seat}
        card = worst_first[-1 if others_to_answer else 0]
        return () if auction.draft.cards == (card.id,) else _bid([card])


class Newcomer:
    """Has only done the lessons. It takes the page's suggestions, never trades, and calls once it may."""

    def __init__(self, game: Game, seed: int) -> None:
        self._rules, self._rng = rules_of(game), Random(seed)

    def choose(self, view: RockView) -> Sequence[Action]:
        if view.seat not in view.actors:
            return ()
        *first, last = self._rules.default_move(view, self._rng)
        if isinstance(last, act.Pitch):
            last = act.Pitch("Five strangers, one van and no plan. Vote for us!")
        kept = tuple(card for card in view.hand if act.Discard(card.id) not in first)
        if isinstance(last, act.EndTurn) and not why_no_deadline(kept, view.stage, view.deadline):
            last = act.CallDeadline()
        return [*first, last]


OPPONENTS: dict[str, Maker] = {
    "newcomer": Newcomer,
    "junk-bidder": JunkBidder,
    "refuser": Refuser,
    "switcher": Switcher,
}
