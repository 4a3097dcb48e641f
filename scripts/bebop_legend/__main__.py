"""Train the networks of Bebop's legend by self-play: python -m scripts.bebop_legend

It needs a C compiler and about ten minutes of one core, and rewrites the weights in the package. The network
for two players starts from nothing, and the one for three and four starts from that. Each learns by
TD(lambda) from games against itself, which selfplay.c plays far faster than Python could.
"""

import argparse
from ctypes import c_float, c_uint64
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from time import process_time

import numpy as np

import greenroom
from greenroom.games.bebop.bots.legend.network import weights_file
from scripts.bebop_legend import weights
from scripts.bebop_legend.simulator import Array, bebop_state, disagreement, library, packed, pointer

_BOARDS = ("roomy", "tight", "roomy", "roomy", "tight")
_NOISE = 0.25
"""How far below the best, in points, a choice is still tried now and then."""
_MOST_DISAGREEMENT = 0.15


@dataclass(frozen=True)
class Course:
    players: tuple[int, ...]
    """Games take these in turn."""
    first_seed: int
    games: int
    batches: int
    """Of learning, after each game."""
    rates: tuple[float, float]
    """The first learning rate and the last."""


COURSES = (Course((2,), 0, 14_000, 1, (0.004, 0.0003)), Course((4, 4, 3), 300_000, 9_000, 2, (0.002, 0.0002)))


def train(network: Array, course: Course, share: float) -> None:
    game, games, losses = greenroom.load("bebop"), max(1, round(course.games * share)), []
    for number, rate in enumerate(np.geomspace(*course.rates, games)):
        seed, players = course.first_seed + number, course.players[number % len(course.players)]
        opening = packed(bebop_state(game.start(players, seed, board=_BOARDS[number % len(_BOARDS)])))
        settings = c_uint64(seed), c_float(_NOISE), c_float(rate), course.batches
        losses.append(library().train(pointer(network), pointer(opening), *settings))
        if len(losses) == 1000 or number + 1 == games:
            print(
                f"{number + 1} games, squared error {fmean(losses):.3f}, {process_time():.0f} s", flush=True
            )
            losses = []


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of games, up to 20")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="also save the unrounded networks there")
    args = parser.parse_args()
    if not 0 < args.share <= 20:
        parser.error("--share must be above 0 and at most 20, which keeps the seeds below 1,000,000")
    network = weights.untrained()
    for course in COURSES:
        players = course.players[0]
        train(network, course, args.share)
        if args.keep:
            args.keep.mkdir(parents=True, exist_ok=True)
            np.save(args.keep / f"{players}.npy", network)
        rounded = weights.rounded(network)
        if (points := disagreement(network, rounded, players)) > _MOST_DISAGREEMENT:
            raise SystemExit(
                f"The C and the Python differ by {points:.2f} points. Make their features agree."
            )
        weights.save(rounded, weights_file(players))


if __name__ == "__main__":
    main()
