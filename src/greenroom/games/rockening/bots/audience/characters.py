"""Gives a bot of any level the taste of its character."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from greenroom.bots.characters import CHARACTERS
from greenroom.games.rockening.bots.audience.reasons import vote
from greenroom.games.rockening.bots.audience.tastes import TASTES
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.bots.styles import STYLES
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.parts import Advice

LINES = {name: f"{STYLES[name].line} {taste}" for name, taste in TASTES.items()}
"""How each character plays and votes."""

_STRENGTH = {"vote": 1.0, "runoff": 0.5, "playoff": 0.0}
"""Tastes give way after a tie. Otherwise a split audience would tie again in every playoff."""


def advise_as(
    ruleset: Ruleset,
    strategy: Callable[[RockView, Random], Advice],
    character: str | None,
    view: RockView,
    rng: Random,
) -> Advice:
    """Without a character, each seat has the taste of another, so that one bot can be a whole audience."""
    if view.ballot is None or view.seat is None:
        return strategy(view, rng)
    taste = replace(TASTES[character or CHARACTERS[view.seat].name], strength=_STRENGTH[view.ballot])
    chosen = vote(evaluator_for(ruleset, view.options), view, taste, rng)
    return Advice((chosen,), chosen.text)
