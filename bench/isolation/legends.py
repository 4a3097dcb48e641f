"""Twenty people ask for a hint at each move of Bebop, and then twenty each play against three legends."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from bench.isolation.bystanders import SeatedTable
from bench.isolation.harness import Stage, staged

TABLES = 20
SECONDS = 15
POLL = 0.25


def _play(stage: Stage, table: SeatedTable, hints: bool) -> None:
    path, token, rng = f"/tables/{table.id}", table.tokens[0], Random(1)
    until = time.monotonic() + SECONDS
    while time.monotonic() < until and (state := stage.call("GET", path, token))["status"] == "playing":
        if state["seat"] not in state["actors"]:
            time.sleep(POLL)
            continue
        if hints:
            stage.call("GET", f"{path}/hint", token)
        move = {"id": f"m{state['seq']}", "seq": state["seq"], "actions": [rng.choice(state["legal"])]}
        stage.call("POST", f"{path}/moves", token, json=move)
        time.sleep(POLL)


def run(database: Path) -> Iterator[bool]:
    with staged(database) as stage, ThreadPoolExecutor(TABLES) as threads:

        def play(rivals: str, hints: bool) -> None:
            tables = [stage.started("bebop", ["human", *[rivals] * 3]) for _ in range(TABLES)]
            list(threads.map(lambda table: _play(stage, table, hints), tables))

        yield stage.measure(f"{TABLES} games with a hint for each move", lambda: play("beginner", True))
        yield stage.measure(f"{TABLES} rated games against three legends", lambda: play("legend", False))
