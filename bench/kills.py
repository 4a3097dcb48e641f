"""Kill the server again and again while all three games are played: python bench/kills.py [--kills 1000]

Each game is played with a room and without. Each server is forked from a process that has only imported the
code, and knows nothing but what it finds on disk.
"""

import argparse
import os
import sys
import time
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

KILLED_WHILE_STARTING = 0.1
"""The share of restarts that are killed too, on top of `--kills`."""


def main() -> None:
    # Every fork imports this module again, and must not wait for the clients' libraries.
    import greenroom
    from greenroom.cli.backup import finder
    from greenroom.store.backup import back_up
    from tests.browser.helpers.forked_server import ForkedServer
    from tests.operating.audit import KINDS, check_nothing_lost
    from tests.operating.crowd import Crowd
    from tests.operating.parties import RoomParty
    from tests.process import UNLIMITED

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1, help="of the moments of the kills")
    args = parser.parse_args()
    os.chdir(ROOT)  # where the process that forks finds what to import
    rng, began, early, start_takes = Random(args.seed), time.monotonic(), 0, 0.0
    with (
        TemporaryDirectory() as folder,
        ForkedServer(Path(folder), flags=UNLIMITED) as server,
        Crowd([server]) as crowd,
    ):
        for kill in range(1, args.kills + 1):
            playing = {(party.game.name, isinstance(party, RoomParty)) for party in crowd.unfinished()}
            for game, in_a_room in sorted(set(product(greenroom.GAMES, (False, True))) - playing):
                crowd.play(game, in_a_room)
            crowd.wait_for_moves(rng.randrange(1, 14))
            time.sleep(rng.uniform(0, 0.02))  # or every kill would come just after an answer
            server.kill()
            if rng.random() < KILLED_WHILE_STARTING:
                server.launch()
                time.sleep(rng.uniform(0, 1.5 * start_takes))
                server.kill()
                early += 1
            killed_at = time.monotonic()
            server.start()
            start_takes = time.monotonic() - killed_at
            print(f"\r{kill} kills, {crowd.moves:,} moves", end="", file=sys.stderr)
        crowd.finish()
        checked = sum((check_nothing_lost(party, server.database) for party in crowd.parties), Counter[str]())
        back_up(server.database, Path(folder) / "backup.db", finder())  # which checks all that is stored
        if "Traceback" in server.errors() or "damaged" in server.errors():
            sys.exit(server.errors())
    print(
        f"\n{args.kills} kills in play and {early} during a start, in {time.monotonic() - began:.0f} s. "
        f"All {len(crowd.parties)} games finished, the database is sound, and every card has its one owner.\n"
        "Lost or doubled (target: none): none of"
    )
    for kind in KINDS:
        print(f"{checked[kind]:>9,} {kind}")
    if not all(checked[kind] for kind in KINDS):
        sys.exit("Some kind was never in play, so it was not tested.")


if __name__ == "__main__":
    main()
