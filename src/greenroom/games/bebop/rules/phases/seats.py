"""Claiming a seat, and booking it."""

from bisect import bisect_left, insort
from collections.abc import Sequence

from greenroom.games.bebop.edition.hexes import names_of, size
from greenroom.games.bebop.edition.pieces import (
    BACKSTAGE_PASS,
    BOOT,
    COLOUR_OF,
    DICE,
    EMPTY_NORMAL,
    FACE_OF,
    SAFE_FROM_THE_BOOT,
    TILES,
    VIP,
)
from greenroom.games.bebop.rules import memory
from greenroom.games.bebop.rules.events import Booked, Booted, Claimed
from greenroom.games.bebop.rules.state import BebopState, Booting
from greenroom.games.bebop.rules.tuples import one_more, without
from greenroom.kernel.parts import Event


def can_claim(state: BebopState, seat: int) -> bool:
    return len(state.open[seat]) < state.board.open_seats and bool(state.in_stock[seat])


def bootable(state: BebopState, seat: int) -> list[int]:
    """The open seats that this player's Boot may replace."""
    found, mine = [], state.open[seat]
    for spots in state.open:
        if spots is not mine:
            for spot in spots:
                if state.tiles[spot] not in SAFE_FROM_THE_BOOT:
                    found.append(spot)
    return found


def powers(state: BebopState, seat: int) -> list[tuple[int, Sequence[int]]]:
    """Each tile in supply that may go elsewhere than on an empty normal hex, and where."""
    supply = state.supplies[seat]
    found: list[tuple[int, Sequence[int]]] = []
    if supply[VIP]:
        found.append((VIP, state.empty_vip))
    if supply[BACKSTAGE_PASS]:
        found.append((BACKSTAGE_PASS, state.empty_backstage))
    if supply[BOOT]:
        found.append((BOOT, bootable(state, seat)))
    return found


def claim(state: BebopState, seat: int, tile: int, spot: int, events: list[Event]) -> None:
    events.append(Claimed(seat, TILES[tile], state.board.names[spot]))
    if state.tiles[spot] == EMPTY_NORMAL:
        del state.empty_normal[bisect_left(state.empty_normal, spot)]
    elif spot in state.empty_vip:
        state.empty_vip = without(state.empty_vip, spot)
    elif spot in state.empty_backstage:
        state.empty_backstage = without(state.empty_backstage, spot)
    else:
        events.append(_boot(state, seat, spot))
    supply = state.supplies[seat]
    supply[tile] -= 1
    if not supply[tile]:
        state.in_stock[seat] = without(state.in_stock[seat], tile)
    insort(state.open[seat], spot)
    state.tiles[spot] = tile
    state.latest = spot


def _boot(state: BebopState, seat: int, spot: int) -> Booted:
    owner = next(other for other, spots in enumerate(state.open) if spot in spots)
    state.open[owner].remove(spot)
    state.set_supply(owner, one_more(state.supplies[owner], state.tiles[spot]))
    state.boots += (Booting(owner, seat),)
    return Booted(owner, seat, TILES[state.tiles[spot]], state.board.names[spot])


def book(state: BebopState, seat: int, die: int, spot: int) -> Booked:
    """Seat the die, score its family, move the banner, and note the stages that it sets off."""
    board, colour = state.board, COLOUR_OF[die]
    state.hands[seat].remove(die)
    if state.memories[seat]:
        state.memories[seat] = memory.after_booking(state.memories[seat], die)
    state.open[seat].remove(spot)
    state.latest = spot
    state.put_die(seat, die, spot)

    for stage in board.stages_needing[spot]:
        if state.is_surrounded(stage):
            state.due += (stage.number,)

    family = state.family_at(spot, colour)
    if not family:
        return Booked(seat, board.names[spot], DICE[die], (), 0, False)
    points = state.showing(family, FACE_OF[die])
    state.family_points[seat] += points
    # No family of a colour is larger than the one with its banner.
    banner_family = state.banners[colour]
    is_largest = size(family) >= size(banner_family)
    if is_largest:
        state.banners[colour] = family
    banner_moved = is_largest and not family & banner_family
    return Booked(seat, board.names[spot], DICE[die], names_of(family, board.names), points, banner_moved)
