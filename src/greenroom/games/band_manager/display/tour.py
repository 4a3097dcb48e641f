"""The preview of a tour: its empty slots, what it would pay, and each member's share."""

from collections.abc import Iterable
from dataclasses import dataclass

from greenroom.games.band_manager.rules import grid
from greenroom.games.band_manager.rules.crew import Effect
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import Tour
from greenroom.games.band_manager.rules.terms import Placed
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class Share(Data):
    seat: int
    gives: tuple[str, ...]
    """The cards that this member lays."""
    keeps: str | None
    """The card under their badge."""
    picks: int
    fan_picks: int
    """How many of those picks are fan cards, if everybody takes fans first."""
    first_pick: int | None
    """Their first place in the pick order, from 1."""


@dataclass(frozen=True, slots=True)
class Outlook(Data):
    level: int
    missing: tuple[str, ...]
    unbadged: tuple[int, ...]
    """The guests whose lack of a badge makes the tour invalid."""
    fan_cards: int
    career_cards: int
    order: tuple[int, ...]
    """Of the picks, which leave out what a Booker takes."""
    shares: tuple[Share, ...]
    crew: tuple[Effect, ...]
    """The abilities that this tour would use."""


@dataclass(slots=True)
class Lineup:
    """As much of a tour as decides who gets what."""

    manager: int
    grid: dict[str, Placed]
    badges: dict[int, str]
    guests: set[int]


def supply(view: BandView) -> tuple[int, int]:
    """How many fan cards and career cards the decks can still deal."""
    return view.fan_deck + len(view.fan_discards), view.career_deck + len(view.career_discards)


def spoils(
    ruleset: Ruleset, view: BandView, tour: Tour | Lineup, gaps: Iterable[str] = (), gaps_pay: int = 0
) -> tuple[int, int, tuple[int, ...]]:
    """The tour's fan cards, career cards and pick order, if each of `gaps` had a card worth `gaps_pay`."""
    abilities = [ruleset.abilities(player.crew) for player in view.players]
    fans, career = grid.payout(ruleset, tour.grid, abilities)
    pays, (most_fans, most_career) = [ruleset.slots[slot].pays for slot in gaps], supply(view)
    fans = min(fans + gaps_pay * pays.count("fan"), most_fans)
    career = min(career + gaps_pay * pays.count("career"), most_career)
    booked = grid.bookings(abilities[tour.manager], fans, career) if tour.guests else 0
    return fans, career, grid.pick_order(ruleset, tour.manager, tour.badges, fans + career - booked)


def gains(
    tour: Tour | Lineup, fans: int, order: tuple[int, ...], seat: int
) -> tuple[str | None, int, int, int | None]:
    """A member's `keeps`, `picks`, `fan_picks` and `first_pick`."""
    keeps = tour.grid[slot].card if (slot := tour.badges.get(seat)) in tour.grid else None
    return (
        keeps,
        order.count(seat),
        order[:fans].count(seat),
        order.index(seat) + 1 if seat in order else None,
    )


def preview_tour(ruleset: Ruleset, view: BandView, tour: Tour) -> Outlook:
    """Preview a tour that is being assembled."""
    missing = grid.missing(ruleset, tour.grid, ruleset.abilities(view.players[tour.manager].crew).free_rows)
    fans, career, order = spoils(ruleset, view, tour)
    guests = sorted(tour.guests)
    shares = [
        Share(seat, tuple([placed.card for placed in tour.cards_of(seat)]), *gains(tour, fans, order, seat))
        for seat in (tour.manager, *guests)
    ]
    unbadged = tuple(grid.lacking_badges(ruleset, tour.badges, guests))
    crew = (
        _crew_at_work(ruleset, view, tour, order, fans + career - len(order)) if view.options.has_crew else ()
    )
    return Outlook(
        grid.level(ruleset, tour.grid), missing, unbadged, fans, career, order, tuple(shares), crew
    )


def _crew_at_work(
    ruleset: Ruleset, view: BandView, tour: Tour, order: tuple[int, ...], booked: int
) -> tuple[Effect, ...]:
    abilities = [ruleset.abilities(player.crew) for player in view.players]
    effects = grid.crew_on_grid(ruleset, tour.grid, tour.badges, tour.manager, not tour.guests, abilities)
    effects.append(Effect(tour.manager, "booker", booked))
    members = [tour.manager, *sorted(tour.guests)]
    for seat in members:
        if abilities[seat].packs_up and grid.packed_up(ruleset, tour.grid, tour.badges, seat):
            effects.append(Effect(seat, "roadie", 1))
        if grid.had_fewest_picks(order, members, seat):
            effects.append(Effect(seat, "merch_seller", abilities[seat].merch_cards))
    return tuple(effect for effect in effects if effect.cards)
