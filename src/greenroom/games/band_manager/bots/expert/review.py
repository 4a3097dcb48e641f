"""What a move cost against the hint. It counts only if the hint is clearly better in every sampled state."""

from collections.abc import Callable
from functools import partial
from operator import sub
from random import Random

from greenroom.games.band_manager.bots.expert import hand
from greenroom.games.band_manager.bots.expert.forecast import Chances, Forecast
from greenroom.games.band_manager.bots.expert.negotiation import managing
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.rules import actions as act
from greenroom.kernel.hooks.expert import Regret
from greenroom.kernel.parts import Advice, Move

MIN_REGRET = 0.02
"""A smaller difference in the chance of winning is within the forecast's error."""
MIN_NEGOTIATION_REGRET = 0.03
"""The same for a move whose outcome rests on a guess at what the others will say."""

MISTAKES = {
    "missed_win": "You pass up likely wins. Near the goal, count the fan cards that each tour would pay you.",
    "helped_winner": "You help rivals over the line. Before a deal or a pick, see who is close to the goal.",
    "poor_deal": "You go on tours that cost more than they pay. Weigh your picks against the cards you lay.",
    "missed_tour": "You stay home when a tour would pay. A fair share of the spoils beats drawing one card.",
    "weak_pick": "You leave the better card in the pot. Weigh its fans against what your next tour needs.",
    "hand_limit": "You shed the wrong cards. Bank big fans, and keep a small one and a card of each suit.",
}
LIKELY_WIN = 0.75

_COMMITTING = (act.Practise, act.SetOut, act.GiveUp, act.Decline, act.Agree, act.Leave)
"""Laying, drafting, offering and asking can all be undone, so they cost nothing yet."""


def cost_of(forecast: Forecast, move: Move, hint: Callable[[], Advice], rng: Random) -> Regret | None:
    view, seat, last = forecast.view, forecast.view.seat, move[-1] if move else None
    if seat is None:
        return None
    if isinstance(last, act.Pick) and view.tour:
        better = hint()
        best, played = (hand.after_picks(forecast, view.tour, *_cards(one)) for one in (better.move, move))
        kind = _kind(seat, best, played, "weak_pick")
        return _regret(better, best[seat] - played[seat], MIN_REGRET, kind)
    if isinstance(last, act.Bank | act.Discard):
        better = hint()
        ours, theirs = (hand.shedding(forecast, seat, _cards(one))[0] for one in (better.move, move))
        return _regret(better, ours - theirs, MIN_REGRET, "hand_limit")
    if not isinstance(last, _COMMITTING):
        return None
    better, negotiator = hint(), Negotiator(forecast, rng, 1.0)
    negotiator.resample()
    settle = partial(managing.settle, negotiator) if seat == view.active else None
    hinted = negotiator.outcomes(better.move, settle)
    cost = min(map(sub, hinted, negotiator.outcomes(move, settle)))
    best = (*negotiator.no_tour[:seat], min(hinted), *negotiator.no_tour[seat + 1 :])
    tour = negotiator.likely_tour(move) if isinstance(last, act.SetOut | act.Agree) else None
    played = forecast.after_tour(tour.grid, tour.badges) if tour else negotiator.no_tour
    kind = _kind(
        seat, best, played, "poor_deal" if isinstance(last, act.SetOut | act.Agree) else "missed_tour"
    )
    return _regret(better, cost, MIN_NEGOTIATION_REGRET, kind)


def _kind(seat: int, best: Chances, played: Chances, otherwise: str) -> str:
    if best[seat] >= LIKELY_WIN:
        return "missed_win"
    rivals = (rival for rival in range(len(best)) if rival != seat)
    helps = any(played[rival] > max(LIKELY_WIN, best[rival]) for rival in rivals)
    return "helped_winner" if helps else otherwise


def _cards(move: Move) -> list[str]:
    return [action.card for action in move if isinstance(action, act.Pick | act.Bank | act.Discard)]


def _regret(better: Advice, cost: float, threshold: float, kind: str) -> Regret | None:
    return Regret(better, min(1.0, cost), kind) if cost >= threshold else None
