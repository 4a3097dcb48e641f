"""What the lab measures of Bebop."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile
from math import sqrt
from typing import Any

from greenroom.games.bebop.bots.styles import LEAST_THREAT, rivals, threat
from greenroom.games.bebop.edition.pieces import BASIC, BOOT, DICE, TILE_NUMBER, TILE_TITLES, Die
from greenroom.games.bebop.rules import events as ev
from greenroom.games.bebop.rules.lookahead import family_points
from greenroom.games.bebop.rules.phases import seats, stages
from greenroom.games.bebop.rules.state import BebopState
from greenroom.kernel.measures import Measures, Reading, Spot, Topic
from greenroom.kernel.parts import Event
from greenroom.kernel.text.english import capital

_SOURCES = ("Families", "Stages", "Banners")
_SEATS = tuple(map(capital, TILE_TITLES))
_SIZES = ("All stages", "Single stages", "Double stages", "Triple stages")
_MARKS = {"normal": "", "vip": "VIP hex", "stage": "Stage"}
_EARNINGS = (
    "its family's points when it was booked, and its part of each stage and banner that it helped to win"
)

POINTS = Topic(
    "points",
    "average",
    "Points by source",
    "Where do points come from?",
    "For each player.",
    _SOURCES,
    says="{lower} pay {value}",
)
EDGE = Topic(
    "edge",
    "average",
    "The winner's edge",
    "Where is the game won?",
    "The winner's points from each source, less those of the average other player.",
    _SOURCES,
    says="the winner gains {value} on {lower}",
)
STAGES = Topic(
    "performed",
    "rate",
    "Stages that perform",
    "Do the bands get to play?",
    "By the size of the stage.",
    says="{value} of {lower} perform",
    labels=_SIZES,
)
SEAT_POINTS = Topic(
    "seat_points",
    "average",
    "Points by kind of seat",
    "What is a special seat worth?",
    f"What the die on it earned: {_EARNINGS}. A turn that the seat saved is not counted.",
    _SEATS,
    says="a die on the {label} earns {value}",
)
POWERS = Topic(
    "power_used",
    "rate",
    "Powers used",
    "Are the special seats' powers used?",
    "How often the seat went where only it can go, and not on an empty normal hex.",
    _SEATS,
    says="the {label} uses its power in {value} of claims",
)
PLAIN = Topic(
    "power_passed_up",
    "rate",
    "Powers passed up",
    "Are the VIP seat and the Backstage Pass wasted on normal hexes?",
    "Of the times that the seat went on a normal hex, how often a die in its player's hand would have scored "
    "more in a family on a free hex for its power.",
    _SEATS,
    says="a {label} on a normal hex passed up more family points in {value} of claims",
)
TIMING = Topic(
    "seat_timing",
    "average",
    "When special seats are played",
    "Are the special seats spent early, or saved?",
    "Which of its player's claims it was, counting from 1.",
    _SEATS,
    says="the {label} is claim number {value}",
)
MANNERS = Topic(
    "manners",
    "rate",
    "Blocks and grudges",
    "How do the players treat each other?",
    f"A claim blocks if a rival holds a die that would score {LEAST_THREAT} or more in a family there. "
    "A Boot is returned if a player who still has their own uses it on the one who booted them.",
    ("Claims that block", "Boots that are returned"),
    says="{lower} are {value}",
)
BOARD = Topic(
    "board",
    "map",
    "Points by hex",
    "Where are the best seats?",
    f"What a die there earned: {_EARNINGS}. The larger a hex is drawn, the more often it was booked.",
    says="a die on {label} earns {value}",
)


class BebopMeasures(Measures[BebopState]):
    topics = (POINTS, EDGE, STAGES, SEAT_POINTS, POWERS, PLAIN, TIMING, MANNERS, BOARD)

    def __init__(self, rules: Any, opening: BebopState) -> None:
        super().__init__(rules, opening)
        self._opening = opening.copy()

    def spots(self, opening: BebopState) -> list[Spot]:
        return [Spot(h.id, h.x / 2, h.y * sqrt(3) / 2, _MARKS[h.kind]) for h in opening.board.hexes]

    def readings(self, end: BebopState, events: Sequence[Event]) -> Iterator[Reading]:
        for source, points in zip(
            _SOURCES, (end.family_points, end.stage_points, end.banner_points), strict=True
        ):
            yield from (POINTS.of(source, each) for each in points)
            if len(end.winners) == 1:
                won = points[end.winners[0]]
                yield EDGE.of(source, won - (sum(points) - won) / (end.players - 1))

        performed = {event.stage for event in events if isinstance(event, ev.Performed)}
        for stage in end.board.stages:
            yield STAGES.of(_SIZES[0], stage.id in performed)
            yield STAGES.of(_SIZES[len(stage.spaces)], stage.id in performed)

        claims = [event for event in events if isinstance(event, ev.Claimed)]
        yield from _claims(self._opening.copy(), events)
        yield from _grudges(events)
        tiles = {claim.hex: claim.tile for claim in claims}
        for spot, earned in earnings(events).items():
            yield BOARD.of(spot, earned)
            yield SEAT_POINTS.of(_SEATS[TILE_NUMBER[tiles[spot]]], earned)


def _claims(state: BebopState, events: Sequence[Event]) -> Iterator[Reading]:
    """Each claim against the board and the hands of its moment, which are rebuilt from the opening."""
    made = [0] * state.players
    for event in dropwhile(lambda event: not isinstance(event, ev.Claimed), events):
        match event:
            case ev.Claimed(seat, name, where):
                tile, spot = TILE_NUMBER[name], state.board.numbers[where]
                made[seat] += 1
                state.active = seat
                if tile != BASIC:
                    yield TIMING.of(_SEATS[tile], made[seat])
                yield from _power(state, seat, tile, spot)
                yield MANNERS.of(MANNERS.labels[0], threat(state, spot, rivals(state)) > 0)
                seats.claim(state, seat, tile, spot, [])
            case ev.Booked(seat, where, die):
                seats.book(state, seat, DICE.index(die), state.board.numbers[where])
            case ev.Performed(stage):
                stages.perform(state, state.board.stage_numbers[stage])
            case ev.Drew(seat, Die() as die) | ev.Took(seat, die):
                state.hands[seat].append(DICE.index(die))
            case ev.Rerolled(seat, Die() as before, Die() as after):
                state.hands[seat][state.hands[seat].index(DICE.index(before))] = DICE.index(after)


def _power(state: BebopState, seat: int, tile: int, spot: int) -> Iterator[Reading]:
    if (reach := dict(seats.powers(state, seat)).get(tile)) is not None:
        yield POWERS.of(_SEATS[tile], spot in reach)
        if spot not in reach and tile != BOOT:
            hand = state.hands[seat]
            here, *there = (max(family_points(state, die, one) for die in hand) for one in (spot, *reach))
            yield PLAIN.of(_SEATS[tile], max(there, default=0) > here)


def _grudges(events: Sequence[Event]) -> Iterator[Reading]:
    for place, boot in enumerate(events):
        if isinstance(boot, ev.Booted):
            later = events[place + 1 :]
            if any(isinstance(e, ev.Claimed) and (e.seat, e.tile) == (boot.seat, "boot") for e in later):
                back = any(isinstance(e, ev.Booted) and (e.by, e.seat) == (boot.seat, boot.by) for e in later)
                yield MANNERS.of(MANNERS.labels[1], back)


def earnings(events: Sequence[Event]) -> dict[str, float]:
    """Every point of the game, by the hex that earned it. A majority's points are split among its dice."""
    booked = {event.hex: event for event in events if isinstance(event, ev.Booked)}
    earned = {spot: float(booking.points) for spot, booking in booked.items()}
    for event in events:
        if isinstance(event, ev.Performed | ev.BannerScored):
            for score in event.features:
                for spot in event.listeners if isinstance(event, ev.Performed) else event.family:
                    seat = booked[spot].seat
                    if booked[spot].die.face == score.feature:
                        earned[spot] += score.points[seat] / score.counts[seat]
    return earned
