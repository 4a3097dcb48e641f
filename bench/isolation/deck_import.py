"""The largest deck is previewed, imported, updated, browsed, exported and undone, and then four at once."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from bench.isolation.harness import Stage, staged

ROWS = 99_000
AT_ONCE = 4
GAMES = 300
"""For the bystanders, who play for several minutes."""
MOST_MEGABYTES = 600
"""On top of what the server and its workers take at rest."""


def sheet(fights: int) -> bytes:
    rows = (
        f"Café {n},Zoé {n} (vocals); Bo {n} (guitar); Cy {n} (drums),{fights + n % 60},{n % 6}\n"
        for n in range(ROWS)
    )
    return "".join(["Band,Members,Fights,Wins\n", *rows]).encode()


def run(database: Path) -> Iterator[bool]:
    first, second = sheet(6), sheet(7)
    with staged(database, games=GAMES) as stage, ThreadPoolExecutor(AT_ONCE) as threads:
        stage.client.timeout = 600

        def call(method: str, path: str, key: str = "collector", **request: Any) -> Any:
            return stage.call(method, f"/rockening{path}", key, **request)

        def load(file: bytes, outcome: str, key: str = "collector") -> None:
            _expect(call("POST", "/import", key, content=file)[outcome], ROWS)

        def update() -> None:
            _expect(len(call("POST", "/import/preview", content=second)["changes"]), ROWS)
            load(second, "updated")

        def look_through() -> None:
            searches = [{"search": digit, "sort": "win_share", "limit": 500} for digit in "0123456789"]
            list(threads.map(lambda search: call("GET", "/cards", params=search), searches))
            parts = [call("GET", "/export", params={"part": part})["cards"] for part in (1, 2)]
            _expect(sum(map(len, parts)), call("GET", "/profile")["cards"])

        def undo() -> None:
            newer, older = (f"/imports/{past['id']}/undo" for past in call("GET", "/imports"))
            _expect(call("GET", newer)["restored"], ROWS)
            _expect(call("POST", newer)["restored"], ROWS)
            _expect(call("POST", older)["removed"], ROWS)

        def crowd() -> None:
            list(threads.map(partial(load, first, "added"), [f"key-{n}" for n in range(AT_ONCE)]))

        disturbances: dict[str, Callable[[], None]] = {
            f"An import of {ROWS:,} cards": partial(load, first, "added"),
            "The preview and import of a change to each of them": update,
            "Ten searches of them, and their export in two parts": look_through,
            "Undoing both imports": undo,
            f"{AT_ONCE} such imports at once": crowd,
        }
        before = _megabytes(stage)
        for title, disturbance in disturbances.items():
            with _sampling(stage) as sizes:
                yield stage.measure(title, disturbance)
            more = max(sizes) - before
            print(
                f"  The server and its workers at their peak: {more:.0f} MB more (target {MOST_MEGABYTES}), "
                f"and {max(sizes):.0f} MB in all",
                flush=True,
            )
            yield more < MOST_MEGABYTES


def _expect(found: int, wanted: int) -> None:
    if found != wanted:
        raise RuntimeError(f"There were {found:,} cards, not {wanted:,}.")


def _megabytes(stage: Stage) -> float:
    size = 0
    for process in (stage.server.process, *stage.server.process.children()):
        with suppress(psutil.NoSuchProcess):
            size += process.memory_info().rss
    return size / 1e6


@contextmanager
def _sampling(stage: Stage) -> Iterator[list[float]]:
    sizes, over = [_megabytes(stage)], threading.Event()

    def sample() -> None:
        while not over.wait(0.1):
            sizes.append(_megabytes(stage))

    with ThreadPoolExecutor(1) as thread:
        thread.submit(sample)
        try:
            yield sizes
        finally:
            over.set()
