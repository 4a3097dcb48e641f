"""What a move cost against the hint. It counts only if the hint is clearly better in every sampled state."""

from collections.abc import Callable
from functools import partial
from random import Random

from greenroom.games.band_manager.bots.expert import hand
from greenroom.games.band_manager.bots.expert.forecast import Forecast
from greenroom.games.band_manager.bots.expert.negotiation import managing
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.rules import actions as act
from greenroom.kernel.expert import Regret
from greenroom.kernel.parts import Advice, Move

MIN_REGRET = 0.02
"""A smaller difference in the chance of winning is within the forecast's error."""
MIN_NEGOTIATION_REGRET = 0.03
"""The same for a move whose outcome rests on a guess at what the others will say."""

_COMMITTING = (act.Practise, act.SetOut, act.GiveUp, act.Decline, act.Agree, act.Leave)
"""Laying, drafting, offering and asking can all be undone, so they cost nothing yet."""


def cost_of(forecast: Forecast, move: Move, hint: Callable[[], Advice], rng: Random) -> Regret | None:
    view, seat, last = forecast.view, forecast.view.seat, move[-1] if move else None
    if seat is None:
        return None
    if isinstance(last, act.Pick) and view.tour:
        better = hint()
        ours, theirs = (
            hand.after_picks(forecast, view.tour, *_cards(one))[seat] for one in (better.move, move)
        )
        return _regret(better, ours - theirs, MIN_REGRET)
    if isinstance(last, act.Bank | act.Discard):
        better = hint()
        ours, theirs = (hand.shedding(forecast, seat, _cards(one))[0] for one in (better.move, move))
        return _regret(better, ours - theirs, MIN_REGRET)
    if not isinstance(last, _COMMITTING):
        return None
    better, negotiator = hint(), Negotiator(forecast, rng, 1.0)
    negotiator.resample()
    settle = partial(managing.settle, negotiator) if seat == view.active else None
    pairs = zip(negotiator.outcomes(better.move, settle), negotiator.outcomes(move, settle), strict=True)
    return _regret(better, min(ours - theirs for ours, theirs in pairs), MIN_NEGOTIATION_REGRET)


def _cards(move: Move) -> list[str]:
    return [action.card for action in move if isinstance(action, act.Pick | act.Bank | act.Discard)]


def _regret(better: Advice, cost: float, threshold: float) -> Regret | None:
    return Regret(better, min(1.0, cost)) if cost >= threshold else None
