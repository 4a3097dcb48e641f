"""Makes one table's previews, and remakes a part only when what it is made from changes.

A die that is booked never moves, so a set of hexes stands for the dice on them in every key here. A view in
which a die has gone, as after a take-back, starts everything afresh.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from greenroom.games.bebop.display.preview import (
    Family,
    Preview,
    StageOutlook,
    Standing,
    family_of,
    outlook_of,
    room_for_two,
    standings_of,
)
from greenroom.games.bebop.edition.hexes import NO_HEXES, ONLY, Hexes, connected, groups, minus, size
from greenroom.games.bebop.edition.pieces import COLOUR_OF, TILES, Tile, numbers_of
from greenroom.games.bebop.rules.events import BannerScored
from greenroom.games.bebop.rules.imagine import visible_state
from greenroom.games.bebop.rules.lookahead import Booking, Order, best_order, booking, orders
from greenroom.games.bebop.rules.memory import known_of
from greenroom.games.bebop.rules.phases import finale, seats, stages
from greenroom.games.bebop.rules.ruleset import Ruleset
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import distinct
from greenroom.games.bebop.rules.view import BebopView, PlayerView
from greenroom.kernel.memo import Memo
from greenroom.kernel.parts import quick_maker

T = TypeVar("T")

_ON_THE_BOARD = attrgetter("options", "placed", "stages", "due", "markers", "banners")
_BESIDE_A_PLAYER = attrgetter("supply", "tokens", "points")
_preview = quick_maker(Preview)


class _Scoring(NamedTuple):
    """The parts that are the same for every seat. Only a booking or a performance changes them."""

    orders: tuple[Order, ...]
    families: tuple[Family, ...]
    stages: dict[str, StageOutlook]
    majorities: tuple[BannerScored, ...]
    standings: tuple[Standing, ...]


class Previewer:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._in_sight: object = None
        self._parts: _Parts | None = None

    def __call__(self, view: BebopView) -> Preview:
        active = view.active if view.due else None
        in_sight = (_ON_THE_BOARD(view), active, *map(_BESIDE_A_PLAYER, view.players))
        parts = self._parts
        if parts is None or in_sight != self._in_sight:
            state = visible_state(self._ruleset.board(view.options.board, len(view.players)), view)
            if parts is None or not _keeps_the_dice(parts.state, state):
                parts = _Parts(state)
            else:
                parts.move_on(state)
            self._parts, self._in_sight = parts, in_sight
        return parts.preview(view)


def _keeps_the_dice(before: BebopState, after: BebopState) -> bool:
    """Whether every die that was booked is still there, on the same player's seat."""
    was, now = before.colours + before.faces + before.fans, after.colours + after.faces + after.fans
    return before.board is after.board and (was == now or not any(map(minus, was, now)))


class _Parts:
    """The parts of the previews, for as long as dice are only added to the board."""

    def __init__(self, state: BebopState) -> None:
        self._memo = Memo()
        self._lists: dict[Hashable, tuple[dict[Any, Any], tuple[Any, ...]]] = {}
        self._listeners = {stage.number: stages.listeners(state, stage) for stage in state.board.stages}
        # How often the state has changed, and how often in a way that bears on the scoring.
        self._moves = self._scorings = 0
        self.state = state
        """Its hands may be out of date, and a seat's own view has the true one."""
        self._scoring = self._score()

    def move_on(self, state: BebopState) -> None:
        before, self.state = self.state, state
        self._moves += 1
        if _scored_from(before) != _scored_from(state):
            self._find_listeners(minus(state.booked, before.booked))
            self._scoring = self._score()
            self._scorings += 1

    def preview(self, view: BebopView) -> Preview:
        seat = view.seat
        if seat is None:
            return self._memo.get(None, self._scorings, self._for_a_spectator)
        me = view.players[seat]
        return self._memo.get(seat, (self._moves, me.dice, me.glimpsed), lambda: self._for_a_seat(seat, me))

    def _for_a_spectator(self) -> Preview:
        return Preview(bookings=(), rival_knows=(), powers={}, room_for_two=False, **self._scoring._asdict())

    def _for_a_seat(self, seat: int, me: PlayerView) -> Preview:
        state, memo, dice = self.state, self._memo, me.dice or ()
        booked_from = self._scorings, state.open[seat], dice
        bookings = memo.get(("bookings", seat), booked_from, lambda: self._bookings(seat, me))
        reach = seats.powers(state, seat)
        powers = memo.get(("powers", seat), reach, lambda: self._named(reach))
        knows, room, scoring = known_of(me.glimpsed, dice), room_for_two(state, seat), self._scoring
        return memo.get(
            ("preview", seat),
            (self._scorings, bookings, knows, powers, room),
            lambda: _preview(
                bookings=bookings,
                orders=scoring.orders,
                families=scoring.families,
                stages=scoring.stages,
                majorities=scoring.majorities,
                standings=scoring.standings,
                rival_knows=knows,
                powers=powers,
                room_for_two=room,
            ),
        )

    def _named(self, powers: list[tuple[int, Sequence[int]]]) -> dict[Tile, tuple[str, ...]]:
        names = self.state.board.names
        return {TILES[tile]: tuple([names[spot] for spot in spots]) for tile, spots in powers}

    def _bookings(self, seat: int, me: PlayerView) -> tuple[Booking, ...]:
        state = self.state
        state.hands[seat] = hand = numbers_of(me.dice or ())
        if state.due:
            # No booking can come before these stages have performed.
            state = state.copy()
            for performed in best_order(state).performances:
                stages.perform(state, state.board.stage_numbers[performed.stage])
        keys = []
        for spot in state.open[seat]:
            set_off = [
                (state.stage_tokens[stage.number], self._listeners[stage.number], *state.markers)
                for stage in state.board.stages_needing[spot]
                if state.waits_for(stage) == ONLY[spot]
            ]
            for die in distinct(hand):
                family = state.family_at(spot, COLOUR_OF[die])
                keys.append((die, spot, family, family and state.banners[COLOUR_OF[die]], *set_off))
        return self._each(seat, keys, lambda die, spot, *_: booking(state, seat, die, spot))

    def _find_listeners(self, new_dice: Hexes) -> None:
        """Only a stage that is beside a new die, or beside its family, has new listeners."""
        state, joined = self.state, NO_HEXES
        for dice in state.colours:
            joined |= connected(new_dice & dice, dice, state.board.beside)
        for stage in state.board.stages:
            if stage.beside & joined:
                self._listeners[stage.number] = stages.listeners(state, stage)

    def _score(self) -> _Scoring:
        state, tokens = self.state, tuple(self.state.tokens)
        banners = [(colour, family, tokens) for colour, family in enumerate(state.banners) if family]
        majorities = self._each("majorities", banners, lambda colour, *_: finale.majorities(state, colour))
        standings = list(enumerate(standings_of(state, majorities)))
        return _Scoring(
            tuple(orders(state)),
            self._families(),
            self._outlooks(),
            majorities,
            self._each("standings", standings, lambda _, fields: Standing(*fields)),
        )

    def _families(self) -> tuple[Family, ...]:
        state, keys = self.state, []
        for colour, dice in enumerate(state.colours):
            for family in self._memo.get(("groups", colour), dice, partial(groups, dice, state.board.beside)):
                if size(family) > 1:
                    keys.append((colour, family, family == state.banners[colour]))
        return self._each("families", keys, partial(family_of, state))

    def _outlooks(self) -> dict[str, StageOutlook]:
        state, keys = self.state, []
        waiting, marker_of = state.stages_to_perform(), state.markers.__getitem__
        for stage in waiting:
            number = stage.number
            active, features = state.active if number in state.due else None, state.stage_tokens[number]
            # What a stage waits for changes only with its listeners, who include every die beside it.
            keys.append((number, self._listeners[number], active, features, *map(marker_of, features)))

        def make(number: int, listening: Hexes, active: int | None, *_: object) -> StageOutlook:
            return outlook_of(state, state.board.stages[number], listening, active)

        outlooks = zip(waiting, self._each("stages", keys, make), strict=True)
        return self._memo.get("stages", keys, lambda: {stage.id: outlook for stage, outlook in outlooks})

    def _each(self, name: Hashable, keys: list[Any], make: Callable[..., T]) -> tuple[T, ...]:
        """A part for each key, which holds all that `make` reads. Only the last call's parts are kept."""
        last, parts = self._lists.get(name) or ({}, ())
        if [*last] != keys:
            now = {key: last.get(key) or make(*key) for key in keys}
            parts = tuple(now.values())
            self._lists[name] = now, parts
        return parts


def _scored_from(state: BebopState) -> object:
    points = state.family_points, state.stage_points, state.tokens
    due = state.due and (state.due, state.active)
    return state.booked, state.banners, state.stage_tokens, state.markers, due, points
