"""From a plan to the manager's actions, each tried with the real rules on the cards in sight."""

from greenroom.games.band_manager.bots.casual.evaluator import Evaluator
from greenroom.games.band_manager.bots.casual.plans import Plan
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import flow
from greenroom.games.band_manager.rules.grid import obstacle
from greenroom.games.band_manager.rules.imagine import state_in_sight
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action


class MoveBuilder:
    """Builds a move one action at a time, and keeps only the actions that the rules accept."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.seat = evaluator.seat
        self.state = state_in_sight(evaluator.ruleset, evaluator.view)
        self.move: list[Action] = []
        self._chance = SeededChance(0)

    def attempt(self, action: Action) -> bool:
        try:
            flow.apply(self.state, self.seat, action, self._chance, [])
        except IllegalMove:
            return False
        self.move.append(action)
        return True

    def set_out(self) -> bool:
        """End the move by setting out, if the tour can."""
        ready = [action for action in flow.legal(self.state, self.seat) if isinstance(action, act.SetOut)]
        self.move += ready
        return bool(ready)


def arrange(evaluator: Evaluator, plan: Plan) -> MoveBuilder | None:
    """The move that makes the grid as planned, if there is one."""
    builder, seat = MoveBuilder(evaluator), evaluator.seat
    if evaluator.view.tour is None:
        builder.attempt(act.GoOnTour())
    tour = builder.state.on_tour()
    band = {terms.seat for terms in plan.band}
    for guest in sorted(tour.guests - band):
        builder.attempt(act.Kick(guest))
    if seat in tour.badges and tour.badges[seat] != plan.badges.get(seat):
        builder.attempt(act.LiftBadge())
    for placed in tour.cards_of(seat):
        if plan.grid.get(placed.slot) != placed:
            builder.attempt(act.TakeBack(placed.slot))
    own = [
        plan.grid[slot]
        for slot in evaluator.ruleset.slots
        if slot in plan.grid and plan.grid[slot].seat == seat
    ]
    offers = [terms.offer for terms in plan.band if terms.offer]
    # One offer may have to wait for a slot that another frees, or for the card under its badge.
    for _ in range(len(offers) + 1):
        for placed in own:
            if placed.slot not in tour.grid:
                builder.attempt(act.Lay(placed.card, placed.slot))
        for offer in offers:
            if (
                offer.seat in tour.offers
                and obstacle(evaluator.ruleset, tour.grid, tour.badges, offer) is None
            ):
                builder.attempt(act.Admit(offer.seat, offer.revision))
    if seat in plan.badges and seat not in tour.badges:
        builder.attempt(act.PlaceBadge(plan.badges[seat]))
    as_planned = tour.grid == plan.grid and tour.badges == plan.badges and tour.guests == band
    return builder if as_planned else None
