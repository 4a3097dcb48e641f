"""OpenSpiel's Python ISMCTSBot as a player, given as long to think as its opponent takes."""

import time
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import greenroom.adapters.openspiel  # noqa: F401 (it registers the games)
from greenroom import Action, Game
from greenroom.bots.arena import play, shares

EXPLORATION = 0.7
"""The usual square root of 2, halved for rewards from 0 to 1."""
LEAST_SIMULATIONS = 2
"""The first only expands the root."""


class _Rollout(RandomRolloutEvaluator):  # type: ignore[misc]
    """Random play on the match itself, many times faster than through OpenSpiel, which helps the search."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def evaluate(self, state: Any) -> Any:
        return np.array(shares(play(state.match, [self._rng] * state.num_players())))


class Ismcts:
    def __init__(self, game: Game, players: int, seed: int, opponents_times: list[float]) -> None:
        self._game = game
        self._spiel = pyspiel.load_game(f"greenroom_{game.name.replace('-', '_')}", {"players": players})
        self._rng = Random(seed)
        self._theirs = opponents_times
        self._own: list[float] = []
        self._each = 0.001
        """What the last search took for a simulation."""

    def choose(self, view: Any) -> Sequence[Action]:
        if len(view.legal) == 1:
            return list(view.legal)
        start = time.process_time()
        state = self._spiel._state_of(self._game.imagine(view, self._rng.getrandbits(64)))
        simulations = max(LEAST_SIMULATIONS, round(self._allowance(len(view.legal)) / self._each))
        numbers = np.random.RandomState(self._rng.getrandbits(32))
        bot = ISMCTSBot(self._spiel, _Rollout(self._rng), EXPLORATION, simulations, random_state=numbers)
        bot.set_resampler(lambda state, player: state.resample_from_infostate(player, self._rng.random))
        action: Action = state.numbered()[bot.step(state)]
        self._own.append(time.process_time() - start)
        self._each = self._own[-1] / simulations
        return [action]

    def _allowance(self, choices: int) -> float:
        """The opponent's mean decision, or for a wide choice all that it is ahead by, if that is more."""
        if not self._theirs:
            return 0.02
        mean = sum(self._theirs) / len(self._theirs)
        return max(mean, sum(self._theirs) - sum(self._own)) if choices > 10 else mean
