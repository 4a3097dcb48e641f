"""Fills the empty slots of a planned grid with the cards that each player is known to have."""

from collections.abc import Collection, Mapping
from itertools import filterfalse

from greenroom.games.band_manager.bots.casual.evaluator import Evaluator, Held
from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules.crew import PUBLICISTS_SLOT
from greenroom.games.band_manager.rules.grid import Badges, Grid, publicity, stand_ins
from greenroom.games.band_manager.rules.terms import Placed, place

RELUCTANCE_PER_CARD = 0.8
"""How much each card that a player has given counts against giving another."""
SHARED_TOUR_SHARE = 0.6
"""The share of the pot that is assumed when choosing a card for a shared tour."""
HIGH_RELUCTANCE = 100.0
"""The reluctance of a player who gives a card only if nobody else can."""


def fill(
    evaluator: Evaluator,
    grid: Grid,
    level: int,
    givers: Mapping[int, float],
    share: float = SHARED_TOUR_SHARE,
) -> dict[str, Placed]:
    """The grid with as many slots up to that level filled as can be. `givers` has each one's reluctance."""
    ruleset, rates = evaluator.ruleset, evaluator.prices.rate
    filled, reluctance, used = dict(grid), dict(givers), set()
    for placed in grid.values():
        used.add(placed.card)
        if placed.seat in reluctance:
            reluctance[placed.seat] += RELUCTANCE_PER_CARD
    pools: dict[str, list[Held]] = {
        "hype": [],
        "chops": [],
        "riffs": [],
        "gear": [],
        "fan": [],
        "passion": [],
    }
    for seat in givers:
        for held in evaluator.held(seat):
            if held[0] not in used:
                pools[held[1]].append(held)
    passion, empty = pools["passion"], gaps(evaluator, grid, level)
    # What each column has beyond its need. A passion card fills in only if no other column depends on it.
    surplus = {column: len(pool) for column, pool in pools.items()}
    for slot in empty:
        surplus[ruleset.slots[slot].column] -= 1
    spare = len(passion)
    for suit in SUITS:
        if surplus[suit] < 0:
            spare += surplus[suit]
    for slot in empty:
        column = ruleset.slots[slot].column
        short = surplus[column] < 0
        wild = passion and column != "fan" and (short or spare > 0)
        rate, best, choice = rates[slot] * share, 0.0, None
        for held in pools[column] + passion if wild else pools[column]:
            card, _, seat, value, price = held
            merit = value * rate - price - reluctance[seat]
            if slot == PUBLICISTS_SLOT and evaluator.abilities[seat].publicity:
                merit += publicity(ruleset, place(slot, card, seat), evaluator.abilities) * rate
            if choice is None or merit > best:
                best, choice = merit, held
        surplus[column] += 1
        if choice is not None:
            card, kind, seat, _, _ = choice
            pools[kind].remove(choice)
            surplus[kind] -= 1
            spare -= kind == "passion" and not short
            reluctance[seat] += RELUCTANCE_PER_CARD
            filled[slot] = place(slot, card, seat)
    for seat in givers:
        if evaluator.abilities[seat].stand_ins:
            for _ in range(stand_ins_left(evaluator, filled, seat)):
                _stand_in(evaluator, filled, empty, seat, reluctance, share)
    return filled


def stand_ins_left(evaluator: Evaluator, grid: Grid, seat: int) -> int:
    allowed = evaluator.abilities[seat].stand_ins
    return allowed and allowed - stand_ins(evaluator.ruleset, (p for p in grid.values() if p.seat == seat))


def _stand_in(
    evaluator: Evaluator,
    grid: dict[str, Placed],
    slots: list[str],
    seat: int,
    reluctance: Mapping[int, float],
    share: float,
) -> None:
    """Use that seat's Understudy on one of those slots: for a gap, or else where a spare card pays more."""

    def merit(placed: Placed) -> float:
        pay = evaluator.pays(placed) * evaluator.prices.rate[placed.slot] * share
        return pay - evaluator.price[placed.card] - reluctance[placed.seat]

    def gain(new: Placed) -> tuple[bool, float]:
        old = grid.get(new.slot)
        return old is None, merit(new) - (merit(old) if old else 0.0)

    used = {placed.card for placed in grid.values()}
    spare = [card for card in evaluator.cards[seat] if card not in used]
    places = [
        Placed(s, card, seat) for card in spare for s in slots if s in evaluator.ruleset.stand_in_slots[card]
    ]
    best = max(places, key=gain, default=None)
    if best and gain(best) > (False, RELUCTANCE_PER_CARD):
        grid[best.slot] = best


def gaps(evaluator: Evaluator, grid: Grid, level: int) -> list[str]:
    """The empty slots up to that level, the best-paying first."""
    return [*filterfalse(grid.__contains__, evaluator.best_first[level])]


def best_card(evaluator: Evaluator, grid: Grid, slot: str) -> Placed | None:
    """This seat's strongest spare card for a slot: the one to lay under its badge, since it comes back."""
    ruleset, used = evaluator.ruleset, {placed.card for placed in grid.values()}
    fitting = [
        card for card in evaluator.cards[evaluator.seat] if slot in ruleset.fits[card] and card not in used
    ]
    if stand_ins_left(evaluator, grid, evaluator.seat) > 0:
        # The Understudy is kept for a card that beats every one of the right suit.
        best = max([ruleset.cards[card].value for card in fitting], default=-1)
        others = [
            c for c in evaluator.cards[evaluator.seat] if slot in ruleset.stand_in_slots[c] and c not in used
        ]
        fitting += [card for card in others if ruleset.cards[card].value > best]
    return (
        place(slot, max(fitting, key=evaluator.prices.strength.__getitem__), evaluator.seat)
        if fitting
        else None
    )


def free_columns(evaluator: Evaluator, badges: Badges) -> list[str]:
    taken = {evaluator.ruleset.slots[slot].column for slot in badges.values()}
    return [suit for suit in SUITS if suit not in taken]


def in_column(evaluator: Evaluator, grid: Grid, column: str) -> list[Placed]:
    """The cards in that column, the most valuable first."""
    cards = [grid[slot] for slot in evaluator.ruleset.columns.get(column, ()) if slot in grid]
    if len(cards) > 1:
        cards.sort(key=lambda placed: (-evaluator.price[placed.card], placed.slot))
    return cards


def likely_badges(
    evaluator: Evaluator, grid: Grid, badges: Badges, without: Collection[int] = ()
) -> dict[int, str]:
    """The badges, and one for everybody else who lays a card or manages, unless they go `without`."""
    likely, manager = dict(badges), evaluator.manager
    seats = {manager, *[placed.seat for placed in grid.values()]}.difference(badges, without)
    if not seats:
        return likely
    rank, price = evaluator.ruleset.pick_rank, evaluator.price
    taken = [rank[slot] for slot in badges.values()]
    # The most valuable card first.
    open_to = [
        (-price[p.card], slot, p.seat) for slot, p in grid.items() if slot in rank and rank[slot] not in taken
    ]
    open_to.sort()
    for seat in sorted(seats - {manager}) + [manager] * (manager in seats):
        choice = None
        for _, slot, owner in open_to:
            if rank[slot] not in taken:
                choice = slot
                if owner == seat:
                    break
        if choice:
            likely[seat] = choice
            taken.append(rank[choice])
    return likely
