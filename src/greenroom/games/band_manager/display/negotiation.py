"""The costly parts of a negotiation's preview, each with all that it is made from."""

from functools import cached_property

from greenroom.games.band_manager.bots.casual.evaluator import Evaluator, guessing
from greenroom.games.band_manager.display.best_tours import SuggestedTour, best_tours, whole_tours
from greenroom.games.band_manager.display.deals import Prospect, prospect_of
from greenroom.games.band_manager.display.ready_offers import ReadyOffer, from_draft, ready_offers
from greenroom.games.band_manager.display.tour import Outlook, preview_tour, supply
from greenroom.games.band_manager.rules.imagine import state_in_sight
from greenroom.games.band_manager.rules.phases.guest import why_incomplete
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.terms import NO_BADGE, Offer
from greenroom.games.band_manager.rules.view import BandView, TourView
from greenroom.kernel.memo import Memo


def cards_in_sight(view: BandView) -> object:
    """All that a negotiation's preview reads from the view, besides the seat and the tour."""
    piles = view.career_deck, view.fan_deck, view.career_discards, view.fan_discards, view.boxed
    return view.players, view.hand, view.scores, piles, view.options


class Negotiation:
    """One view of it. `cards` is its `cards_in_sight`."""

    def __init__(self, ruleset: Ruleset, memo: Memo, view: BandView, seen: TourView, cards: object) -> None:
        self.view, self.seen, self.state = view, seen, state_in_sight(ruleset, view)
        self._ruleset, self._memo, self._cards, self._tour = ruleset, memo, cards, self.state.on_tour()
        self._grid = seen.manager, seen.grid, seen.badges, seen.guests, self.state.crews, supply(view)
        # Making room for an offer takes at most an action for each slot, and one for the badge.
        self._room = min(self._tour.actions_left[seen.manager], len(ruleset.slots) + 2)
        self._terms = self._grid, seen.offers, self._room

    def outlook(self) -> Outlook:
        return self._memo.get(
            "outlook", self._grid, lambda: preview_tour(self._ruleset, self.view, self._tour)
        )

    def prospects(self) -> dict[int, Prospect]:
        """They are the same for all, unless the manager knows that few actions are left."""
        return self._memo.get(
            ("prospects", self._room <= len(self._ruleset.slots) + 1),
            self._terms,
            lambda: {seat: prospect_of(self.view, self.state, it) for seat, it in self.seen.offers.items()},
        )

    def draft(self, seat: int) -> Prospect | None:
        if why_incomplete(self.state, self._tour, seat):
            return None
        draft = self.seen.draft
        return self._memo.get(
            ("draft", seat),
            (draft, self._terms),
            lambda: prospect_of(self.view, self.state, Offer(seat, draft.cards, draft.badge or NO_BADGE, 0)),
        )

    def best_tours(self) -> tuple[SuggestedTour, ...]:
        seen = self.seen
        if not seen.actions_left:
            return ()
        # Arranging a tour takes at most two actions for each slot, the badge and each seat.
        actions = min(seen.actions_left, 2 * (len(self._ruleset.slots) + 1 + self.state.players) + 1)
        terms = self._cards, self._bands(), actions
        whole = self._memo.get("whole tours", terms, lambda: whole_tours(self._evaluator, seen))
        answers = seen.unanswered, seen.asked, seen.answered, seen.out_of_actions
        return self._memo.get(
            "best tours",
            (terms, whole.want_a_start and answers),
            lambda: best_tours(self._evaluator, seen, whole),
        )

    def ready_offers(self, seat: int) -> tuple[ReadyOffer, ...]:
        ruleset, seen = self._ruleset, self.seen
        if not seen.actions_left or (seat in seen.badges and seat not in seen.asked):
            return ()
        waiting = [other for other in (*seen.unanswered, *seen.asked) if other != seat]
        chosen = self._memo.get(
            # A request that is refused leaves the table as it was, so the offers from before it are kept.
            ("ready offers", seat, bool(seen.asked)),
            (self._cards, self._bands(), self._room, waiting, seen.asked.get(seat), seen.rejected),
            lambda: ready_offers(self._evaluator, seen, self.state),
        )
        return self._memo.get(
            ("drafted offers", seat),
            (chosen, seen.draft, seen.actions_left),
            lambda: from_draft(ruleset, chosen, seen),
        )

    @cached_property
    def _evaluator(self) -> Evaluator:
        return guessing(self._ruleset, self.view)

    def _bands(self) -> object:
        """Who could tour, and on what terms. Agreeing changes only those of a member who has no badge."""
        seen = self.seen
        content = [seat for seat in seen.agreed if seat not in seen.badges]
        return self._grid, seen.offers, seen.admitted, content
