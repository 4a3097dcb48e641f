"""The casual bot on its own turn: whether to tour, and with whom."""

from collections.abc import Iterator
from dataclasses import replace

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual.arrange import MoveBuilder, arrange
from greenroom.games.band_manager.bots.casual.evaluator import WIN_SCORE, Evaluator
from greenroom.games.band_manager.bots.casual.plans import (
    Plan,
    Terms,
    bands,
    best_first,
    going_without,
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
"""The most requests to one player in one negotiation."""
MIN_GAIN_TO_ASK = 0.5
"""What a plan must gain to be worth a request, or a change that everybody must agree to again."""


def take_turn(evaluator: Evaluator) -> Advice:
    others = range(len(evaluator.fans))
    helpers = {seat: 0.0 for seat in others if seat != evaluator.seat and not evaluator.about_to_win(seat)}
    found = list(plans(evaluator, (), {}))
    if helpers and not evaluator.about_to_win(evaluator.seat):
        # Nobody joins a tour that would win somebody else the game.
        found += [plan for plan in plans(evaluator, (), helpers) if plan.score < WIN_SCORE / 2]
    for plan in best_first([plan for plan in found if plan.score > evaluator.practice()]):
        if builder := arrange(evaluator, plan):
            solo = plan.complete and builder.set_out()
            reason = "I can fill this tour alone and keep it all." if solo else "Who can fill the gaps?"
            return Advice(tuple(builder.move), reason)
    return Advice((act.Practise(),), "No tour that I can see beats drawing a card.")


def negotiate(evaluator: Evaluator, tour: TourView) -> Advice:
    give_up = Advice((act.GiveUp(),), "No tour that I can put together beats drawing a card.")
    return next(candidate_moves(evaluator, tour), give_up)


def candidate_moves(evaluator: Evaluator, tour: TourView) -> Iterator[Advice]:
    """The moves towards a tour that is worth having, the best first."""
    # A bot manager is asked last, so whoever is still waited for is away.
    away = evaluator.view.actors[:-1]
    present = [seat for seat in range(len(evaluator.fans)) if seat != evaluator.seat and seat not in away]
    askable = [seat for seat in present if may_ask(evaluator, tour, seat)]
    found = _plans(evaluator, tour, present, askable)
    # Asking costs nothing when the alternative is to give up.
    worthwhile = [
        plan for plan in found if plan.score + MIN_GAIN_TO_ASK > (0 if plan.wanted else evaluator.practice())
    ]
    for plan in best_first(worthwhile):
        builder = arrange(evaluator, plan)
        if builder and _ask_for_gaps(evaluator, tour, plan, askable, builder):
            _answer_other_offers(evaluator, tour, plan, askable, builder)
            asking = any(isinstance(action, act.AskForCard | act.AskForBadge) for action in builder.move)
            if not asking and builder.set_out():
                yield Advice(tuple(builder.move), "The tour is ready." if plan.band else "I go alone.")
            elif builder.move:
                reason = "One change would make this tour." if asking else "This is the best band on offer."
                yield Advice(tuple(builder.move), reason)


def may_ask(evaluator: Evaluator, tour: TourView, seat: int) -> bool:
    if seat in tour.out_of_actions or evaluator.about_to_win(seat):
        return False
    asked = sum(request.seat == seat for request in tour.answered)
    if seat in tour.guests or seat in tour.offers:
        return asked < MOST_REQUESTS
    return not asked and all(offer.seat != seat for offer in tour.rejected)


def _plans(evaluator: Evaluator, tour: TourView, present: list[int], askable: list[int]) -> list[Plan]:
    found: list[Plan] = []
    # Whoever stays out is asked only for what the others lack.
    interested = {*tour.guests, *tour.offers}
    helpers = {seat: autofill.HIGH_RELUCTANCE * (1 if seat in interested else 2) for seat in askable}
    choices = list(bands(evaluator, present))
    for band in choices:
        found += plans(evaluator, band, {})
    # A tour that is ready is delayed only for cards that would bring in another guest.
    ready = [plan for plan in found if plan.complete and plan.score >= evaluator.practice()]
    in_hand = max(ready, key=lambda plan: plan.score, default=None)
    for band in choices if helpers else ():
        if in_hand and in_hand.band and len(band) <= len(in_hand.band):
            continue
        for plan in plans(evaluator, band, helpers):
            outsiders = [seat for seat in plan.wanted.values() if seat not in interested]
            if plan.wanted and len(outsiders) <= 1 and plan.level <= _proposed(evaluator, tour):
                found.append(replace(plan, score=plan.score / (2 if outsiders else 1) - MIN_GAIN_TO_ASK))
    if evaluator.is_valid(tour) and set(tour.guests) <= set(present):
        band = tuple(standing_terms(evaluator, seat)[0] for seat in tour.guests)
        score = rate(evaluator, tour.grid, tour.badges) + MIN_GAIN_TO_ASK
        as_it_is = Plan(score, level(evaluator.ruleset, tour.grid), band, tour.grid, tour.badges, {})
        # Once everybody has agreed, only a new offer reopens the deal.
        if tour.guests and not tour.offers and score >= evaluator.practice():
            return [as_it_is]
        found.append(as_it_is)
    return found


def _proposed(evaluator: Evaluator, tour: TourView) -> int:
    """The highest level that anybody has laid or offered a card for."""
    offered = {placed.slot: placed for offer in tour.offers.values() for placed in offer.cards}
    return level(evaluator.ruleset, {**tour.grid, **offered})


def _was_asked(tour: TourView, seat: int, slot: str | None, column: str | None) -> bool:
    return any((past.seat, past.slot, past.column) == (seat, slot, column) for past in tour.answered)


def _ask_for_gaps(
    evaluator: Evaluator, tour: TourView, plan: Plan, askable: list[int], builder: MoveBuilder
) -> bool:
    """Ask each player for one thing that the plan lacks. False if it rests on a request already made."""
    asked: set[int] = set()
    for seat in plan.unbadged:
        if seat not in askable or not _ask_for_badge(evaluator, tour, plan, seat, builder):
            return False
        asked.add(seat)
    for slot, holder in plan.wanted.items():
        guesses = [seat for seat in askable if evaluator.unseen([seat]) and seat not in asked]
        target = (
            max(guesses, key=lambda seat: evaluator.unseen([seat]), default=None)
            if holder is None
            else holder
        )
        if target is None or _was_asked(tour, target, slot, None):
            return False
        if target in asked:
            continue
        offer = tour.offers.get(target)
        only_the_badge = (
            offer is not None
            and any(placed.slot == slot for placed in offer.cards)
            and all(evaluator.ruleset.slots[placed.slot].level <= plan.level for placed in offer.cards)
            and all(plan.grid.get(p.slot, p).seat in (target, evaluator.seat) for p in offer.cards)
        )
        asked_for_badge = only_the_badge and _ask_for_badge(evaluator, tour, plan, target, builder)
        if not asked_for_badge and not builder.attempt(act.AskForCard(target, slot)):
            return False
        asked.add(target)
    return True


def _ask_for_badge(evaluator: Evaluator, tour: TourView, plan: Plan, seat: int, builder: MoveBuilder) -> bool:
    """For a free column, by preference one in which they have a card."""
    offered = tour.offers[seat].cards if seat in tour.offers else ()
    theirs = {
        evaluator.ruleset.slots[p.slot].column for p in (*offered, *plan.grid.values()) if p.seat == seat
    }
    free = autofill.free_columns(evaluator, plan.badges)
    return any(
        builder.attempt(act.AskForBadge(seat, column))
        for column in sorted(SUITS, key=lambda suit: suit not in theirs)
        if column in free and not _was_asked(tour, seat, None, column)
    )


def _answer_other_offers(
    evaluator: Evaluator, tour: TourView, plan: Plan, askable: list[int], builder: MoveBuilder
) -> None:
    """Answer every offer. If only its badge is in the way, ask for another column, and otherwise say no."""
    after = builder.state.on_tour()
    for seat, offer in sorted(after.offers.items()):
        if seat in after.asked and seat not in tour.asked:
            continue
        if seat in askable and seat not in after.guests:
            cards_alone = (*plan.band, Terms(seat, offer.cards, None, None))
            useful = any(
                other.score > plan.score - MIN_GAIN_TO_ASK for other in _with_a_badge(evaluator, cards_alone)
            )
            if offer.cards and useful and _ask_for_badge(evaluator, tour, plan, seat, builder):
                continue
        builder.attempt(act.TurnDown(seat))


def _with_a_badge(evaluator: Evaluator, band: tuple[Terms, ...]) -> list[Plan]:
    """The tours of that band if its last member put their badge on a fair card."""
    found: list[Plan] = []
    for plan in plans(evaluator, band, {}):
        badges = autofill.likely_badges(evaluator, plan.grid, plan.badges, going_without(band))
        if band[-1].seat in badges:
            found.append(replace(plan, score=rate(evaluator, plan.grid, badges)))
    return found
