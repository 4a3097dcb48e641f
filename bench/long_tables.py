"""Measure how long twelve bots take over the Rockening with small bands: python bench/long_tables.py"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import greenroom
from bench.targets import Measure, print_measures
from greenroom.bots.arena import Series

PLAYERS = 12
MEDIAN_TURNS = 9 * PLAYERS
MOST_TURNS = 12 * PLAYERS
"""Playoffs count. A table at which nobody calls Deadline takes 203 turns before its first vote."""


def measures(level: str, band_size: int, games: int, seed: int) -> Iterator[Measure]:
    series = Series(greenroom.load("rockening"), PLAYERS, [level], seed, {"band_size": band_size})
    turns = [series.match(number).turns for number in range(games)]
    yield Measure(f"{level}, band limit {band_size}: median turns", median(turns), 0, MEDIAN_TURNS)
    yield Measure(f"{level}, band limit {band_size}: most turns", max(turns), 0, MOST_TURNS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="for each level and band limit")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bots", nargs="+", default=["expert", "legend"], metavar="LEVEL")
    parser.add_argument("--band-limits", type=int, nargs="+", choices=range(1, 6), default=[1, 2])
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    print(f"Twelve bots, {args.games} games for each pair of rows, seed {args.seed}")
    tables = [(level, size) for level in args.bots for size in args.band_limits]
    try:
        met = print_measures(row for table in tables for row in measures(*table, args.games, args.seed))
    except greenroom.GreenroomError as mistake:
        parser.error(str(mistake))
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
