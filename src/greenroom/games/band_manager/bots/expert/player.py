"""The expert's entry point. It rates each choice by its chance of winning, and simulates negotiations."""

from collections.abc import Callable, Hashable
from random import Random
from typing import Any

from greenroom.games.band_manager.bots import casual
from greenroom.games.band_manager.bots.expert import following, hand
from greenroom.games.band_manager.bots.expert.forecast import Chances, Forecast
from greenroom.games.band_manager.bots.expert.negotiation import joining, managing
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.bots.expert.review import MISTAKES, cost_of
from greenroom.games.band_manager.bots.expert.weights import Weights
from greenroom.games.band_manager.bots.guess import with_guessed_hands
from greenroom.games.band_manager.bots.styles import style_of
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import IN_PLAY
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.hooks.expert import Expert, Regret
from greenroom.kernel.parts import Advice, Move


class BandExpert(Expert[BandView]):
    weights = Weights()
    mistakes = MISTAKES

    def __init__(self, rules: Any, character: str | None = None) -> None:
        self.ruleset: Ruleset = rules.ruleset
        self.style = style_of(character)

    def advise(self, view: BandView, rng: Random, budget: float) -> Advice:
        seat, tour = view.seat, view.tour
        # Before the first turn the choices are too close for the forecast.
        if seat is None or not view.legal or view.phase not in IN_PLAY:
            return casual.advise(self.ruleset, self.style, view, rng)
        forecast = self._forecast(view, self.weights.for_play(self.style.card_worth))
        if view.phase == "hand_limit":
            return hand.shed(forecast, seat)
        if view.phase == "divide" and tour:
            return hand.pick(forecast, tour, seat)
        return self.negotiate(forecast, rng, budget)

    def negotiate(self, forecast: Forecast, rng: Random, budget: float) -> Advice:
        negotiator, tour = Negotiator(forecast, rng, budget, self.style), forecast.view.tour
        if tour is None:
            return managing.take_turn(negotiator)
        negotiate = managing.negotiate if negotiator.seat == tour.manager else joining.negotiate
        return negotiate(negotiator, tour)

    def chances(self, view: BandView, rng: Random) -> Chances:
        forecast = self._forecast(view, self.weights)
        if view.phase == "divide" and view.tour:
            return hand.after_picks(forecast, view.tour)
        if view.phase == "hand_limit":
            return forecast.next_turn(forecast.holdings, forecast.supply)
        mover = view.active if view.phase in ("turn", "assemble") else view.first
        if mover is not None:
            return forecast.chances(forecast.holdings, mover, forecast.supply)
        seats = range(len(view.players))
        each = [forecast.chances(forecast.holdings, first, forecast.supply) for first in seats]
        return tuple(sum(chances) / len(seats) for chances in zip(*each, strict=True))

    def regret(
        self, view: BandView, move: Move, hint: Callable[[BandView], Advice], rng: Random
    ) -> Regret | None:
        forecast = self._forecast(view, self.weights.for_play().without_social_terms())
        return cost_of(forecast, move, lambda: hint(view), rng)

    def effects(self, view: BandView, move: Move) -> frozenset[Hashable]:
        return following.effects(self.ruleset, view, move)

    def rest_of(self, plan: Move, played: Move, view: BandView) -> Move | None:
        rest = super().rest_of(following.with_the_cards_played(self.ruleset, plan, played), played, view)
        return rest and following.on_this_grid(self.ruleset, view, rest)

    def _forecast(self, view: BandView, weights: Weights) -> Forecast:
        return Forecast(self.ruleset, with_guessed_hands(self.ruleset, view), weights)
