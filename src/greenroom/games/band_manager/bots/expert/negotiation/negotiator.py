"""What the expert needs for one decision in a negotiation, and the simulation of the rest of it."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from statistics import fmean

from greenroom.games.band_manager.bots.casual import joining, managing
from greenroom.games.band_manager.bots.casual.evaluator import Evaluator
from greenroom.games.band_manager.bots.casual.plans import fair_guests
from greenroom.games.band_manager.bots.expert.forecast import Forecast
from greenroom.games.band_manager.bots.styles import NEUTRAL, Style
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import flow
from greenroom.games.band_manager.rules.grid import Badges, Grid
from greenroom.games.band_manager.rules.imagine import imagine
from greenroom.games.band_manager.rules.phases import assemble
from greenroom.games.band_manager.rules.state import BandState, Tour
from greenroom.games.band_manager.rules.view import view_of
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.hooks.expert import effort
from greenroom.kernel.parts import Move

SAMPLED_STATES = 1
"""How many guesses at the secret cards each move is tried on."""
MOST_MOVES = 24
"""A negotiation that is not over by then is taken to fail."""
FAVOURITE = 0.5
"""With this chance, a player is close to winning."""
LEAVES_IF_LOSING = 0.96
"""The odds that a guest leaves a tour that costs them more than it pays."""
LEAVES_IF_OUTDONE = 0.6
"""The odds that they leave one that pays them, but does much more for a rival."""
SURE_GAIN = 1.0
"""A casual manager who gains this many fans' worth is sure to set out."""


class Negotiator:
    def __init__(self, forecast: Forecast, rng: Random, budget: float, style: Style = NEUTRAL) -> None:
        self.style = style
        self.forecast, self.weights, self.budget = forecast, forecast.weights, budget
        self.ruleset, self.view = forecast.ruleset, forecast.view
        self.evaluator = Evaluator(self.ruleset, self.view)
        """The casual bot's evaluation, by which the expert expects the others to decide."""
        self.seat = self.evaluator.seat
        self.no_tour = forecast.after_practice()
        self.odds_to_chance = self.no_tour[self.seat] * (1 - self.no_tour[self.seat])
        """Turns a small change in the log of its odds into one in its chance."""
        self.min_gain = self.weights.min_gain * self.odds_to_chance
        self.rng = rng

    def effort(self, usual: int) -> int:
        """The count that the budget allows, reduced for large grids or hands, where each try costs more."""
        size = len(self.ruleset.slots) * (10 + sum(map(len, self.evaluator.cards)))
        return effort(usual, self.budget * min(1.0, 1200 / size))

    @cached_property
    def sampled_states(self) -> list[BandState]:
        return self._sample(SAMPLED_STATES)

    def resample(self) -> None:
        self.sampled_states = self._sample(4 * SAMPLED_STATES)

    def _sample(self, usual: int) -> list[BandState]:
        others = [seat for seat in range(len(self.view.players)) if seat != self.seat]
        count = self.effort(usual) if self.evaluator.unseen(others) else 1
        return [
            imagine(self.ruleset, self.view, SeededChance(self.rng.getrandbits(64))) for _ in range(count)
        ]

    def chance(self, grid: Grid, badges: Badges) -> float:
        return self.forecast.after_tour(grid, badges)[self.seat]

    def is_free_ride(self, grid: Grid, badges: Badges, guest: int) -> bool:
        """Whether the manager lays no card, which an expert guest puts up with only if it then should win."""
        if any(placed.seat == self.forecast.manager for placed in grid.values()):
            return False
        return self.forecast.after_tour(grid, badges)[guest] < max(FAVOURITE, self.no_tour[guest])

    def odds_of_leaving(self, grid: Grid, badges: Badges, guest: int) -> float:
        is_losing = self.evaluator.score(grid, badges, guest) < joining.MIN_GAIN_TO_STAY
        if is_losing or self.is_free_ride(grid, badges, guest):
            return LEAVES_IF_LOSING
        least = self.no_tour[guest] * (1 - self.weights.leaving_penalty)
        return LEAVES_IF_OUTDONE if self.forecast.after_tour(grid, badges)[guest] < least else 0.0

    def outcomes(self, move: Move, settle: Callable[[Evaluator], float | None] | None = None) -> list[float]:
        """This seat's chance in each sampled state, if it makes that move and casual bots finish the talks.

        Whenever this seat is next to act, `settle` may end the simulation by returning a chance.
        """
        return [self._play_out(state.copy(), move, settle) for state in self.sampled_states]

    def outcome(self, move: Move, settle: Callable[[Evaluator], float | None] | None = None) -> float:
        return fmean(self.outcomes(move, settle))

    def likely_tour(self, move: Move) -> Tour | None:
        """The tour that sets out after that move, in the first sampled state."""
        state = self.sampled_states[0].copy()
        self._play_out(state, move, None)
        return state.on_tour() if assemble.tour_is_valid(state, state.on_tour()) else None

    def _play_out(
        self, state: BandState, move: Move, settle: Callable[[Evaluator], float | None] | None
    ) -> float:
        seat, chance = self.seat, SeededChance(0)
        for _ in range(MOST_MOVES):
            for action in move:
                if isinstance(action, act.SetOut):
                    return self._on_tour(state)
                if isinstance(action, act.GiveUp | act.Practise):
                    return self.no_tour[self.seat]
                flow.apply(state, seat, action, chance, [])
            if self.is_settled(state):
                return self._on_tour(state)
            seat = flow.actors(state)[0]
            evaluator = Evaluator(self.ruleset, view_of(state, seat))
            if settle and seat == self.seat and (settled := settle(evaluator)) is not None:
                return settled
            move = self.reply(evaluator)
        return self.no_tour[self.seat]

    def reply(self, evaluator: Evaluator) -> Move:
        """What the evaluator's seat does next in a simulation."""
        tour = evaluator.view.tour
        assert tour is not None
        negotiate = managing.negotiate if evaluator.seat == tour.manager else joining.negotiate
        return negotiate(evaluator, tour).move

    def is_settled(self, state: BandState) -> bool:
        """Whether only agreeing and setting out are left, which need not be played."""
        tour = state.on_tour()
        talking = tour.unanswered or tour.asked or tour.offers
        if talking or not tour.guests or not assemble.tour_is_valid(state, tour):
            return False
        scores = (self.evaluator.score(tour.grid, tour.badges, seat) for seat in tour.guests - {self.seat})
        gain = self.evaluator.score(tour.grid, tour.badges, tour.manager)
        content = tour.manager == self.seat or gain > SURE_GAIN
        return content and all(score >= joining.MIN_GAIN_TO_STAY for score in scores)

    def _on_tour(self, state: BandState) -> float:
        tour = state.on_tour()
        return self.chance(tour.grid, tour.badges) + self.social_bonus(tour.grid, tour.badges)

    def social_bonus(self, grid: Grid, badges: Badges) -> float:
        """The chance of winning that it gives up to take fair guests, to leave out a hoarder, or to join."""
        chance = self.chance(grid, badges)
        if self.seat == self.forecast.manager:
            bonus = self.weights.guest_bonus * fair_guests(self.evaluator, grid, badges)
            hoards = sum([self.forecast.hoard(guest) for guest in badges if guest != self.seat])
            bonus -= self.weights.hoard_penalty * hoards
        else:
            bonus = self.weights.joining_bonus * (self.seat in self.forecast.pickers(grid, badges))
        return _as_chance(bonus, chance) + self.liking(grid, badges)

    def liking(self, grid: Grid, badges: Badges) -> float:
        """The chance of winning that its style gives up for that tour or, if negative, to avoid it."""
        if self.style is NEUTRAL:
            return 0.0
        return _as_chance(self.evaluator.liking(self.style, grid, badges), self.chance(grid, badges))


def _as_chance(bonus: float, chance: float) -> float:
    """A bonus is scaled like a change in odds, so that it never outweighs a sure win."""
    return chance * (1 - chance) * max(-1.0, min(1.0, bonus))
