"""The casual bot on its own turn: whether to tour, and with whom."""

from collections.abc import Iterator
from dataclasses import replace

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual.arrange import Rehearsal, arrange
from greenroom.games.band_manager.bots.casual.evaluator import DECISIVE, Judge
from greenroom.games.band_manager.bots.casual.plans import (
    Plan,
    Terms,
    bands,
    best_first,
    plans,
    rate,
    standing_terms,
)
from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.grid import level
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Advice

MOST_REQUESTS = 2
"""To one player in one negotiation."""
BOTHER = 0.5
"""What a plan must gain to be worth a request, or a change that everybody must agree to again."""


def take_turn(judge: Judge) -> Advice:
    others = range(len(judge.fans))
    helpers = {seat: 0.0 for seat in others if seat != judge.seat and not judge.about_to_win(seat)}
    found = list(plans(judge, (), {}))
    if helpers and not judge.about_to_win(judge.seat):
        # Nobody joins a tour that would win somebody else the game.
        found += [plan for plan in plans(judge, (), helpers) if plan.score < DECISIVE / 2]
    for plan in best_first([plan for plan in found if plan.score > judge.practice()]):
        if rehearsal := arrange(judge, plan):
            solo = plan.complete and rehearsal.set_out()
            reason = "I can fill this tour alone and keep it all." if solo else "Who can fill the gaps?"
            return Advice(tuple(rehearsal.move), reason)
    return Advice((act.Practise(),), "No tour that I can see beats drawing a card.")


def negotiate(judge: Judge, tour: TourView) -> Advice:
    give_up = Advice((act.GiveUp(),), "No tour that I can put together beats drawing a card.")
    return next(ways_on(judge, tour), give_up)


def ways_on(judge: Judge, tour: TourView) -> Iterator[Advice]:
    """The moves towards a tour that is worth having, the best first."""
    # A bot manager is asked last, so whoever is still waited for is away.
    away = judge.view.actors[:-1]
    present = [seat for seat in range(len(judge.fans)) if seat != judge.seat and seat not in away]
    askable = [seat for seat in present if may_ask(judge, tour, seat)]
    found = _plans(judge, tour, present, askable)
    # Asking costs nothing when the alternative is to give up.
    worthwhile = [plan for plan in found if plan.score + BOTHER > (0 if plan.wanted else judge.practice())]
    for plan in best_first(worthwhile):
        rehearsal = arrange(judge, plan)
        if rehearsal and _ask_for_gaps(judge, tour, plan, askable, rehearsal):
            _answer_other_offers(judge, tour, plan, askable, rehearsal)
            asking = any(isinstance(action, act.AskForCard | act.AskForBadge) for action in rehearsal.move)
            if not asking and rehearsal.set_out():
                yield Advice(tuple(rehearsal.move), "The tour is ready." if plan.band else "I go alone.")
            elif rehearsal.move:
                reason = "One change would make this tour." if asking else "This is the best band on offer."
                yield Advice(tuple(rehearsal.move), reason)


def may_ask(judge: Judge, tour: TourView, seat: int) -> bool:
    if seat in tour.out_of_actions or judge.about_to_win(seat):
        return False
    asked = sum(request.seat == seat for request in tour.answered)
    if seat in tour.guests or seat in tour.offers:
        return asked < MOST_REQUESTS
    return not asked and all(offer.seat != seat for offer in tour.rejected)


def _plans(judge: Judge, tour: TourView, present: list[int], askable: list[int]) -> list[Plan]:
    found: list[Plan] = []
    # Whoever stays out is asked only for what the others lack.
    keen = {*tour.guests, *tour.offers}
    helpers = {seat: autofill.LAST_RESORT * (1 if seat in keen else 2) for seat in askable}
    choices = list(bands(judge, present))
    for band in choices:
        found += plans(judge, band, {})
    # A tour in hand is only held up for cards that would bring in a guest whom it leaves out.
    ready = [plan for plan in found if plan.complete and plan.score >= judge.practice()]
    in_hand = max(ready, key=lambda plan: plan.score, default=None)
    for band in choices if helpers else ():
        if in_hand and in_hand.band and len(band) <= len(in_hand.band):
            continue
        for plan in plans(judge, band, helpers):
            outsiders = [seat for seat in plan.wanted.values() if seat not in keen]
            if plan.wanted and len(outsiders) <= 1 and plan.level <= _proposed(judge, tour):
                found.append(replace(plan, score=plan.score / (2 if outsiders else 1) - BOTHER))
    if judge.is_valid(tour) and set(tour.guests) <= set(present):
        band = tuple(standing_terms(judge, seat)[0] for seat in tour.guests)
        score = rate(judge, tour.grid, tour.badges) + BOTHER
        as_it_is = Plan(score, level(judge.ruleset, tour.grid), band, tour.grid, tour.badges, {})
        # Once everybody has agreed, only a new offer reopens the deal.
        if tour.guests and not tour.offers and score >= judge.practice():
            return [as_it_is]
        found.append(as_it_is)
    return found


def _proposed(judge: Judge, tour: TourView) -> int:
    """The highest level that anybody has laid or offered a card for."""
    offered = {placed.slot: placed for offer in tour.offers.values() for placed in offer.cards}
    return level(judge.ruleset, {**tour.grid, **offered})


def _was_asked(tour: TourView, seat: int, slot: str | None, column: str | None) -> bool:
    return any((past.seat, past.slot, past.column) == (seat, slot, column) for past in tour.answered)


def _ask_for_gaps(judge: Judge, tour: TourView, plan: Plan, askable: list[int], rehearsal: Rehearsal) -> bool:
    """Ask each player for one thing that the plan lacks. False if it rests on a request already made."""
    asked: set[int] = set()
    for seat in plan.unbadged:
        if seat not in askable or not _ask_for_badge(judge, tour, plan, seat, rehearsal):
            return False
        asked.add(seat)
    for slot, holder in plan.wanted.items():
        guesses = [seat for seat in askable if judge.unseen([seat]) and seat not in asked]
        target = (
            max(guesses, key=lambda seat: judge.unseen([seat]), default=None) if holder is None else holder
        )
        if target is None or _was_asked(tour, target, slot, None):
            return False
        if target in asked:
            continue
        offer = tour.offers.get(target)
        only_the_badge = (
            offer is not None
            and any(placed.slot == slot for placed in offer.cards)
            and all(judge.ruleset.slots[placed.slot].level <= plan.level for placed in offer.cards)
            and all(plan.grid.get(p.slot, p).seat in (target, judge.seat) for p in offer.cards)
        )
        asked_for_badge = only_the_badge and _ask_for_badge(judge, tour, plan, target, rehearsal)
        if not asked_for_badge and not rehearsal.attempt(act.AskForCard(target, slot)):
            return False
        asked.add(target)
    return True


def _ask_for_badge(judge: Judge, tour: TourView, plan: Plan, seat: int, rehearsal: Rehearsal) -> bool:
    """For a free column, by preference one in which they have a card."""
    offered = tour.offers[seat].cards if seat in tour.offers else ()
    theirs = {judge.ruleset.slots[p.slot].column for p in (*offered, *plan.grid.values()) if p.seat == seat}
    free = autofill.free_columns(judge, plan.badges)
    return any(
        rehearsal.attempt(act.AskForBadge(seat, column))
        for column in sorted(SUITS, key=lambda suit: suit not in theirs)
        if column in free and not _was_asked(tour, seat, None, column)
    )


def _answer_other_offers(
    judge: Judge, tour: TourView, plan: Plan, askable: list[int], rehearsal: Rehearsal
) -> None:
    """No offer is left hanging: where only its badge is in the way ask for another, and else say no."""
    after = rehearsal.state.on_tour()
    for seat, offer in sorted(after.offers.items()):
        if seat in after.asked and seat not in tour.asked:
            continue
        if seat in askable and seat not in after.guests:
            cards_alone = (*plan.band, Terms(seat, offer.cards, None, None))
            useful = any(other.score > plan.score - BOTHER for other in _with_a_badge(judge, cards_alone))
            if offer.cards and useful and _ask_for_badge(judge, tour, plan, seat, rehearsal):
                continue
        rehearsal.attempt(act.TurnDown(seat))


def _with_a_badge(judge: Judge, band: tuple[Terms, ...]) -> list[Plan]:
    """The tours of that band if its last member put their badge on a fair card."""
    found: list[Plan] = []
    for plan in plans(judge, band, {}):
        badges = autofill.likely_badges(judge, plan.grid, plan.badges)
        if band[-1].seat in badges:
            found.append(replace(plan, score=rate(judge, plan.grid, badges)))
    return found
