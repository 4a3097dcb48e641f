"""A view as the environments' arrays, and an action from its number, so that a trained agent can play."""

from functools import lru_cache
from typing import Any

from greenroom.adapters._extra import research_extra
from greenroom.kernel.codec import to_json
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.game import Game, check_view, rules_of
from greenroom.kernel.parts import ActionT_co, ViewT

with research_extra(__name__):
    import numpy as np
    from numpy.typing import NDArray

    from greenroom.adapters._numbered_game import NumberedGame

__all__ = ["action", "mask", "observation"]


def observation(game: Game[ViewT], view: ViewT) -> NDArray[np.float32]:
    """As an environment with the view's players and options would give it."""
    return _numbered(game, view).observation(view)


def mask(game: Game[ViewT], view: ViewT) -> NDArray[np.bool_]:
    """Which numbers the seat picks from."""
    numbered = _numbered(game, view)
    found = np.zeros(len(numbered.names), np.bool_)
    found[numbered.offered(view, numbered.legal(view))] = True
    return found


def action(game: Game[ViewT, ActionT_co], view: ViewT, number: object) -> ActionT_co:
    """Raises `IllegalMove` unless that number is legal in the view."""
    numbered = _numbered(game, view)
    return numbered.action(numbered.legal(view), number)  # type: ignore[return-value]


def _numbered(game: Game, view: Any) -> NumberedGame:
    check_view(rules_of(game), view)
    if view.seat is None:
        raise GreenroomError("A spectator's view has no arrays. Give that of a seat.")
    return _numbered_for(game, len(view.scores), view.options)


@lru_cache(maxsize=16)
def _numbered_for(game: Game, players: int, options: object) -> NumberedGame:
    return NumberedGame(game, players, to_json(options))
