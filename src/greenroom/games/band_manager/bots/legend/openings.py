"""The cards that the legend tries laying as it calls a tour."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from greenroom.games.band_manager.bots.casual.arrange import arrange
from greenroom.games.band_manager.bots.casual.evaluator import Evaluator
from greenroom.games.band_manager.bots.casual.plans import Plan
from greenroom.games.band_manager.bots.expert.negotiation import managing
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.rules.grid import level
from greenroom.kernel.parts import Move

PLANS = 6
"""The tours that it starts from, as the expert would open them."""
SCREENED = 18
FINALISTS = 3
"""Those that are then simulated with experts for guests."""


def screened_openings(negotiator: Negotiator) -> list[tuple[Plan, Move]]:
    """Those that do best with casual guests, who are quick to simulate."""
    usual, evaluator = managing.best_openings(negotiator, PLANS), negotiator.evaluator
    found = {move: plan for plan, move in usual}
    for lean in [lean for plan, _ in usual if plan.grid for lean in _leaner(evaluator, plan)]:
        if len(found) < negotiator.effort(SCREENED) and (builder := arrange(evaluator, lean)):
            found.setdefault(tuple(builder.move), lean)
    quick = Negotiator(negotiator.forecast, negotiator.rng, 1.0, negotiator.style)
    moves = sorted(found, key=lambda move: -quick.outcome(move, partial(managing.settle, quick)))
    return [(found[move], move) for move in moves[: negotiator.effort(FINALISTS)]]


def _leaner(evaluator: Evaluator, plan: Plan) -> Iterator[Plan]:
    """With only its best card, and without its worst. It can still add the others once the offers are in."""
    best_first = sorted(plan.grid.values(), key=lambda placed: -evaluator.price[placed.card])
    top = next(p for p in best_first if evaluator.ruleset.level_of[p.slot] == plan.level)
    for kept in (best_first[:1], best_first[:-1]):
        grid = {placed.slot: placed for placed in kept}
        if not grid or level(evaluator.ruleset, grid) < plan.level:
            grid[top.slot] = top
        yield replace(plan, grid=grid, badges={})
