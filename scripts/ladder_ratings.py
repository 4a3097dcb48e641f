"""Fits each level's fixed rating to games among bots, and writes it to the game's `bots/ratings.py`.

    python -m scripts.ladder_ratings bebop --games 200 --minutes 10

The wins so far are kept in ladder_ratings.json after each game, so a run can be stopped and a later one adds
to them. `--forget LEVEL` drops the games of a level that has changed.

The model is that a seat wins in proportion to 10 ** (rating / 400), which at two players is Elo's.
"""

import argparse
import inspect
import json
import time
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, pairwise
from math import log
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

import greenroom
from greenroom.bots.arena import play, shares
from greenroom.bots.bot import levels
from greenroom.bots.characters import CHARACTERS
from greenroom.kernel.chance import mix
from greenroom.kernel.game import Game, rules_of

TALLIES = Path(__file__).with_suffix(".json")
ANCHOR, ANCHOR_RATING = "casual", 1000
POINTS = 400 / log(10)
"""Of rating, for each factor of e in the odds."""

Tally: TypeAlias = dict[str, dict[str, Any]]
"""For each line-up, such as "expert casual casual": its `games`, and the `wins` of each place in it."""


def ladder(game: Game) -> list[str]:
    return [level for level in levels(game) if level != "random"]


def line_ups(game: Game) -> list[str]:
    """Neighbours on the ladder in alternate seats, at the smallest table and at a table of four."""
    sizes = sorted({game.players[0], min(game.players, key=lambda size: abs(size - 4))})
    return [
        " ".join(islice(cycle(pair), size))
        for weaker, stronger in pairwise(ladder(game))
        for size in sizes
        for pair in [(stronger, weaker), (weaker, stronger)][: 1 + size % 2]
    ]


def wins_in(game: Game, line_up: Sequence[str], number: int) -> list[float]:
    """Each deal is played in every rotation of the line-up. Bots have characters, as at a live table."""
    deal, turned = divmod(number, players := len(line_up))
    seed = mix(deal, " ".join(line_up).encode())
    cast = Random(seed).sample(CHARACTERS, players)
    bots = [
        greenroom.bot(game, line_up[(seat - turned) % players], seed + seat, character=cast[seat].name)
        for seat in range(players)
    ]
    won = shares(play(game.start(players, seed), bots))
    return [won[(place + turned) % players] for place in range(players)]


def add_games(game: Game, tally: Tally, wanted: Sequence[str], games: int) -> Iterator[None]:
    """Until each of those line-ups has that many, the one with the fewest first. It yields after each."""
    for line_up in wanted:
        tally.setdefault(line_up, {"games": 0, "wins": [0.0] * len(line_up.split())})
    while (row := tally[line_up := min(wanted, key=lambda it: tally[it]["games"])])["games"] < games:
        won = wins_in(game, line_up.split(), row["games"])
        row["wins"] = [round(so_far + share, 4) for so_far, share in zip(row["wins"], won, strict=True)]
        row["games"] += 1
        yield


def fit(tally: Tally, names: Sequence[str]) -> dict[str, tuple[int, int]]:
    """Each level's most likely rating, and half the width of its 95% interval."""
    free = [name for name in names if name != ANCHOR]
    # Half a win for each seat keeps the rating of a level that never lost finite.
    rows = [
        (
            np.array([[level == name for name in free] for level in key.split()], float),
            np.add(row["wins"], 0.5),
        )
        for key, row in tally.items()
    ]
    best = minimize(
        lambda x: -sum(wins @ log_softmax(seats @ x) for seats, wins in rows), [0.0] * len(free)
    ).x
    information = np.zeros((len(free), len(free)))
    for seats, wins in rows:
        chances = np.exp(log_softmax(seats @ best))
        information += wins.sum() * seats.T @ (np.diag(chances) - np.outer(chances, chances)) @ seats
    margins = 1.96 * np.sqrt(np.diag(np.linalg.inv(information)))
    found = {
        name: (round(ANCHOR_RATING + POINTS * strength), round(POINTS * margin))
        for name, strength, margin in zip(free, best, margins, strict=True)
    }
    return {name: found.get(name, (ANCHOR_RATING, 0)) for name in names}


def write_ratings(game: Game, ratings: dict[str, int]) -> None:
    file = Path(inspect.getfile(type(rules_of(game)))).parent / "bots" / "ratings.py"
    about = '"""Each level\'s fixed rating. scripts/ladder_ratings.py writes this file."""'
    file.write_text(f"{about}\n\nRATINGS = {json.dumps(ratings)}\n", encoding="utf-8")


def _keep(name: str, tally: Tally) -> None:
    """The file is read again, as a run for another game may have written to it."""
    tallies = json.loads(TALLIES.read_text(encoding="utf-8")) | {name: tally}
    (new := TALLIES.with_suffix(f".{name}")).write_text(
        json.dumps(tallies, indent=1) + "\n", encoding="utf-8"
    )
    new.replace(TALLIES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=greenroom.GAMES)
    parser.add_argument("--games", type=int, default=120, help="for each line-up, with those played before")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="stop playing after this long")
    parser.add_argument("--only", nargs="+", metavar="LEVEL", help="play only the line-ups with one of these")
    parser.add_argument("--forget", nargs="+", default=[], metavar="LEVEL")
    args = parser.parse_args()
    game, end = greenroom.load(args.game), time.monotonic() + 60 * args.minutes
    if unknown := {*args.forget, *(args.only or ())} - set(ladder(game)):
        parser.error(f"{game.title} has no level {min(unknown)!r}. It has {', '.join(ladder(game))}.")
    kept = set(ladder(game)) - set(args.forget)
    earlier = json.loads(TALLIES.read_text(encoding="utf-8")).get(game.name, {})
    tally = {line_up: row for line_up, row in earlier.items() if kept.issuperset(line_up.split())}
    wanted = [it for it in line_ups(game) if not args.only or set(args.only) & set(it.split())]
    for _ in add_games(game, tally, wanted, args.games):
        _keep(game.name, tally)
        if time.monotonic() > end:
            break
    if not all(tally.get(line_up, {}).get("games") for line_up in line_ups(game)):
        parser.exit(1, "Some line-ups have not played yet, so no rating was written. Run it again.\n")
    fitted = fit(tally, ladder(game))
    write_ratings(game, {level: rating for level, (rating, _) in fitted.items()})
    print(f"{game.title}: {sum(row['games'] for row in tally.values())} games")
    for level, (rating, margin) in fitted.items():
        print(f"{level:>10} {rating:5} ± {margin}")


if __name__ == "__main__":
    main()
