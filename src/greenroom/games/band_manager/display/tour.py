"""The preview of a tour: its empty slots, what it would pay, and each member's share."""

from dataclasses import dataclass

from greenroom.games.band_manager.rules import grid
from greenroom.games.band_manager.rules.crew import Effect
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import Tour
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


def preview_tour(ruleset: Ruleset, view: BandView, tour: Tour, gaps_pay: int = 0) -> Outlook:
    """Preview a tour that is being assembled, counting only what the decks can still deal.

    Each slot that it lacks counts as a card worth `gaps_pay`.
    """
    abilities = [ruleset.abilities(player.crew) for player in view.players]
    managers = abilities[tour.manager]
    fans, career = grid.payout(ruleset, tour.grid, abilities)
    missing = grid.missing(ruleset, tour.grid, managers.free_rows)
    gaps = [ruleset.slots[slot].pays for slot in missing]
    fans, career = fans + gaps_pay * gaps.count("fan"), career + gaps_pay * gaps.count("career")
    fans = min(fans, view.fan_deck + len(view.fan_discards))
    career = min(career, view.career_deck + len(view.career_discards))
    booked = grid.bookings(managers, fans, career) if tour.guests else 0
    order = grid.pick_order(ruleset, tour.manager, tour.badges, fans + career - booked)
    shares = tuple(
        Share(
            seat=seat,
            gives=tuple(placed.card for placed in tour.cards_of(seat)),
            keeps=tour.grid[slot].card if (slot := tour.badges.get(seat)) in tour.grid else None,
            picks=order.count(seat),
            fan_picks=order[:fans].count(seat),
            first_pick=order.index(seat) + 1 if seat in order else None,
        )
        for seat in (tour.manager, *sorted(tour.guests))
    )
    unbadged = tuple(grid.lacking_badges(ruleset, tour.badges, sorted(tour.guests)))
    effects = grid.crew_on_grid(ruleset, tour.grid, tour.badges, tour.manager, not tour.guests, abilities)
    effects.append(Effect(tour.manager, "booker", booked))
    members = [share.seat for share in shares]
    for seat in members:
        if abilities[seat].packs_up and grid.packed_up(ruleset, tour.grid, tour.badges, seat):
            effects.append(Effect(seat, "roadie", 1))
        if grid.had_fewest_picks(order, members, seat):
            effects.append(Effect(seat, "merch_seller", abilities[seat].merch_cards))
    crew = tuple(effect for effect in effects if effect.cards)
    return Outlook(grid.level(ruleset, tour.grid), missing, unbadged, fans, career, order, shares, crew)
