"""The patterns of play: as fast as they go, or at a steady pace."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random
from statistics import quantiles
from typing import TypeVar

import uvloop
from aiohttp import ClientSession, TCPConnector

from bench.load.pages import PageTable, keep_pinging
from bench.load.players import Table, Tally
from bench.load.servers import Server

T = TypeVar("T", bound=Table)

MOVE_EVERY = 2.0


@dataclass(frozen=True)
class Run:
    tally: Tally
    seconds: float
    server_cpu: float
    client_cpu: float
    megabytes: float
    """The server's peak."""

    @property
    def moves(self) -> int:
        return len(self.tally.latencies)

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @property
    def cost(self) -> float:
        """Microseconds of the server's CPU for a move."""
        return self.server_cpu / self.moves * 1e6

    @property
    def push_bytes(self) -> float:
        return self.tally.bytes / self.tally.pushes

    def describe(self) -> str:
        return (
            f"{self.moves:,} moves, server {self.server_cpu / self.seconds:.0%} busy, "
            f"clients {self.client_cpu / self.seconds:.0%}"
        )


def percentile(seconds: Sequence[float], rank: int) -> float:
    """In milliseconds."""
    return quantiles(seconds, n=100, method="inclusive")[rank - 1] * 1e3


def measure(
    server: Server,
    make: Callable[[Tally, ClientSession], Sequence[T]],
    play: Callable[[T], Awaitable[None]],
) -> Run:
    """Seats all the tables, and then has each of them `play`."""

    async def run() -> Run:
        async with ClientSession(connector=TCPConnector(limit=0)) as http:
            tables = make(tally := Tally(), http)
            async with _seated(tables):
                before = time.perf_counter(), server.cpu(), time.process_time()
                await asyncio.gather(*map(play, tables))
                after = time.perf_counter(), server.cpu(), time.process_time()
                seconds, server_cpu, client_cpu = (b - a for a, b in zip(before, after, strict=True))
                return Run(tally, seconds, server_cpu, client_cpu, server.peak_megabytes())

    return uvloop.run(run())


@asynccontextmanager
async def _seated(tables: Sequence[Table]) -> AsyncIterator[None]:
    pinging = asyncio.create_task(keep_pinging([it for it in tables if isinstance(it, PageTable)]))
    try:
        for start in range(0, len(tables), 25):
            await asyncio.gather(*(table.open() for table in tables[start : start + 25]))
        gc.collect()
        gc.disable()  # the client's pauses are not the server's
        yield
    finally:
        gc.enable()
        pinging.cancel()
        for table in tables:
            table.close()


async def flat_out(table: Table, most: int = 10**6) -> None:
    for _ in range(most):
        if not await table.move():
            break


async def steadily(table: PageTable, seconds: float) -> None:
    """A room whose game ends starts another."""
    due, end = time.perf_counter() + MOVE_EVERY * Random(table.name).random(), time.perf_counter() + seconds
    while due < end:
        await asyncio.sleep(due - time.perf_counter())
        if not await table.move(min(due, time.perf_counter())):
            if not table.stocked.room:
                return
            await table.play_again()
        due += MOVE_EVERY
