"""Scripted opponents who play as awkward people do.

A game with deals has a module of its own name here, with `OPPONENTS`: by name, a function from the game and a
seed to a `Player`. Like a person, such a player may act whenever the rules allow, waited for or not.
"""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Protocol, TypeAlias

from greenroom import Action, Game


class Player(Protocol):
    def choose(self, view: Any) -> Sequence[Action]:
        """A move. It is empty only if the view's seat is not waited for."""
        ...


Maker: TypeAlias = Callable[[Game, int], Player]


def opponents(game: str) -> Mapping[str, Maker]:
    module = f"{__name__}.{game.replace('-', '_')}"
    return import_module(module).OPPONENTS if find_spec(module) else {}
