"""Scoring that a player can see coming: the real rules, tried on what one view shows."""

from dataclasses import dataclass

from greenroom.games.bebop.edition.hexes import groups
from greenroom.games.bebop.edition.pieces import COLOURS, FEATURES, Colour, Die, Feature
from greenroom.games.bebop.rules.board import Board, Stage
from greenroom.games.bebop.rules.events import BannerScored, FeatureScore, Performed
from greenroom.games.bebop.rules.imagine import in_sight
from greenroom.games.bebop.rules.phases import finale, seats, stages
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import distinct
from greenroom.games.bebop.rules.view import BebopView
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True, kw_only=True)
class Booking(Data):
    """What one of my dice would do on one of my open seats."""

    hex: str
    die: Die
    family: tuple[str, ...]
    points: int
    """From the family."""
    banner: bool
    """Whether the banner would come to this family."""
    performances: tuple[Performed, ...]
    """In the order that suits me best."""
    asks_order: bool
    gains: tuple[int, ...]
    """By seat, from the family and the stages together."""


@dataclass(frozen=True, slots=True)
class Order(Data):
    """What follows if this stage goes next, and the rest in the order that suits the active player best."""

    stage: str
    performances: tuple[Performed, ...]
    gains: tuple[int, ...]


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


def preview(board: Board, view: BebopView) -> Preview:
    state = in_sight(board, view)
    return Preview(
        bookings=() if view.seat is None else _bookings(state, view.seat),
        orders=tuple(orders(state)),
        families=_families(state),
        stages={stage.id: _outlook(state, stage) for stage in board.stages if state.bills[stage.number]},
        majorities=tuple(finale.majorities(state)),
        standings=_standings(state),
    )


def _bookings(state: BebopState, seat: int) -> tuple[Booking, ...]:
    if state.due:
        # No booking can come before these stages have performed.
        state = state.copy()
        for performed in best_order(state).performances:
            stages.perform(state, state.board.stage_numbers[performed.stage])
    return tuple(
        booking(state, seat, die, spot) for spot in state.open[seat] for die in distinct(state.hands[seat])
    )


def booking(state: BebopState, seat: int, die: int, spot: int) -> Booking:
    trial = state.copy()
    trial.active = seat
    booked = seats.book(trial, seat, die, spot)
    performances = _play_out(trial)
    gains = list(_gains(performances, state.players))
    gains[seat] += booked.points
    return Booking(
        hex=booked.hex,
        die=booked.die,
        family=booked.family,
        points=booked.points,
        banner=booked.banner,
        performances=performances,
        asks_order=bool(trial.due),
        gains=tuple(gains),
    )


def orders(state: BebopState) -> list[Order]:
    choices = []
    for number in state.due:
        trial = state.copy()
        performances = (stages.perform(trial, number), *_play_out(trial))
        choices.append(Order(performances[0].stage, performances, _gains(performances, state.players)))
    return choices


def best_order(state: BebopState) -> Order:
    """The most points for the active player, and then the fewest for the others."""
    return max(orders(state), key=lambda order: (order.gains[state.active], -sum(order.gains)))


def _play_out(trial: BebopState) -> tuple[Performed, ...]:
    """All that is due. Stages that need an order stay due in the trial."""
    unasked = stages.perform_unasked(trial)
    return (*unasked, *best_order(trial).performances) if trial.due else tuple(unasked)


def _gains(performances: tuple[Performed, ...], players: int) -> tuple[int, ...]:
    scores = [score for performed in performances for score in performed.features]
    return tuple(sum(score.points[seat] for score in scores) for seat in range(players))


def _families(state: BebopState) -> tuple[Family, ...]:
    return tuple(
        Family(
            colour,
            state.board.named(family),
            {
                name: (family & showing).bit_count()
                for name, showing in zip(FEATURES, state.faces, strict=True)
            },
            family == banner,
        )
        for colour, dice, banner in zip(COLOURS, state.colours, state.banners, strict=True)
        for family in groups(dice, state.board.beside)
        if family.bit_count() > 1
    )


def _outlook(state: BebopState, stage: Stage) -> StageOutlook:
    listening, active = stages.listeners(state, stage), state.active if stage.number in state.due else None
    return StageOutlook(
        state.board.named(listening),
        tuple(
            stages.score_feature(state, listening, feature, active) for feature in state.bills[stage.number]
        ),
        state.board.named(stage.needs & ~state.booked),
    )


def _standings(state: BebopState) -> tuple[Standing, ...]:
    end = state.copy()
    finale.finish(end, [])
    return tuple(
        Standing(
            end.family_points[seat],
            end.stage_points[seat],
            end.banner_points[seat],
            total,
            sum(end.tokens[seat]),
            seat in end.winners,
        )
        for seat, total in enumerate(finale.scores(end))
    )
