"""Measure the server under the load of pages: python bench/server.py [PART...] [--game GAME]

It needs git, Node, the `bench` extra, a few gigabytes of disk, and two cores with nothing else to do.
"""

import argparse
import asyncio
import sys
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory, mkdtemp

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import greenroom
from bench.load import stock
from bench.load.coached import Coached
from bench.load.pages import PageTable, ReleasedPageTable
from bench.load.peer import PeerTable
from bench.load.players import Table, Tally
from bench.load.release import RELEASE, Release
from bench.load.runs import Run, flat_out, measure, percentile, steadily
from bench.load.servers import Server, greenroom_server, peer_server
from greenroom.kernel.history import Record
from greenroom.server.hosting.process import raise_file_limit

CELL_BYTES = 64
"""Of the state of boardgame.io's game."""

Games = Sequence[tuple[Record, int]]
Play = Callable[[PageTable], Awaitable[None]]


def check(name: str, figure: float, unit: str, *, most: float = float("inf"), least: float = 0) -> bool:
    met, target = least <= figure <= most, f"at least {least:,}" if least else f"at most {most:,}"
    print(f"    {name}: {figure:,.{2 if figure < 10 else 0}f} {unit} ({target}) {'ok' if met else 'MISS'}")
    return met


@cache
def _records(game: str, seats: int, rules: int | None) -> list[Record]:
    return [stock.casual_game(game, seats, seed, rules) for seed in range(20)]


def under_way(game: str, tables: int, seats: int = 4, rules: int | None = None, left: int = 1) -> Games:
    """At all points of casual bots' games, with that many moves left at least."""
    rng = Random(1)
    records = rng.choices(_records(game, seats, rules), k=tables)
    return [(record, rng.randint(0, max(0, len(record.moves) - left))) for record in records]


def new_database(folder: Path) -> Path:
    return Path(mkdtemp(dir=folder)) / "greenroom.db"


def pages(
    server: Server, stocked: Sequence[stock.Stocked], play: Play, kind: type[PageTable] = PageTable
) -> Run:
    return measure(server, lambda *shared: [kind(server.port, it, *shared) for it in stocked], play)


def rooms(database: Path, games: Games, play: Play) -> Run:
    stocked = stock.add_rooms(database, games)
    with greenroom_server(database) as server:
        return pages(server, stocked, play)


def move_cpu(folder: Path, args: argparse.Namespace) -> Iterator[bool]:
    """The target is for a busy server. A light load is shown too: each move then has a commit to itself."""
    tables, moves, release = 150, 20, Release(folder)
    print(f"{tables} tables of four, {moves} moves each, as fast as they go, beside {RELEASE} (medians)")

    def pair(game: str, play: Play) -> tuple[Run, Run]:
        ours = rooms(new_database(folder), under_way(game, tables, left=2 * moves), play)
        stocked = release.add_tables(old := new_database(folder), under_way(game, tables, 4, 1, 2 * moves))
        with release.server(old) as server:
            return ours, pages(server, stocked, play, ReleasedPageTable)

    for game in args.games:
        pairs = [pair(game, partial(flat_out, most=moves)) for _ in range(args.rounds)]
        cost, old_cost = (median(run.cost for run in side) for side in zip(*pairs, strict=True))
        light, old_light = pair(game, partial(steadily, seconds=moves))
        print(f"  {game}: {cost:,.0f} µs of CPU a move against {old_cost:,.0f}")
        print(f"    With a move every two seconds: {light.cost:,.0f} µs against {old_light.cost:,.0f}")
        yield check("CPU", median(new.cost / old.cost for new, old in pairs), "of the release's", most=0.25)
        pushes, old_pushes = (mean(run.push_bytes for run in side) for side in zip(*pairs, strict=True))
        yield check(f"A push, which was {old_pushes:,.0f} bytes", pushes, "bytes", most=2000)


def crowded(folder: Path, args: argparse.Namespace) -> Iterator[bool]:
    print(f"{args.tables:,} tables of four, each moving every two seconds, for {args.seconds} s")
    for game in args.games:
        run = rooms(
            new_database(folder), under_way(game, args.tables), partial(steadily, seconds=args.seconds)
        )
        took = run.tally.latencies
        print(
            f"  {game}: {run.describe()}. Median {percentile(took, 50):.1f} ms, worst {max(took) * 1e3:.0f}"
        )
        yield check("From a move to the other seats, p99", percentile(took, 99), "ms", most=50)
        yield check("Peak memory", run.megabytes, "MB", most=500)


def hour(folder: Path, args: argparse.Namespace) -> Iterator[bool]:
    """A pause shows as a slow answer to one of the pings that a spectator sends without cease."""
    print(f"{args.tables:,} tables of four, of all those games, for {args.minutes} minutes")
    games = [it for game in args.games for it in under_way(game, args.tables // len(args.games))]
    seconds, waits = args.minutes * 60, list[float]()

    async def play(table: PageTable) -> None:
        if table.stocked is stocked[0]:
            await asyncio.gather(steadily(table, seconds), _time_pings(table, seconds, waits))
        else:
            await steadily(table, seconds)

    stocked = stock.add_rooms(database := new_database(folder), games)
    with greenroom_server(database) as server:
        run = pages(server, stocked, play)
    print(f"  {run.describe()}. p99 {percentile(run.tally.latencies, 99):.0f} ms, {run.megabytes:.0f} MB")
    yield check(f"The longest pause, of {len(waits):,} pings", max(waits) * 1e3, "ms", most=100)


async def _time_pings(table: PageTable, seconds: float, waits: list[float]) -> None:
    heard, end = asyncio.Queue[bytes](), time.perf_counter() + seconds
    socket = await table.connect(f"/api/rooms/{table.stocked.room}/live", heard.put_nowait)
    socket.send(b'{"type":"hello","token":"%b"}' % table.stocked.keys[0].encode())
    await heard.get()
    while (sent := time.perf_counter()) < end:
        socket.send(b'{"type":"ping"}')
        while await heard.get() != b'{"type":"pong"}':
            pass
        waits.append(time.perf_counter() - sent)
        await asyncio.sleep(0.01)
    socket.close()


def bots(folder: Path, args: argparse.Namespace) -> Iterator[bool]:
    """One game in twenty has just ended, so that reviews are asked for from the start."""
    print(f"300 tables of one page and three experts at full budget, for {args.seconds} s")
    for game in args.games:
        games = [(it, made if n % 20 else len(it.moves)) for n, (it, made) in enumerate(under_way(game, 300))]
        stocked, coached = stock.add_rooms(database := new_database(folder), games, ["expert"] * 3), Coached()
        with greenroom_server(database, "--full-strength") as server:
            run = pages(server, stocked, partial(coached.play, seconds=args.seconds))
        print(
            f"  {game}: {run.describe()}. {coached.entries - run.moves:,} moves by bots, "
            f"{len(coached.hints)} hints, {len(coached.reviews)} whole reviews"
        )
        yield check(
            "From a person's move to their page, p99", percentile(run.tally.latencies, 99), "ms", most=100
        )
        yield check("The slowest hint", max(coached.hints), "s", most=1)


def saturated(folder: Path, args: argparse.Namespace) -> Iterator[bool]:
    """boardgame.io plays a small game, with as many seats and moves, and a state as large as the page's."""
    print("100 of the smallest tables, as fast as they go, for 100 moves each (medians)")
    for game in args.games:
        seats, play = greenroom.load(game).players[0], partial(flat_out, most=100)
        runs: dict[str, list[Run]] = {"Greenroom": [], "boardgame.io, files": [], "boardgame.io, memory": []}
        for _ in range(args.rounds):
            runs["Greenroom"].append(ours := rooms(new_database(folder), under_way(game, 100, seats), play))
            size = mean(ours.tally.whole_states)
            for label, store in zip(list(runs)[1:], (new_database(folder), None), strict=True):
                with peer_server(round((size - 550) / CELL_BYTES), ours.moves // 100, store) as server:
                    runs[label].append(measure(server, partial(_peer_tables, server, seats), play))
        print(f"  {game}: {seats} seats, states of {size:,.0f} bytes")
        for label, its in runs.items():
            rate, cost = median(run.rate for run in its), median(run.cost for run in its)
            print(f"    {label:21} {rate:6,.0f} moves/s, {cost:5,.0f} µs a move; {its[-1].describe()}")
        rate, files, memory = (median(run.rate for run in its) for its in runs.values())
        yield check("Against its file store", rate / files, "times", least=3)
        yield check("Against its memory", rate / memory, "times", least=1)


def _peer_tables(server: Server, seats: int, tally: Tally, _: object) -> list[Table]:
    return [PeerTable(server.port, f"table-{number}", seats, tally) for number in range(100)]


def _growth(rounds: int, first: Callable[[], float], second: Callable[[], float]) -> bool:
    taken = [(first(), second()) for _ in range(rounds)]
    before, after = (median(column) for column in zip(*taken, strict=True))
    return check(f"{after:,.0f} µs against {before:,.0f}", after / before, "times", most=1.25)


def long_game(folder: Path, args: argparse.Namespace) -> Iterator[bool]:
    """Random Band Manager, the longest game there is. Its hands fill up, so its states grow too."""
    records = [stock.random_game("band-manager", 5, seed) for seed in range(4)]
    late = min(len(record.moves) for record in records) * 3 // 4
    print(f"The server's CPU for a move of Band Manager, from move {late:,} and from move 200")

    def cost(made: int) -> float:
        games = [(record, made) for record in records]
        return rooms(new_database(folder), games, partial(flat_out, most=1000)).cost

    yield _growth(args.rounds, partial(cost, 200), partial(cost, late))


def full_database(folder: Path, args: argparse.Namespace) -> Iterator[bool]:
    stock.add_finished(full := new_database(folder), stock.random_game("bebop", 2, 0), args.finished)
    print(
        f"A move's time, with {args.finished:,} finished games ({full.stat().st_size / 1e9:.1f} GB) and none"
    )

    def cost(database: Path) -> float:
        return 1e6 / rooms(database, under_way("bebop", 100, 2), flat_out).rate

    yield _growth(args.rounds, lambda: cost(new_database(folder)), partial(cost, full))


PARTS = {
    "move-cpu": move_cpu,
    "crowded": crowded,
    "bots": bots,
    "saturated": saturated,
    "long-game": long_game,
    "full-database": full_database,
    "hour": hour,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    parser.add_argument(
        "--game", action="append", dest="games", choices=greenroom.GAMES, help="all by default"
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--tables", type=int, default=1000, help="for crowded and hour")
    parser.add_argument("--seconds", type=int, default=60, help="for crowded and bots")
    parser.add_argument("--minutes", type=int, default=60, help="for hour")
    parser.add_argument("--finished", type=int, default=100_000, help="for full-database")
    parser.add_argument("--no-previews", action="store_true", help="ask for none, as a program would")
    args = parser.parse_args()
    PageTable.hello["preview"] = ReleasedPageTable.hello["preview"] = not args.no_previews
    args.games = args.games or greenroom.GAMES
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    raise_file_limit()
    # Not the system's temporary folder, which may be in memory, where a sync costs nothing.
    with TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as folder:
        met = [met for part in args.parts or PARTS for met in PARTS[part](Path(folder), args)]
    print("All targets are met." if all(met) else "A target is missed.")
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
