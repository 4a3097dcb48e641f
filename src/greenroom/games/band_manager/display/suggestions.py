"""The drafts that the page fills in for a person. None of them commits anybody to a tour."""

from dataclasses import replace

from greenroom.games.band_manager.bots.casual import autofill, drafting, hand
from greenroom.games.band_manager.bots.casual.arrange import arrange
from greenroom.games.band_manager.bots.casual.evaluator import DECISIVE, Judge
from greenroom.games.band_manager.bots.casual.joining import WORTH_OFFERING
from greenroom.games.band_manager.bots.casual.offers import Room, redraft
from greenroom.games.band_manager.bots.casual.plans import Plan, bands, plans, rate
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.view import BandView, TourView
from greenroom.kernel.parts import Advice


def suggest(ruleset: Ruleset, view: BandView) -> Advice | None:
    if not view.legal:
        return None
    judge, tour = Judge(ruleset, view), view.tour
    match view.phase:
        case "assemble" if tour and tour.actions_left:
            return _tour(judge, tour) if view.seat == tour.manager else _offer(judge, tour)
        case "divide" if tour:
            return hand.pick(judge, tour)
        case "hand_limit":
            return hand.shed(judge)
        case "hire" | "entourage" | "swap":
            return drafting.advise(ruleset, view)
        case "trade_in":
            return hand.trade_in(judge)
    return None


def _tour(judge: Judge, tour: TourView) -> Advice | None:
    keen = sorted({*tour.guests, *tour.offers})
    waiting = {seat: 0.0 for seat in tour.unanswered if not judge.about_to_win(seat)}
    choices = list(bands(judge, keen, staying=tour.guests))
    found = [plan for band in choices for plan in plans(judge, band, {})]
    if waiting or not any(plan.complete and plan.band for plan in found):
        helpers = {**dict.fromkeys(keen, autofill.LAST_RESORT), **waiting}
        found += [plan for band in choices if helpers for plan in plans(judge, band, helpers) if plan.wanted]

    def merit(plan: Plan) -> tuple[float, ...]:
        safe, wins = plan.score > -DECISIVE / 2, plan.complete and plan.score >= DECISIVE
        if not waiting:
            return safe, wins, plan.complete, bool(plan.band), plan.score
        # While others have yet to answer, leave them room, on two levels if the known cards reach.
        sure = None not in plan.wanted.values()
        shared, modest = bool(plan.wanted or plan.band), bool(plan.band) or plan.level <= 2
        return safe, wins, sure and plan.level > 1, shared, modest, sure, plan.score

    settled = tour.guests and judge.is_valid(tour)
    for plan in sorted(found, key=merit, reverse=True):
        # A change voids every agreement, so it has to be a gain.
        if settled and plan.score <= rate(judge, tour.grid, tour.badges) + 1e-9:
            continue
        if rehearsal := arrange(judge, plan):
            return Advice(tuple(rehearsal.move), _describe(judge, plan)) if rehearsal.move else None
    return None


def _describe(judge: Judge, plan: Plan) -> str:
    if plan.score < -DECISIVE / 2:
        return "Careful: this tour helps somebody who is about to win."
    if plan.wanted:
        gaps = ", ".join(str(slot) for slot in judge.ruleset.slots.values() if slot.id in plan.wanted)
        return f"A level {plan.level} tour, if the others bring: {gaps}."
    if plan.unbadged:
        return "The grid is full, but every other member needs a badge."
    tour = f"The best level {plan.level} tour " + (
        "from these offers" if plan.band else "from your own cards"
    )
    return tour + ("." if plan.score >= judge.practice() else ", though practising may pay more.")


def _offer(judge: Judge, tour: TourView) -> Advice | None:
    room = Room(judge, tour)
    pitches = room.pitches()
    if not pitches and room.request:
        room.request = None
        pitches = room.pitches()
    crowded = not pitches or not pitches[0].cards
    if crowded:
        # Nobody should lose a place by being slower than the others.
        rivals = Room(judge, replace(tour, offers={})).pitches()
        crowded = bool(rivals and rivals[0].cards)
        pitches = rivals if crowded else pitches
    if not pitches:
        return None
    pitch = pitches[0]
    move = redraft(judge.ruleset, tour.draft, pitch.cards, pitch.badge)
    if not move or len(move) >= tour.actions_left:
        return None
    if pitch.score < -DECISIVE / 2:
        reason = "I would stay out: this tour helps somebody who is about to win."
    elif not pitch.cards:
        reason = "I would stay out: you have no card that this tour needs, so this only asks for a place."
    elif pitch.score <= WORTH_OFFERING:
        reason = "I would stay out: even this offer is likely to cost you more than it pays."
    elif crowded:
        reason = "Every slot that you can fill is spoken for, so this competes with another offer."
    else:
        reason = "Your share should be worth more than these cards, and the one under your badge is yours."
    return Advice(tuple(move), reason)
