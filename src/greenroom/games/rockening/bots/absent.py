"""Moves for a person who is away or out of time. Their cards are their own, so none is ever traded."""

from random import Random

from greenroom.games.rockening.bots import casual
from greenroom.games.rockening.bots.casual import plans
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.rules.actions import DeclineAll, Discard, EndTurn, Pass
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.parts import Move


def stand_in(ruleset: Ruleset, view: RockView, rng: Random) -> Move:
    if view.auction is not None:
        # Pass even when not waited for, because a standing bid could still be taken.
        return tuple(way_out for way_out in (DeclineAll(), Pass()) if way_out in view.legal)
    if view.seat not in view.actors:
        return ()
    evaluator = evaluator_for(ruleset, view.options)
    if view.phase in ("turn", "discard"):
        return casual.close_turn(evaluator, view, rng).move
    if view.phase == "line_up":
        # The band that their page shows until they change it.
        return plans.hand_in(view, plans.first_draft(evaluator, view))
    return casual.advise(ruleset, view, rng).move


def default_move(ruleset: Ruleset, view: RockView, rng: Random) -> Move:
    """As a stand-in, but it never calls Deadline."""
    if view.phase in ("turn", "discard") and view.seat == view.active:
        evaluator = evaluator_for(ruleset, view.options)
        return (*[Discard(card.id) for card in plans.discards(evaluator, view)], EndTurn())
    return stand_in(ruleset, view, rng)
