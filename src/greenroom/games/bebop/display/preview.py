"""What the page shows beyond the view. It comes from running the real rules on what the view shows."""

from dataclasses import dataclass

from greenroom.games.bebop.edition.hexes import groups, names_of, size
from greenroom.games.bebop.edition.layout import Stage
from greenroom.games.bebop.edition.pieces import COLOURS, FEATURES, TILES, Colour, Feature, Tile
from greenroom.games.bebop.rules.events import BannerScored, FeatureScore
from greenroom.games.bebop.rules.imagine import visible_state
from greenroom.games.bebop.rules.lookahead import Booking, Order, best_order, booking, orders
from greenroom.games.bebop.rules.memory import Known, known_of
from greenroom.games.bebop.rules.phases import finale, seats, stages
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import distinct
from greenroom.games.bebop.rules.view import BebopView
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


def preview(board: Board, view: BebopView) -> Preview:
    state, me = visible_state(board, view), None if view.seat is None else view.players[view.seat]
    return Preview(
        bookings=() if view.seat is None else _bookings(state, view.seat),
        orders=tuple(orders(state)),
        families=_families(state),
        stages={stage.id: _stage_preview(state, stage) for stage in state.stages_to_perform()},
        majorities=tuple(finale.majorities(state)),
        standings=_standings(state),
        rival_knows=known_of(me.glimpsed, me.dice) if me and me.dice else (),
        powers={} if view.seat is None else _powers(state, view.seat),
        room_for_two=view.seat is not None and _room_for_two(state, view.seat),
    )


def _powers(state: BebopState, seat: int) -> dict[Tile, tuple[str, ...]]:
    names = state.board.names
    return {TILES[tile]: tuple(names[spot] for spot in spots) for tile, spots in seats.powers(state, seat)}


def _room_for_two(state: BebopState, seat: int) -> bool:
    return len(state.open[seat]) + 2 <= state.board.open_seats and sum(state.supplies[seat]) >= 2


def _bookings(state: BebopState, seat: int) -> tuple[Booking, ...]:
    if state.due:
        # No booking can come before these stages have performed.
        state = state.copy()
        for performed in best_order(state).performances:
            stages.perform(state, state.board.stage_numbers[performed.stage])
    return tuple(
        booking(state, seat, die, spot) for spot in state.open[seat] for die in distinct(state.hands[seat])
    )


def _families(state: BebopState) -> tuple[Family, ...]:
    return tuple(
        Family(
            colour,
            names_of(family, state.board.names),
            {name: state.showing(family, feature) for feature, name in enumerate(FEATURES)},
            family == banner,
        )
        for colour, dice, banner in zip(COLOURS, state.colours, state.banners, strict=True)
        for family in groups(dice, state.board.beside)
        if size(family) > 1
    )


def _stage_preview(state: BebopState, stage: Stage) -> StageOutlook:
    listening, active = stages.listeners(state, stage), state.active if stage.number in state.due else None
    return StageOutlook(
        names_of(listening, state.board.names),
        tuple(
            stages.score_feature(state, listening, feature, active)
            for feature in state.stage_tokens[stage.number]
        ),
        names_of(state.waits_for(stage), state.board.names),
    )


def _standings(state: BebopState) -> tuple[Standing, ...]:
    end = state.copy()
    finale.finish(end, [])
    ranks = list(zip(finale.scores(end), map(sum, end.tokens), strict=True))
    return tuple(
        Standing(
            end.family_points[seat],
            end.stage_points[seat],
            end.banner_points[seat],
            total,
            tokens,
            seat in end.winners,
            1 + sum(rank > (total, tokens) for rank in ranks),
        )
        for seat, (total, tokens) in enumerate(ranks)
    )
