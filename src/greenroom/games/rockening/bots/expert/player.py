"""The expert's entry point. Advice, chances and regret all come from one forecast."""

from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any

from greenroom.games.rockening.bots import casual
from greenroom.games.rockening.bots.audience.reasons import vote as cast_vote
from greenroom.games.rockening.bots.audience.tastes import NO_TASTE
from greenroom.games.rockening.bots.casual import plans, trading
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.bots.expert import choices, reasons
from greenroom.games.rockening.bots.expert.choices import Choice
from greenroom.games.rockening.bots.expert.forecast import Forecast, Future, Position, shares
from greenroom.games.rockening.bots.expert.offers import card_to_offer
from greenroom.games.rockening.bots.expert.review import played_choices, played_line_up
from greenroom.games.rockening.bots.expert.weights import Weights
from greenroom.games.rockening.bots.idle import idle_advice
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.expert import Expert, Regret, effort
from greenroom.kernel.parts import Advice, Move

_FUTURES = 32
"""How many are played out for each choice, at the usual budget."""
_CHANCE_PER_PRICE = 0.001
"""The chance of winning that a point of a collector's price is worth. An ordinary card costs about seven."""
_MIN_DEAL_GAIN = 0.0005
"""What a deal must gain over having none."""
_LEAST_REGRET = 0.02
_STANDARD_ERRORS = 3.0
"""The standard errors by which a better move must lead."""


class RockExpert(Expert[RockView]):
    weights = Weights()

    def __init__(self, rules: Any) -> None:
        self._ruleset: Ruleset = rules.ruleset

    def advise(self, view: RockView, rng: Random, budget: float) -> Advice:
        if idle := idle_advice(view):
            return idle
        evaluator = evaluator_for(self._ruleset, view.options)
        if view.phase == "vote":
            vote = cast_vote(evaluator, view, NO_TASTE, rng)
            return Advice((vote,), reasons.voting(view, vote))
        if view.phase == "line_up":
            band = casual.best_band(evaluator, view, rng, in_full=True)
            return Advice(plans.hand_in(view, band), reasons.fielding(evaluator, view, band.parts))
        if view.auction and view.seat not in (view.auction.seller, *view.auction.unanswered):
            return Advice((), "You have answered. It is up to the seller now.")
        forecast = Forecast(self._ruleset, view, self.weights)
        if trading.may_offer(view) and (card := card_to_offer(forecast, rng)):
            return Advice((act.Offer(card.id),), reasons.offering(evaluator, view, card))
        best, chance = _best(forecast, _choices(forecast), forecast.futures(effort(_FUTURES, budget), rng))
        return Advice(best.move, reasons.explain(evaluator, view, best, chance))

    def chances(self, view: RockView, rng: Random) -> tuple[float, ...]:
        is_running = view.seat is not None and (view.stage == "open" or view.seat in view.contenders)
        if view.phase == "vote" or not is_running:
            view, is_running = replace(view, seat=None), False
        forecast, own = Forecast(self._ruleset, view, self.weights.as_average_player()), 0.0
        if is_running:
            may_call = view.seat == view.active
            position = Position(forecast.hand, calls=None if may_call else False)
            own = fmean(forecast.chances(position, forecast.futures(_FUTURES, rng)))
        rivals = forecast.rounds[len(forecast.rounds) // 2].rivals
        found = {guess.seat: (1 - own) * share for guess, share in zip(rivals, shares(rivals), strict=True)}
        return tuple(own if seat == view.seat else found.get(seat, 0.0) for seat in range(len(view.players)))

    def regret(self, view: RockView, move: Move, rng: Random, budget: float) -> Regret | None:
        if view.phase == "vote" or not move or (view.stage != "open" and view.seat not in view.contenders):
            return None
        forecast = Forecast(self._ruleset, view, self.weights)
        if view.phase == "line_up":
            return _line_up_regret(forecast, move, rng)
        made = played_choices(forecast, move)
        if not made:
            return None
        options, count = _choices(forecast), max(_FUTURES, effort(2 * _FUTURES, budget))
        futures = forecast.futures(count, rng)
        (better, chance), (actual, _) = _best(forecast, options, futures), _best(forecast, made, futures)
        if better.position == actual.position:
            return None
        # Measured in new futures, since the better move may owe its place to luck in the first ones.
        futures = forecast.futures(2 * count, rng)
        baseline = forecast.chances(options[0].position, futures)
        ahead, behind = (_outcomes(forecast, choice, futures, baseline) for choice in (better, actual))
        leads = [one - other for one, other in zip(ahead, behind, strict=True)]
        cost = fmean(leads)
        error = (fmean([(lead - cost) ** 2 for lead in leads]) / len(leads)) ** 0.5
        if cost - _STANDARD_ERRORS * error < _LEAST_REGRET:
            return None
        return Regret(Advice(better.move, reasons.explain(forecast.evaluator, view, better, chance)), cost)


def _choices(forecast: Forecast) -> list[Choice]:
    """In an auction, the first is to have no deal."""
    auction = forecast.view.auction
    if auction is None:
        return choices.closings(forecast)
    return (choices.sales if forecast.view.seat == auction.seller else choices.bids)(forecast, auction)


def _best(forecast: Forecast, options: list[Choice], futures: list[Future]) -> tuple[Choice, float]:
    """The best choice, and the chance of winning if it comes about."""
    if len(options) == 1:
        return options[0], 0.0
    chances = [fmean(forecast.chances(choice.position, futures)) for choice in options]
    gains = [
        choice.odds
        * (chance - chances[0] + _CHANCE_PER_PRICE * choice.profit - _MIN_DEAL_GAIN * _is_deal(choice))
        for choice, chance in zip(options, chances, strict=True)
    ]
    best = gains.index(max(gains))
    return options[best], chances[best]


def _is_deal(choice: Choice) -> bool:
    return choice.position.partner is not None


def _outcomes(forecast: Forecast, choice: Choice, futures: list[Future], no_deal: list[float]) -> list[float]:
    chances = zip(forecast.chances(choice.position, futures), no_deal, strict=True)
    return [choice.odds * chance + (1 - choice.odds) * otherwise for chance, otherwise in chances]


def _line_up_regret(forecast: Forecast, move: Move, rng: Random) -> Regret | None:
    """It judges who plays what, once the band is handed in, and never its name or pitch."""
    view, evaluator = forecast.view, forecast.evaluator
    if not isinstance(move[-1], act.Pitch):
        return None
    best, actual = evaluator.best_parts(view.hand), played_line_up(view, move)
    cost = forecast.beats_all(evaluator.appeal(best)) - forecast.beats_all(evaluator.appeal(actual))
    changes = sum(part not in view.line_up.parts for part in best)
    if cost < _LEAST_REGRET or changes > view.line_up.changes_left:
        return None
    band = replace(plans.draft_band(evaluator, view, rng), parts=best, pitch=move[-1].text)
    return Regret(Advice(plans.hand_in(view, band), reasons.fielding(evaluator, view, best)), cost)
