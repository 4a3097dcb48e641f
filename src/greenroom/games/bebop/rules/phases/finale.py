"""The end: majorities in the banner families, and the winner."""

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


def majorities(state: BebopState) -> list[BannerScored]:
    """What each banner family pays as things stand."""
    scored = []
    for colour, family in zip(COLOURS, state.banners, strict=True):
        if family:
            features = []
            for feature, name in enumerate(FEATURES):
                counts = state.showing_by_seat(family, feature)
                ahead, points = leaders_of(counts), [0] * state.players
                for seat in ahead:
                    points[seat] = state.tokens[seat][feature]
                features.append(Majority(name, counts, ahead, tuple(points)))
            scored.append(BannerScored(colour, names_of(family, state.board.names), tuple(features)))
    return scored


def finish(state: BebopState, events: list[Event]) -> None:
    state.banner_points = [0] * state.players
    for banner in majorities(state):
        events.append(banner)
        for majority in banner.features:
            for seat in majority.leaders:
                state.banner_points[seat] += majority.points[seat]
    points = scores(state)
    state.winners = leaders(list(zip(points, map(sum, state.tokens), strict=True)))
    state.phase, state.ending = "over", "all_booked"
    events.append(Ended(state.winners, points, len(state.winners) < points.count(max(points))))
