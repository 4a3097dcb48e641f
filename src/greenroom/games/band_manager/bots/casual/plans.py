"""The tours that a manager could put together from their hand, the offers and what others may add."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual.evaluator import Judge
from greenroom.games.band_manager.rules.grid import Badges, Grid, badge_in_column, level
from greenroom.games.band_manager.rules.terms import Offer, Placed

GOODWILL = 0.2
"""A guest on fair terms is welcome at up to this share of the pot: nobody tours with a miser twice."""
PROMISING = 0.95
"""The odds of getting a card that somebody is known to have."""
BLIND = 0.25
"""The odds of getting one that may be among the unseen cards."""
UNLIKELY = 0.1
"""The odds of getting one from somebody who would lose by it."""


@dataclass(frozen=True, slots=True)
class Terms:
    """One guest's part in a plan. `offer` is None for a member who stays as they are."""

    seat: int
    cards: tuple[Placed, ...]
    badge: str | None
    offer: Offer | None


@dataclass(frozen=True, slots=True)
class Plan:
    score: float
    level: int
    band: tuple[Terms, ...]
    grid: Grid
    badges: Badges
    wanted: dict[str, int | None]
    """Each slot left empty, and who is known to have a card for it."""

    @property
    def unbadged(self) -> list[int]:
        return [terms.seat for terms in self.band if terms.badge is None]

    @property
    def complete(self) -> bool:
        return not self.wanted and not self.unbadged


def standing_terms(judge: Judge, seat: int) -> list[Terms]:
    """The terms on which that seat is on the tour, and those that it offers."""
    tour, terms = judge.view.tour, []
    if tour and seat in tour.guests:
        cards = tuple(placed for placed in tour.grid.values() if placed.seat == seat)
        terms.append(Terms(seat, cards, tour.badges.get(seat), None))
    if tour and (offer := tour.offers.get(seat)):
        terms.append(Terms(seat, offer.cards, offer.badge, offer))
    return terms


def bands(judge: Judge, seats: Collection[int], staying: Collection[int] = ()) -> Iterator[tuple[Terms, ...]]:
    """Every choice of guests among those seats, with the members in `staying` always among them."""
    choices = [[*standing_terms(judge, seat), *([] if seat in staying else [None])] for seat in seats]
    for band in product(*choices):
        yield tuple(terms for terms in band if terms)


def plans(judge: Judge, band: tuple[Terms, ...], helpers: Mapping[int, float]) -> Iterator[Plan]:
    """That band's tours at each level. Slots may be left to the `helpers`, each with their reluctance."""
    start = seat_band(judge, band)
    if start is None:
        return
    grid, badges = start
    givers = {judge.seat: 0.0, **helpers}
    share = autofill.SHARED if band or helpers else 1.0
    most_blind = min(2, judge.unseen(helpers) // 2)
    for top in range(level(judge.ruleset, grid), judge.ruleset.levels + 1):
        plain = autofill.fill(judge, grid, top, givers, share)
        blind = autofill.gaps(judge, plain, top)
        # Every fan card in a hand has been seen.
        if len(blind) > most_blind or any(judge.ruleset.slots[slot].column == "fan" for slot in blind):
            return
        columns = autofill.free_columns(judge, badges) if band or helpers or _has_lawyer(judge) else []
        empty = autofill.gaps(judge, grid, top)
        for column in columns or [""]:
            full = plain
            slot = next((slot for slot in empty if judge.ruleset.slots[slot].column == column), None)
            if slot and (best := autofill.best_card(judge, grid, slot)) and plain.get(slot) != best:
                bolder = autofill.fill(judge, {**grid, slot: best}, top, givers, share)
                full = bolder if len(bolder) >= len(plain) else plain
            if plan := _plan(judge, band, top, grid, full, badges, column):
                yield plan


def _has_lawyer(judge: Judge) -> bool:
    return judge.abilities[judge.seat].solo_badge


def seat_band(judge: Judge, band: tuple[Terms, ...]) -> tuple[dict[str, Placed], dict[int, str]] | None:
    """The guests' cards and badges, unless they clash."""
    grid = {placed.slot: placed for terms in band for placed in terms.cards}
    if len(grid) < sum(len(terms.cards) for terms in band):
        return None
    badges = {terms.seat: terms.badge for terms in band if terms.badge}
    now = judge.view.tour.grid if judge.view.tour else {}
    for seat, slot in badges.items():
        if badge_in_column(judge.ruleset, badges, slot, seat) is not None:
            return None
        # A card of the manager's that a guest has asked for stays where it is.
        if slot not in grid and slot in now and now[slot].seat == judge.seat:
            grid[slot] = now[slot]
    return grid, badges


def _plan(
    judge: Judge, band: tuple[Terms, ...], top: int, fixed: Grid, full: Grid, badges: Badges, column: str
) -> Plan | None:
    grid = {slot: placed for slot, placed in full.items() if slot in fixed or placed.seat == judge.seat}
    # Guests read the level from the grid.
    if level(judge.ruleset, grid) != top or any(slot not in grid for slot in badges.values()):
        return None
    wanted = {slot: full[slot].seat if slot in full else None for slot in autofill.gaps(judge, grid, top)}
    solo = not band and not wanted
    if column and solo and not _has_lawyer(judge):
        return None  # a solo tour, which is planned without helpers
    likely = dict(badges)
    if cards := autofill.in_column(judge, grid, column):
        likely[judge.seat] = cards[0].slot
    placed_now = likely if band or solo else {}
    if wanted:
        likely = autofill.likely_badges(judge, full, likely)
    score = rate(judge, full, likely)
    for seat in dict.fromkeys(wanted.values()):
        odds = BLIND if seat is None else PROMISING if judge.score(full, likely, seat) > 0 else UNLIKELY
        score = min(score, score * odds)
    return Plan(score, top, band, grid, placed_now, wanted)


def fair_guests(judge: Judge, grid: Grid, badges: Badges) -> int:
    """How many guests bring a card and ask for a fair badge."""
    fair = 0
    for seat, slot in badges.items():
        if seat != judge.manager:
            cards = [placed for placed in grid.values() if placed.seat == seat]
            fair += bool(cards) and not judge.greed(cards, grid[slot].card)
    return fair


def rate(judge: Judge, grid: Grid, badges: Badges) -> float:
    """The manager's gain, and their goodwill to each fair guest."""
    fair = fair_guests(judge, grid, badges)
    pot = sum([worth for worth, _ in judge.pot(grid)]) if fair else 0.0
    return judge.score(grid, badges) + fair * GOODWILL * pot


def best_first(found: list[Plan]) -> list[Plan]:
    """Of equal offers the later wins, or the quickest player would always get the place."""

    def merit(plan: Plan) -> tuple[float, int]:
        return round(plan.score, 6), sum(terms.offer.revision for terms in plan.band if terms.offer)

    return sorted(found, key=merit, reverse=True)
