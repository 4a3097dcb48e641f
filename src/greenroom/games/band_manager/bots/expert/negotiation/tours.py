"""The best tours that the expert can make as manager, from its hand and the terms on the table."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual.evaluator import Evaluator
from greenroom.games.band_manager.bots.casual.plans import Plan, Terms, bands, in_need_of_badges, place_guests
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.rules.grid import Badges, Grid, level
from greenroom.games.band_manager.rules.terms import Placed

SHARES = (0.1, 1.0)
"""The shares of the pot that it first chooses its cards for: the cheapest that fit, and the best-paying."""
PLANS_TO_IMPROVE = 2
STEPS = 4
MOST_BANDS = 16
MOST_CHANGES = 40


def proposal_chance(
    negotiator: Negotiator, grid: Grid, badges: Badges, agreed: Collection[int] = ()
) -> float:
    """Its chance of winning if it proposes that tour, which a guest may yet leave."""
    chances, no_tour = negotiator.forecast.after_tour(grid, badges), negotiator.no_tour
    gain = chances[negotiator.seat] + negotiator.social_bonus(grid, badges) - no_tour[negotiator.seat]
    for guest in badges if gain > 0 else ():
        if guest != negotiator.seat and guest not in agreed:
            if (leaves := negotiator.odds_of_leaving(grid, badges, guest)) == 1:
                return 0.0  # or it would tie with no tour, and be proposed in vain
            gain *= 1 - leaves
    return no_tour[negotiator.seat] + gain


def best_tours(
    negotiator: Negotiator, evaluator: Evaluator, seats: Collection[int], to_improve: int = PLANS_TO_IMPROVE
) -> list[Plan]:
    """Complete tours with guests from those seats, the best first. `evaluator` may be a simulation's."""
    choices = [
        band
        for band in bands(evaluator, seats)
        if not in_need_of_badges(band) and place_guests(evaluator, band)
    ]
    choices.sort(key=lambda band: (bool(band), -sum(len(terms.cards) for terms in band)))
    found = [plan for band in choices[:MOST_BANDS] for plan in _tours(negotiator, evaluator, band)]
    found.sort(key=lambda plan: -plan.score)
    count = negotiator.effort(to_improve) if to_improve else 0
    found[:count] = [_improve(negotiator, evaluator, plan) for plan in found[:count]]
    return sorted(found, key=lambda plan: -plan.score)


def _tours(negotiator: Negotiator, evaluator: Evaluator, band: tuple[Terms, ...]) -> Iterator[Plan]:
    """The best of a few ways to fill each level."""
    start = place_guests(evaluator, band)
    if start is None:
        return
    fixed, badges = start
    columns = (
        autofill.free_columns(evaluator, badges)
        if band or evaluator.abilities[evaluator.seat].solo_badge
        else []
    )
    for top in range(level(evaluator.ruleset, fixed), evaluator.ruleset.levels + 1):
        grids = [autofill.fill(evaluator, fixed, top, {evaluator.seat: 0.0}, share) for share in SHARES]
        if autofill.gaps(evaluator, grids[0], top):
            return
        tours = []
        for grid in grids[: 1 + (grids[0] != grids[1])]:
            if not autofill.gaps(evaluator, grid, top) and all(slot in grid for slot in badges.values()):
                own = [
                    {evaluator.seat: autofill.in_column(evaluator, grid, column)[0].slot}
                    for column in columns
                ]
                tours += [(grid, {**badges, **badge}) for badge in own or [{}]]
        plans = [
            Plan(proposal_chance(negotiator, grid, all_badges), top, band, grid, all_badges, {})
            for grid, all_badges in tours
        ]
        if plans:
            yield max(plans, key=lambda plan: plan.score)


def _improve(negotiator: Negotiator, evaluator: Evaluator, plan: Plan) -> Plan:
    """Change one card of its own at a time, for as long as that helps."""
    for _ in range(STEPS):
        tried = [(proposal_chance(negotiator, *tour), tour) for tour in _neighbours(evaluator, plan)]
        score, (grid, badges) = max(tried, key=lambda pair: pair[0], default=(0.0, ({}, {})))
        if score <= plan.score + 1e-9:
            break
        plan = replace(plan, score=score, grid=grid, badges=badges)
    return plan


def _neighbours(evaluator: Evaluator, plan: Plan) -> Iterator[tuple[Grid, Badges]]:
    """Plans that differ by one card or swap. A card under a guest's badge stays: they joined for it."""
    ruleset, seat, grid = evaluator.ruleset, evaluator.seat, plan.grid
    promised = {slot for guest, slot in plan.badges.items() if guest != seat}
    # The fan cards on the grid are the smallest already.
    fixed = promised | {slot for slot in grid if ruleset.slots[slot].column == "fan"}
    own = [placed for placed in grid.values() if placed.seat == seat and placed.slot not in fixed]
    used = {placed.card for placed in grid.values()}
    spare = {
        (ruleset.cards[c].kind, ruleset.cards[c].value): c for c in evaluator.cards[seat] if c not in used
    }
    grids = [
        {**grid, placed.slot: Placed(placed.slot, card, seat)}
        for placed in own
        for kind, card in spare.items()
        if placed.slot in ruleset.fits[card]
        and kind != (ruleset.cards[placed.card].kind, ruleset.cards[placed.card].value)
    ]
    grids += [
        {**grid, one.slot: Placed(one.slot, two.card, seat), two.slot: Placed(two.slot, one.card, seat)}
        for index, one in enumerate(own)
        for two in own[:index]
        if ruleset.slots[one.slot].pays != ruleset.slots[two.slot].pays
        and one.slot in ruleset.fits[two.card]
        and two.slot in ruleset.fits[one.card]
    ]
    for changed in grids[:MOST_CHANGES]:
        badges = dict(plan.badges)
        if seat in badges:
            badges[seat] = autofill.in_column(evaluator, changed, ruleset.slots[badges[seat]].column)[0].slot
        yield changed, badges
