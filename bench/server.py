"""Measure the server under load, beside boardgame.io: python bench/server.py [PART...]

It needs Node, the `bench` extra, a few gigabytes of disk, and two cores with nothing else to do.
"""

import argparse
import asyncio
import gc
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

import uvloop

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from bench.load import stock
from bench.load.players import GreenroomTable, PageTable, PeerTable, Table, Tally
from bench.load.servers import Server, greenroom_server, peer_server
from greenroom.server.hosting.process import raise_file_limit

LEAST_RATIO = 3.0
MOST_P99 = 0.050
MOST_MEGABYTES = 500
MOST_GROWTH = 1.25
"""What counts as the same cost."""
CELL_BYTES = 64


class Run(NamedTuple):
    moves: int
    seconds: float
    server_cpu: float
    client_cpu: float
    state_bytes: float

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @property
    def cost(self) -> float:
        """Microseconds of the server's CPU for a move."""
        return self.server_cpu / self.moves * 1e6


@asynccontextmanager
async def seated(tables: Sequence[Table]) -> AsyncIterator[None]:
    for start in range(0, len(tables), 25):
        await asyncio.gather(*(table.open() for table in tables[start : start + 25]))
    gc.collect()
    gc.disable()  # the client's pauses are not the server's
    try:
        yield
    finally:
        gc.enable()
        await asyncio.gather(*(table.close() for table in tables))


def saturate(server: Server, kind: type[Table], names: Sequence[str], seats: int, most: int = 10**6) -> Run:
    """Every table plays as fast as it can, to the end of its game or for `most` moves."""

    async def play(table: Table) -> None:
        for _ in range(most):
            if not await table.move():
                break

    async def run() -> Run:
        tally = Tally()
        tables = [kind(server.port, name, seats, tally) for name in names]
        async with seated(tables):
            before = time.perf_counter(), server.cpu(), time.process_time()
            await asyncio.wait_for(asyncio.gather(*map(play, tables)), 600)
            after = time.perf_counter(), server.cpu(), time.process_time()
        seconds, server_cpu, client_cpu = (end - start for start, end in zip(before, after, strict=True))
        return Run(len(tally.latencies), seconds, server_cpu, client_cpu, tally.bytes / tally.states)

    return uvloop.run(run())


def new_games(database: Path) -> list[str]:
    return stock.add_tables(database, [(stock.random_game("bebop", 2, seed), 0) for seed in range(100)])


def saturated(folder: Path, args: argparse.Namespace) -> Iterator[bool]:
    print("100 tables of two, whole games, as fast as they go (medians)")
    runs: dict[str, list[Run]] = {"Greenroom": [], "boardgame.io, files": [], "boardgame.io, memory": []}
    for number in range(args.rounds):
        names = new_games(database := folder / f"saturated-{number}.db")
        with greenroom_server(database) as server:
            runs["Greenroom"].append(ours := saturate(server, GreenroomTable, names, 2))
        cells = round((ours.state_bytes - 550) / CELL_BYTES)
        for label, store in zip(list(runs)[1:], (folder / f"peer-{number}", None), strict=True):
            with peer_server(cells, ours.moves // len(names), store) as server:
                runs[label].append(saturate(server, PeerTable, names, 2))
    rates = {label: median(run.rate for run in its) for label, its in runs.items()}
    for label, its in runs.items():
        print(
            f"  {label:21} {rates[label]:6,.0f} moves/s, "
            f"{median(run.cost for run in its):5,.0f} µs of CPU a move, "
            f"states of {mean(run.state_bytes for run in its):,.0f} bytes, "
            f"client {mean(run.client_cpu / run.seconds for run in its):.0%} busy"
        )
    ours_rate, files, memory = rates.values()
    print(
        f"  {ours_rate / files:.2f} times its file store (target {LEAST_RATIO}), "
        f"{ours_rate / memory:.2f} times its memory"
    )
    yield ours_rate / files >= LEAST_RATIO


def crowded(folder: Path, args: argparse.Namespace) -> Iterator[bool]:
    """The tables stand at all points of their games."""
    print(f"{args.tables:,} tables of four, each moving every two seconds, for {args.seconds} s")
    rng, records = Random(1), [stock.random_game("bebop", 4, seed) for seed in range(50)]
    moves = args.seconds // 2
    games = [
        (record, rng.randrange(len(record.moves) - moves)) for record in rng.choices(records, k=args.tables)
    ]
    names = stock.add_tables(database := folder / "crowded.db", games)

    async def play(table: Table, start: float) -> None:
        for number in range(moves):
            await asyncio.sleep(max(0, (due := start + 2 * number) - time.perf_counter()))
            await table.move(due)

    async def run(server: Server) -> tuple[Tally, float]:
        tally, kind = Tally(), PageTable if args.previews else GreenroomTable
        tables = [kind(server.port, name, 4, tally) for name in names]
        async with seated(tables):
            now, cpu = time.perf_counter() + 1, server.cpu()
            await asyncio.gather(*(play(table, now + 2 * rng.random()) for table in tables))
            return tally, (server.cpu() - cpu) / (time.perf_counter() - now)

    with greenroom_server(database) as server:
        tally, busy = uvloop.run(run(server))
        megabytes = server.peak_megabytes()
    cuts = quantiles(tally.latencies, n=100)
    print(
        f"  {len(tally.latencies):,} moves. To the other seats: median {cuts[49] * 1e3:.1f} ms, "
        f"p99 {cuts[98] * 1e3:.1f} ms (target {MOST_P99 * 1e3:.0f}), "
        f"worst {max(tally.latencies) * 1e3:.0f} ms\n"
        f"  Peak memory {megabytes:.0f} MB (target {MOST_MEGABYTES}), server {busy:.0%} busy"
    )
    yield cuts[98] < MOST_P99 and megabytes < MOST_MEGABYTES


def _compare(rounds: int, costs: dict[str, Callable[[], float]]) -> bool:
    taken = [[cost() for cost in costs.values()] for _ in range(rounds)]
    first, second = (median(column) for column in zip(*taken, strict=True))
    print(
        "  "
        + ", ".join(f"{label} {cost:.0f} µs" for label, cost in zip(costs, (first, second), strict=True)),
        end="",
    )
    print(f": {second / first:.2f} times (target {MOST_GROWTH})")
    return bool(second / first <= MOST_GROWTH)


def long_game(folder: Path, args: argparse.Namespace) -> Iterator[bool]:
    """Random Band Manager, the longest game there is. Its hands fill up, so its states grow too."""
    records = sorted(
        (stock.random_game("band-manager", 5, seed) for seed in range(20)), key=lambda r: -len(r.moves)
    )
    late = len(records[-1].moves) * 3 // 4
    print(f"The server's CPU for a move of Band Manager, from move 200 and from move {late:,}")
    sizes: dict[int, float] = {}

    def cost(made: int) -> float:
        names = stock.add_tables(database := folder / "long.db", [(record, made) for record in records])
        with greenroom_server(database) as server:
            run = saturate(server, GreenroomTable, names, 5, most=200)
        sizes[made] = run.state_bytes
        return run.cost

    yield _compare(args.rounds, {"early": lambda: cost(200), "late": lambda: cost(late)})
    print(f"  States of {sizes[200]:,.0f} and {sizes[late]:,.0f} bytes")


def full_database(folder: Path, args: argparse.Namespace) -> Iterator[bool]:
    stock.add_finished(full := folder / "full.db", stock.random_game("bebop", 2, 0), args.finished)
    print(
        f"Time for a move, with no finished games and with {args.finished:,} "
        f"({full.stat().st_size / 1e9:.1f} GB)"
    )

    def cost(database: Path) -> float:
        names = new_games(database)
        with greenroom_server(database) as server:
            return 1e6 / saturate(server, GreenroomTable, names, 2).rate

    empty = (folder / f"empty-{number}.db" for number in range(args.rounds))
    yield _compare(args.rounds, {"empty": lambda: cost(next(empty)), "full": lambda: cost(full)})


PARTS = {"saturated": saturated, "crowded": crowded, "long-game": long_game, "full-database": full_database}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--tables", type=int, default=1000, help="for crowded")
    parser.add_argument("--seconds", type=int, default=60, help="for crowded")
    parser.add_argument("--previews", action="store_true", help="for crowded: ask for them, as pages do")
    parser.add_argument("--finished", type=int, default=100_000, help="for full-database")
    args = parser.parse_args()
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
