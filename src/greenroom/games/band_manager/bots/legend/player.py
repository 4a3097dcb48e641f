"""The legend's entry point. It tries more deals than the expert, against a shrewder model of the others."""

from random import Random

from greenroom.games.band_manager.bots.expert import BandExpert
from greenroom.games.band_manager.bots.expert.forecast import Forecast
from greenroom.games.band_manager.bots.expert.negotiation import joining, managing
from greenroom.games.band_manager.bots.expert.weights import Weights
from greenroom.games.band_manager.bots.legend.negotiator import LegendNegotiator
from greenroom.games.band_manager.bots.legend.offers import frontier_offers
from greenroom.games.band_manager.bots.legend.openings import screened_openings
from greenroom.kernel.parts import Advice


class BandLegend(BandExpert):
    hint_budget = 0.5
    # It keeps a little of each of the expert's manners, which settles close calls in favour of a quick deal.
    weights = Weights(
        min_gain=0.03,
        guest_bonus=0.03,
        joining_bonus=0.02,
        leaving_penalty=0.05,
        greed_penalty=0.02,
        shortfall_penalty=0.01,
    )

    def negotiate(self, forecast: Forecast, rng: Random, budget: float) -> Advice:
        negotiator, tour = LegendNegotiator(forecast, rng, budget, self.style), forecast.view.tour
        if tour is None:
            return managing.take_turn(negotiator, screened_openings)
        if negotiator.seat == tour.manager:
            return managing.negotiate(negotiator, tour)
        return joining.negotiate(negotiator, tour, frontier_offers)
