"""The expert on its own turn: whether to tour, with whom, and what to ask of them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from greenroom.games.band_manager import actions as act
from greenroom.games.band_manager.bots import managing as casual
from greenroom.games.band_manager.bots import sketch
from greenroom.games.band_manager.bots.arrange import Rehearsal, arrange
from greenroom.games.band_manager.bots.judge import Judge
from greenroom.games.band_manager.bots.plans import Plan, plans, standing_terms
from greenroom.games.band_manager.expert import words
from greenroom.games.band_manager.expert.mind import Mind
from greenroom.games.band_manager.expert.tours import best_tours, prospect
from greenroom.games.band_manager.grid import level
from greenroom.games.band_manager.terms import Placed
from greenroom.games.band_manager.view import TourView
from greenroom.kernel.parts import Advice, Move

OPENINGS = 8
REQUESTS = 4

PRACTISE = Advice((act.Practise(),), "No tour within reach helps you more than drawing a card.")
GIVE_UP = Advice((act.GiveUp(),), "No tour from these offers helps you more than drawing a card.")


def take_turn(mind: Mind) -> tuple[float, Advice]:
    """The best way to spend the turn, and its chance of winning after it."""
    best = mind.no_tour[mind.seat], PRACTISE
    for plan in sorted(best_tours(mind, mind.judge, ()), key=lambda plan: -plan.score):
        if plan.score > best[0] and (rehearsal := arrange(mind.judge, plan)) and rehearsal.set_out():
            best = plan.score, Advice(tuple(rehearsal.move), words.for_tour(mind, plan))
    for plan, move in _openings(mind) if best[0] < 1 - mind.weights.bother else ():
        chance = mind.outcome(move, partial(settle, mind)) - mind.weights.bother
        if chance > best[0]:
            best = chance, Advice(move, f"Start a level {plan.level} tour, and let the others fill the gaps.")
    return best


def _openings(mind: Mind) -> Iterator[tuple[Plan, Move]]:
    """For each level that the table's cards may reach: one cheap card that names it, or a full share."""
    judge, seat = mind.judge, mind.seat
    helpers = {other: 0.0 for other in range(len(judge.fans)) if other != seat}
    shared = [plan for plan in plans(judge, (), helpers) if plan.wanted]
    tries: list[Plan] = []
    for top in sorted({plan.level for plan in shared}):
        fullest = sorted((plan for plan in shared if plan.level == top), key=lambda plan: -plan.score)
        cheap = [
            Placed(slot, card, seat)
            for card in judge.cards[seat]
            for slot in judge.box.fits[card]
            if judge.box.slots[slot].level == top
        ]
        if cheap:
            # The slots that pay least are the ones that guests want least.
            placed = min(cheap, key=lambda p: (judge.worth[p.card], judge.prices.rate[p.slot], p.slot))
            tries.append(replace(fullest[0], grid={placed.slot: placed}, badges={}))
        tries += [replace(plan, score=plan.score / (2 + rank)) for rank, plan in enumerate(fullest)]
    seen: list[object] = []
    for plan in sorted(tries, key=lambda plan: -plan.score):
        if (
            len(seen) < mind.effort(OPENINGS)
            and plan.grid not in seen
            and (rehearsal := arrange(judge, plan))
        ):
            seen.append(plan.grid)
            yield plan, tuple(rehearsal.move)


def settle(mind: Mind, judge: Judge) -> float | None:
    """Its chance at an imagined moment, unless no tour is ready and it would have to go on asking."""
    others = [seat for seat in range(len(judge.fans)) if seat != mind.seat]
    chance = max([plan.score for plan in best_tours(mind, judge, others, 0) if plan.band], default=0.0)
    return chance if chance > mind.no_tour[mind.seat] else None


def negotiate(mind: Mind, tour: TourView) -> tuple[float, Advice]:
    judge, bother = mind.judge, mind.weights.bother
    # A bot manager is asked last, so whoever is still waited for is away.
    present = [seat for seat in range(len(judge.fans)) if seat not in mind.view.actors]
    found = best_tours(mind, judge, present)
    if judge.is_valid(tour) and set(tour.guests) <= set(present):
        band = tuple(standing_terms(judge, seat)[0] for seat in tour.guests)
        chance = prospect(mind, tour.grid, tour.badges, tour.agreed)
        as_it_is = Plan(chance + bother, level(mind.box, tour.grid), band, tour.grid, tour.badges, {})
        # Once everybody has agreed, only a new offer reopens the deal.
        if tour.guests and not tour.offers and as_it_is.score > mind.no_tour[mind.seat]:
            return chance, _close(mind, as_it_is) or GIVE_UP
        found.append(as_it_is)
    best, ready = (mind.no_tour[mind.seat], GIVE_UP), None
    for plan in sorted(found, key=lambda plan: -plan.score):
        if plan.score > best[0] and (advice := _close(mind, plan)):
            best, ready = (plan.score, advice), plan
    for move in _requests(mind, tour, present, ready):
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


def _requests(mind: Mind, tour: TourView, present: list[int], ready: Plan | None) -> list[Move]:
    """What a casual manager would ask for, and what would better the tour that is ready."""
    judge = mind.judge
    askable = [seat for seat in present if casual.may_ask(judge, tour, seat)]
    if not askable:
        return []
    usual = casual.negotiate(judge, tour).move
    moves = [usual] if any(isinstance(action, act.AskForCard | act.AskForBadge) for action in usual) else []
    if ready:
        wishes = sorted(_wishes(mind, ready, askable), key=lambda wish: -wish[0])
        for chance, plan, request in wishes[: mind.effort(REQUESTS)]:
            # One wish for each guest: more would be nagging.
            fresh = all(past.seat != request.seat for past in tour.answered)
            worthwhile = fresh and chance > ready.score + mind.weights.bother
            if worthwhile and (rehearsal := _asking(judge, plan, request)):
                moves.append(tuple(rehearsal.move))
    return moves


def _asking(judge: Judge, plan: Plan, request: act.AskForCard | act.AskForBadge) -> Rehearsal | None:
    rehearsal = arrange(judge, plan)
    return rehearsal if rehearsal and rehearsal.attempt(request) else None


def _wishes(
    mind: Mind, ready: Plan, askable: list[int]
) -> Iterator[tuple[float, Plan, act.AskForCard | act.AskForBadge]]:
    """Its chance if a guest laid a card in place of its own, or changed badge columns with it."""
    judge, box, seat, grid = mind.judge, mind.box, mind.seat, ready.grid
    used = {placed.card for placed in grid.values()}
    own = [slot for slot, placed in grid.items() if placed.seat == seat and slot not in ready.badges.values()]
    for guest in (terms.seat for terms in ready.band if terms.seat in askable):
        for slot in own:
            spare = [card for card in judge.cards[guest] if card not in used and slot in box.fits[card]]
            if card := max(
                spare, key=lambda c: (box.cards[c].value * (slot[:3] != "fan"), -judge.worth[c]), default=None
            ):
                chance = prospect(mind, {**grid, slot: Placed(slot, card, guest)}, ready.badges)
                gapped = {other: placed for other, placed in grid.items() if other != slot}
                yield chance, replace(ready, grid=gapped), act.AskForCard(guest, slot)
        if seat in ready.badges:
            column = box.slots[ready.badges[seat]].column
            theirs = sketch.in_column(judge, grid, box.slots[ready.badges[guest]].column)[0].slot
            chance = prospect(mind, grid, {**ready.badges, guest: ready.badges[seat], seat: theirs})
            others = {other: slot for other, slot in ready.badges.items() if other != seat}
            assert column != "fan"
            yield chance, replace(ready, badges=others), act.AskForBadge(guest, column)
