"""What the adapters share: a game with fixed players and options, and its actions and views as numbers."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from greenroom.kernel.errors import GreenroomError, IllegalMove
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.history import History
from greenroom.kernel.hooks.encoder import Choices, Encoder
from greenroom.kernel.match import Match, history_of, state_of
from greenroom.kernel.numbers import whole
from greenroom.kernel.parts import Action, State, View

_FLOAT32, _INT8 = np.dtype(np.float32), np.dtype(np.int8)


class NumberedGame:
    """`observe`, `mask` and `numbered_action` are the fast way to what the other methods make of a view.

    They take any match of the same edition, players and options, whoever has played on it.
    """

    _last: tuple[State, History, int, Choices] | None = None

    def __init__(self, game: Game, players: int | None, options: Mapping[str, Any]) -> None:
        if "seed" in options:
            raise GreenroomError("A seed is not an option of the game. Give it to reset().")
        self.game = game
        rules = rules_of(self.game)
        if rules.features is None:
            raise GreenroomError(f"{rules.title} has no numbering of its actions.")
        self._options = dict(options)
        opening = self.game.start(players, 0, **options).view(0)
        self.players = len(opening.scores)
        self.features = rules.features(rules, opening)
        self._has_encoder = rules.encoder is not None
        self.names = tuple(self.features.action_names())
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self.pieces: dict[str, slice] = {}
        """Where each named piece lies in an observation."""
        self.size = 0
        for piece, numbers in self.features.observation(opening).items():
            self.pieces[piece] = slice(self.size, self.size + len(numbers))
            self.size += len(numbers)

    def start(self, seed: int) -> Match:
        return self.game.start(self.players, seed, **self._options)

    def legal(self, view: View) -> dict[int, Action]:
        numbers, name = self._numbers, self.features.action_name
        return {numbers[name(view, action)]: action for action in view.legal}

    def offered(self, view: View, legal: Mapping[int, Action]) -> list[int]:
        """The numbers that an agent picks from, in order. Any legal one is accepted all the same."""
        actions = self.features.offered_actions(view)
        if len(actions) == len(legal):
            return sorted(legal)
        return sorted(self._numbers[self.features.action_name(view, action)] for action in actions)

    def action(self, legal: Mapping[int, Action], number: object) -> Action:
        place = self.place(number)
        if place not in legal:
            raise self._not_legal(place)
        return legal[place]

    def observation(self, view: View) -> NDArray[np.float32]:
        return np.fromiter(chain.from_iterable(self.features.observation(view).values()), np.float32)

    def observe(self, match: Match, seat: int) -> NDArray[np.float32]:
        """The seat's observation, in a new array."""
        if self._is_encoded(seat):
            return np.frombuffer(self._encoder.observation(state_of(match), seat), _FLOAT32)
        return self.observation(match.view(seat))

    def mask(self, match: Match, seat: int) -> NDArray[np.int8]:
        """The actions that the seat is offered, in a new array. One that is not waited for may have some."""
        return np.frombuffer(self._choices(match, seat)[0].copy(), _INT8)

    def numbered_action(self, match: Match, seat: int, number: object) -> Action:
        """The seat's legal action of that number, whether or not it is offered."""
        place = self.place(number)
        action = self._choices(match, seat)[1](place)
        if action is None:
            raise self._not_legal(place)
        return action

    def _choices(self, match: Match, seat: int) -> Choices:
        """Those of a mask are kept for the step that follows. Any move, by anybody, changes the history."""
        state, history, last = state_of(match), history_of(match), self._last
        if last and last[0] is state and last[1] is history and last[2] is seat:
            return last[3]
        if not self._is_encoded(seat):
            choices = self._choices_in(match.view(seat))
        elif state.ending is None:
            choices = self._encoder.choices(state, seat)
        else:
            choices = self._encoder.choices_among((), seat, {})
        self._last = state, history, seat, choices
        return choices

    def _choices_in(self, view: View) -> Choices:
        mask, legal = bytearray(len(self.names)), self.legal(view)
        for number in self.offered(view, legal):
            mask[number] = 1
        return mask, legal.get

    def _is_encoded(self, seat: int) -> bool:
        """Otherwise the way is through a view, for which the match checks the seat."""
        return type(seat) is int and 0 <= seat < self.players and self._has_encoder

    @cached_property
    def _encoder(self) -> Encoder[Any, Any]:
        kind = rules_of(self.game).encoder
        assert kind is not None
        return kind(self.features)

    def __getstate__(self) -> dict[str, Any]:
        # What is kept for speed is left out of a pickle or a deep copy.
        return {name: value for name, value in vars(self).items() if name not in ("_encoder", "_last")}

    def place(self, number: object) -> int:
        """The number as an `int`, if it is that of any action."""
        place = whole(number)
        if place is None or not 0 <= place < len(self.names):
            raise IllegalMove(f"An action is a number from 0 to {len(self.names) - 1}, not {number!r}.")
        return place

    def _not_legal(self, place: int) -> IllegalMove:
        return IllegalMove(f"Action {place} ({self.names[place]}) is not legal now.")
