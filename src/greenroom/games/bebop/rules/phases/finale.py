"""The end: majorities in the banner families, and the winner."""

from collections.abc import Sequence
from operator import add

from greenroom.games.bebop.edition.hexes import names_of
from greenroom.games.bebop.edition.pieces import COLOURS, FEATURES
from greenroom.games.bebop.rules.events import BannerScored, Ended, Majority
from greenroom.games.bebop.rules.phases.stages import leaders_of
from greenroom.games.bebop.rules.state import BebopState
from greenroom.kernel.parts import Event
from greenroom.kernel.seats import leaders


def scores(state: BebopState) -> tuple[int, ...]:
    return tuple(map(add, map(add, state.family_points, state.stage_points), state.banner_points))


def ranks(state: BebopState) -> list[tuple[int, int]]:
    """Points, and then the tokens that break a tie."""
    return list(zip(scores(state), map(sum, state.tokens), strict=True))


def majorities(state: BebopState, colour: int) -> BannerScored:
    """What the family with that banner pays as things stand."""
    family, features = state.banners[colour], []
    for feature, name in enumerate(FEATURES):
        counts = state.showing_by_seat(family, feature)
        ahead, points = leaders_of(counts), [0] * state.players
        for seat in ahead:
            points[seat] = state.tokens[seat][feature]
        features.append(Majority(name, counts, ahead, tuple(points)))
    return BannerScored(COLOURS[colour], names_of(family, state.board.names), tuple(features))


def settle(state: BebopState, banners: Sequence[BannerScored]) -> None:
    """Pay the majorities and find the winners."""
    state.banner_points = points = [0] * state.players
    for banner in banners:
        for majority in banner.features:
            for seat in majority.leaders:
                points[seat] += majority.points[seat]
    state.winners = leaders(ranks(state))


def finish(state: BebopState, events: list[Event]) -> None:
    banners = [majorities(state, colour) for colour, family in enumerate(state.banners) if family]
    settle(state, banners)
    state.phase, state.ending = "over", "all_booked"
    points = scores(state)
    events += banners
    events.append(Ended(state.winners, points, len(state.winners) < points.count(max(points))))
