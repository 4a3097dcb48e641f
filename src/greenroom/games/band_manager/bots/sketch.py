"""Filling a grid in one's head, with the cards that each player is known to have."""

from collections import Counter
from collections.abc import Mapping

from greenroom.games.band_manager.bots.judge import Judge
from greenroom.games.band_manager.edition import SUITS
from greenroom.games.band_manager.grid import Badges, Grid
from greenroom.games.band_manager.terms import Placed

LOAD = 0.8
"""Each card that a player has given counts this much against their giving the next."""
SHARED = 0.6
"""The share of the pot that a card is chosen for on a shared tour: a little more than one's own."""
LAST_RESORT = 100.0
"""The reluctance of a player who only gives what nobody else can."""


def fill(
    judge: Judge, grid: Grid, level: int, givers: Mapping[int, float], share: float = SHARED
) -> dict[str, Placed]:
    """The grid with as many slots up to that level filled as can be. `givers` has each one's reluctance."""
    box, worth = judge.box, judge.worth
    filled = dict(grid)
    used = {placed.card for placed in grid.values()}
    load = dict(givers)
    for placed in grid.values():
        if placed.seat in load:
            load[placed.seat] += LOAD
    pools: dict[str, list[tuple[int, str]]] = {kind: [] for kind in (*SUITS, "fan", "passion")}
    for seat in givers:
        for card in judge.cards[seat]:
            if card not in used:
                pools[box.cards[card].kind].append((seat, card))
    empty = [box.slots[slot] for slot in judge.prices.best_first[level] if slot not in grid]
    needed: Counter[str] = Counter([slot.column for slot in empty])
    # A passion card stands in for a suit card only if no other column depends on it.
    spare = len(pools["passion"]) - sum([max(0, needed[suit] - len(pools[suit])) for suit in SUITS])
    for slot in empty:
        suited = pools[slot.column]
        short = len(suited) < needed[slot.column]
        needed[slot.column] -= 1
        wild = slot.column != "fan" and (short or spare > 0)
        rate, best, choice = judge.prices.rate[slot.id] * share, 0.0, None
        for seat, card in suited + pools["passion"] if wild else suited:
            merit = box.cards[card].value * rate - worth[card] - load[seat]
            if choice is None or merit > best:
                best, choice = merit, (seat, card)
        if choice is not None:
            seat, card = choice
            kind = box.cards[card].kind
            pools[kind].remove(choice)
            spare -= kind == "passion" and not short
            load[seat] += LOAD
            filled[slot.id] = Placed(slot.id, card, seat)
    return filled


def gaps(judge: Judge, grid: Grid, level: int) -> list[str]:
    """The empty slots up to that level, the best-paying first."""
    return [slot for slot in judge.prices.best_first[level] if slot not in grid]


def best_card(judge: Judge, grid: Grid, slot: str) -> Placed | None:
    """This seat's strongest spare card for a slot: the one to lay under its badge, since it comes back."""
    box, used = judge.box, {placed.card for placed in grid.values()}
    fitting = [card for card in judge.cards[judge.seat] if slot in box.fits[card] and card not in used]
    card = max(fitting, key=lambda card: (box.cards[card].value, -judge.worth[card]), default=None)
    return Placed(slot, card, judge.seat) if card else None


def free_columns(judge: Judge, badges: Badges) -> list[str]:
    taken = {judge.box.slots[slot].column for slot in badges.values()}
    return [suit for suit in SUITS if suit not in taken]


def in_column(judge: Judge, grid: Grid, column: str) -> list[Placed]:
    """The cards in that column, the most valuable first."""
    cards = [placed for slot, placed in grid.items() if judge.box.slots[slot].column == column]
    return sorted(cards, key=lambda placed: (-judge.worth[placed.card], placed.slot))


def likely_badges(judge: Judge, grid: Grid, badges: Badges) -> dict[int, str]:
    """The badges, and one for everybody else who lays a card or manages: on their own best card if it can."""
    likely = dict(badges)
    seats = {judge.manager, *[placed.seat for placed in grid.values()]} - badges.keys()
    if not seats:
        return likely
    free = free_columns(judge, badges)
    cards = sorted(grid.values(), key=lambda placed: (-judge.worth[placed.card], placed.slot))
    for seat in sorted(seats, key=lambda seat: (seat == judge.manager, seat)):
        open_to = [placed for placed in cards if judge.box.slots[placed.slot].column in free]
        if open_to:
            likely[seat] = next((p for p in open_to if p.seat == seat), open_to[-1]).slot
            free.remove(judge.box.slots[likely[seat]].column)
    return likely
