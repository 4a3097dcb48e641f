"""What the page shows beyond the view. It comes from running the real rules on what the view shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from greenroom.games.bebop.edition.hexes import Hexes, names_of
from greenroom.games.bebop.edition.layout import Stage
from greenroom.games.bebop.edition.pieces import COLOURS, FEATURES, Colour, Feature, Tile
from greenroom.games.bebop.rules.events import BannerScored, FeatureScore
from greenroom.games.bebop.rules.lookahead import Booking, Order
from greenroom.games.bebop.rules.memory import Known
from greenroom.games.bebop.rules.phases import finale, stages
from greenroom.games.bebop.rules.state import BebopState
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class Family(Data):
    colour: Colour
    hexes: tuple[str, ...]
    faces: dict[Feature, int]
    banner: bool


@dataclass(frozen=True, slots=True)
class StageOutlook(Data):
    listeners: tuple[str, ...]
    features: tuple[FeatureScore, ...]
    """If it performed now. A tied token goes to nobody here, as that depends on who books last."""
    waits_for: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Standing(Data):
    families: int
    stages: int
    banners: int
    total: int
    tokens: int
    winning: bool
    place: int
    """From 1: by points, and then by tokens."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Preview(Data):
    bookings: tuple[Booking, ...]
    """Also while it is not my turn. `legal` says which can be played now."""
    orders: tuple[Order, ...]
    families: tuple[Family, ...]
    stages: dict[str, StageOutlook]
    """Those that have yet to perform."""
    majorities: tuple[BannerScored, ...]
    standings: tuple[Standing, ...]
    """By seat. These and the majorities are as if the game ended now."""
    rival_knows: tuple[Known, ...]
    """Of each of my dice, from seeing it leave the queue. Empty for a spectator."""
    powers: dict[Tile, tuple[str, ...]]
    """For each VIP seat, Backstage Pass and Boot that I hold, the hexes on which it would use its power."""
    room_for_two: bool
    """Whether a Double Claim of mine would be followed by a second claim."""


def room_for_two(state: BebopState, seat: int) -> bool:
    return len(state.open[seat]) + 2 <= state.board.open_seats and sum(state.supplies[seat]) >= 2


def family_of(state: BebopState, colour: int, family: Hexes, has_banner: bool) -> Family:
    faces = {name: state.showing(family, feature) for feature, name in enumerate(FEATURES)}
    return Family(COLOURS[colour], names_of(family, state.board.names), faces, has_banner)


def outlook_of(state: BebopState, stage: Stage, listening: Hexes, active: int | None) -> StageOutlook:
    features = state.stage_tokens[stage.number]
    return StageOutlook(
        names_of(listening, state.board.names),
        tuple([stages.score_feature(state, listening, feature, active) for feature in features]),
        names_of(state.waits_for(stage), state.board.names),
    )


def standings_of(state: BebopState, majorities: Sequence[BannerScored]) -> list[tuple[Any, ...]]:
    """By seat, the fields of its `Standing`."""
    end = state.copy()
    finale.settle(end, majorities)
    ranks = finale.ranks(end)
    best_first = sorted(ranks, reverse=True)
    points = zip(end.family_points, end.stage_points, end.banner_points, strict=True)
    return [
        (*parts, *rank, seat in end.winners, 1 + best_first.index(rank))
        for seat, (parts, rank) in enumerate(zip(points, ranks, strict=True))
    ]
