"""The expert on its own turn: whether to tour, with whom, and what to ask of them."""

from functools import partial

from greenroom.games.band_manager import actions as act
from greenroom.games.band_manager.bots import managing as casual
from greenroom.games.band_manager.bots.arrange import arrange
from greenroom.games.band_manager.bots.judge import Judge
from greenroom.games.band_manager.bots.plans import Plan, best_first, plans, standing_terms
from greenroom.games.band_manager.expert import words
from greenroom.games.band_manager.expert.mind import Mind
from greenroom.games.band_manager.expert.tours import best_tours, prospect
from greenroom.games.band_manager.grid import level
from greenroom.games.band_manager.view import TourView
from greenroom.kernel.parts import Advice, Move

OPENINGS = 4

PRACTISE = Advice((act.Practise(),), "No tour within reach helps you more than drawing a card.")
GIVE_UP = Advice((act.GiveUp(),), "No tour from these offers helps you more than drawing a card.")


def take_turn(mind: Mind) -> tuple[float, Advice]:
    """The best way to spend the turn, and its chance of winning after it."""
    best = mind.no_tour[mind.seat], PRACTISE
    for plan in sorted(best_tours(mind, mind.judge, ()), key=lambda plan: -plan.score):
        if plan.score > best[0] and (rehearsal := arrange(mind.judge, plan)) and rehearsal.set_out():
            best = plan.score, Advice(tuple(rehearsal.move), words.for_tour(mind, plan))
    for plan, move in _openings(mind) if best[0] < 1 - mind.bother else ():
        chance = mind.outcome(move, partial(settle, mind)) - 2 * mind.bother
        if chance > best[0]:
            best = chance, Advice(move, f"Start a level {plan.level} tour, and let the others fill the gaps.")
    return best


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


def negotiate(mind: Mind, tour: TourView) -> tuple[float, Advice]:
    judge, bother = mind.judge, mind.bother
    # A bot manager is asked last, so whoever is still waited for is away.
    present = [seat for seat in range(len(judge.fans)) if seat not in mind.view.actors]
    found = best_tours(mind, judge, present)
    if judge.is_valid(tour) and set(tour.guests) <= set(present):
        band = tuple(standing_terms(judge, seat)[0] for seat in tour.guests)
        chance = prospect(mind, tour.grid, tour.badges, tour.agreed)
        as_it_is = Plan(chance + bother, level(mind.box, tour.grid), band, tour.grid, tour.badges, {})
        # Once everybody has agreed, only a new offer reopens the deal.
        if tour.guests and not tour.offers and as_it_is.score + bother > mind.no_tour[mind.seat]:
            return chance, _close(mind, as_it_is) or GIVE_UP
        found.append(as_it_is)
    best = mind.no_tour[mind.seat] - bother, GIVE_UP
    for plan in sorted(found, key=lambda plan: -plan.score):
        if plan.score > best[0] and (advice := _close(mind, plan)):
            best = plan.score, advice
    if move := _request(mind, tour, present):
        chance = mind.outcome(move, partial(settle, mind)) - bother
        if chance > best[0]:
            best = chance, Advice(words.explained(mind, move), words.for_request(mind, move))
    return best


def _close(mind: Mind, plan: Plan) -> Advice | None:
    """Make the grid as planned, leave no offer hanging, and set out if nobody has yet to agree."""
    rehearsal = arrange(mind.judge, plan)
    if rehearsal is None:
        return None
    for seat in sorted(rehearsal.state.on_tour().offers):
        rehearsal.attempt(act.TurnDown(seat))
    rehearsal.set_out()
    move = words.explained(mind, tuple(rehearsal.move))
    return Advice(move, words.for_tour(mind, plan)) if move else None


def _request(mind: Mind, tour: TourView, present: list[int]) -> Move:
    """What a casual manager would ask for, if anything."""
    if not any(casual.may_ask(mind.judge, tour, seat) for seat in present):
        return ()
    move = casual.negotiate(mind.judge, tour).move
    return move if any(isinstance(action, act.AskForCard | act.AskForBadge) for action in move) else ()
