"""The numbers that the network is given. Each is capped, so that any edition stays within what it has seen.

Two small numbers that matter together share one slot, as `first * how_many_seconds + second`.
"""

from collections.abc import Container, Iterator
from typing import TypeAlias

from greenroom.games.bebop.bots.legend.survey import FACES, Audience, Crowd, leads
from greenroom.games.bebop.edition.hexes import NO_HEXES, Hexes, minus, size
from greenroom.games.bebop.edition.pieces import (
    COLOUR_OF,
    DOUBLE_CLAIM,
    FACE_OF,
    INSTA_BOOK,
    SAFE_FROM_THE_BOOT,
)
from greenroom.games.bebop.rules.phases.seats import can_claim
from greenroom.games.bebop.rules.state import BebopState

Values: TypeAlias = tuple[int, ...]
ByFeature: TypeAlias = tuple[int, ...]

TOP_RATING = 10
"""That of the edition on which the network was trained."""
_CLOSENESS = (0, 0, 1, 2, 3, 4, 4, 2)
"""A standing, as a lead of -2 to 2 counted from 0."""
_MID_TURN, _TAKING, _REROLLING = 4, 5, 6


def context(state: BebopState, screened: Container[int]) -> tuple[Values, ...]:
    """What every item is told: first about the table, and then about each seat."""
    players, phase, bookings, rows = state.players, state.phase, 0, []
    ending = phase == "take" or (phase == "reroll" and not _goes_on(state))
    mover = 0 if phase == "turn" else _MID_TURN if not ending else _TAKING if phase == "take" else _REROLLING
    for seat in range(players):
        held, left, place = len(state.open[seat]), sum(state.supplies[seat]), (seat - state.active) % players
        dice = min(len(state.hands[seat]), 3) * 4 + 2 * (seat in screened) + bool(left)
        # A turn that is as good as over counts from the next seat.
        rows.append((place - ending if place else mover, min(held, 3) * 6 + min(left, 5), dice))
        bookings += held + left
    spare = size(minus(state.board.normal_set, state.booked)) - bookings
    return (min(16, -(-bookings // players)), min(8, max(0, spare)), players - 2), *rows


def _goes_on(state: BebopState) -> bool:
    """Whether the turn has a booking or a claim to come after the reroll."""
    tile = state.tiles[state.latest or 0]
    return tile == INSTA_BOOK or (tile == DOUBLE_CLAIM and can_claim(state, state.active))


def token_table(
    audience: Audience, empty: Hexes, ratings: tuple[tuple[int, int], ...], queued: ByFeature
) -> Iterator[Values]:
    """For each token. `ratings` has what it pays now, and after the stages that wait for fewer hexes."""
    needs = audience.stage.needs
    waiting = min(audience.waiting, 7) * 5 + min(size(needs & empty), 4)
    further = min(size(minus(empty, needs)), 5)
    for feature, (now, later) in zip(audience.features, ratings, strict=True):
        yield waiting, now, later, len(audience.features) - 1, further, min(queued[feature], 2)


def token_seat(
    audience: Audience, seat: int, held: Hexes, claimable: Hexes, powers: int, hand: Values, led: ByFeature
) -> Iterator[Values]:
    """For each token. The hexes are those within the zone, and `powers` says which special seats reach it."""
    access, dice, ready, rolled = audience.access, [0, 0, 0], [NO_HEXES] * 3, NO_HEXES
    for die in hand:
        dice[FACE_OF[die]] += 1
        ready[FACE_OF[die]] |= access[COLOUR_OF[die]]
        rolled |= access[COLOUR_OF[die]]
    needed, waiting = min(size(held & audience.stage.needs), 3), min(audience.waiting, 4) - 1
    for feature in audience.features:
        standing, count, now = audience.standings[feature][seat], dice[feature], ready[feature]
        close = _CLOSENESS[standing]
        adds = 2 + min(2, count, size(held & now)) if held & now else 2 if held & rolled else held > 0
        hopes = 3 if claimable & now else 2 if claimable & rolled else claimable > 0
        # The best link from an open seat and from a hex to claim, without its colour in hand and with it.
        best = [0, 0, 0, 0]
        for hexes, colour, swing in audience.links[feature][seat]:
            has = colour in [COLOUR_OF[die] for die in hand]
            if hexes & held and swing > best[has]:
                best[has] = swing
            if hexes & claimable and swing > best[2 + has]:
                best[2 + has] = swing
        yield (
            standing * 4 + waiting,
            needed * 5 + close,
            adds * 5 + close,
            hopes * 4 + min(count, 3),
            (3 + best[1] if best[1] else best[0]) * 5 + close,
            best[3] * 4 + best[2],
            led[feature],
            powers,
        )


def die_table(crowd: Crowd, empty: Hexes, queued: ByFeature, tokens_left: ByFeature) -> Iterator[Values]:
    """For each face of the colour."""
    holder, challenger = crowd.holder, crowd.challenger
    gap = max(0, min(4, size(holder.dice) - size(challenger.dice)))
    race = gap * 3 + (2 if challenger.reach & holder.reach else challenger.reach > 0)
    for feature in FACES:
        yield (
            min(size(holder.dice), 10),
            race,
            min(sum(holder.counts[feature]), 6),
            min(size(holder.reach & empty), 5),
            (2 if queued[feature] else any(queued)) * 9 + crowd.best_points(feature, empty),
            min(crowd.unbooked, 9),
            min(tokens_left[feature], 7),
        )


def die_seat(
    crowd: Crowd, seat: int, held: Hexes, claimable: Hexes, dice: ByFeature, tokens: ByFeature, led: ByFeature
) -> Iterator[Values]:
    """For each face of the colour. The hexes are those within the zone, and `dice` are those in hand."""
    by_banner = min(size(held & crowd.holder.reach), 2) * 5
    by_others = min(size(held), 2) * 2 + (held & crowd.challenger.reach > 0)
    for feature, count in enumerate(dice):
        standing, others = crowd.holds[feature][seat], sum(dice) - count
        has = 18 if count else 9 if others else 0
        yield (
            standing * 7 + min(tokens[feature], 6),
            crowd.challenges[feature][seat],
            min(count, 2) * 3 + min(others, 2),
            has + crowd.best_points(feature, held),
            has + crowd.best_points(feature, claimable),
            by_banner + _CLOSENESS[standing],
            min(led[feature], 4),
            by_others,
        )


def tiles(state: BebopState) -> tuple[Values, ...]:
    """First about the table, and then about each seat: its powers, its exposure to a Boot, and its tempo."""
    turns = [2 * sum(supply) + len(spots) for supply, spots in zip(state.supplies, state.open, strict=True)]
    rows: list[Values] = [(min(len(state.empty_vip), 3), min(len(state.empty_backstage), 8))]
    for supply, spots, lead in zip(state.supplies, state.open, leads(tuple(turns)), strict=True):
        time_left = 1 + min(sum(supply), 15) // 2
        exposed = sum([state.tiles[spot] not in SAFE_FROM_THE_BOOT for spot in spots])
        powers = [count and time_left for count in supply[1:]]
        rows.append((*powers, min(exposed, 3), 4 + max(-4, min(4, lead))))
    return tuple(rows)
