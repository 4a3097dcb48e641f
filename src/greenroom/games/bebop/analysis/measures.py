"""What the lab measures of Bebop."""

from collections.abc import Iterator, Sequence
from math import sqrt

from greenroom.games.bebop.edition.pieces import TILE_NUMBER, TILE_TITLES
from greenroom.games.bebop.rules import events as ev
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
BOARD = Topic(
    "board",
    "map",
    "Points by hex",
    "Where are the best seats?",
    f"What a die there earned: {_EARNINGS}. The larger a hex is drawn, the more often it was booked.",
    says="a die on {label} earns {value}",
)


class BebopMeasures(Measures[BebopState]):
    topics = (POINTS, EDGE, STAGES, SEAT_POINTS, POWERS, BOARD)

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
        yield from _powers(end, claims)
        tiles = {claim.hex: claim.tile for claim in claims}
        for spot, earned in earnings(events).items():
            yield BOARD.of(spot, earned)
            yield SEAT_POINTS.of(_SEATS[TILE_NUMBER[tiles[spot]]], earned)


def _powers(end: BebopState, claims: Sequence[ev.Claimed]) -> Iterator[Reading]:
    empty_normal = {spot.id for spot in end.board.hexes if spot.kind == "normal"}
    for claim in claims:
        if claim.tile in ("vip", "backstage_pass", "boot"):
            yield POWERS.of(_SEATS[TILE_NUMBER[claim.tile]], claim.hex not in empty_normal)
        empty_normal.discard(claim.hex)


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
