"""Fills the empty slots of a planned grid with the cards that each player is known to have."""

from collections import Counter
from collections.abc import Collection, Mapping

from greenroom.games.band_manager.bots.casual.evaluator import Evaluator
from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules.crew import PUBLICISTS_SLOT
from greenroom.games.band_manager.rules.grid import Badges, Grid, publicity, stand_ins
from greenroom.games.band_manager.rules.terms import Placed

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
    ruleset, price = evaluator.ruleset, evaluator.price
    filled = dict(grid)
    used = {placed.card for placed in grid.values()}
    reluctance = dict(givers)
    for placed in grid.values():
        if placed.seat in reluctance:
            reluctance[placed.seat] += RELUCTANCE_PER_CARD
    pools: dict[str, list[tuple[int, str]]] = {kind: [] for kind in (*SUITS, "fan", "passion")}
    for seat in givers:
        for card in evaluator.cards[seat]:
            if card not in used:
                pools[ruleset.cards[card].kind].append((seat, card))
    empty = [ruleset.slots[slot] for slot in evaluator.best_first[level] if slot not in grid]
    needed: Counter[str] = Counter([slot.column for slot in empty])
    # A passion card stands in for a suit card only if no other column depends on it.
    spare = len(pools["passion"]) - sum([max(0, needed[suit] - len(pools[suit])) for suit in SUITS])
    for slot in empty:
        suited = pools[slot.column]
        short = len(suited) < needed[slot.column]
        needed[slot.column] -= 1
        wild = slot.column != "fan" and (short or spare > 0)
        rate, best, choice = evaluator.prices.rate[slot.id] * share, 0.0, None
        is_publicists_slot = slot.id == PUBLICISTS_SLOT
        for seat, card in suited + pools["passion"] if wild else suited:
            merit = ruleset.cards[card].value * rate - price[card] - reluctance[seat]
            if is_publicists_slot and evaluator.abilities[seat].publicity:
                merit += publicity(ruleset, Placed(slot.id, card, seat), evaluator.abilities) * rate
            if choice is None or merit > best:
                best, choice = merit, (seat, card)
        if choice is not None:
            seat, card = choice
            kind = ruleset.cards[card].kind
            pools[kind].remove(choice)
            spare -= kind == "passion" and not short
            reluctance[seat] += RELUCTANCE_PER_CARD
            filled[slot.id] = Placed(slot.id, card, seat)
    for seat in givers:
        if evaluator.abilities[seat].stand_ins:
            for _ in range(stand_ins_left(evaluator, filled, seat)):
                _stand_in(evaluator, filled, [slot.id for slot in empty], seat, reluctance, share)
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
    return [slot for slot in evaluator.best_first[level] if slot not in grid]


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
    card = max(fitting, key=lambda card: (ruleset.cards[card].value, -evaluator.price[card]), default=None)
    return Placed(slot, card, evaluator.seat) if card else None


def free_columns(evaluator: Evaluator, badges: Badges) -> list[str]:
    taken = {evaluator.ruleset.slots[slot].column for slot in badges.values()}
    return [suit for suit in SUITS if suit not in taken]


def in_column(evaluator: Evaluator, grid: Grid, column: str) -> list[Placed]:
    """The cards in that column, the most valuable first."""
    cards = [placed for slot, placed in grid.items() if evaluator.ruleset.slots[slot].column == column]
    return sorted(cards, key=lambda placed: (-evaluator.price[placed.card], placed.slot))


def likely_badges(
    evaluator: Evaluator, grid: Grid, badges: Badges, without: Collection[int] = ()
) -> dict[int, str]:
    """The badges, and one for everybody else who lays a card or manages, unless they go `without`."""
    likely = dict(badges)
    seats = {evaluator.manager, *[placed.seat for placed in grid.values()]}.difference(badges, without)
    if not seats:
        return likely
    free = free_columns(evaluator, badges)
    cards = sorted(grid.values(), key=lambda placed: (-evaluator.price[placed.card], placed.slot))
    for seat in sorted(seats, key=lambda seat: (seat == evaluator.manager, seat)):
        open_to = [placed for placed in cards if evaluator.ruleset.slots[placed.slot].column in free]
        if open_to:
            likely[seat] = next((p for p in open_to if p.seat == seat), open_to[-1]).slot
            free.remove(evaluator.ruleset.slots[likely[seat]].column)
    return likely
