"""Somebody's own bot, written `package.module:name`: a callable from a view to a move."""

import hashlib
import os
import pkgutil
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from greenroom.bots.bot import levels
from greenroom.kernel.codec import to_json
from greenroom.kernel.errors import GreenroomError, unknown
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.parts import Action, View


@dataclass(frozen=True, slots=True)
class Fault:
    """What a bot did wrong, and all that repeats it. It is plain data, as it may come from a worker."""

    bot: str
    what: str
    game: str
    rules: int
    view: dict[str, Any]
    random_seed: int
    traceback: str = ""
    game_number: int | None = None
    """In a numbered run."""


class OwnBotError(GreenroomError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault

    def __str__(self) -> str:
        return f"{self.fault.bot}, in seat {self.fault.view['seat']}, {self.fault.what}"

    def in_game(self, number: int) -> "OwnBotError":
        return OwnBotError(replace(self.fault, game_number=number))


def is_own(game: Game, name: str) -> bool:
    """A level wins over a module of the same name, as in `expert:Dot`."""
    module, colon, _ = name.partition(":")
    return bool(colon) and module not in levels(game)


def source_digest(game: Game, name: str) -> str:
    """Changes when the bot's module is edited."""
    find(game, name)
    file = getattr(sys.modules[name.partition(":")[0]], "__file__", None)
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()[:16] if file else ""


def find(game: Game, name: str) -> Callable[[Any], object]:
    return _find(name, levels(game), os.fspath(Path.cwd()))


@cache
def _find(name: str, known_levels: tuple[str, ...], folder: str) -> Callable[[Any], object]:
    module, _, attribute = name.partition(":")
    if not all(part.isidentifier() for part in f"{module}.{attribute}".split(".")) or module.endswith(".py"):
        raise GreenroomError(
            f"A bot of your own is written package.module:name, with no path or .py, not {name!r}."
        )
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        with redirect_stdout(sys.stderr):
            found: object = pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            level = unknown("bot level", module, known_levels)
            raise GreenroomError(f"{level} Nor is there such a module, installed or in {folder}.") from None
        files = [it for it in traceback.extract_tb(error.__traceback__) if it.name == "<module>"]
        place = f" ({files[0].filename}, line {files[0].lineno})" if files else ""
        raise GreenroomError(f"Cannot load {name}: {type(error).__name__}: {error}{place}") from None
    if not callable(found) or isinstance(found, type):
        hint = f" Try {name}.choose." if hasattr(found, "choose") and not isinstance(found, type) else ""
        raise GreenroomError(
            f"{name} must be a function from a view to a move, not a {type(found).__name__}.{hint}"
        )
    return found


class OwnBot:
    """Python's `random` is seeded before each move, so that a seed repeats a bot that draws from it."""

    def __init__(self, game: Game, name: str, seed: int) -> None:
        self._game, self._name, self._function = game, name, find(game, name)
        self._seeds, self._seed = random.Random(seed), 0

    def choose(self, view: View) -> list[Action]:
        self._seed = self._seeds.getrandbits(32)
        random.seed(self._seed)
        try:
            with redirect_stdout(sys.stderr):  # or its prints would spoil `--json`
                move = self._function(view)
        except (Exception, SystemExit) as error:
            own_frames = error.__traceback__ and error.__traceback__.tb_next
            trace = "".join(traceback.format_exception(type(error), error, own_frames))
            raise self._error(view, f"raised {type(error).__name__}: {str(error)[:300]}", trace) from None
        actions = list(move) if isinstance(move, list | tuple) else [move]
        if not actions or not all(isinstance(action, Action) for action in actions):
            wanted = "A move is an action, such as one of view.legal, or a list of them."
            raise self._error(view, f"returned {repr(move)[:200]}. {wanted}")
        return actions  # type: ignore[return-value]

    def refused(self, view: View, move: list[Action], why: object) -> OwnBotError:
        """For its latest move."""
        return self._error(view, f"chose {repr(move)[:500]}, which is illegal. {why}")

    def _error(self, view: View, what: str, trace: str = "") -> OwnBotError:
        name, rules = self._game.name, rules_of(self._game).version
        return OwnBotError(Fault(self._name, what, name, rules, to_json(view), self._seed, trace))
