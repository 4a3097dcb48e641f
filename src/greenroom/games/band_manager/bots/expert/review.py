"""What a move cost. A better one is only named if it is clearly better in every world that was imagined."""

from functools import partial
from random import Random

from greenroom.games.band_manager.bots.expert import hand
from greenroom.games.band_manager.bots.expert.forecast import Forecast
from greenroom.games.band_manager.bots.expert.negotiation import joining, managing
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Mind
from greenroom.games.band_manager.rules import actions as act
from greenroom.kernel.expert import Regret
from greenroom.kernel.parts import Advice, Move

CLEAR = 0.02
"""A smaller difference in the chance of winning is within the forecast's error."""
CLEAR_IN_TALKS = 0.03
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
        return _regret(better, ours - theirs, CLEAR)
    if isinstance(last, act.Bank | act.Discard):
        gone = [action.card for action in move if isinstance(action, act.Bank | act.Discard)]
        cost = hand.shedding(forecast, seat)[0] - hand.shedding(forecast, seat, gone)[0]
        return _regret(hand.shed(forecast, seat), cost, CLEAR)
    return _in_talks(Mind(forecast, rng, budget), move) if isinstance(last, _COMMITTING) else None


def _in_talks(mind: Mind, move: Move) -> Regret | None:
    view, tour = mind.view, mind.view.tour
    if tour is None:
        better = managing.take_turn(mind)
    elif mind.seat != tour.manager:
        better = joining.negotiate(mind, tour)
    else:
        better = managing.negotiate(mind, tour)
    if not better.move:
        return None
    # The better move was chosen for how it did in some worlds, so it is judged in others.
    mind.imagine_afresh()
    settle = partial(managing.settle, mind) if mind.seat == view.active else None
    pairs = zip(mind.outcomes(better.move, settle), mind.outcomes(move, settle), strict=True)
    return _regret(better, min(ours - theirs for ours, theirs in pairs), CLEAR_IN_TALKS)


def _regret(better: Advice, cost: float, clear: float) -> Regret | None:
    return Regret(better, min(1.0, cost)) if cost >= clear else None
