"""A simulation of the rest of a negotiation, in which the others weigh their chances as experts do."""

from functools import cached_property
from random import Random

from greenroom.games.band_manager.bots.casual.evaluator import Evaluator
from greenroom.games.band_manager.bots.casual.joining import MIN_GAIN_TO_STAY
from greenroom.games.band_manager.bots.expert.forecast import Forecast
from greenroom.games.band_manager.bots.expert.negotiation import joining, managing
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.bots.expert.weights import Weights
from greenroom.games.band_manager.bots.styles import Style
from greenroom.games.band_manager.rules.grid import Badges, Grid
from greenroom.games.band_manager.rules.state import BandState
from greenroom.kernel.parts import Move

EXPERT_REPLIES = 120
"""The most that one decision simulates. Casual bots give the rest, which bounds its time."""
BUDGET_FOR_FELLOW_GUESTS = 2.0
"""From this budget, a guest's simulation has experts make the other guests' offers too. It is slow."""
LEAVES_IF_WORSE_OFF = 0.9
"""The odds that a guest leaves a tour that lowers their chance by more than loyalty covers."""
LEAVES_IF_LOSING = 0.25
"""The odds that they leave any other that costs them more than it pays, as only a casual player would."""
_EXPERT = Weights().for_play()


class LegendNegotiator(Negotiator):
    def __init__(self, forecast: Forecast, rng: Random, budget: float, style: Style) -> None:
        super().__init__(forecast, rng, budget, style)
        self._replies_left = self.effort(EXPERT_REPLIES) * len(self.sampled_states)

    @cached_property
    def _as_experts_see_it(self) -> Forecast:
        if (self.weights.early, self.weights.late) != (_EXPERT.early, _EXPERT.late):
            return Forecast(self.ruleset, self.view, _EXPERT)
        # Only the manners differ, so no chance need be worked out twice.
        forecast = self.forecast.seen_from(self.view)
        forecast.weights = _EXPERT
        return forecast

    def reply(self, evaluator: Evaluator) -> Move:
        view, seat, tour = evaluator.view, evaluator.seat, evaluator.view.tour
        assert tour is not None
        is_fellow_guest = self.seat != tour.manager and (seat in tour.unanswered or seat in tour.asked)
        if self._replies_left <= 0 or (is_fellow_guest and self.budget < BUDGET_FOR_FELLOW_GUESTS):
            return super().reply(evaluator)
        self._replies_left -= 1
        forecast = self.forecast if seat == self.seat else self._as_experts_see_it
        expert = Negotiator(forecast.seen_from(view), self.rng, min(1.0, self.budget))
        negotiate = managing.negotiate if seat == tour.manager else joining.negotiate
        return negotiate(expert, tour).move

    def odds_of_leaving(self, grid: Grid, badges: Badges, guest: int) -> float:
        if self.is_free_ride(grid, badges, guest):
            return 1.0
        chance, no_tour = self.forecast.after_tour(grid, badges)[guest], self.no_tour[guest]
        is_loyal = guest in self.forecast.pickers(grid, badges)
        if chance + is_loyal * no_tour * (1 - no_tour) * _EXPERT.leaving_penalty < no_tour:
            return LEAVES_IF_WORSE_OFF
        return LEAVES_IF_LOSING * (self.evaluator.score(grid, badges, guest) < MIN_GAIN_TO_STAY)

    def is_settled(self, state: BandState) -> bool:
        """Never before the tour sets out: an expert may leave a deal that a casual bot would keep."""
        return False
