"""The expert's entry point. Advice, chances and regret all come from one forecast."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from heapq import nlargest
from random import Random
from statistics import fmean
from typing import Any

from greenroom.games.rockening.bots import casual
from greenroom.games.rockening.bots.audience.reasons import vote as cast_vote
from greenroom.games.rockening.bots.audience.tastes import NO_TASTE
from greenroom.games.rockening.bots.casual import plans
from greenroom.games.rockening.bots.evaluator import Evaluator, evaluator_for
from greenroom.games.rockening.bots.expert import reasons
from greenroom.games.rockening.bots.expert.choices import Choice
from greenroom.games.rockening.bots.expert.forecast import Forecast, Future, Position, shares
from greenroom.games.rockening.bots.expert.market import Market
from greenroom.games.rockening.bots.expert.review import (
    MISTAKES,
    effects,
    kind_of,
    played_choices,
    played_line_up,
)
from greenroom.games.rockening.bots.expert.weights import Weights
from greenroom.games.rockening.bots.idle import idle_advice
from greenroom.games.rockening.bots.styles import style_of
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.hooks.expert import Expert, Regret, effort
from greenroom.kernel.parts import Advice, Move

_FUTURES = 32
"""How many are played out for each choice, at the usual budget."""
_PATIENCE = 64
"""The turns after which it leans towards Deadline. Four players with starter decks never take more."""
_IMPATIENCE = 0.04
"""How much more it leans with each further turn. Without it, a large table waits for empty decks."""
_SHARE_PER_POINT = 0.16
"""About how much of an even share of the wins a point in a band is worth."""
_STANDARD_ERRORS = 3.0
"""The standard errors by which a better move must lead."""


class RockExpert(Expert[RockView]):
    weights: Any = Weights()
    mistakes = MISTAKES
    futures = _FUTURES

    def __init__(self, rules: Any, character: str | None = None) -> None:
        self._ruleset: Ruleset = rules.ruleset
        self._style = style_of(character)

    def advise(self, view: RockView, rng: Random, budget: float) -> Advice:
        if idle := idle_advice(view):
            return idle
        evaluator = evaluator_for(self._ruleset, view.options)
        if view.phase == "vote":
            vote = cast_vote(evaluator, view, NO_TASTE, rng)
            return Advice((vote,), reasons.VOTING)
        if view.phase == "line_up":
            band = casual.best_band(self._caster(view), _without_miscasts(evaluator, view), rng)
            return Advice(plans.hand_in(view, band), reasons.fielding(evaluator, band.parts))
        if view.auction and view.seat not in (view.auction.seller, *view.auction.unanswered):
            return Advice((), "You have answered. It is up to the seller now.")
        market = self._market(view)
        if card := market.card_to_offer(rng, budget):
            return Advice((act.Offer(card.id),), reasons.OFFERING)
        forecast = market.forecast
        best = self._best(forecast, market.choices(), forecast.futures(effort(self.futures, budget), rng))
        return Advice(best.move, self._explain(forecast, best))

    def chances(self, view: RockView, rng: Random) -> tuple[float, ...]:
        is_running = view.seat is not None and (view.stage == "open" or view.seat in view.contenders)
        if view.phase == "vote" or not is_running:
            view, is_running = replace(view, seat=None), False
        forecast, own = self._market(view, as_average_player=True).forecast, 0.0
        if is_running:
            may_call = view.seat == view.active
            position = Position(forecast.hand, calls=None if may_call else False)
            own = fmean(forecast.chances(position, forecast.futures(_FUTURES, rng)))
        rivals = forecast.rounds[len(forecast.rounds) // 2].rivals
        found = {guess.seat: (1 - own) * share for guess, share in zip(rivals, shares(rivals), strict=True)}
        return tuple(own if seat == view.seat else found.get(seat, 0.0) for seat in range(len(view.players)))

    def regret(
        self, view: RockView, move: Move, hint: Callable[[RockView], Advice], rng: Random
    ) -> Regret | None:
        if view.phase == "vote" or not move or (view.stage != "open" and view.seat not in view.contenders):
            return None
        market = self._market(view)
        forecast = market.forecast
        if view.phase == "line_up":
            return _line_up_regret(forecast, move, hint(view)) if isinstance(move[-1], act.Pitch) else None
        made = played_choices(market, move)
        if not made:
            return None
        advice = hint(view)
        if advice.move and isinstance(advice.move[-1], act.Offer):
            # Nobody knows how that auction would end, so take the hint that would follow no trade.
            advice = hint(replace(view, offered=tuple(card.id for card in view.hand)))
        # To wait, or to stand by an answer, is at least as good as no deal.
        no_deal, count = market.choices()[0], 2 * _FUTURES
        [better] = played_choices(market, advice.move)[:1] if advice.move else [no_deal]
        actual = self._best(forecast, made, forecast.futures(count, rng))
        if better.position == actual.position:
            return None
        # Measured in new futures, since `actual` may owe its place to luck in the first ones.
        futures = forecast.futures(2 * count, rng)
        baseline = forecast.chances(no_deal.position, futures)
        ahead, behind = (_outcomes(forecast, choice, futures, baseline) for choice in (better, actual))
        leads = [one - other for one, other in zip(ahead, behind, strict=True)]
        cost = fmean(leads)
        error = (fmean([(lead - cost) ** 2 for lead in leads]) / len(leads)) ** 0.5
        if cost - _STANDARD_ERRORS * error < _least_regret(fmean(ahead)):
            return None
        return Regret(advice, cost, kind_of(forecast.evaluator, view, move, actual, better))

    def effects(self, view: RockView, move: Move) -> frozenset[Hashable]:
        return effects(view, move)

    def _market(self, view: RockView, *, as_average_player: bool = False) -> Market:
        weights = self.weights.as_average_player() if as_average_player else self.weights
        return Market(Forecast(self._ruleset, view, weights, self._style))

    def _caster(self, view: RockView) -> Evaluator:
        return evaluator_for(self._ruleset, view.options)

    def _explain(self, forecast: Forecast, choice: Choice) -> str:
        return reasons.explain(forecast.evaluator, forecast.view, choice)

    def _best(self, forecast: Forecast, options: list[Choice], futures: list[Future]) -> Choice:
        return ranked(forecast, options, futures)[0]


def ranked(forecast: Forecast, options: list[Choice], futures: list[Future]) -> list[Choice]:
    """The best first. Each is measured against the first of the options."""
    if len(options) == 1:
        return options
    weights = forecast.weights
    chances = [
        _with_leaning(forecast, one, fmean(forecast.chances(one.position, futures))) for one in options
    ]
    gains = [
        choice.odds
        * (chance - chances[0] + weights.per_price * choice.profit - weights.least_gain * _is_deal(choice))
        for choice, chance in zip(options, chances, strict=True)
    ]
    return [options[place] for place in sorted(range(len(options)), key=lambda place: -gains[place])]


def _with_leaning(forecast: Forecast, choice: Choice, chance: float) -> float:
    """A chance of winning, and what the bot would give up to make that choice."""
    position, style, view = choice.position, forecast.style, forecast.view
    points = _is_deal(choice) * style.for_a_trade(position.blind_in + position.blind_out)
    if style.chasing and forecast.is_open:
        biggest = nlargest(HAND_LIMIT, [card.fights for card in position.hand])
        points += style.chasing * 100 * min(1.0, sum(biggest) / view.deadline)
    overdue = max(0, view.turns - _PATIENCE) * _IMPATIENCE if position.calls else 0.0
    points += style.haste + overdue if position.calls else 0.0
    return chance * (1 + overdue) + points * _SHARE_PER_POINT / len(view.players)


def _is_deal(choice: Choice) -> bool:
    return choice.position.partner is not None


def _least_regret(chance: float) -> float:
    """The smallest cost that is a mistake. Who is behind, or at a large table, has less to lose."""
    return min(0.02, max(0.005, chance / 5))


def _outcomes(forecast: Forecast, choice: Choice, futures: list[Future], no_deal: list[float]) -> list[float]:
    chances = zip(forecast.chances(choice.position, futures), no_deal, strict=True)
    return [choice.odds * chance + (1 - choice.odds) * otherwise for chance, otherwise in chances]


def _without_miscasts(evaluator: Evaluator, view: RockView) -> RockView:
    """The view with the parts that a person has cast, unless the band would be better without them."""
    settled = view.line_up.parts
    if not settled:
        return view
    best = evaluator.best_parts(view.hand)
    is_better = evaluator.appeal(best) > evaluator.appeal(evaluator.best_parts(view.hand, settled))
    if is_better and sum(part not in best for part in settled) <= view.line_up.changes_left:
        return replace(view, line_up=replace(view.line_up, parts=best))
    return view


def _line_up_regret(forecast: Forecast, move: Move, advice: Advice) -> Regret | None:
    """It judges who plays what, once the band is handed in, and never its name or pitch."""
    view, appeal = forecast.view, forecast.points
    best, actual = (forecast.beats_all(appeal(played_line_up(view, one))) for one in (advice.move, move))
    return Regret(advice, best - actual, "line_up") if best - actual >= _least_regret(best) else None
