"""What a booking or an order of stages would score, found by playing it on a copy of the state."""

from dataclasses import dataclass

from greenroom.games.bebop.edition.pieces import COLOUR_OF, FACE_OF, Die
from greenroom.games.bebop.rules.events import Performed
from greenroom.games.bebop.rules.phases import seats, stages
from greenroom.games.bebop.rules.state import BebopState
from greenroom.kernel.parts import Data, quick_maker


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


_booking = quick_maker(Booking)


def family_points(state: BebopState, die: int, spot: int) -> int:
    """What that die would score in a family on that unbooked hex."""
    family = state.family_at(spot, COLOUR_OF[die])
    return state.showing(family, FACE_OF[die]) + 1 if family else 0


def booking(state: BebopState, seat: int, die: int, spot: int) -> Booking:
    trial = state.copy()
    trial.active = seat
    booked = seats.book(trial, seat, die, spot)
    performances = _play_out(trial) if trial.due else ()
    gains = _gains(performances, state.players)
    gains[seat] += booked.points
    return _booking(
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
        gains = tuple(_gains(performances, state.players))
        choices.append(Order(performances[0].stage, performances, gains))
    return choices


def best_order(state: BebopState) -> Order:
    """The most points for the active player, and then the fewest for the others."""
    return max(orders(state), key=lambda order: (order.gains[state.active], -sum(order.gains)))


def _play_out(trial: BebopState) -> tuple[Performed, ...]:
    """Play every due stage, in the best order. Those that need an order stay due in `trial` itself."""
    unasked = stages.perform_unasked(trial)
    return (*unasked, *best_order(trial).performances) if trial.due else tuple(unasked)


def _gains(performances: tuple[Performed, ...], players: int) -> list[int]:
    gains = [0] * players
    for performed in performances:
        for score in performed.features:
            for seat in score.leaders:
                gains[seat] += score.points[seat]
    return gains
