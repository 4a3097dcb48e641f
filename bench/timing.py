"""One timed run of an engine."""

import gc
from itertools import count
from time import process_time
from typing import NamedTuple

from bench.engines import Engine

POSITIONS = 5
COPIES = 400


class Run(NamedTuple):
    steps_a_second: float
    games_a_second: float
    copy_seconds: float


def run(engine: Engine, seconds: float, seed: int) -> Run:
    """Whole games, set-up included, until the time is up; then copies of the first few, half played."""
    gc.collect()
    lengths: dict[int, int] = {}
    start = process_time()
    for game in count(seed * 10**6):
        lengths[game] = engine.play(game)[1]
        if (spent := process_time() - start) >= seconds:
            break

    halfway = [engine.play(game, steps // 2)[0] for game, steps in list(lengths.items())[:POSITIONS]]
    start = process_time()
    for copy in halfway:
        for _ in range(COPIES):
            copy()
    each = (process_time() - start) / (COPIES * len(halfway))
    return Run(sum(lengths.values()) / spent, len(lengths) / spent, each)
