"""Turn order, and the seats in the lead."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple


class Placing(NamedTuple):
    place: int
    """From 1. Seats that are level share one."""
    score: int


@cache
def clockwise(start: int, players: int) -> tuple[int, ...]:
    """Every seat, from that one."""
    return tuple((start + step) % players for step in range(players))


def leaders(standings: Sequence[Any]) -> tuple[int, ...]:
    """The seats that have the most, of numbers or of tuples that break ties."""
    most = max(standings)
    return tuple([seat for seat, standing in enumerate(standings) if standing == most])


def places_by(standings: Sequence[Any]) -> tuple[int, ...]:
    """Each seat's place, by the same."""
    return tuple([1 + sum(other > own for other in standings) for own in standings])
