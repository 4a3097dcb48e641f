"""The expert on its own turn: whether to tour, with whom, and what to ask of them."""

from functools import partial
from itertools import islice

from greenroom.games.band_manager.bots.casual import managing as casual
from greenroom.games.band_manager.bots.casual.arrange import Rehearsal, arrange
from greenroom.games.band_manager.bots.casual.evaluator import Judge
from greenroom.games.band_manager.bots.casual.plans import Plan, best_first, plans, standing_terms
from greenroom.games.band_manager.bots.expert.negotiation import reasons, remarks
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Mind
from greenroom.games.band_manager.bots.expert.negotiation.tours import best_tours, prospect
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.grid import level
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Advice, Move

OPENINGS = 4
REQUESTS = 4


def take_turn(mind: Mind) -> Advice:
    best, advice = mind.no_tour[mind.seat], Advice((act.Practise(),), reasons.PRACTISE)
    for plan in best_tours(mind, mind.judge, ()):
        if plan.score > best and (alone := _close(mind, plan)):
            best, advice = plan.score, alone
    for plan, move in _openings(mind) if best + mind.bother < 1 else ():
        chance = mind.outcome(move, partial(settle, mind)) - 2 * mind.bother
        if chance > best:
            best, advice = chance, Advice(move, reasons.for_opening(mind, plan))
    return advice


def _openings(mind: Mind) -> list[tuple[Plan, Move]]:
    """Its share of each tour that the table's cards may reach: the best of each level, then the next best."""
    judge = mind.judge
    helpers = {other: 0.0 for other in range(len(judge.fans)) if other != mind.seat}
    shared = best_first([plan for plan in plans(judge, (), helpers) if plan.wanted and plan.score > 0])
    distinct = [plan for at, plan in enumerate(shared) if all(plan.grid != seen.grid for seen in shared[:at])]
    ranks = [sum(seen.level == plan.level for seen in distinct[:at]) for at, plan in enumerate(distinct)]
    chosen = sorted(range(len(distinct)), key=ranks.__getitem__)[: mind.effort(OPENINGS)]
    tries = [(distinct[at], arrange(judge, distinct[at])) for at in chosen]
    return [(plan, tuple(rehearsal.move)) for plan, rehearsal in tries if rehearsal]


def settle(mind: Mind, judge: Judge) -> float | None:
    """Its chance at an imagined moment, unless no tour is ready and it would have to go on asking."""
    others = [seat for seat in range(len(judge.fans)) if seat != mind.seat]
    chance = max([plan.score for plan in best_tours(mind, judge, others, 0) if plan.band], default=0.0)
    return chance if chance > mind.no_tour[mind.seat] else None


def negotiate(mind: Mind, tour: TourView) -> Advice:
    judge = mind.judge
    # A bot manager is asked last, so whoever is still waited for is away.
    present = [seat for seat in range(len(judge.fans)) if seat not in mind.view.actors]
    # Having called the others out, it takes a small loss rather than send them home.
    best, advice = mind.no_tour[mind.seat] - mind.bother, None
    found = []
    if judge.is_valid(tour) and set(tour.guests) <= set(present):
        band = tuple(standing_terms(judge, seat)[0] for seat in tour.guests)
        chance = prospect(mind, tour.grid, tour.badges, tour.agreed) + mind.bother
        found.append(Plan(chance, level(mind.ruleset, tour.grid), band, tour.grid, tour.badges, {}))
        # Once everybody has agreed, only a new offer reopens the deal.
        if tour.guests and not tour.offers and chance > best and (agreed := _close(mind, found[0])):
            return agreed
    for plan in sorted(found + best_tours(mind, judge, present), key=lambda plan: -plan.score):
        if plan.score > best and (closing := _close(mind, plan)):
            best, advice = plan.score, closing
    for move in _requests(mind, tour, present):
        chance = mind.outcome(move, partial(settle, mind)) - mind.bother
        if chance > best:
            best, advice = chance, Advice(remarks.explained(mind, move), reasons.for_request(mind, move))
    return advice or _give_up(mind)


def _close(mind: Mind, plan: Plan) -> Advice | None:
    """Make the grid as planned, and set out if nobody has yet to agree."""
    rehearsal = arrange(mind.judge, plan)
    if rehearsal is None:
        return None
    _turn_down_the_rest(rehearsal)
    rehearsal.set_out()
    move = remarks.explained(mind, tuple(rehearsal.move))
    return Advice(move, reasons.for_tour(mind, plan)) if move else None


def _give_up(mind: Mind) -> Advice:
    rehearsal = Rehearsal(mind.judge)
    _turn_down_the_rest(rehearsal)
    return Advice(remarks.explained(mind, (*rehearsal.move, act.GiveUp())), reasons.GIVE_UP)


def _turn_down_the_rest(rehearsal: Rehearsal) -> None:
    """No offer is left without an answer."""
    for seat in sorted(rehearsal.state.on_tour().offers):
        rehearsal.attempt(act.TurnDown(seat))


def _requests(mind: Mind, tour: TourView, present: list[int]) -> list[Move]:
    """Those among a casual manager's best moves that ask for something."""
    if not any(casual.may_ask(mind.judge, tour, seat) for seat in present):
        return []
    moves = dict.fromkeys(way.move for way in islice(casual.ways_on(mind.judge, tour), mind.effort(REQUESTS)))
    return [move for move in moves if any(isinstance(a, act.AskForCard | act.AskForBadge) for a in move)]
