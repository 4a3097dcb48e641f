"""Uniformly random play through each engine's public API. A step is listing the actions and playing one."""

import sys
from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import Protocol, TypeAlias

import greenroom

Played: TypeAlias = tuple[Callable[[], object], int]
"""What copies the position reached, and the steps that it took."""

PLAYERS = 4


class Engine(Protocol):
    name: str

    def play(self, seed: int, limit: int = sys.maxsize) -> Played:
        """One game from its set-up, to its end or for that many steps."""


class Greenroom:
    def __init__(self, game: greenroom.Game) -> None:
        self.game = game
        self.players = min(game.players, key=lambda players: abs(players - PLAYERS))
        self.name = f"{game.name}, {self.players} players"

    def play(self, seed: int, limit: int = sys.maxsize) -> Played:
        match, choice, steps = self.game.start(self.players, seed), Random(seed).choice, 0
        while not match.over and steps < limit:
            seat = match.actors()[0]
            match.play(seat, choice(match.legal(seat)))
            steps += 1
        return match.copy, steps


class Catanatron:
    def __init__(self) -> None:
        self.name = f"catanatron, {PLAYERS} players"
        self._games = import_module("catanatron.game")
        self._players = import_module("catanatron.models.player")

    def play(self, seed: int, limit: int = sys.maxsize) -> Played:
        # The loop of its own Game.play, which cannot stop halfway.
        players = [self._players.RandomPlayer(colour) for colour in self._players.Color]
        game, turns, steps = self._games.Game(players, seed=seed), self._games.TURNS_LIMIT, 0
        while game.winning_color() is None and game.state.num_turns < turns and steps < limit:
            game.play_tick()
            steps += 1
        return game.copy, steps


class OpenSpiel:
    def __init__(self, name: str) -> None:
        self.name = f"OpenSpiel {name}"
        self._game = import_module("pyspiel").load_game(name)

    def play(self, seed: int, limit: int = sys.maxsize) -> Played:
        # Dealing a card is a step of its own here. Both games deal uniformly, so it needs no weights.
        state, choice, steps = self._game.new_initial_state(), Random(seed).choice, 0
        while not state.is_terminal() and steps < limit:
            state.apply_action(choice(state.legal_actions()))
            steps += 1
        return state.clone, steps
