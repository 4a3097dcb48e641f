"""The offers that a guest could make, and what each would be worth."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual.evaluator import Evaluator
from greenroom.games.band_manager.bots.casual.plans import going_without, standing_terms
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.grid import Badges, Grid, badge_in_column, level
from greenroom.games.band_manager.rules.phases.guest import in_slot_order
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.terms import NO_BADGE, Draft, Offer, Placed
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Action

GAP_PENALTY = 5.0
"""What an offer loses in appeal for each slot that it leaves with nobody known to fill it."""
GREED_PENALTY = 3.0
"""What it loses for each fan's worth that its badge takes beyond what it brings."""
CONFLICT_PENALTY = 8.0
"""What it loses if the manager must first make room for it, or admit another offer."""
NO_CARDS_PENALTY = 20.0

_draft_card, _draft_badge = lru_cache(maxsize=2048)(act.DraftCard), lru_cache(maxsize=64)(act.DraftBadge)


@dataclass(frozen=True, slots=True)
class RatedOffer:
    cards: tuple[Placed, ...]
    badge: str
    score: float
    """What the guest would gain."""
    appeal: float
    """The score, less the penalties for what would make a manager refuse."""

    def offer(self, seat: int) -> Offer:
        return Offer(seat, self.cards, self.badge, 0)


class OfferPlanner:
    """Plans a guest's offers round the other players' cards and the standing offers that fit the grid."""

    def __init__(self, evaluator: Evaluator, tour: TourView) -> None:
        self.evaluator, self.tour = evaluator, tour
        self.request = tour.asked.get(evaluator.seat)
        self.grid = {slot: placed for slot, placed in tour.grid.items() if placed.seat != evaluator.seat}
        self.badges = {
            s: slot for s, slot in tour.badges.items() if s != evaluator.seat and slot in self.grid
        }
        waiting = [
            s
            for s in (*tour.unanswered, *tour.asked)
            if s != evaluator.seat and not evaluator.about_to_win(s)
        ]
        # A manager who has laid cards has shown which slots are for the guests.
        has_laid = any(placed.seat == evaluator.manager for placed in tour.grid.values())
        self.givers = {
            **dict.fromkeys(waiting, 0.0),
            evaluator.manager: autofill.HIGH_RELUCTANCE if has_laid else 0.0,
        }
        self.level = self._target_level()
        others = {*tour.guests, *tour.offers} - {evaluator.seat}
        self._without = going_without(standing_terms(evaluator, seat)[-1] for seat in others)
        for offer in sorted(tour.offers.values(), key=lambda offer: offer.revision):
            if offer.seat != evaluator.seat and not evaluator.about_to_win(offer.seat) and self._fits(offer):
                self.grid.update({placed.slot: placed for placed in offer.cards})
                self.badges.pop(offer.seat, None)
                if offer.badge in self.grid:
                    self.badges[offer.seat] = offer.badge

    def _target_level(self) -> int:
        """The level of the grid, or a higher one that is proposed and that the known cards can reach."""
        evaluator, tour, ruleset = self.evaluator, self.tour, self.evaluator.ruleset
        laid = level(ruleset, tour.grid)
        if self.request:
            return max(laid, ruleset.slots[self.request.slot].level if self.request.slot else 1)
        offered = [
            ruleset.slots[placed.slot].level for offer in tour.offers.values() for placed in offer.cards
        ]
        proposed = max(offered, default=1 if tour.grid else min(2, ruleset.levels))
        if proposed <= laid:
            return laid
        givers = dict.fromkeys([evaluator.seat, *self.givers, *tour.guests, *tour.offers], 0.0)
        full = autofill.fill(evaluator, tour.grid, proposed, givers)
        if autofill.gaps(evaluator, full, proposed):
            return laid
        if offered:
            return proposed
        badges = autofill.likely_badges(evaluator, full, {})
        return proposed if all(evaluator.score(full, badges, seat) > 0 for seat in badges) else laid

    def _fits(self, offer: Offer) -> bool:
        ruleset, asked = self.evaluator.ruleset, self.request
        if asked and (
            asked.slot in [p.slot for p in offer.cards]
            or (asked.column and asked.column == ruleset.column_of(offer.badge))
        ):
            return False
        return badge_in_column(ruleset, self.badges, offer.badge, offer.seat) in (
            None,
            self.tour.manager,
        ) and all(
            ruleset.slots[placed.slot].level <= self.level
            and self.grid.get(placed.slot, placed).seat in (offer.seat, self.tour.manager)
            for placed in offer.cards
        )

    def usable(self, cards: tuple[Placed, ...]) -> tuple[Placed, ...]:
        """Those of this seat's cards that the tour still has room for."""
        slots = self.evaluator.best_first[self.level]
        return tuple(placed for placed in cards if placed.slot in slots and placed.slot not in self.grid)

    def score(self, cards: tuple[Placed, ...], badge: str | None) -> float:
        """What those terms would bring, once the others have filled the rest."""
        full = self.filled(cards)
        return self._score(full, badge if badge == NO_BADGE or badge in full else None)

    def filled(self, cards: tuple[Placed, ...]) -> Grid:
        """The grid with those cards of this seat's, and what the others are known to have for the rest."""
        grid = {**self.grid, **{placed.slot: placed for placed in cards}}
        return autofill.fill(
            self.evaluator, grid, max(self.level, level(self.evaluator.ruleset, grid)), self.givers
        )

    def _score(self, full: Grid, badge: str | None) -> float:
        return self.evaluator.score(full, self.likely_badges(full, badge))

    def likely_badges(self, full: Grid, badge: str | None) -> Badges:
        """Where everybody's badges would probably be, if this seat's were on that slot."""
        evaluator = self.evaluator
        badges: Badges = self.badges
        if badge:
            rival = badge_in_column(evaluator.ruleset, badges, badge, evaluator.seat)
            badges = {**{s: slot for s, slot in badges.items() if s != rival}, evaluator.seat: badge}
        without = [*self._without, evaluator.seat] if badge == NO_BADGE else self._without
        return autofill.likely_badges(evaluator, full, badges, without)

    def free_columns(self) -> list[str]:
        """The columns without a guest's badge. The manager's badge can move, so it does not count."""
        guests = {seat: slot for seat, slot in self.badges.items() if seat != self.evaluator.manager}
        return autofill.free_columns(self.evaluator, guests)

    def rated_offers(self, keep: tuple[Placed, ...] = ()) -> list[RatedOffer]:
        """Offers that hold the cards to keep, meet any request and were not rejected; the best first."""
        evaluator, request = self.evaluator, self.request
        grid = {**self.grid, **{placed.slot: placed for placed in keep}}
        if request and request.slot:
            # The card may have to come from another slot of the offer.
            card = autofill.best_card(evaluator, grid, request.slot) or autofill.best_card(
                evaluator, {}, request.slot
            )
            if card is None or request.slot in self.grid:
                return []
            grid = {slot: placed for slot, placed in grid.items() if placed.card != card.card}
            grid[request.slot] = card
        columns = self.free_columns()
        if request and request.column:
            columns = [column for column in columns if column == request.column]
        rejected = [
            (offer.badge, offer.cards) for offer in self.tour.rejected if offer.seat == evaluator.seat
        ]
        options = [(start, column) for column in columns for start in self.starts(grid, column)]
        found = self._rate_all(grid, options, {evaluator.seat: 0.0, **self.givers})
        if not any(rated.cards and rated.score > 0 for rated in found):
            # Where a full share costs too much, one card may still pay.
            found += self._rate_all(grid, options, self.givers)
        found += self.without_a_badge(grid)
        fresh = [rated for rated in found if (rated.badge, rated.cards) not in rejected]
        return sorted(fresh, key=lambda rated: -rated.appeal)

    def without_a_badge(self, start: Grid) -> Iterator[RatedOffer]:
        """The offer of as few cards as will do and no badge, if it pays. Only a Merch seller's can."""
        evaluator, seat = self.evaluator, self.evaluator.seat
        asked_for_badge = self.request and self.request.column
        if (
            not evaluator.ruleset.badge_optional
            or not evaluator.abilities[seat].merch_cards
            or asked_for_badge
        ):
            return
        givers = {**self.givers, seat: 2 * autofill.HIGH_RELUCTANCE}
        full = autofill.fill(evaluator, start, self.level, givers, share=0.0)
        cards = in_slot_order(placed for placed in full.values() if placed.seat == seat)
        badges = self.likely_badges(full, NO_BADGE)
        if (
            cards
            and badges.keys() - {evaluator.manager}
            and autofill.stand_ins_left(evaluator, full, seat) >= 0
        ):
            score = evaluator.score(full, badges)
            if score > 0:
                gaps = autofill.gaps(evaluator, full, self.level)
                yield RatedOffer(cards, NO_BADGE, score, score - GAP_PENALTY * len(gaps))

    def starts(self, grid: Grid, column: str) -> Iterator[Grid]:
        """The grid as it is, and with this seat's best card of that column in a gap or over the manager's."""
        evaluator = self.evaluator
        yield grid
        slots = filter(evaluator.ruleset.columns[column].__contains__, evaluator.best_first[self.level])
        for slot in sorted(slots, key=grid.__contains__):
            there, best = grid.get(slot), autofill.best_card(evaluator, grid, slot)
            if best is None:
                return
            if there is None or (
                there.seat == evaluator.manager
                and slot not in self.badges.values()
                and evaluator.pays(best) >= evaluator.pays(there)
            ):
                yield {**grid, slot: best}
                return

    def _rate_all(
        self, grid: Grid, options: list[tuple[Grid, str]], givers: dict[int, float]
    ) -> list[RatedOffer]:
        def filled(start: Grid) -> tuple[Grid, dict[str, Placed]]:
            full = autofill.fill(self.evaluator, start, self.level, givers)
            return full, {slot: full[slot] for slot in sorted(full) if full[slot].seat == self.evaluator.seat}

        plain = filled(grid)  # every column starts from it
        found = [
            self._rate(*(plain if start is grid else filled(start)), column) for start, column in options
        ]
        return [rated for rated in found if rated]

    def _rate(self, full: Grid, own: dict[str, Placed], column: str) -> RatedOffer | None:
        evaluator, seat, cards = self.evaluator, self.evaluator.seat, tuple(own.values())
        there = autofill.in_column(evaluator, self.grid | own, column)
        if not there or autofill.stand_ins_left(evaluator, full, seat) < 0:
            return None
        laid = self.tour.grid
        under = next((placed for placed in there if placed.seat == seat), None) or min(
            there, key=lambda placed: (laid.get(placed.slot) != placed, evaluator.greed(cards, placed.card))
        )
        conflicts = (
            not self.grid.keys().isdisjoint(own)
            or (under.seat != seat and laid.get(under.slot) != under)
            or badge_in_column(evaluator.ruleset, self.tour.badges, under.slot, seat) is not None
        )
        score = self._score(full, under.slot)
        penalty = GAP_PENALTY * len(
            autofill.gaps(evaluator, full, self.level)
        ) + GREED_PENALTY * evaluator.greed(cards, under.card)
        penalty += evaluator.price[under.card] if under.seat != seat else 0.0
        return RatedOffer(
            cards,
            under.slot,
            score,
            score - penalty - CONFLICT_PENALTY * conflicts - NO_CARDS_PENALTY * (not cards),
        )


def redraft(ruleset: Ruleset, draft: Draft, cards: tuple[Placed, ...], badge: str) -> list[Action]:
    """The actions that turn a draft into that offer."""
    drafted = {placed.slot: placed.card for placed in draft.cards}
    wanted = {placed.slot: placed.card for placed in cards}
    move: list[Action] = []
    for slot, card in drafted.items():
        replaced = slot in wanted or card in wanted.values()
        if not replaced or (slot in ruleset.stand_in_slots[card] and wanted.get(slot) != card):
            move.append(ruleset.undrafts[slot])
    move += [_draft_card(card, slot) for slot, card in wanted.items() if drafted.get(slot) != card]
    # Drafting the badge for its own slot again clears it.
    again = badge or draft.badge
    return [*move, _draft_badge(again)] if again and draft.badge != (badge or None) else move
