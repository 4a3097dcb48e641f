"""What the conformance suite must be told about Encore, which has no pieces to count and no secrets."""

from collections import Counter
from random import Random

from greenroom.kernel.parts import Action, State

ENDINGS = ("target_reached",)
OPTIONS = [{"head_start": True}]
MOST_MOVES = 1000


def census(state: State) -> Counter[str]:
    return Counter()


def unknown_at_start(state: State, seat: int | None) -> list[str]:
    return []


def scramble(state: State, seat: int | None, rng: Random) -> None:
    """Every seat knows everything."""


def keep_draft(state: State, twin: State, mover: int) -> None:
    """Nothing is drafted."""


def is_secret(state: State, mover: int, action: Action) -> bool:
    return False


def opens_secrets(state: State, mover: int, action: Action) -> bool:
    """A roll shows what nobody knew."""
    return action.ends_move
