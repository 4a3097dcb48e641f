"""Rates real and planned tours, in fans, from one seat's view."""

from collections.abc import Iterable
from typing import TypeAlias

from greenroom.games.band_manager.bots.casual.prices import prices
from greenroom.games.band_manager.bots.guess import with_guessed_hands
from greenroom.games.band_manager.bots.styles import NEUTRAL, Style
from greenroom.games.band_manager.rules.grid import (
    Badges,
    Grid,
    had_fewest_picks,
    is_valid,
    level,
    members_of,
    packed_up,
    payout,
    pick_order,
    publicity,
)
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.terms import Placed
from greenroom.games.band_manager.rules.view import BandView, TourView

RIVAL_GAIN_COST = 0.15
"""What a seat loses for each fan that the best-paid other member gains."""
WIN_SCORE = 50.0
"""The score for winning, and the penalty for letting a rival win. It is more than any pot pays."""
NEAR_WIN = 0.9
"""A player with this share of the winning total is about to win."""
LAST_FANS = 0.22
"""Only the leader lets the fan deck fall below this share, since the leader wins a stalemate."""

FANS_PER_LIKING = 8.0
"""The fans that count for as much as a change of 1 in the log of the odds, by which styles are measured."""

Held: TypeAlias = tuple[str, str, int, int, float]
"""A card with its kind, seat, value and price. An inner loop unpacks a plain tuple quickest."""
Outcome: TypeAlias = tuple[list[float], list[float], int | None, bool]
"""Of a tour: each seat's gain and new total of fans, who would win, and whether it takes the last fans."""


class Evaluator:
    def __init__(self, ruleset: Ruleset, view: BandView, style: Style = NEUTRAL) -> None:
        assert view.seat is not None
        self.ruleset, self.view, self.seat, self.manager = ruleset, view, view.seat, view.active
        self.style = style
        self.prices = prices(ruleset, view.scores, style.card_worth)
        self.price = self.prices.price
        self.abilities = [ruleset.abilities(player.crew) for player in view.players]
        self.free_rows = self.abilities[self.manager].free_rows
        self.best_first = self.prices.best_first
        """The slots that this manager's tour of each level needs, the best-paying first."""
        if self.free_rows:
            self.best_first = [
                [slot for slot in slots if slot in ruleset.needs(level, self.free_rows)]
                for level, slots in enumerate(self.best_first)
            ]
        self._roadies = [seat for seat, able in enumerate(self.abilities) if able.packs_up]
        self._merch_sellers = [seat for seat, able in enumerate(self.abilities) if able.merch_cards]
        self.cards = [list(player.shown) for player in view.players]
        """What each seat is known to have, its cards on the grid included."""
        self.cards[self.seat] = list(view.hand)
        self.fans = list(view.scores)
        for placed in view.tour.grid.values() if view.tour else ():
            self.cards[placed.seat].append(placed.card)
            self.fans[placed.seat] += ruleset.fans[placed.card]
        for cards in self.cards:
            cards.sort()
        self._fan_supply = view.fan_deck + len(view.fan_discards)
        self._career_supply = view.career_deck + len(view.career_discards)
        near = NEAR_WIN * ruleset.edition.fans_to_win
        self._near_win = {seat for seat, fans in enumerate(self.fans) if fans >= near}
        self._held: dict[int, list[Held]] = {}

    def held(self, seat: int) -> list[Held]:
        """That seat's `cards`."""
        if seat not in self._held:
            cards = map(self.ruleset.cards.__getitem__, self.cards[seat])
            self._held[seat] = [(it.id, it.kind, seat, it.value, self.price[it.id]) for it in cards]
        return self._held[seat]

    def about_to_win(self, seat: int) -> bool:
        return seat in self._near_win

    def unseen(self, seats: Iterable[int]) -> int:
        """How many cards those other seats hold that only they have seen."""
        return sum(self.view.players[seat].hand_size - len(self.view.players[seat].shown) for seat in seats)

    def practice(self) -> float:
        return self.prices.draw * min(self.abilities[self.seat].practice_cards, self._career_supply)

    def is_valid(self, tour: TourView) -> bool:
        return is_valid(self.ruleset, tour.grid, tour.badges, tour.guests, self.free_rows)

    def pays(self, placed: Placed) -> int:
        """How many cards it adds to the pot."""
        return self.ruleset.cards[placed.card].value + publicity(self.ruleset, placed, self.abilities)

    def pot(self, grid: Grid) -> list[tuple[float, bool]]:
        fans, career = payout(self.ruleset, grid, self.abilities)
        return self.prices.pot(min(fans, self._fan_supply), min(career, self._career_supply))

    def score(self, grid: Grid, badges: Badges, member: int | None = None) -> float:
        """What a member, by default this seat, gains by that tour over no tour at all."""
        return self.score_of(self.outcome(grid, badges), badges, self.seat if member is None else member)

    def outcome(self, grid: Grid, badges: Badges) -> Outcome:
        price, fans_on, goal = self.price, self.ruleset.fans, self.ruleset.edition.fans_to_win
        gains = [0.0] * len(self.fans)
        fans: list[float] = list(self.fans)
        for placed in grid.values():
            gains[placed.seat] -= price[placed.card]
            fans[placed.seat] -= fans_on[placed.card]
        for seat, slot in badges.items():
            gains[seat] += price[grid[slot].card]
        for seat in self._roadies:
            if zero := packed_up(self.ruleset, grid, badges, seat):
                gains[seat] += price[zero.card]
        pot, winner, fan_cards = self.pot(grid), None, 0
        if bookings := self.abilities[self.manager].bookings:
            booked = [place for place in range(1, len(pot)) if not pot[place][1]][:bookings]
            gains[self.manager] += sum(pot[place][0] for place in booked)
            pot = [card for place, card in enumerate(pot) if place not in booked]
        order = pick_order(self.ruleset, self.manager, badges, len(pot))
        for seat in self._merch_sellers:
            if had_fewest_picks(order, members_of(self.ruleset, self.manager, grid, badges), seat):
                gains[seat] += self.abilities[seat].merch_cards * self.prices.draw
        for seat, (value, is_fan) in zip(order, pot, strict=True):
            gains[seat] += value
            if is_fan:
                fans[seat] += value
                fan_cards += 1
                if winner is None and fans[seat] >= goal:
                    winner = seat
        if self.style is not NEUTRAL:
            gains[self.seat] += FANS_PER_LIKING * self.liking(self.style, grid, badges)
        drains = fan_cards > 0 and self._fan_supply - fan_cards < LAST_FANS * len(self.ruleset.fan_cards)
        return gains, fans, winner, drains

    def score_of(self, outcome: Outcome, badges: Badges, member: int) -> float:
        gains, fans, winner, drains = outcome
        if winner == member:
            return WIN_SCORE + fans[member] - self.ruleset.edition.fans_to_win
        cost = self.helps_rivals(gains, winner, badges, member)
        if drains and cost < WIN_SCORE and fans[member] < max(fans):
            return -WIN_SCORE / 4
        return gains[member] - cost

    def helps_rivals(self, gains: list[float], winner: int | None, badges: Badges, member: int) -> float:
        """What the others' gains from a tour cost that member."""
        rivals_gain, helps_a_winner = 0.0, winner is not None
        for seat in (self.manager, *badges):
            if seat != member:
                helps_a_winner |= seat in self._near_win
                if gains[seat] > rivals_gain:
                    rivals_gain = gains[seat]
        return WIN_SCORE if helps_a_winner else RIVAL_GAIN_COST * rivals_gain

    def liking(self, style: Style, grid: Grid, badges: Badges) -> float:
        members = members_of(self.ruleset, self.manager, grid, badges)
        return style.liking(self.view, members, badges, level(self.ruleset, grid))

    def greed(self, cards: Iterable[Placed], kept: str) -> float:
        """How much more a badged card is worth than the cards that its owner brings: 0 on fair terms."""
        return max(0.0, self.price[kept] - sum([self.price[placed.card] for placed in cards]))


def guessing(ruleset: Ruleset, view: BandView, style: Style = NEUTRAL) -> Evaluator:
    """For a seat's own view, which may hide the other hands."""
    return Evaluator(ruleset, with_guessed_hands(ruleset, view), style)
