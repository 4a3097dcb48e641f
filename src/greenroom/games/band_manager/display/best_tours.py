"""The best few tours that a manager can put together from their hand and the offers."""

from collections.abc import Iterator
from dataclasses import dataclass

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual.arrange import arrange
from greenroom.games.band_manager.bots.casual.evaluator import WIN_SCORE, Evaluator
from greenroom.games.band_manager.bots.casual.plans import Plan, bands, plans
from greenroom.games.band_manager.display.tour import Outlook, preview_tour
from greenroom.games.band_manager.rules import grid
from greenroom.games.band_manager.rules.actions import AnyAction, AskForCard
from greenroom.games.band_manager.rules.terms import Placed
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Data

MOST_TOURS = 3
MIN_GAIN = 0.25
"""In fans. A change voids every agreement, so a valid tour gives way only to one that is this much better."""


@dataclass(frozen=True, slots=True)
class SuggestedTour(Data):
    """The table as `move` would leave it. It never sets out."""

    move: tuple[AnyAction, ...]
    grid: dict[str, Placed]
    badges: dict[int, str]
    outlook: Outlook
    kicks: tuple[int, ...]
    without_badge: bool
    """Whether the manager would have guests and no badge, and so only the first pick."""
    caution: str | None


def best_tours(evaluator: Evaluator, tour: TourView) -> tuple[SuggestedTour, ...]:
    """Best for the manager first, each with another band or level.

    While the offers make no tour with guests, one is the start of such a tour, with its gaps left to them.
    It comes first if somebody has yet to answer.
    """
    choices = list(bands(evaluator, sorted({*tour.guests, *tour.offers})))
    complete = [plan for band in choices for plan in plans(evaluator, band, {}) if plan.complete]
    valid = evaluator.is_valid(tour)
    shared = any(plan.band for plan in complete)
    ranked = _ranked(evaluator, tour, complete, valid)
    found = list(_first_arranged(evaluator, tour, ranked, MOST_TOURS - (not shared)))
    if not shared and not valid:
        start = list(_first_arranged(evaluator, tour, _unfinished(evaluator, tour), 1))
        wins = any(plan.score >= WIN_SCORE for plan in ranked)
        found = start + found if tour.unanswered and not wins else found + start
    return tuple(suggested for suggested in found if suggested.move)


def _ranked(evaluator: Evaluator, tour: TourView, complete: list[Plan], valid: bool) -> list[Plan]:
    def picks(cards: grid.Grid, badges: grid.Badges) -> int:
        order = grid.pick_order(evaluator.ruleset, tour.manager, badges, len(evaluator.pot(cards)))
        return order.count(tour.manager)

    def merit(plan: Plan) -> tuple[float, int, int]:
        score = round(evaluator.score(plan.grid, plan.badges), 6)
        return score, picks(plan.grid, plan.badges), len(plan.band)

    # Going without a badge is put forward only where no other tour would bring more than that one pick.
    proper = [plan for plan in complete if not _without_badge(tour, plan.badges)]
    as_it_is = [picks(tour.grid, tour.badges)] if valid else []
    if max([*as_it_is, *(picks(plan.grid, plan.badges) for plan in proper)], default=0) > 1:
        complete = proper
    best_of_its_kind: dict[object, Plan] = {}
    for plan in sorted(complete, key=merit, reverse=True):
        best_of_its_kind.setdefault((plan.level, _guests(plan)), plan)
    ranked = list(best_of_its_kind.values())
    if valid:
        now = evaluator.score(tour.grid, tour.badges)
        # A manager with no badge is shown every way to get one.
        stuck = _without_badge(tour, tour.badges)
        return [
            plan
            for plan in ranked
            if merit(plan)[0] >= now + MIN_GAIN or (stuck and picks(plan.grid, plan.badges) > 1)
        ]
    # Fewer guests nearly always pay the manager more, so the largest tour would seldom be seen.
    largest = max(ranked, key=lambda plan: (len(plan.band), plan.level), default=None)
    if largest and ranked.index(largest) >= MOST_TOURS:
        ranked.remove(largest)
        ranked.insert(MOST_TOURS - 1, largest)
    return ranked


def _guests(plan: Plan) -> frozenset[int]:
    return frozenset(terms.seat for terms in plan.band)


def _without_badge(tour: TourView, badges: grid.Badges) -> bool:
    return bool(badges) and tour.manager not in badges


def _unfinished(evaluator: Evaluator, tour: TourView) -> list[Plan]:
    """The tours that the others could complete. Two levels come first, if the known cards reach."""
    interested = sorted({*tour.guests, *tour.offers})
    helpers = {
        seat: 0.0 if seat in tour.unanswered else autofill.HIGH_RELUCTANCE * (1 if seat in interested else 2)
        for seat in range(len(evaluator.fans))
        if seat != tour.manager and seat not in tour.out_of_actions and not evaluator.about_to_win(seat)
    }
    refused = {(request.seat, request.slot) for request in tour.answered if request.status == "refused"}
    found = [
        plan
        for band in (bands(evaluator, interested, staying=tour.guests) if helpers else ())
        for plan in plans(evaluator, band, helpers)
        if plan.wanted and not any((seat, slot) in refused for slot, seat in plan.wanted.items())
    ]

    def merit(plan: Plan) -> tuple[float, ...]:
        safe, sure = plan.score > -WIN_SCORE / 2, None not in plan.wanted.values()
        keeps_badge = tour.manager in plan.badges or not plan.band
        willing = all(seat in interested or seat in tour.unanswered for seat in plan.wanted.values())
        modest = bool(plan.band) or plan.level <= 2
        return safe, keeps_badge, willing, sure and plan.level > 1, modest, sure, plan.score

    return sorted(found, key=merit, reverse=True)


def _first_arranged(
    evaluator: Evaluator, tour: TourView, ranked: list[Plan], most: int
) -> Iterator[SuggestedTour]:
    for plan in ranked:
        if not most:
            return
        if builder := arrange(evaluator, plan):
            for slot, holder in plan.wanted.items():
                if holder is not None and holder not in tour.unanswered:
                    builder.attempt(AskForCard(holder, slot))
            after = builder.state.on_tour()
            most -= 1
            yield SuggestedTour(
                move=tuple(builder.move),  # type: ignore[arg-type]
                grid=after.grid,
                badges=after.badges,
                outlook=preview_tour(evaluator.ruleset, evaluator.view, after),
                kicks=tuple(seat for seat in tour.guests if seat not in after.guests),
                without_badge=bool(after.guests) and tour.manager not in after.badges,
                caution=_caution(evaluator, plan),
            )


def _caution(evaluator: Evaluator, plan: Plan) -> str | None:
    score = evaluator.score(plan.grid, plan.badges) if plan.complete else plan.score
    if score < -WIN_SCORE / 2:
        return "This tour helps somebody who may be about to win."
    return "Practising may pay you more." if plan.complete and score < evaluator.practice() else None
