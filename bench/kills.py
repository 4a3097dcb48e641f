"""Kill the server again and again while all three games are played: python bench/kills.py [--kills 200]"""

import argparse
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import greenroom

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.operating.crowd import Crowd, check_nothing_lost
from tests.process import UNLIMITED, ServerProcess


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = Random(args.seed)
    with (
        TemporaryDirectory() as folder,
        ServerProcess(Path(folder), flags=UNLIMITED) as server,
        Crowd([server]) as crowd,
    ):
        for kill in range(1, args.kills + 1):
            for game in set(greenroom.GAMES) - set(crowd.unfinished()):
                crowd.play(game)
            crowd.wait_for_moves(rng.randrange(1, 40))
            server.kill()
            server.start()
            print(f"\r{kill} kills, {crowd.moves:,} moves", end="", file=sys.stderr)
        crowd.finish()
        for party in crowd.parties:
            check_nothing_lost(party, server.database)
        if "Traceback" in server.errors():
            sys.exit(server.errors())
    print(
        f"\n{args.kills} kills. All {len(crowd.parties)} games finished, each of {crowd.moves:,} "
        "acknowledged moves is stored once, and every card has its one owner."
    )


if __name__ == "__main__":
    main()
