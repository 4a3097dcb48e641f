"""What a move cost. A better move is named only if it is clearly better in every sampled state."""

from functools import partial
from random import Random

from greenroom.games.band_manager.bots.expert import hand
from greenroom.games.band_manager.bots.expert.forecast import Forecast
from greenroom.games.band_manager.bots.expert.negotiation import joining, managing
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


def cost_of(forecast: Forecast, move: Move, rng: Random, budget: float) -> Regret | None:
    view, seat, last = forecast.view, forecast.view.seat, move[-1] if move else None
    if seat is None:
        return None
    if isinstance(last, act.Pick) and view.tour:
        better = hand.pick(forecast, view.tour, seat)
        best = better.move[0]
        assert isinstance(best, act.Pick)
        ours, theirs = (hand.after_picks(forecast, view.tour, pick.card)[seat] for pick in (best, last))
        return _regret(better, ours - theirs, MIN_REGRET)
    if isinstance(last, act.Bank | act.Discard):
        gone = [action.card for action in move if isinstance(action, act.Bank | act.Discard)]
        cost = hand.shedding(forecast, seat)[0] - hand.shedding(forecast, seat, gone)[0]
        return _regret(hand.shed(forecast, seat), cost, MIN_REGRET)
    return (
        _negotiation_regret(Negotiator(forecast, rng, budget), move)
        if isinstance(last, _COMMITTING)
        else None
    )


def _negotiation_regret(negotiator: Negotiator, move: Move) -> Regret | None:
    view, tour = negotiator.view, negotiator.view.tour
    if tour is None:
        better = managing.take_turn(negotiator)
    elif negotiator.seat != tour.manager:
        better = joining.negotiate(negotiator, tour)
    else:
        better = managing.negotiate(negotiator, tour)
    if not better.move:
        return None
    # The better move was chosen on some sampled states, so it is measured on new ones.
    negotiator.resample()
    settle = partial(managing.settle, negotiator) if negotiator.seat == view.active else None
    pairs = zip(negotiator.outcomes(better.move, settle), negotiator.outcomes(move, settle), strict=True)
    return _regret(better, min(ours - theirs for ours, theirs in pairs), MIN_NEGOTIATION_REGRET)


def _regret(better: Advice, cost: float, threshold: float) -> Regret | None:
    return Regret(better, min(1.0, cost)) if cost >= threshold else None
