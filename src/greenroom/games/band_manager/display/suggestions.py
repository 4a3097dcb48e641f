"""The drafts that the page fills in for a person. None of them commits anybody to a tour."""

from dataclasses import replace

from greenroom.games.band_manager.bots.casual import autofill, drafting, hand
from greenroom.games.band_manager.bots.casual.arrange import arrange
from greenroom.games.band_manager.bots.casual.evaluator import WIN_SCORE, Evaluator
from greenroom.games.band_manager.bots.casual.joining import MIN_GAIN_TO_OFFER
from greenroom.games.band_manager.bots.casual.offers import OfferPlanner, redraft
from greenroom.games.band_manager.bots.casual.plans import Plan, bands, plans, rate
from greenroom.games.band_manager.bots.guess import with_guessed_hands
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.view import BandView, TourView
from greenroom.kernel.parts import Advice


def suggest(ruleset: Ruleset, view: BandView) -> Advice | None:
    if not view.legal:
        return None
    evaluator, tour = Evaluator(ruleset, with_guessed_hands(ruleset, view)), view.tour
    match view.phase:
        case "assemble" if tour and tour.actions_left:
            return _tour(evaluator, tour) if view.seat == tour.manager else _offer(evaluator, tour)
        case "divide" if tour:
            return hand.pick(evaluator, tour)
        case "hand_limit":
            return hand.shed(evaluator)
        case "hire" | "entourage" | "swap":
            return drafting.advise(ruleset, view)
        case "trade_in":
            return hand.trade_in(evaluator)
    return None


def _tour(evaluator: Evaluator, tour: TourView) -> Advice | None:
    interested = sorted({*tour.guests, *tour.offers})
    waiting = {seat: 0.0 for seat in tour.unanswered if not evaluator.about_to_win(seat)}
    choices = list(bands(evaluator, interested, staying=tour.guests))
    found = [plan for band in choices for plan in plans(evaluator, band, {})]
    if waiting or not any(plan.complete and plan.band for plan in found):
        helpers = {**dict.fromkeys(interested, autofill.HIGH_RELUCTANCE), **waiting}
        found += [
            plan for band in choices if helpers for plan in plans(evaluator, band, helpers) if plan.wanted
        ]

    def merit(plan: Plan) -> tuple[float, ...]:
        safe, wins = plan.score > -WIN_SCORE / 2, plan.complete and plan.score >= WIN_SCORE
        if not waiting:
            return safe, wins, plan.complete, bool(plan.band), plan.score
        # While others have yet to answer, leave them room, on two levels if the known cards reach.
        sure = None not in plan.wanted.values()
        shared, modest = bool(plan.wanted or plan.band), bool(plan.band) or plan.level <= 2
        return safe, wins, sure and plan.level > 1, shared, modest, sure, plan.score

    settled = tour.guests and evaluator.is_valid(tour)
    for plan in sorted(found, key=merit, reverse=True):
        # A change voids every agreement, so it has to be a gain.
        if settled and plan.score <= rate(evaluator, tour.grid, tour.badges) + 1e-9:
            continue
        if builder := arrange(evaluator, plan):
            return Advice(tuple(builder.move), _describe(evaluator, plan)) if builder.move else None
    return None


def _describe(evaluator: Evaluator, plan: Plan) -> str:
    if plan.score < -WIN_SCORE / 2:
        return "Careful: this tour helps somebody who may be about to win."
    if plan.wanted:
        gaps = ", ".join(str(slot) for slot in evaluator.ruleset.slots.values() if slot.id in plan.wanted)
        return f"A level {plan.level} tour, if the others bring: {gaps}."
    if plan.unbadged:
        who = "a guest" if evaluator.ruleset.badge_optional else "every other member"
        return f"The grid is full, but {who} needs a badge."
    tour = f"The best level {plan.level} tour " + (
        "from these offers" if plan.band else "from your own cards"
    )
    return tour + ("." if plan.score >= evaluator.practice() else ", though practising may pay more.")


def _offer(evaluator: Evaluator, tour: TourView) -> Advice | None:
    planner = OfferPlanner(evaluator, tour)
    rated_offers = planner.rated_offers()
    if not rated_offers and planner.request:
        planner.request = None
        rated_offers = planner.rated_offers()
    crowded = not rated_offers or not rated_offers[0].cards
    if crowded:
        # Nobody should lose a place by being slower than the others.
        rivals = OfferPlanner(evaluator, replace(tour, offers={})).rated_offers()
        crowded = bool(rivals and rivals[0].cards)
        rated_offers = rivals if crowded else rated_offers
    if not rated_offers:
        return None
    rated = rated_offers[0]
    move = redraft(evaluator.ruleset, tour.draft, rated.cards, rated.badge)
    if not move or len(move) >= tour.actions_left:
        return None
    if rated.score < -WIN_SCORE / 2:
        reason = "I would stay out: this tour helps somebody who may be about to win."
    elif not rated.cards:
        reason = "I would stay out: you have no card that this tour needs, so this only asks for a place."
    elif rated.score <= MIN_GAIN_TO_OFFER:
        reason = "I would stay out: even this offer is likely to cost you more than it pays."
    elif not rated.badge:
        reason = "Without a badge you pick nothing and keep nothing, but your crew makes this pay."
    elif crowded:
        reason = "Every slot that you can fill is spoken for, so this competes with another offer."
    else:
        reason = "Your share should be worth more than these cards, and the one under your badge is yours."
    return Advice(tuple(move), reason)
