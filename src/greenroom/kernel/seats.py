"""Turn order, and the seats in the lead."""

from collections.abc import Sequence
from functools import cache
from typing import Any


@cache
def clockwise(start: int, players: int) -> tuple[int, ...]:
    """Every seat, from that one."""
    return tuple((start + step) % players for step in range(players))


def leaders(standings: Sequence[Any]) -> tuple[int, ...]:
    """The seats that have the most, of numbers or of tuples that break ties."""
    most = max(standings)
    return tuple([seat for seat, standing in enumerate(standings) if standing == most])
