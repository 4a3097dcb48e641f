"""The best few tours that a manager can put together from their hand and the offers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual.arrange import arrange
from greenroom.games.band_manager.bots.casual.evaluator import WIN_SCORE, Evaluator
from greenroom.games.band_manager.bots.casual.plans import (
    Layout,
    Plan,
    bands,
    in_need_of_badges,
    layouts,
    scored,
)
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


@dataclass(frozen=True, slots=True)
class WholeTours:
    """The best that have no gaps. They depend on the cards and the terms, but not on who is waited for."""

    tours: tuple[SuggestedTour, ...]
    want_a_start: bool
    """Whether the grid is not valid, and the offers make no tour with guests."""
    wins: bool


def whole_tours(evaluator: Evaluator, tour: TourView) -> WholeTours:
    """Best for the manager first, each with another band or level."""
    complete = [
        layout
        for band in bands(evaluator, sorted({*tour.guests, *tour.offers}))
        if not in_need_of_badges(band)
        for layout in layouts(evaluator, band, {})
    ]
    valid = evaluator.is_valid(tour)
    shared = any(layout.band for layout in complete)
    ranked = _ranked(evaluator, tour, complete, valid)
    found = tuple(islice(_arranged(evaluator, tour, ranked), MOST_TOURS - (not shared)))
    wins = any(plan.score >= WIN_SCORE for plan in ranked)
    return WholeTours(found, not shared and not valid, wins)


def best_tours(evaluator: Evaluator, tour: TourView, whole: WholeTours) -> tuple[SuggestedTour, ...]:
    """While the offers make no tour with guests, one is the start of such a tour, with its gaps left to them.

    It comes first if somebody has yet to answer.
    """
    found = whole.tours
    if whole.want_a_start:
        start = tuple(islice(_arranged(evaluator, tour, _unfinished(evaluator, tour)), 1))
        found = start + found if tour.unanswered and not whole.wins else found + start
    return tuple(suggested for suggested in found if suggested.move)


def _ranked(evaluator: Evaluator, tour: TourView, complete: list[Layout], valid: bool) -> list[Plan]:
    def picks(cards: grid.Grid, badges: grid.Badges) -> int:
        order = grid.pick_order(evaluator.ruleset, tour.manager, badges, len(evaluator.pot(cards)))
        return order.count(tour.manager)

    # Going without a badge is put forward only where no other tour would bring more than that one pick.
    counted = [(layout, picks(layout.grid, layout.badges)) for layout in complete]
    proper = [(layout, count) for layout, count in counted if not _without_badge(tour, layout.badges)]
    if any(count > 1 for _, count in proper) or (valid and picks(tour.grid, tour.badges) > 1):
        counted = proper
    rated = [(round(evaluator.score(it.grid, it.badges), 6), count, it) for it, count in counted]
    rated.sort(key=lambda each: (each[0], each[1], len(each[2].band)), reverse=True)
    best_of_its_kind: dict[object, tuple[float, int, Layout]] = {}
    for score, count, layout in rated:
        best_of_its_kind.setdefault(
            (layout.level, *[terms.seat for terms in layout.band]), (score, count, layout)
        )
    if valid:
        now = evaluator.score(tour.grid, tour.badges)
        # A manager with no badge is shown every way to get one.
        stuck = _without_badge(tour, tour.badges)
        return [
            scored(evaluator, layout)
            for score, count, layout in best_of_its_kind.values()
            if score >= now + MIN_GAIN or (stuck and count > 1)
        ]
    ranked = [scored(evaluator, layout) for _, _, layout in best_of_its_kind.values()]
    # Fewer guests nearly always pay the manager more, so the largest tour would seldom be seen.
    largest = max(ranked, key=lambda plan: (len(plan.band), plan.level), default=None)
    if largest and ranked.index(largest) >= MOST_TOURS:
        ranked.remove(largest)
        ranked.insert(MOST_TOURS - 1, largest)
    return ranked


def _without_badge(tour: TourView, badges: grid.Badges) -> bool:
    return bool(badges) and tour.manager not in badges


def _unfinished(evaluator: Evaluator, tour: TourView) -> Iterator[Plan]:
    """The tours that the others could complete. Two levels come first, if the known cards reach."""
    interested = sorted({*tour.guests, *tour.offers})
    helpers = {
        seat: 0.0 if seat in tour.unanswered else autofill.HIGH_RELUCTANCE * (1 if seat in interested else 2)
        for seat in range(len(evaluator.fans))
        if seat != tour.manager and seat not in tour.out_of_actions and not evaluator.about_to_win(seat)
    }
    refused = {(request.seat, request.slot) for request in tour.answered if request.status == "refused"}
    by_merit: dict[tuple[bool, ...], list[Layout]] = {}
    for band in bands(evaluator, interested, staying=tour.guests) if helpers else ():
        for layout in layouts(evaluator, band, helpers):
            if layout.wanted and refused.isdisjoint((seat, slot) for slot, seat in layout.wanted.items()):
                sure = None not in layout.wanted.values()
                keeps_badge = tour.manager in layout.badges or not band
                willing = {*interested, *tour.unanswered}.issuperset(layout.wanted.values())
                modest = bool(band) or layout.level <= 2
                merit = keeps_badge, willing, sure and layout.level > 1, modest, sure
                by_merit.setdefault(merit, []).append(layout)
    # The score only breaks ties, so most layouts never need one. Tours that help somebody to win come last.
    unsafe: list[Plan] = []
    for best in sorted(by_merit, reverse=True):
        found = sorted(
            (scored(evaluator, it) for it in by_merit[best]), key=lambda it: it.score, reverse=True
        )
        yield from (plan for plan in found if plan.score > -WIN_SCORE / 2)
        unsafe += [plan for plan in found if plan.score <= -WIN_SCORE / 2]
    yield from unsafe


def _arranged(evaluator: Evaluator, tour: TourView, ranked: Iterable[Plan]) -> Iterator[SuggestedTour]:
    for plan in ranked:
        if builder := arrange(evaluator, plan):
            for slot, holder in plan.wanted.items():
                if holder is not None and holder not in tour.unanswered:
                    builder.attempt(AskForCard(holder, slot))
            after = builder.state.on_tour()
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
