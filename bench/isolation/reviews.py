"""A spectator keeps 50 requests for reviews in flight."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench.isolation.harness import staged
from bench.load import stock

IN_FLIGHT = 50


def run(database: Path) -> Iterator[bool]:
    records = [stock.random_game("bebop", 4, seed) for seed in range(IN_FLIGHT + 1)]
    one, *others = stock.add_tables(database, [(record, len(record.moves)) for record in records])
    with staged(database) as stage, ThreadPoolExecutor(IN_FLIGHT) as threads:

        def review(tables: list[str]) -> None:
            list(threads.map(lambda table: stage.call("GET", f"/tables/{table}/review"), tables))

        yield stage.measure(f"{IN_FLIGHT} reviews of one game at once", lambda: review([one] * IN_FLIGHT))
        yield stage.measure(f"Reviews of {IN_FLIGHT} games at once", lambda: review(others))
