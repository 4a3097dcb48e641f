"""A bot: a strategy that is handed nothing but a view."""

import secrets
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, Generic

from greenroom.bots.characters import CHARACTERS
from greenroom.kernel.chance import mix
from greenroom.kernel.codec import fingerprint
from greenroom.kernel.errors import GreenroomError, unknown
from greenroom.kernel.game import Game, check_view, rules_of
from greenroom.kernel.parts import ActionT_co, Advice, View, ViewT
from greenroom.kernel.rules import AnyRules


def _random_move(rules: AnyRules, view: View, rng: Random) -> Advice:
    if view.seat not in view.actors:
        return Advice((), "Nobody is waiting for me.")
    return Advice((rng.choice(rules.open_to_bots(view)),), "Picked at random.")


def levels(game: Game) -> tuple[str, ...]:
    """From weakest to strongest."""
    rules = rules_of(game)
    return ("random", *rules.strategies(), *rules.searchers())


class Bot(Generic[ViewT, ActionT_co]):
    """Made by `greenroom.bot`. It keeps nothing between calls, so one can play any number of seats."""

    __slots__ = ("_rules", "_seed", "_strategy")

    def __init__(
        self,
        game: Game[ViewT, ActionT_co],
        level: str,
        seed: int,
        budget: float = 1.0,
        *,
        character: str | None = None,
    ) -> None:
        if level not in levels(game):
            raise GreenroomError(unknown("bot level", level, levels(game)))
        if not (isinstance(budget, int | float) and 0 < budget <= 1000):
            raise GreenroomError(f"A budget is a number above 0 and up to 1000, not {budget!r}.")
        names = [known.name for known in CHARACTERS]
        if character is not None and character not in names:
            raise GreenroomError(unknown("character", character, names))
        self._rules = rules = rules_of(game)
        self._strategy: Callable[[Any, Random], Advice] = (
            partial(_random_move, rules) if level == "random" else rules.strategy(level, budget, character)
        )
        self._seed = mix(seed)

    def choose(self, view: ViewT) -> list[ActionT_co]:
        """A move for the view's seat. It is empty only if the seat is not waited for."""
        return list(self.advise(view).move)  # type: ignore[arg-type]

    def advise(self, view: ViewT) -> Advice:
        """The same move, with a reason."""
        check_view(self._rules, view)
        return advise(self._strategy, view, self._seed)


def advise(strategy: Callable[[Any, Random], Advice], view: View, seed: int) -> Advice:
    if not view.legal:
        return Advice((), "There is nothing to do.")
    return strategy(view, Random(mix(seed, fingerprint(view))))


def bot(
    game: Game[ViewT, ActionT_co],
    level: str = "casual",
    seed: int | None = None,
    budget: float = 1.0,
    *,
    character: str | None = None,
) -> Bot[ViewT, ActionT_co]:
    """A bot whose move depends on its seed and the view alone. `budget` scales a searcher's thinking.

    The searchers are `expert` and `legend`. A `character` gives it that character's style. Without one, a
    Rockening bot has the taste of its seat.
    """
    return Bot(game, level, secrets.randbits(64) if seed is None else seed, budget, character=character)
