"""Measure the casual bots against their targets: python bench/casual.py [GAME...]"""

import argparse
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import greenroom
from bench.targets import print_measures, targets_of


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help="all games by default")
    parser.add_argument("--games", type=int, default=200, help="games for each row")
    parser.add_argument("--players", type=int, help="only this player count")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    misses = 0
    try:
        for game in [greenroom.load(name) for name in args.names or greenroom.GAMES]:
            targets = targets_of(game.name)
            for players in game.players if args.players is None else [args.players]:
                print(f"{game.name}, {players} players, {args.games} games a row, seed {args.seed}")
                misses += not print_measures(
                    targets.measures(game, players, args.games, args.seed, args.workers)
                )
    except greenroom.GreenroomError as mistake:
        parser.error(str(mistake))
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
