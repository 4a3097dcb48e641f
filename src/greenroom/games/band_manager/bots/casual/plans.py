"""The tours that a manager could put together from their hand, the offers and what others may add."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from greenroom.games.band_manager.bots.casual import autofill
from greenroom.games.band_manager.bots.casual.evaluator import Evaluator
from greenroom.games.band_manager.rules.grid import Badges, Grid, badge_in_column, level
from greenroom.games.band_manager.rules.terms import NO_BADGE, Offer, Placed
from greenroom.games.band_manager.rules.view import TourView

GUEST_BONUS = 0.2
"""The share of the pot that a manager gives up for each guest on fair terms, so that people get to join."""
ODDS_IF_KNOWN = 0.95
"""The odds of getting a card that somebody is known to have."""
ODDS_IF_UNSEEN = 0.25
"""The odds of getting one that may be among the unseen cards."""
ODDS_IF_UNWILLING = 0.1
"""The odds of getting one from somebody who would lose by it."""


@dataclass(frozen=True, slots=True)
class Terms:
    """One guest's part in a plan. `offer` is None for a member who stays as they are."""

    seat: int
    cards: tuple[Placed, ...]
    badge: str | None
    """`NO_BADGE` for a guest who is content without one, and None for one who still needs a place for it."""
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
        return in_need_of_badges(self.band)

    @property
    def complete(self) -> bool:
        return not self.wanted and not self.unbadged


@dataclass(slots=True)
class Layout:
    """A plan that has yet to be scored."""

    level: int
    band: tuple[Terms, ...]
    grid: Grid
    badges: Badges
    wanted: dict[str, int | None]
    full: Grid
    """With the cards that are wanted."""
    likely: Badges


def in_need_of_badges(band: tuple[Terms, ...]) -> list[int]:
    """Those whose badge was lifted or, if everybody would go without one, the first guest."""
    lifted = [terms.seat for terms in band if terms.badge is None]
    return lifted if lifted or any(terms.badge for terms in band) else [terms.seat for terms in band[:1]]


def going_without(band: Iterable[Terms]) -> list[int]:
    return [terms.seat for terms in band if terms.badge == NO_BADGE]


def standing_terms(evaluator: Evaluator, seat: int) -> list[Terms]:
    """The terms on which that seat is on the tour, and those that it offers."""
    tour, terms = evaluator.view.tour, []
    if tour and seat in tour.guests:
        cards = tuple(placed for placed in tour.grid.values() if placed.seat == seat)
        terms.append(Terms(seat, cards, _badge_of_member(tour, seat), None))
    if tour and (offer := tour.offers.get(seat)):
        terms.append(Terms(seat, offer.cards, offer.badge, offer))
    return terms


def _badge_of_member(tour: TourView, seat: int) -> str | None:
    content = seat in tour.agreed or tour.admitted[seat].badge == NO_BADGE
    return tour.badges.get(seat, NO_BADGE if content else None)


def bands(
    evaluator: Evaluator, seats: Collection[int], staying: Collection[int] = ()
) -> Iterator[tuple[Terms, ...]]:
    """Every choice of guests among those seats, with the members in `staying` always among them."""
    choices = [[*standing_terms(evaluator, seat), *([] if seat in staying else [None])] for seat in seats]
    for band in product(*choices):
        yield tuple(terms for terms in band if terms)


def plans(evaluator: Evaluator, band: tuple[Terms, ...], helpers: Mapping[int, float]) -> Iterator[Plan]:
    """That band's tours at each level. Slots may be left to the `helpers`, each with their reluctance."""
    return (scored(evaluator, layout) for layout in layouts(evaluator, band, helpers))


def layouts(evaluator: Evaluator, band: tuple[Terms, ...], helpers: Mapping[int, float]) -> Iterator[Layout]:
    start = place_guests(evaluator, band)
    if start is None:
        return
    grid, badges = start
    givers = {evaluator.seat: 0.0, **helpers}
    share = autofill.SHARED_TOUR_SHARE if band or helpers else 1.0
    most_blind = min(2, evaluator.unseen(helpers) // 2) if helpers else 0
    cards = sum([len(evaluator.cards[seat]) for seat in givers])
    for top in range(level(evaluator.ruleset, grid), evaluator.ruleset.levels + 1):
        empty = autofill.gaps(evaluator, grid, top)
        if len(empty) > cards + most_blind:
            return
        plain = autofill.fill(evaluator, grid, top, givers, share)
        blind = autofill.gaps(evaluator, plain, top)
        # Every fan card in a hand has been seen.
        if len(blind) > most_blind or any(evaluator.ruleset.slots[slot].column == "fan" for slot in blind):
            return
        columns = (
            autofill.free_columns(evaluator, badges) if band or helpers or _has_lawyer(evaluator) else []
        )
        for column in columns or [""]:
            full = plain
            slot = next((slot for slot in empty if evaluator.ruleset.slots[slot].column == column), None)
            if slot and (best := autofill.best_card(evaluator, grid, slot)) and plain.get(slot) != best:
                with_best = autofill.fill(evaluator, {**grid, slot: best}, top, givers, share)
                full = with_best if len(with_best) >= len(plain) else plain
            if layout := _layout(evaluator, band, top, grid, full, badges, column):
                yield layout


def _has_lawyer(evaluator: Evaluator) -> bool:
    return evaluator.abilities[evaluator.seat].solo_badge


def place_guests(
    evaluator: Evaluator, band: tuple[Terms, ...]
) -> tuple[dict[str, Placed], dict[int, str]] | None:
    """The guests' cards and badges, unless they clash."""
    grid = {placed.slot: placed for terms in band for placed in terms.cards}
    if len(grid) < sum(len(terms.cards) for terms in band):
        return None
    badges = {terms.seat: terms.badge for terms in band if terms.badge}
    now = evaluator.view.tour.grid if evaluator.view.tour else {}
    for seat, slot in badges.items():
        if badge_in_column(evaluator.ruleset, badges, slot, seat) is not None:
            return None
        # A card of the manager's that a guest has asked for stays where it is.
        if slot not in grid and slot in now and now[slot].seat == evaluator.seat:
            grid[slot] = now[slot]
    return grid, badges


def _layout(
    evaluator: Evaluator,
    band: tuple[Terms, ...],
    top: int,
    fixed: Grid,
    full: Grid,
    badges: Badges,
    column: str,
) -> Layout | None:
    grid = {slot: placed for slot, placed in full.items() if slot in fixed or placed.seat == evaluator.seat}
    # Guests read the level from the grid.
    if level(evaluator.ruleset, grid) != top or any(slot not in grid for slot in badges.values()):
        return None
    wanted = {slot: full[slot].seat if slot in full else None for slot in autofill.gaps(evaluator, grid, top)}
    solo = not band and not wanted
    if column and solo and not _has_lawyer(evaluator):
        return None  # a solo tour, which is planned without helpers
    likely = dict(badges)
    if cards := autofill.in_column(evaluator, grid, column):
        likely[evaluator.seat] = cards[0].slot
    return Layout(top, band, grid, likely if band or solo else {}, wanted, full, likely)


def scored(evaluator: Evaluator, layout: Layout) -> Plan:
    full, likely = layout.full, layout.likely
    if layout.wanted:
        likely = autofill.likely_badges(evaluator, full, likely, going_without(layout.band))
    outcome = evaluator.outcome(full, likely)
    score = evaluator.score_of(outcome, likely, evaluator.seat) + _guest_bonus(evaluator, full, likely)
    for seat in dict.fromkeys(layout.wanted.values()):
        odds = (
            ODDS_IF_UNSEEN
            if seat is None
            else ODDS_IF_KNOWN
            if evaluator.score_of(outcome, likely, seat) > 0
            else ODDS_IF_UNWILLING
        )
        score = min(score, score * odds)
    return Plan(score, layout.level, layout.band, layout.grid, layout.badges, layout.wanted)


def fair_guests(evaluator: Evaluator, grid: Grid, badges: Badges) -> int:
    """How many guests bring a card and ask for a fair badge."""
    fair = 0
    for seat, slot in badges.items():
        if seat != evaluator.manager:
            cards = [placed for placed in grid.values() if placed.seat == seat]
            fair += bool(cards) and not evaluator.greed(cards, grid[slot].card)
    return fair


def rate(evaluator: Evaluator, grid: Grid, badges: Badges) -> float:
    """The manager's gain, plus a bonus for each guest on fair terms."""
    return evaluator.score(grid, badges) + _guest_bonus(evaluator, grid, badges)


def _guest_bonus(evaluator: Evaluator, grid: Grid, badges: Badges) -> float:
    fair = fair_guests(evaluator, grid, badges)
    pot = sum([price for price, _ in evaluator.pot(grid)]) if fair else 0.0
    return fair * GUEST_BONUS * pot


def best_first(found: list[Plan]) -> list[Plan]:
    """Sort by score. A tie goes to the later offer, or the quickest player would always get the place."""

    def merit(plan: Plan) -> tuple[float, int]:
        return round(plan.score, 6), sum(terms.offer.revision for terms in plan.band if terms.offer)

    return sorted(found, key=merit, reverse=True)
