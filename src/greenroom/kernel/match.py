"""One play of a game."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, Generic

from greenroom.kernel.chance import Chance, chance_from
from greenroom.kernel.errors import GreenroomError, IllegalMove
from greenroom.kernel.history import History, Opening, Played, in_order, write_record
from greenroom.kernel.numbers import whole
from greenroom.kernel.parts import Action, ActionT_co, Event, EventT_co, Move, State, ViewT
from greenroom.kernel.rules import AnyRules


class Match(Generic[ViewT, ActionT_co, EventT_co]):
    """Made by `Game.start`, `Game.imagine` or `greenroom.replay`."""

    __slots__ = ("_chance", "_history", "_opening", "_rules", "_state")

    def __init__(
        self, rules: AnyRules, state: State, chance: Chance, opening: Opening | None, history: History = None
    ) -> None:
        self._rules = rules
        self._state = state
        self._chance = chance
        self._opening = opening
        self._history = history

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def over(self) -> bool:
        return self._state.ending is not None

    @property
    def winners(self) -> tuple[int, ...]:
        return self._state.winners

    @property
    def scores(self) -> tuple[int, ...]:
        return self._rules.scores(self._state)

    @property
    def ending(self) -> str | None:
        return self._state.ending

    @property
    def turns(self) -> int:
        return self._state.turns

    def actors(self) -> tuple[int, ...]:
        """The seats being waited for, in the order that a one-at-a-time driver should ask them."""
        return self._rules.actors(self._state)

    def legal(self, seat: int) -> Sequence[ActionT_co]:
        """What that seat may do now. One that is not waited for may have actions too."""
        state = self._state
        if type(seat) is not int or not 0 <= seat < state.players:
            seat = self._seat(seat, GreenroomError)
        return self._rules.legal(state, seat) if state.ending is None else ()  # type: ignore[return-value]

    def play(self, seat: int, *actions: Action) -> list[EventT_co]:
        """Apply all of the actions or none, and return what happened, secrets included."""
        state, chance = self._state, self._chance
        if type(seat) is not int or not 0 <= seat < state.players:
            seat = self._seat(seat, IllegalMove)
        if state.ending is not None:
            raise IllegalMove("The game is over.")
        events: list[Any] = []
        if len(actions) == 1 and isinstance(actions[0], Action):
            self._rules.apply(state, seat, actions[0], chance, events)
        else:
            self._state = self._after(seat, actions, events)
        # Often the empty tuple, which leaves the garbage collector one object fewer to visit for each move.
        self._history = (self._history, seat, actions, chance.outcomes, tuple(events))
        chance.outcomes = ()
        return events

    def view(self, seat: int | None) -> ViewT:
        """What that seat knows, as the game's own kind of `View`. `None` is a spectator."""
        state = self._state
        if seat is not None and (type(seat) is not int or not 0 <= seat < state.players):
            seat = self._seat(seat, GreenroomError)
        view: ViewT = self._rules.view(state, seat)
        return view

    def events(self, seat: int | None) -> list[EventT_co]:
        """All that has happened, as that seat saw it."""
        if seat is not None:
            seat = self._seat(seat, GreenroomError)
        happened: Iterable[Any] = chain.from_iterable(events_by_move(self))
        return [seen for event in happened if (seen := event.seen_by(seat)) is not None]

    def copy(self, seed: int | None = None) -> "Match[ViewT, ActionT_co, EventT_co]":
        """An independent match. That of a seeded one draws the same, unless it is given a seed."""
        chance = self._chance.copy() if seed is None else chance_from(seed)
        return Match(self._rules, self._state.copy(), chance, self._opening, self._history)

    def record(self) -> dict[str, Any]:
        """The match so far as JSON-ready data, secrets included."""
        if self._opening is None:
            raise GreenroomError("An imagined match has no record.")
        return write_record(self._rules, self.players, self._opening, self._history)

    def _seat(self, seat: Any, error: type[GreenroomError]) -> int:
        """Check a seat that is not a plain `int` in range. numpy's integers are accepted."""
        number = whole(seat)
        if number is None or not 0 <= number < self.players:
            raise error(f"There is no seat {seat!r}; the seats are 0 to {self.players - 1}.")
        return number

    def _after(self, seat: int, actions: Move, events: list[Event]) -> State:
        """The state after a move of several actions, tried on a copy."""
        if not actions:
            raise IllegalMove("A move needs at least one action.")
        for action in actions:
            if not isinstance(action, Action):
                raise IllegalMove(
                    f"A {type(action).__name__} is not an action. Take one from legal() or game.action(), "
                    "and pass a move as play(seat, *move)."
                )
        if any(action.ends_move for action in actions[:-1]):
            raise IllegalMove("An action that may draw a card or show a secret must be the last of its move.")
        state = self._state.copy()
        for action in actions:
            if state.ending is not None:
                raise IllegalMove("The game would be over before the end of that move.")
            self._rules.apply(state, seat, action, self._chance, events)
        return state

    def __copy__(self) -> "Match":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickle would run out of stack on the linked history.
        return _unpickle, (self._rules, self._state, self._chance, self._opening, in_order(self._history))

    def __repr__(self) -> str:
        status = f"ended by {self.ending}" if self.over else f"waiting for {list(self.actors())}"
        return f"<Match of {self._rules.name}, {self.turns} turns played, {status}>"


def _unpickle(
    rules: AnyRules, state: State, chance: Chance, opening: Opening | None, moves: list[Played]
) -> Match:
    history: History = None
    for move in moves:
        history = (history, *move)
    return Match(rules, state, chance, opening, history)


def state_of(match: Match) -> State:
    return match._state


def history_of(match: Match) -> History:
    """A new object after every move."""
    return match._history


def last_move(match: Match) -> Played:
    assert match._history is not None
    return match._history[1:]


def opening_events(match: Match) -> tuple[Event, ...]:
    return match._opening.events if match._opening else ()


def events_by_move(match: Match) -> list[Sequence[Event]]:
    """Secrets included, with those of the set-up first."""
    return [opening_events(match), *(events for *_, events in in_order(match._history))]


def with_chance(match: Match, chance: Chance) -> Match:
    return Match(match._rules, match._state.copy(), chance, match._opening, match._history)


def moment(match: Match) -> tuple[int, int]:
    """Changes when a new turn or ballot begins."""
    return match._state.turns, match._state.ballots


def may_take_back(before: Match, after: Match) -> bool:
    """Whether the one move between them drew no chance, showed no secret and did not end the game."""
    _, actions, outcomes, _ = last_move(after)
    return not (outcomes or after.over or after._rules.shows_secret(before._state, after._state, actions))
