"""Measure the bots against their targets: python -m bench.strength [ROW...]"""

import argparse
import sys
from contextlib import closing

import greenroom
from bench.strength.deals import Outcome, deals
from bench.strength.report import is_decided, report
from bench.strength.rows import Row, rows

FIRST_SEED = 1_000_000
"""Tuning and training use the seeds below this one."""


def measure(row: Row, args: argparse.Namespace) -> list[list[Outcome]]:
    played: list[list[Outcome]] = []
    seeds = range(args.seed, args.seed + max(1, args.games // row.players))
    with closing(deals(row, seeds, args.workers)) as coming:
        for deal in coming:
            played.append(deal)
            if args.verbose:
                print(report(row, played)[0], file=sys.stderr)
            if not args.fixed and is_decided(row, played):
                break
    return played


def _parser(known: list[Row]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Rows: {' '.join(r.name for r in known)}")
    parser.add_argument("names", nargs="*", metavar="ROW", help="a row, or how some begin; all by default")
    parser.add_argument(
        "--match",
        nargs=4,
        metavar=("GAME", "PLAYERS", "ONE", "OTHERS"),
        help="a row of your own. A player is LEVEL[:CHARACTER][@BUDGET]",
    )
    parser.add_argument("--least", type=float, help="the share of wins to test that row against")
    parser.add_argument("--games", type=int, default=400, help="the most for a row")
    parser.add_argument("--fixed", action="store_true", help="play them all, with no sequential test")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="that of the first deal")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--verbose", action="store_true", help="report after each deal")
    return parser


def main() -> int:
    known = list(rows())
    args = (parser := _parser(known)).parse_args()
    if min(args.games, args.workers) < 1:
        parser.error("--games and --workers must be at least 1")
    for name in args.names:
        if not any(row.name.startswith(name) for row in known):
            parser.error(f"no row begins with {name!r}. Choose from: {', '.join(r.name for r in known)}")
    chosen = [row for row in known if row.name.startswith(tuple(args.names) or "")]
    if args.match:
        game, players, one, others = args.match
        if not players.isdecimal() or not int(players):
            parser.error(f"PLAYERS is a number of seats, not {players!r}")
        chosen = [Row(game, game, int(players), one, others, args.least)]
    print(f"Paired deals from seed {args.seed}, 95% intervals, CPU time", flush=True)
    missed = False
    for row in chosen:
        try:
            line, misses = report(row, measure(row, args))
        except greenroom.GreenroomError as mistake:
            line, misses = f"{row.name}: {mistake}", ["a game that can be played"]
        print(line, f"MISS: {'; '.join(misses)}" if misses else "ok", flush=True)
        missed |= bool(misses)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
