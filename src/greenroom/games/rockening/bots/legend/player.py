"""The legend's entry point. It votes and pitches as every other level does."""

from greenroom.games.rockening.bots.evaluator import Evaluator
from greenroom.games.rockening.bots.expert import RockExpert
from greenroom.games.rockening.bots.expert.choices import Choice
from greenroom.games.rockening.bots.expert.forecast import Forecast, Future
from greenroom.games.rockening.bots.expert.hands import strength
from greenroom.games.rockening.bots.expert.market import Market
from greenroom.games.rockening.bots.expert.player import ranked
from greenroom.games.rockening.bots.legend.crowd import crowd_pleaser
from greenroom.games.rockening.bots.legend.forecast import CrowdForecast
from greenroom.games.rockening.bots.legend.market import KeenMarket
from greenroom.games.rockening.bots.legend.weights import Weights
from greenroom.games.rockening.rules.view import RockView

_FINALISTS = 4
"""The choices that are played out in every future, after a first look in a quarter of them."""
_KEPT_FOR_THE_CROWD = "The cards that you keep suit more voters’ tastes, which outweighs a better record."
_GOT_FOR_THE_CROWD = "The card that you get suits more voters’ tastes, by its genre or as a soft spot."


class RockLegend(RockExpert):
    weights = Weights()
    futures = 64

    def _market(self, view: RockView, *, as_average_player: bool = False) -> Market:
        # Tastes count for nothing in a playoff, which is as the expert sees every vote.
        in_playoff = view.stage == "playoff"
        weights = RockExpert.weights if in_playoff else self.weights
        given = (
            self._ruleset,
            view,
            weights.as_average_player() if as_average_player else weights,
            self._style,
        )
        return Market(Forecast(*given)) if in_playoff else KeenMarket(CrowdForecast(*given))

    def _caster(self, view: RockView) -> Evaluator:
        return crowd_pleaser(self._ruleset, view.options)

    def _best(self, forecast: Forecast, options: list[Choice], futures: list[Future]) -> Choice:
        if len(options) > _FINALISTS + 1:
            finalists = ranked(forecast, options, futures[: max(1, len(futures) // 4)])[:_FINALISTS]
            options = [options[0], *[choice for choice in finalists if choice is not options[0]]]
        return super()._best(forecast, options, futures)

    def _explain(self, forecast: Forecast, choice: Choice) -> str:
        hand, size = forecast.view.hand, forecast.view.options.band_size
        after = (*[card for card in hand if card not in choice.gives], *choice.gets)
        best_few, rate = forecast.evaluator.best_few, forecast.rate_cards
        plain = round(best_few(after, size)[0] - best_few(hand, size)[0], 6)
        liked = round(strength(rate(after), size) - strength(rate(hand), size), 6)
        if choice.gets and plain <= 0 < liked:
            return _GOT_FOR_THE_CROWD
        if forecast.view.auction is None and not choice.position.calls and plain < 0 <= liked:
            return _KEPT_FOR_THE_CROWD
        return super()._explain(forecast, choice)
