"""Measure the experts against their targets: python bench/strength.py [ROW...]"""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import greenroom
from bench.awkward import Player, opponents
from greenroom import Action, Match
from greenroom.bots.arena import shares
from greenroom.kernel.chance import mix
from greenroom.lab.analysis.stats import wilson

FIRST_SEED = 1_000_000
"""Tuning uses the seeds below this one."""
MEAN_SECONDS = 0.3
WORST_SECONDS = 2.0
ISMCTS = "ISMCTSBot"
STALLED_AFTER = 5000
"""The moves after which a game counts as stalled. A game among bots takes a few hundred."""


@dataclass(frozen=True, slots=True)
class Row:
    """One player, whose wins are counted, and the others at the table."""

    name: str
    game: str
    players: int
    one: str
    others: str
    least: float = 0.0
    most: float = 1.0


def rows() -> Iterator[Row]:
    yield Row("bebop-2", "bebop", 2, "expert", "casual", least=0.80)
    yield Row("bebop-4", "bebop", 4, "expert", "casual", least=0.55)
    yield Row("band-manager-4", "band-manager", 4, "expert", "casual", least=0.45)
    yield Row("rockening-4", "rockening", 4, "expert", "casual", least=0.40)
    yield Row("ismcts", "bebop", 2, "expert", ISMCTS, least=0.75)
    for game in greenroom.GAMES:
        for name in opponents(game):
            yield Row(f"awkward-{game}-{name}".replace(" ", "-"), game, 4, name, "expert", most=1 / 4)


class Timed:
    """A player, and the CPU time of each decision in which it had a choice."""

    def __init__(self, player: Player, times: list[float]) -> None:
        self._player = player
        self._times = times

    def choose(self, view: Any) -> Sequence[Action]:
        start = time.process_time()
        move = self._player.choose(view)
        if len(view.legal) > 1:
            self._times.append(time.process_time() - start)
        return move


@dataclass(frozen=True, slots=True)
class Outcome:
    won: float
    """The one player's share of the win."""
    moves: int
    ending: str | None
    """None for a game that stalled."""
    times: list[float]
    """The CPU time of each of the experts' decisions."""
    peer_seconds: float
    """The total CPU time of OpenSpiel's bot, if it played."""


def outcome(row: Row, budget: float, seed: int) -> Outcome:
    """Each seed moves the one player on a seat."""
    game, place = greenroom.load(row.game), seed % row.players
    scripted = opponents(row.game)
    times: list[float] = []
    peer_times: list[float] = []
    players: list[Player] = []
    for seat in range(row.players):
        kind, own_seed = row.one if seat == place else row.others, mix(seed, b"seat %d" % seat)
        if kind in scripted:
            players.append(scripted[kind](game, own_seed))
        elif kind == ISMCTS:
            from bench.ismcts import Ismcts  # only this row needs the research extra

            players.append(Timed(Ismcts(game, row.players, own_seed, times), peer_times))
        else:
            bot = greenroom.bot(game, kind, own_seed, budget)
            players.append(Timed(bot, times) if kind == "expert" else bot)
    match = game.start(row.players, seed)
    moves = play(match, players, place if row.one in scripted else None)
    return Outcome(shares(match)[place], moves, match.ending, times, sum(peer_times))


def play(match: Match, players: Sequence[Player], butts_in: int | None) -> int:
    """Play until the game ends or stalls, and count the moves. One seat may act after any other's move."""
    moves, last = 0, butts_in
    while not match.over and moves < STALLED_AFTER:
        seat = match.actors()[0]
        move: Sequence[Action] = ()
        if butts_in is not None and butts_in not in (seat, last) and match.legal(butts_in):
            move = players[butts_in].choose(match.view(butts_in))
        last = butts_in if move and butts_in is not None else seat
        match.play(last, *(move or players[seat].choose(match.view(seat))))
        moves += 1
    return moves


def report(row: Row, outcomes: Sequence[Outcome]) -> tuple[str, list[str]]:
    """The row's figures, and the targets that it misses."""
    share = sum(game.won for game in outcomes) / len(outcomes)
    # Shared wins only lessen the variance, so the interval errs on the wide side.
    low, high = wilson(share, len(outcomes))
    times = [seconds for game in outcomes for seconds in game.times] or [0.0]
    mean, worst = sum(times) / len(times), max(times)
    stalled = sum(game.ending is None for game in outcomes)
    stalemates = sum(game.ending == "stalemate" for game in outcomes)
    target = f"at least {row.least:.0%}" if row.least else f"at most {row.most:.0%}"
    line = (
        f"{row.name}: {row.one} wins {share:.1%} ({low:.1%} to {high:.1%}; {target}) of {len(outcomes)} "
        f"against {row.others}. A decision takes {mean:.3f} s, at worst {worst:.2f} s. "
        f"Longest game {max(game.moves for game in outcomes)} moves, {stalemates} stalemates."
    )
    checks = {
        f"wins {target}": row.least <= share <= row.most,
        f"a mean decision of at most {MEAN_SECONDS} s": mean <= MEAN_SECONDS,
        f"no decision over {WORST_SECONDS} s": worst <= WORST_SECONDS,
        f"no stalled game ({stalled} did)": not stalled,
    }
    if row.others == ISMCTS:
        ratio = sum(game.peer_seconds for game in outcomes) / sum(times)
        line += f" {ISMCTS} thought for {ratio:.2f} times as long."
        checks[f"as much time for {ISMCTS}"] = ratio >= 0.95
    return line, [name for name, met in checks.items() if not met]


def measure(row: Row, seeds: range, budget: float, workers: int) -> list[Outcome]:
    if workers == 1:
        return [outcome(row, budget, seed) for seed in seeds]
    with ProcessPoolExecutor(workers) as pool:
        return list(pool.map(partial(outcome, row, budget), seeds))


def main() -> int:
    known = list(rows())
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Rows: {' '.join(r.name for r in known)}")
    parser.add_argument("names", nargs="*", metavar="ROW", help="a row, or how some begin; all by default")
    parser.add_argument("--games", type=int, default=200, help="games for each row")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="that of the first game")
    parser.add_argument("--budget", type=float, default=1.0, help="the experts' work, against the usual")
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    if min(args.games, args.workers) < 1:
        parser.error("--games and --workers must be at least 1")
    for name in args.names:
        if not any(row.name.startswith(name) for row in known):
            parser.error(f"no row begins with {name!r}. Choose from: {', '.join(r.name for r in known)}")
    seeds, missed = range(args.seed, args.seed + args.games), False
    print(f"Seeds {seeds[0]} to {seeds[-1]}, budget {args.budget:g}, 95% intervals, CPU time", flush=True)
    for row in known:
        if row.name.startswith(tuple(args.names) or ""):
            try:
                line, misses = report(row, measure(row, seeds, args.budget, args.workers))
            except greenroom.GreenroomError as mistake:
                line, misses = f"{row.name}: {mistake}", ["a game that can be played"]
            print(line, f"MISS: {'; '.join(misses)}" if misses else "ok", flush=True)
            missed |= bool(misses)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
