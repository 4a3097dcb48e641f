"""Measure the PettingZoo environments beside its Connect Four: python bench/environments.py [GAME...]"""

import gc
import sys
from collections.abc import Callable
from importlib import import_module
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import Any, TypeAlias

import greenroom

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from bench.arguments import NO_PEERS, timing_arguments
from bench.engines import PLAYERS
from bench.targets import Measure, print_measures, targets_of

PEER = "connect_four_v3"

Sampler: TypeAlias = Callable[[Any, str, Any], Any]
"""Picks an action from an environment, its agent and the mask."""


def main() -> int:
    parser, args = timing_arguments(__doc__)
    try:
        ours = {
            (game.name, players): import_module("greenroom.adapters.pettingzoo").env(game.name, players)
            for game in map(greenroom.load, args.names or greenroom.GAMES)
            for players in sorted({game.players[0], PLAYERS}.intersection(game.players))
        }
        peer = import_module(f"pettingzoo.classic.{PEER}").env()
    except greenroom.GreenroomError as mistake:
        parser.error(str(mistake))
    except ImportError as missing:
        parser.error(f"{missing}. {NO_PEERS}")

    choice, flatnonzero = Random(0).choice, import_module("numpy").flatnonzero
    samplers: dict[str, Sampler] = {
        "choice(flatnonzero(mask))": lambda table, agent, mask: choice(flatnonzero(mask)),
        "action_space.sample(mask)": lambda table, agent, mask: table.action_space(agent).sample(mask),
    }
    met = True
    for has_targets, (title, sample) in zip((True, False), samplers.items(), strict=True):
        speeds: dict[Any, list[float]] = {table: [] for table in (peer, *ours.values())}
        for seed in range(1, args.rounds + 1):
            for table, its in speeds.items():
                its.append(_steps_a_second(table, sample, args.seconds, seed))
        print(f"With {title}: steps a second, and times {PEER}'s. Medians of {args.rounds} runs, in CPU time")
        print(f"  {_row(PEER, speeds[peer])}")
        for (name, players), table in ours.items():
            ratio = median(one / other for one, other in zip(speeds[table], speeds[peer], strict=True))
            least = getattr(targets_of(name), "LEAST_STEPS_OF_CONNECT_FOUR", 0) if has_targets else 0
            row = _row(f"{name}, {players} players", speeds[table])
            if least:
                met &= print_measures([Measure(row, ratio, least, form=".2f")])
            else:
                print(f"  {row:<44}{ratio:>8.2f}  no target")
    return 0 if met else 1


def _row(name: str, speeds: list[float]) -> str:
    return f"{name:<32}{median(speeds):>10,.0f}"


def _steps_a_second(table: Any, sample: Sampler, seconds: float, seed: int) -> float:
    """Whole games, resets included, until the time is up. Only actions count as steps."""
    gc.collect()
    for number, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(seed + number)
    steps, start = 0, process_time()
    for game in count(seed * 10**6):
        table.reset(seed=game)
        for agent in table.agent_iter():
            seen, _, over, cut_short, _ = table.last()
            if over or cut_short:
                table.step(None)
            else:
                table.step(sample(table, agent, seen["action_mask"]))
                steps += 1
        if (spent := process_time() - start) >= seconds:
            break
    return steps / spent


if __name__ == "__main__":
    sys.exit(main())
