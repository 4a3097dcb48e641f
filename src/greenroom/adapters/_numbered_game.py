"""What the adapters share: a game with fixed players and options, and its actions and views as numbers."""

import os
from collections.abc import Mapping
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from greenroom.games import load
from greenroom.kernel.errors import GreenroomError, IllegalMove
from greenroom.kernel.game import rules_of
from greenroom.kernel.match import Match
from greenroom.kernel.numbers import whole
from greenroom.kernel.parts import Action, View


class NumberedGame:
    def __init__(
        self,
        name: str,
        players: int | None,
        edition: str | os.PathLike[str] | None,
        options: Mapping[str, Any],
        version: int | None = None,
    ) -> None:
        if "seed" in options:
            raise GreenroomError("A seed is not an option of the game. Give it to reset().")
        self.game = load(name, edition, rules=version)
        rules = rules_of(self.game)
        if rules.features is None:
            raise GreenroomError(f"{rules.title} has no numbering of its actions.")
        self._options = dict(options)
        opening = self.game.start(players, 0, **options).view(0)
        self.players = len(opening.scores)
        self.features = rules.features(rules, opening)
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
        place = whole(number)
        if place is None or not 0 <= place < len(self.names):
            raise IllegalMove(f"An action is a number from 0 to {len(self.names) - 1}, not {number!r}.")
        if place not in legal:
            raise IllegalMove(f"Action {place} ({self.names[place]}) is not legal now.")
        return legal[place]

    def observation(self, view: View) -> NDArray[np.float32]:
        return np.fromiter(chain.from_iterable(self.features.observation(view).values()), np.float32)
