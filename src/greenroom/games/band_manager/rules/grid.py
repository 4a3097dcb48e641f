"""The arithmetic of the tour grid, shared by the rules, previews and bots."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import filterfalse
from typing import TypeAlias

from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules.crew import PUBLICISTS_SLOT, Abilities, Effect
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.terms import NO_BADGE, Offer, Placed

Grid: TypeAlias = Mapping[str, Placed]
Badges: TypeAlias = Mapping[int, str]


def level(ruleset: Ruleset, grid: Grid) -> int:
    """The highest level with a card, or 1 on an empty grid."""
    return max(map(ruleset.level_of.__getitem__, grid)) if grid else 1


def missing(ruleset: Ruleset, grid: Grid, free_rows: int) -> tuple[str, ...]:
    """The slots still to fill for complete rows from level 1 up."""
    return tuple(filterfalse(grid.__contains__, ruleset.needs(level(ruleset, grid), free_rows)))


def is_valid(ruleset: Ruleset, grid: Grid, badges: Badges, guests: Collection[int], free_rows: int) -> bool:
    # Without a Promoter, the number of cards rules out most grids.
    if not free_rows and len(grid) not in ruleset.full_sizes:
        return False
    return not missing(ruleset, grid, free_rows) and not lacking_badges(ruleset, badges, guests)


def lacking_badges(ruleset: Ruleset, badges: Badges, guests: Collection[int]) -> list[int]:
    """The guests whose lack of a badge holds up the tour. Where a badge is optional, one of them will do."""
    without = [seat for seat in guests if seat not in badges]
    return [] if ruleset.badge_optional and len(without) < len(guests) else without


def members_of(ruleset: Ruleset, manager: int, grid: Grid, badges: Badges) -> set[int]:
    """Who would be on a planned tour."""
    members = {manager, *badges}
    return members.union([placed.seat for placed in grid.values()]) if ruleset.badge_optional else members


def stand_ins(ruleset: Ruleset, cards: Iterable[Placed]) -> int:
    """How many of those cards lie in another suit's column."""
    return sum([placed.slot in ruleset.stand_in_slots[placed.card] for placed in cards])


def publicity(ruleset: Ruleset, placed: Placed, abilities: Sequence[Abilities]) -> int:
    """What its owner's Publicist adds to a card's pay."""
    promoted = placed.slot == PUBLICISTS_SLOT and ruleset.cards[placed.card].value > 0
    return abilities[placed.seat].publicity if promoted else 0


def payout(ruleset: Ruleset, grid: Grid, abilities: Sequence[Abilities]) -> tuple[int, int]:
    """How many fan cards and career cards the grid is due, if the decks last."""
    due, slots, cards = {"fan": 0, "career": 0, "null": 0}, ruleset.slots, ruleset.cards
    for slot, placed in grid.items():
        due[slots[slot].pays] += cards[placed.card].value
    if PUBLICISTS_SLOT in grid:
        due[ruleset.slots[PUBLICISTS_SLOT].pays] += publicity(ruleset, grid[PUBLICISTS_SLOT], abilities)
    return due["fan"], due["career"]


def pick_order(ruleset: Ruleset, manager: int, badges: Badges, picks: int) -> tuple[int, ...]:
    """The manager once, then round the badges from hype to gear. With no badges, the manager takes all."""
    cycle = sorted(badges, key=lambda seat: ruleset.pick_rank[badges[seat]]) or [manager]
    return (manager, *cycle * (picks // len(cycle) + 1))[:picks]


def bookings(manager: Abilities, fans: int, career: int) -> int:
    """What the Booker takes from such a pot, if the first pick is a fan card when it can be."""
    return min(manager.bookings, career if fans else max(0, career - 1))


def had_fewest_picks(order: Sequence[int], members: Collection[int], seat: int) -> bool:
    """Ties count, unless all the members are level."""
    picks = [order.count(member) for member in members]
    return seat in members and order.count(seat) == min(picks) < max(picks)


def packed_up(ruleset: Ruleset, grid: Grid, badges: Badges, seat: int) -> Placed | None:
    """The card that the seat's Roadie brings home: its first career 0 that is under no badge."""
    own = (
        grid[slot]
        for slot in ruleset.slots
        if slot in grid and grid[slot].seat == seat and slot not in badges.values()
    )
    return next(
        (p for p in own if ruleset.cards[p.card].value == 0 and ruleset.cards[p.card].kind in SUITS), None
    )


def crew_on_grid(
    ruleset: Ruleset, grid: Grid, badges: Badges, manager: int, solo: bool, abilities: Sequence[Abilities]
) -> list[Effect]:
    """The abilities that this grid draws on."""
    effects = []
    promoted = grid.get(PUBLICISTS_SLOT)
    if promoted and ruleset.slots[PUBLICISTS_SLOT].pays != "null":
        effects.append(Effect(promoted.seat, "publicist", publicity(ruleset, promoted, abilities)))
    for seat, able in enumerate(abilities):
        if able.stand_ins:
            effects.append(
                Effect(seat, "understudy", stand_ins(ruleset, (p for p in grid.values() if p.seat == seat)))
            )
    spared = len(missing(ruleset, grid, 0)) - len(missing(ruleset, grid, abilities[manager].free_rows))
    effects += [
        Effect(manager, "promoter", spared),
        Effect(manager, "lawyer", int(solo and manager in badges)),
    ]
    return [effect for effect in effects if effect.cards]


def badge_in_column(ruleset: Ruleset, badges: Badges, slot: str, besides: int) -> int | None:
    """Who else has their badge in that slot's column."""
    if slot == NO_BADGE:
        return None
    column = ruleset.slots[slot].column
    for seat, badged in badges.items():
        if seat != besides and ruleset.slots[badged].column == column:
            return seat
    return None


def obstacle(ruleset: Ruleset, grid: Grid, badges: Badges, offer: Offer) -> str | None:
    """Why the offer cannot be admitted, if it cannot."""
    for placed in offer.cards:
        if placed.slot in grid and grid[placed.slot].seat != offer.seat:
            return f"Somebody else's card is on the {ruleset.slots[placed.slot]} slot."
    if offer.badge == NO_BADGE:
        return None
    if badge_in_column(ruleset, badges, offer.badge, offer.seat) is not None:
        return f"The {ruleset.slots[offer.badge].column} column already has a badge."
    on_another = offer.badge in grid and grid[offer.badge].seat != offer.seat
    if not on_another and all(placed.slot != offer.badge for placed in offer.cards):
        return f"The badge would lie on no card: the {ruleset.slots[offer.badge]} slot would be empty."
    return None
