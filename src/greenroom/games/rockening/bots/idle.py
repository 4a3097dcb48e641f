"""The moments at which a bot has nothing to weigh, whatever its level."""

from greenroom.games.rockening.rules.actions import DeclineAll, EndTurn
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.parts import Advice


def idle_advice(view: RockView) -> Advice | None:
    if view.phase == "line_up" and view.seat not in view.actors:
        return Advice((), "Hear the earlier bands first: a later pitch can answer them.")
    if view.trade_only and view.seat == view.active:
        move = DeclineAll() if view.auction else EndTurn()
        return Advice((move,), "No trade can win this game for a band that is out of the playoff.")
    return None
