"""What the expert thinks with in a negotiation, and how it imagines the rest of one."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from statistics import fmean

from greenroom.games.band_manager.bots.casual import joining, managing
from greenroom.games.band_manager.bots.casual.evaluator import Judge
from greenroom.games.band_manager.bots.casual.plans import fair_guests
from greenroom.games.band_manager.bots.expert.forecast import Forecast
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import flow
from greenroom.games.band_manager.rules.grid import Badges, Grid
from greenroom.games.band_manager.rules.imagine import imagine
from greenroom.games.band_manager.rules.phases import assemble
from greenroom.games.band_manager.rules.state import BandState
from greenroom.games.band_manager.rules.view import view_of
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.expert import effort
from greenroom.kernel.parts import Move

WORLDS = 1
"""The guesses at the secret cards that each move is tried in."""
MOST_MOVES = 24
"""A negotiation that is not over by then is taken to fail."""
WORTH_TOURING = 1.0
"""A casual manager who gains this many fans' worth is sure to set out."""


class Mind:
    def __init__(self, forecast: Forecast, rng: Random, budget: float) -> None:
        self.forecast, self.weights, self.budget = forecast, forecast.weights, budget
        self.ruleset, self.view = forecast.ruleset, forecast.view
        self.judge = Judge(self.ruleset, self.view)
        """The plain count of cards and fans, by which it expects the others to go."""
        self.seat = self.judge.seat
        self.no_tour = forecast.after_practice()
        self.stake = self.no_tour[self.seat] * (1 - self.no_tour[self.seat])
        """Turns a small change in the log of its odds into one in its chance."""
        self.bother = self.weights.bother * self.stake
        self._rng = rng

    def effort(self, usual: int) -> int:
        """Less on a grid or with hands so large that each try costs much more."""
        size = len(self.ruleset.slots) * (10 + sum(map(len, self.judge.cards)))
        return effort(usual, self.budget * min(1.0, 1200 / size))

    @cached_property
    def worlds(self) -> list[BandState]:
        return self._imagine(WORLDS)

    def imagine_afresh(self) -> None:
        self.worlds = self._imagine(4 * WORLDS)

    def _imagine(self, usual: int) -> list[BandState]:
        others = [seat for seat in range(len(self.view.players)) if seat != self.seat]
        count = self.effort(usual) if self.judge.unseen(others) else 1
        return [
            imagine(self.ruleset, self.view, SeededChance(self._rng.getrandbits(64))) for _ in range(count)
        ]

    def chance(self, grid: Grid, badges: Badges) -> float:
        return self.forecast.after_tour(grid, badges)[self.seat]

    def outcomes(self, move: Move, settle: Callable[[Judge], float | None] | None = None) -> list[float]:
        """This seat's chance in each world, if it makes that move and casual bots finish the negotiation.

        `settle` may end it with a chance of its own whenever this seat is next to speak.
        """
        return [self._play_out(world.copy(), move, settle) for world in self.worlds]

    def outcome(self, move: Move, settle: Callable[[Judge], float | None] | None = None) -> float:
        return fmean(self.outcomes(move, settle))

    def _play_out(
        self, state: BandState, move: Move, settle: Callable[[Judge], float | None] | None
    ) -> float:
        seat, chance = self.seat, SeededChance(0)
        for _ in range(MOST_MOVES):
            for action in move:
                if isinstance(action, act.SetOut):
                    return self._on_tour(state)
                if isinstance(action, act.GiveUp | act.Practise):
                    return self.no_tour[self.seat]
                flow.apply(state, seat, action, chance, [])
            if self._is_settled(state):
                return self._on_tour(state)
            seat = flow.actors(state)[0]
            view = view_of(state, seat)
            judge = Judge(self.ruleset, view)
            if settle and seat == self.seat and (settled := settle(judge)) is not None:
                return settled
            assert view.tour is not None
            move = (managing if seat == view.active else joining).negotiate(judge, view.tour).move
        return self.no_tour[self.seat]

    def _is_settled(self, state: BandState) -> bool:
        """Whether only agreeing and setting out are left, which need not be played."""
        tour = state.on_tour()
        talking = tour.unanswered or tour.asked or tour.offers
        if talking or not tour.guests or not assemble.tour_is_valid(state, tour):
            return False
        scores = (self.judge.score(tour.grid, tour.badges, seat) for seat in tour.guests - {self.seat})
        gain = self.judge.score(tour.grid, tour.badges, tour.manager)
        content = tour.manager == self.seat or gain > WORTH_TOURING
        return content and all(score >= joining.WORTH_STAYING for score in scores)

    def _on_tour(self, state: BandState) -> float:
        tour = state.on_tour()
        return self.chance(tour.grid, tour.badges) + self.company(tour.grid, tour.badges)

    def company(self, grid: Grid, badges: Badges) -> float:
        """What it will pay for a tour's company: nobody deals with a miser twice."""
        chance = self.chance(grid, badges)
        if self.seat == self.forecast.manager:
            liking = self.weights.welcome * fair_guests(self.judge, grid, badges)
        else:
            liking = self.weights.goodwill * (self.seat in badges)
        # In odds, so that no company makes up for a sure win.
        return chance * (1 - chance) * min(1.0, liking)
