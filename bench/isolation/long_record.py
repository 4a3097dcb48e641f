"""A 10 MB record is opened and watched, and a table with that game is loaded and looked back on."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import greenroom
from bench.isolation.harness import staged
from bench.load import stock
from greenroom.server.api.routes.replay import MAX_BYTES


def run(database: Path) -> Iterator[bool]:
    # Random Band Manager is the longest game there is, and nearly fills a table's log.
    record = stock.random_game("band-manager", 5, 2)
    moves, raw = len(record.moves), json.dumps(greenroom.to_json(record), indent=1).encode().ljust(MAX_BYTES)
    (table,) = stock.add_tables(database, [(record, moves)])
    with staged(database) as stage:

        def fetch(path: str, *parts: str) -> None:
            for part in parts:
                stage.client.get(f"{path}{part}").raise_for_status()

        def watch() -> None:
            opened = stage.call("POST", "/records", content=raw)["id"]
            fetch(f"/records/{opened}/replay", "", f"/{moves}")

        path = f"/tables/{table}"
        look_back = partial(fetch, path, "/replay", f"/replay/{moves}", "/record", f"/review?start={moves}")
        yield stage.measure(f"Opening and watching a 10 MB record of {moves:,} moves", watch)
        yield stage.measure("Loading a table with that game", partial(fetch, path, ""))
        yield stage.measure("Its replay, record and review", look_back)
