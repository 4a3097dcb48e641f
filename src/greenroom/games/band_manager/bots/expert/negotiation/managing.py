"""The expert on its own turn: whether to tour, with whom, and what to ask of them."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from greenroom.games.band_manager.bots.casual import managing as casual
from greenroom.games.band_manager.bots.casual.arrange import MoveBuilder, arrange
from greenroom.games.band_manager.bots.casual.evaluator import Evaluator
from greenroom.games.band_manager.bots.casual.plans import Plan, best_first, plans, standing_terms
from greenroom.games.band_manager.bots.expert.negotiation import reasons, remarks
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.bots.expert.negotiation.tours import best_tours, proposal_chance
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.grid import level
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Advice, Move

OPENINGS = 4
REQUESTS = 4


Openings = Callable[[Negotiator], list[tuple[Plan, Move]]]


def take_turn(negotiator: Negotiator, openings: Openings | None = None) -> Advice:
    best, advice = negotiator.no_tour[negotiator.seat], Advice((act.Practise(),), reasons.PRACTISE)
    for plan in best_tours(negotiator, negotiator.evaluator, ()):
        if plan.score > best and (alone := _close(negotiator, plan)):
            best, advice = plan.score, alone
    for plan, move in (openings or best_openings)(negotiator) if best + negotiator.min_gain < 1 else ():
        chance = negotiator.outcome(move, partial(settle, negotiator)) - 2 * negotiator.min_gain
        if chance > best:
            best, advice = chance, Advice(move, reasons.for_opening(plan))
    return advice


def best_openings(negotiator: Negotiator, usual: int = OPENINGS) -> list[tuple[Plan, Move]]:
    """Its own cards for each tour that the table could fill: the best of each level, then the next best."""
    evaluator = negotiator.evaluator
    helpers = {other: 0.0 for other in range(len(evaluator.fans)) if other != negotiator.seat}
    shared = best_first([plan for plan in plans(evaluator, (), helpers) if plan.wanted and plan.score > 0])
    distinct = [plan for at, plan in enumerate(shared) if all(plan.grid != seen.grid for seen in shared[:at])]
    ranks = [sum(seen.level == plan.level for seen in distinct[:at]) for at, plan in enumerate(distinct)]
    chosen = sorted(range(len(distinct)), key=ranks.__getitem__)[: negotiator.effort(usual)]
    tries = [(distinct[at], arrange(evaluator, distinct[at])) for at in chosen]
    return [(plan, tuple(builder.move)) for plan, builder in tries if builder]


def settle(negotiator: Negotiator, evaluator: Evaluator) -> float | None:
    """Its chance at a point of a simulation, or None if no tour is ready and it would have to ask again."""
    others = [seat for seat in range(len(evaluator.fans)) if seat != negotiator.seat]
    chance = max(
        [plan.score for plan in best_tours(negotiator, evaluator, others, 0) if plan.band], default=0.0
    )
    return chance if chance > negotiator.no_tour[negotiator.seat] else None


def negotiate(negotiator: Negotiator, tour: TourView) -> Advice:
    evaluator = negotiator.evaluator
    # A bot manager is asked last, so whoever is still waited for is away.
    present = [seat for seat in range(len(evaluator.fans)) if seat not in negotiator.view.actors]
    # Once it has opened a tour, it accepts a small loss rather than give the tour up.
    best, advice = negotiator.no_tour[negotiator.seat] - negotiator.min_gain, None
    found = []
    if evaluator.is_valid(tour) and set(tour.guests) <= set(present):
        band = tuple(standing_terms(evaluator, seat)[0] for seat in tour.guests)
        chance = proposal_chance(negotiator, tour.grid, tour.badges, tour.agreed) + negotiator.min_gain
        found.append(Plan(chance, level(negotiator.ruleset, tour.grid), band, tour.grid, tour.badges, {}))
        # Once everybody has agreed, only a new offer reopens the deal.
        if tour.guests and not tour.offers and chance > best and (agreed := _close(negotiator, found[0])):
            return agreed
    for plan in sorted(found + best_tours(negotiator, evaluator, present), key=lambda plan: -plan.score):
        if plan.score > best and (closing := _close(negotiator, plan)):
            best, advice = plan.score, closing
    for move in _requests(negotiator, tour, present):
        chance = negotiator.outcome(move, partial(settle, negotiator)) - negotiator.min_gain
        if chance > best:
            best, advice = (
                chance,
                Advice(remarks.explained(negotiator, move), reasons.for_request(negotiator, move)),
            )
    return advice or _give_up(negotiator)


def _close(negotiator: Negotiator, plan: Plan) -> Advice | None:
    """Make the grid as planned, and set out if nobody has yet to agree."""
    builder = arrange(negotiator.evaluator, plan)
    if builder is None:
        return None
    _turn_down_the_rest(builder)
    builder.set_out()
    move = remarks.explained(negotiator, tuple(builder.move))
    return Advice(move, reasons.for_tour(negotiator, plan, move)) if move else None


def _give_up(negotiator: Negotiator) -> Advice:
    builder = MoveBuilder(negotiator.evaluator)
    _turn_down_the_rest(builder)
    return Advice(remarks.explained(negotiator, (*builder.move, act.GiveUp())), reasons.GIVE_UP)


def _turn_down_the_rest(builder: MoveBuilder) -> None:
    """No offer is left without an answer."""
    for seat in sorted(builder.state.on_tour().offers):
        builder.attempt(act.TurnDown(seat))


def _requests(negotiator: Negotiator, tour: TourView, present: list[int]) -> list[Move]:
    """Those among a casual manager's best moves that ask for something."""
    if not any(casual.may_ask(negotiator.evaluator, tour, seat) for seat in present):
        return []
    moves = dict.fromkeys(
        way.move
        for way in islice(casual.candidate_moves(negotiator.evaluator, tour), negotiator.effort(REQUESTS))
    )
    return [move for move in moves if any(isinstance(a, act.AskForCard | act.AskForBadge) for a in move)]
