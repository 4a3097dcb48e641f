"""Each seat's chance of winning: now, after practice, or after a given tour."""

from collections.abc import Iterable, Sequence
from copy import copy
from operator import mul
from typing import Self, TypeAlias

from greenroom.games.band_manager.bots.casual.drafting import CREW_PRICES
from greenroom.games.band_manager.bots.expert import pots
from greenroom.games.band_manager.bots.expert.holding import Holding, rater
from greenroom.games.band_manager.bots.expert.weights import Traits, Weights
from greenroom.games.band_manager.rules.grid import (
    Badges,
    Grid,
    bookings,
    had_fewest_picks,
    members_of,
    packed_up,
    payout,
    pick_order,
)
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.hooks.expert import softmax
from greenroom.kernel.seats import clockwise

Chances: TypeAlias = tuple[float, ...]

FINAL_TEMPERATURE = 0.5
"""With no fan card left to deal, a lead of this many fans makes a seat e times as likely to win."""


class Forecast:
    """A forecast from one view. While a tour is being assembled, cards on its grid count for their owners."""

    def __init__(self, ruleset: Ruleset, view: BandView, weights: Weights) -> None:
        self.ruleset, self.view, self.weights, self.rater = ruleset, view, weights, rater(ruleset)
        self.players, self.manager = len(view.players), view.active
        self.abilities = [ruleset.abilities(player.crew) for player in view.players]
        self._crews = [sum(CREW_PRICES[role] for role in player.crew) for player in view.players]
        self.supply = view.fan_deck + len(view.fan_discards)
        self._career_supply = view.career_deck + len(view.career_discards)
        laid = list(view.tour.grid.values()) if view.tour and view.phase == "assemble" else []
        self.holdings = []
        for seat, player in enumerate(view.players):
            known = view.hand if seat == view.seat else player.shown
            unknown = player.hand_size - len(known)
            bare = Holding(ruleset.fans_in(player.banked), (), (), unknown, unknown * self.rater.point)
            self.holdings.append(self.given(bare, [*known, *(p.card for p in laid if p.seat == seat)]))
        self._rated: dict[tuple[Holding, int, int, int], tuple[float, float, float]] = {}
        self._tours: dict[object, Chances] = {}
        self.fan_pots = pots.FanPots(ruleset, view)

    def seen_from(self, view: BandView) -> Self:
        """For a later view of the same negotiation. It shares all that has been worked out so far."""
        forecast = copy(self)
        forecast.view = view
        return forecast

    def given(self, holding: Holding, cards: Iterable[str]) -> Holding:
        fans, career, fan_values = holding.fans, [*holding.cards], [*holding.fan_values]
        for card in cards:
            if self.ruleset.cards[card].kind == "fan":
                fans += self.ruleset.fans[card]
                fan_values.append(self.ruleset.fans[card])
            else:
                career.append(card)
        return Holding(fans, tuple(sorted(career)), tuple(sorted(fan_values)), *holding[3:])

    def drawn(self, holding: Holding, count: int) -> Holding:
        count = min(count, self._career_supply)
        fans, cards, fan_values, unknown, points = holding
        return Holding(fans, cards, fan_values, unknown + count, points + count * self.rater.point)

    def hoard(self, seat: int) -> int:
        """How many career and passion cards it has beyond both its hand limit and every other hand.

        So only one seat has a hoard. Several who shunned each other would practise until a stalemate.
        """
        sizes = [len(holding.cards) + holding.unknown for holding in self.holdings]
        own = sizes.pop(seat)
        return max(0, own - max(self.abilities[seat].hand_limit, *sizes))

    def traits(self, holding: Holding, seat: int, mover: int, supply: int) -> Traits:
        wait = (seat - mover) % self.players / self.players
        return self.rater.traits(holding, self.abilities[seat], self._crews[seat], wait, supply)

    def chances(self, holdings: Sequence[Holding], mover: int, supply: int) -> Chances:
        """The chances as `mover`'s turn begins. Each in turn may win by a solo tour, or traits decide."""
        if not supply:
            return softmax([holding.fans for holding in holdings], FINAL_TEMPERATURE)
        weights, rated = self.weights, []
        for seat, holding in enumerate(holdings):
            key = holding, seat, mover, min(supply, self.rater.goal)
            if key not in self._rated:
                traits = self.traits(*key)
                early, late = sum(map(mul, traits, weights.early)), sum(map(mul, traits, weights.late))
                self._rated[key] = early, late, traits.finish * weights.finish_share
            rated.append(self._rated[key])
        stage = self.stage(holdings)
        shares = softmax([early + stage * (late - early) for early, late, _ in rated], 1.0)
        alone, undecided = [0.0] * self.players, 1.0
        for seat in clockwise(mover, self.players):
            alone[seat] = undecided * rated[seat][2]
            undecided -= alone[seat]
        return tuple([won + undecided * share for won, share in zip(alone, shares, strict=True)])

    def stage(self, holdings: Sequence[Holding]) -> float:
        return min(1.0, max([holding.fans for holding in holdings]) / self.rater.goal)

    def next_turn(self, holdings: Sequence[Holding], supply: int) -> Chances:
        return self.chances(holdings, (self.manager + 1) % self.players, supply)

    def after_practice(self) -> Chances:
        holdings, seat = self.holdings[:], self.manager
        holdings[seat] = self.drawn(holdings[seat], self.abilities[seat].practice_cards)
        return self.next_turn(holdings, self.supply)

    def pot(self, grid: Grid) -> tuple[int, int]:
        """The fan cards and career cards that it would pay."""
        fans, career = payout(self.ruleset, grid, self.abilities)
        return min(fans, self.supply), min(career, self._career_supply)

    def pickers(self, grid: Grid, badges: Badges) -> tuple[int, ...]:
        """Who would take each card of its pot, in order."""
        fans, career = self.pot(grid)
        booked = bookings(self.abilities[self.manager], fans, career)
        order = pick_order(self.ruleset, self.manager, badges, fans + career - booked)
        return (*order[:1], *[self.manager] * booked, *order[1:])

    def after_tour(self, grid: Grid, badges: Badges) -> Chances:
        """The chances if that tour sets out, averaged over the pots that it may pay."""
        key = frozenset([(p.slot, p.card, p.seat) for p in grid.values()]), frozenset(badges.items())
        if key not in self._tours:
            self._tours[key] = self._after_tour(grid, badges)
        return self._tours[key]

    def _after_tour(self, grid: Grid, badges: Badges) -> Chances:
        ruleset, manager = self.ruleset, self.manager
        holdings = self.holdings[:]
        members = members_of(ruleset, manager, grid, badges)
        for seat in members | {placed.seat for placed in grid.values()}:
            holdings[seat] = self._without(holdings[seat], [p.card for p in grid.values() if p.seat == seat])
        fans, career = self.pot(grid)
        points = pots.career_points(ruleset, career)
        booked = min(self.abilities[manager].bookings, career) if len(members) > 1 else 0
        order = pick_order(ruleset, manager, badges, fans + career - booked)
        split = self.fan_pots.split(fans, points[booked:], order, [holding.fans for holding in holdings])
        for seat in members:
            taken = [*split.career[seat], *(points[:booked] if seat == manager else ())]
            had, cards, fan_values, unknown, unknown_points = holdings[seat]
            holding = Holding(
                had + sum(split.fans[seat]),
                cards,
                (*fan_values, *split.fans[seat]),
                unknown + len(taken),
                unknown_points + sum(taken),
            )
            holdings[seat] = self.after_clearing(holding, seat, grid, badges, order)
        spent = sum([ruleset.slots[slot].column == "fan" for slot in grid])
        later, undecided = self.next_turn(holdings, self.supply - fans + spent), 1 - sum(split.wins)
        return tuple([won + undecided * chance for won, chance in zip(split.wins, later, strict=True)])

    def _without(self, holding: Holding, laid: Iterable[str]) -> Holding:
        fans, cards, fan_values, unknown, points = holding
        career, small = [*cards], [*fan_values]
        for card in laid:
            if card in career:
                career.remove(card)
            elif self.ruleset.cards[card].kind == "fan":
                fans -= self.ruleset.fans[card]
                small.remove(self.ruleset.fans[card])
            else:  # a secret card, as it was imagined
                unknown, points = unknown - 1, points - self.rater.point
        return Holding(fans, tuple(career), tuple(small), unknown, max(0.0, points))

    def after_clearing(
        self, holding: Holding, seat: int, grid: Grid, badges: Badges, order: Sequence[int]
    ) -> Holding:
        """A member's holding after their picks, once the grid is cleared and the hand limit is met."""
        able = self.abilities[seat]
        kept = [grid[badges[seat]].card] if seat in badges else []
        if able.packs_up and (zero := packed_up(self.ruleset, grid, badges, seat)):
            kept.append(zero.card)
        holding = self.given(holding, kept)
        if able.merch_cards and had_fewest_picks(
            order, members_of(self.ruleset, self.manager, grid, badges), seat
        ):
            holding = self.drawn(holding, able.merch_cards)
        return self.within_limit(holding, able.hand_limit) if seat == self.manager else holding

    def within_limit(self, holding: Holding, limit: int) -> Holding:
        """Spare fan cards are banked first, then the weakest cards go, from the longest suit."""
        fans, cards, fan_values, unknown, points = holding
        fan_values = fan_values[: min(limit, max(1, limit - len(cards) - unknown))]
        excess = len(cards) + unknown + len(fan_values) - limit
        if excess <= 0:
            return Holding(fans, cards, fan_values, unknown, points)
        # About half of the cards that are dealt are worth next to nothing.
        weak = min(excess, max(unknown // 2, excess - len(cards)))
        kept = [self.ruleset.cards[card] for card in cards]
        for _ in range(excess - weak):
            kinds = [card.kind for card in kept]
            kept.remove(min(kept, key=lambda c: (c.value + (c.kind == "passion"), -kinds.count(c.kind))))
        points = points if weak < unknown else 0.0
        return Holding(fans, tuple([card.id for card in kept]), fan_values, unknown - weak, points)
