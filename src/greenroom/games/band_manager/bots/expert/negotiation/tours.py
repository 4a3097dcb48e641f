"""The best tours that the expert can make as manager, from its hand and the terms on the table."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual.evaluator import Judge
from greenroom.games.band_manager.bots.casual.joining import WORTH_STAYING
from greenroom.games.band_manager.bots.casual.plans import Plan, Terms, bands, seat_band
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Mind
from greenroom.games.band_manager.rules.grid import Badges, Grid, level
from greenroom.games.band_manager.rules.terms import Placed

SHARES = (0.1, 1.0)
"""The shares of the pot that it first chooses its cards for: the cheapest that fit, and the best-paying."""
LOSING = 0.96
"""The odds that a guest leaves a tour that costs them more than it pays."""
OUTDONE = 0.6
"""The odds that they leave one that pays them, but does much more for a rival."""
POLISHED = 2
STEPS = 4
MOST_BANDS = 16
MOST_CHANGES = 40


def prospect(mind: Mind, grid: Grid, badges: Badges, agreed: Collection[int] = ()) -> float:
    """Its chance of winning if it proposes that tour, which a guest may yet leave."""
    chances, no_tour = mind.forecast.after_tour(grid, badges), mind.no_tour
    gain = chances[mind.seat] + mind.company(grid, badges) - no_tour[mind.seat]
    for guest in badges if gain > 0 else ():
        if guest == mind.seat or guest in agreed:
            continue
        if mind.judge.score(grid, badges, guest) < WORTH_STAYING:
            gain *= 1 - LOSING
        elif chances[guest] < no_tour[guest] * (1 - mind.weights.word):
            gain *= 1 - OUTDONE
    return no_tour[mind.seat] + gain


def best_tours(mind: Mind, judge: Judge, seats: Collection[int], polished: int = POLISHED) -> list[Plan]:
    """Complete tours with guests among those seats, the best first. `judge` may be of an imagined moment."""
    choices = [band for band in bands(judge, seats) if all(t.badge for t in band) and seat_band(judge, band)]
    choices.sort(key=lambda band: (bool(band), -sum(len(terms.cards) for terms in band)))
    found = [plan for band in choices[:MOST_BANDS] for plan in _tours(mind, judge, band)]
    found.sort(key=lambda plan: -plan.score)
    count = mind.effort(polished) if polished else 0
    found[:count] = [_polish(mind, judge, plan) for plan in found[:count]]
    return sorted(found, key=lambda plan: -plan.score)


def _tours(mind: Mind, judge: Judge, band: tuple[Terms, ...]) -> Iterator[Plan]:
    """The best of a few ways to fill each level."""
    start = seat_band(judge, band)
    if start is None:
        return
    fixed, badges = start
    columns = autofill.free_columns(judge, badges) if band or judge.abilities[judge.seat].solo_badge else []
    for top in range(level(judge.ruleset, fixed), judge.ruleset.levels + 1):
        grids = [autofill.fill(judge, fixed, top, {judge.seat: 0.0}, share) for share in SHARES]
        if autofill.gaps(judge, grids[0], top):
            return
        tours = []
        for grid in grids[: 1 + (grids[0] != grids[1])]:
            if not autofill.gaps(judge, grid, top) and all(slot in grid for slot in badges.values()):
                own = [{judge.seat: autofill.in_column(judge, grid, column)[0].slot} for column in columns]
                tours += [(grid, {**badges, **badge}) for badge in own or [{}]]
        plans = [Plan(prospect(mind, grid, worn), top, band, grid, worn, {}) for grid, worn in tours]
        if plans:
            yield max(plans, key=lambda plan: plan.score)


def _polish(mind: Mind, judge: Judge, plan: Plan) -> Plan:
    """Change one card of its own at a time, for as long as that helps."""
    for _ in range(STEPS):
        tried = [(prospect(mind, *tour), tour) for tour in _near(judge, plan)]
        score, (grid, badges) = max(tried, key=lambda pair: pair[0], default=(0.0, ({}, {})))
        if score <= plan.score + 1e-9:
            break
        plan = replace(plan, score=score, grid=grid, badges=badges)
    return plan


def _near(judge: Judge, plan: Plan) -> Iterator[tuple[Grid, Badges]]:
    """A card under a guest's badge stays: it is what they joined for."""
    ruleset, seat, grid = judge.ruleset, judge.seat, plan.grid
    promised = {slot for guest, slot in plan.badges.items() if guest != seat}
    own = [placed for placed in grid.values() if placed.seat == seat and placed.slot not in promised]
    used = {placed.card for placed in grid.values()}
    spare = {(ruleset.cards[c].kind, ruleset.cards[c].value): c for c in judge.cards[seat] if c not in used}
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
            badges[seat] = autofill.in_column(judge, changed, ruleset.slots[badges[seat]].column)[0].slot
        yield changed, badges
