"""Measure the balance of Band Manager's crew: python bench/crew.py"""

import argparse
import sys
from collections import Counter
from math import sqrt
from random import Random

import greenroom
from greenroom.bots.arena import Series
from greenroom.games.band_manager.rules.crew import ROLES, Role

PLAYERS = 4
LEAST, MOST = 0.19, 0.31


def play(game: greenroom.Game, games: int, seed: int) -> tuple[Counter[Role], dict[Role, float]]:
    """Each crew member's games and wins, with one dealt at random to each seat. A shared win is split."""
    dealer = Random(seed)
    played: Counter[Role] = Counter()
    wins = dict.fromkeys(ROLES, 0.0)
    for number in range(games):
        dealt = dealer.sample(ROLES, PLAYERS)
        options = {"crew": [[role] for role in dealt]}
        winners = Series(game, PLAYERS, ["casual"], seed, options).result(number).winners
        played.update(dealt)
        for seat in winners:
            wins[dealt[seat]] += 1 / len(winners)
    return played, wins


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--edition", metavar="FILE")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    try:
        played, wins = play(greenroom.load("band-manager", args.edition), args.games, args.seed)
    except greenroom.GreenroomError as mistake:
        parser.error(str(mistake))
    print(f"{args.games} games of {PLAYERS} casual bots, seed {args.seed}; target {LEAST:.0%} to {MOST:.0%}")
    misses = 0
    for role in ROLES:
        games = played[role]
        share = wins[role] / max(1, games)
        margin = 1.96 * sqrt(share * (1 - share) / max(1, games))
        met = LEAST <= share <= MOST
        misses += not met
        print(f"  {role:<14}{games:>6} games {share:>7.1%} ± {margin:.1%}  {'ok' if met else 'MISS'}")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
