"""What the lab measures of Band Manager."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.state import BandState
from greenroom.kernel.measures import Measures, Reading, Topic, win_of
from greenroom.kernel.parts import Event

_COLUMNS = tuple(suit.capitalize() for suit in SUITS)
_SHARED, _SOLO, _GIVEN_UP, _PRACTICE = "Shared tours", "Solo tours", "Tours given up", "Practice"
_ALONE, _MANAGING, _GUEST = "Solo manager", "Manager with guests", "Guest"

TURNS = Topic(
    "turn_use",
    "split",
    "What turns are spent on",
    "Do players tour together or alone?",
    "The share of all turns.",
    (_SHARED, _SOLO, _GIVEN_UP, _PRACTICE),
    says="{value} of turns are {lower}",
)
LEVELS = Topic(
    "tour_level",
    "split",
    "Tour levels",
    "How big do tours get?",
    "The share of tours that set out.",
    says="{value} of tours are of {lower}",
)
TAKINGS = Topic(
    "tour_fans",
    "average",
    "Fans from a tour",
    "Does sharing a tour pay?",
    "The fans that one member picked from one tour's spoils.",
    (_ALONE, _MANAGING, _GUEST),
    says="a {lower} takes {value} fans",
)
BADGES = Topic(
    "badge",
    "split",
    "Badge columns",
    "Where do badges go?",
    "The share of guests' badges on tours that set out.",
    _COLUMNS,
    says="{value} of badges go on {lower}",
)
BADGE_FANS = Topic(
    "badge_fans",
    "average",
    "Fans by badge column",
    "Does the column matter?",
    "The fans that a guest picked from one tour's spoils, by the column of their badge.",
    _COLUMNS,
    says="a badge on {lower} brings {value} fans",
)
CREW = Topic(
    "crew",
    "wins",
    "Wins by crew member",
    "Is any crew member too strong?",
    "How often the player who had them won. Crew who are drafted together share the credit.",
    fair=True,
    absent="Add --set entourage=true to find out: nobody had crew in these games.",
    says="the {label} wins {value}",
)


@dataclass(slots=True)
class _Outing:
    """A tour that set out."""

    start: ev.TourSetOut
    badges: dict[int, str]
    """Where each badge was last put, unless it has been lifted since."""
    fans: Counter[int] = field(default_factory=Counter)


class BandMeasures(Measures[BandState]):
    topics = (TURNS, LEVELS, TAKINGS, BADGES, BADGE_FANS, CREW)
    standing = "fans"

    def first(self, end: BandState) -> int:
        assert end.first is not None
        return end.first

    def readings(self, end: BandState, events: Sequence[Event]) -> Iterator[Reading]:
        outings = _outings(end, events)
        given_up = sum(isinstance(event, ev.GaveUp) for event in events)
        yield TURNS.of(_GIVEN_UP, given_up)
        yield TURNS.of(_PRACTICE, end.turns - given_up - len(outings))
        for outing in outings:
            manager, *guests = outing.start.members
            yield TURNS.of(_SHARED if guests else _SOLO)
            yield LEVELS.of(f"Level {outing.start.level}")
            yield TAKINGS.of(_MANAGING if guests else _ALONE, outing.fans[manager])
            for guest in guests:
                yield TAKINGS.of(_GUEST, outing.fans[guest])
                if column := end.ruleset.column_of(outing.badges.get(guest)):
                    yield BADGES.of(column.capitalize())
                    yield BADGE_FANS.of(column.capitalize(), outing.fans[guest])
        for seat, crew in enumerate(end.crews):
            yield from (CREW.of(role.replace("_", " ").capitalize(), win_of(end, seat)) for role in crew)


def _outings(end: BandState, events: Sequence[Event]) -> list[_Outing]:
    outings: list[_Outing] = []
    badges: dict[int, str] = {}
    for event in events:
        if isinstance(event, ev.Admitted):
            badges[event.offer.seat] = event.offer.badge
        elif isinstance(event, ev.BadgeLifted):
            badges.pop(event.seat, None)
        elif isinstance(event, ev.TourSetOut):
            outings.append(_Outing(event, badges.copy()))
        elif isinstance(event, ev.Picked):
            outings[-1].fans[event.seat] += end.ruleset.fans_in(event.cards)
    return outings
