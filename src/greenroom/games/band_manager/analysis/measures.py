"""What the lab measures of Band Manager."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.state import BandState
from greenroom.kernel.measures import Measures, Reading, Topic, win_of
from greenroom.kernel.parts import Event
from greenroom.kernel.seats import leaders

_COLUMNS = tuple(suit.capitalize() for suit in SUITS)
_SHARED, _SOLO, _GIVEN_UP, _PRACTICE = "Shared tours", "Solo tours", "Tours given up", "Practice"
_ALONE, _MANAGING, _GUEST = "Solo manager", "Manager with guests", "Guest"
_OWN_CARDS, _ARMED = "A solo tour with older cards", "A solo tour that rivals just equipped"
_AS_MANAGER, _AS_GUEST = "A shared tour as manager", "A shared tour as guest"
_LEADER, _KICKER, _NO_CARD = "The leader", "Somebody and their kicker", "A manager who lays no card"
_MOVER, _NEAR_GOAL, _SHARED_TOUR = "Player on turn", "Near the goal", "Shared tour"
NEAR_GOAL = 2 / 3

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
GUESTS = Topic(
    "guests",
    "average",
    "Guests on a tour",
    "How many get to join?",
    "The guests on each shared tour that set out.",
    says="a {lower} has {value} guests",
)
COMPANY = Topic(
    "company",
    "rate",
    "Who is on a shared tour",
    "Is anybody shut out?",
    "The share of shared tours that had them. The leader has most fans as the turn begins, and a kicker is "
    "the last manager to have kicked that player. Tours with nobody in the lead are left out of the first.",
    (_LEADER, _KICKER, _NO_CARD),
    says="{value} of shared tours have {lower}",
)
HANDS = Topic(
    "hand",
    "average",
    "Cards in hand",
    "Do players save up?",
    "The career and passion cards that a player holds as their turn begins.",
    says="the {lower} holds {value} cards",
)
READY = Topic(
    "ready",
    "rate",
    "Ready to tour alone",
    "Do players prepare for the finish?",
    "How often a player with two thirds of the winning fans began a turn with the cards to fill a row.",
    absent="Nobody began a turn near the goal in these games.",
    says="{lower}, {value} of turns begin with a full row in hand",
)
FINISH = Topic(
    "finish",
    "split",
    "The winning tour",
    "How are games won?",
    "The share of games won by fans. Rivals equipped a solo tour if the winner could not have filled a row "
    "with the cards that they held after their turn before.",
    (_OWN_CARDS, _ARMED, _AS_MANAGER, _AS_GUEST),
    absent="None of these games was won by fans.",
    says="{value} of games are won on {lower}",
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
    topics = (TURNS, LEVELS, TAKINGS, BADGES, BADGE_FANS, GUESTS, COMPANY, HANDS, READY, FINISH, CREW)
    standing = "fans"

    def __init__(self, rules: Any, opening: BandState) -> None:
        super().__init__(rules, opening)
        self._seen: list[Reading] = []
        self._leaders = leaders(rules.scores(opening))
        self._was_ready = [False] * opening.players
        """As each seat's last turn ended."""
        if opening.phase == "turn":
            self._begin_turn(opening)

    def watch(self, state: BandState, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, ev.TourSetOut) and len(event.members) > 1:
                self._seen += self._company(state, event)
            elif isinstance(event, ev.TurnBegan):
                self._begin_turn(state)

    def _begin_turn(self, state: BandState) -> None:
        seat, before = state.active, (state.active - 1) % state.players
        self._leaders, self._was_ready[before] = leaders(self.rules.scores(state)), _has_a_row(state, before)
        self._seen.append(HANDS.of(_MOVER, sum(not state.ruleset.fans[card] for card in state.hands[seat])))
        if state.fans(seat) >= NEAR_GOAL * state.ruleset.edition.fans_to_win:
            self._seen.append(READY.of(_NEAR_GOAL, _has_a_row(state, seat)))

    def _company(self, state: BandState, tour: ev.TourSetOut) -> Iterator[Reading]:
        yield GUESTS.of(_SHARED_TOUR, len(tour.members) - 1)
        if len(self._leaders) == 1:
            yield COMPANY.of(_LEADER, self._leaders[0] in tour.members)
        yield COMPANY.of(_KICKER, any(state.kicked_by[seat] in tour.members for seat in tour.members))
        yield COMPANY.of(_NO_CARD, all(placed.seat != tour.seat for placed in tour.grid))

    def _finish(self, winner: int, tour: ev.TourSetOut) -> str:
        if len(tour.members) > 1:
            return _AS_MANAGER if winner == tour.seat else _AS_GUEST
        return _OWN_CARDS if self._was_ready[winner] else _ARMED

    def first(self, end: BandState) -> int:
        assert end.first is not None
        return end.first

    def readings(self, end: BandState, events: Sequence[Event]) -> Iterator[Reading]:
        outings = _outings(end, events)
        yield from self._seen
        if end.ending == "fans":
            yield FINISH.of(self._finish(end.winners[0], outings[-1].start))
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


def _has_a_row(state: BandState, seat: int) -> bool:
    kinds = [state.ruleset.cards[card].kind for card in state.hands[seat]]
    return sum(suit not in kinds for suit in SUITS) <= kinds.count("passion")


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
