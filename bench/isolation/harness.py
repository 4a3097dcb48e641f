"""A real server, on which a table of people and a table with bots are timed during a disturbance."""

import multiprocessing
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import mean
from typing import Any

import httpx

from bench.isolation.bystanders import PATIENCE, SeatedTable, Timings, watch
from bench.load.servers import Server, greenroom_server
from greenroom.server.tokens import unguessable

MOST_MOVE = 0.100
MOST_SLOWDOWN = 2.0
BOT_SLACK = 0.005
"""Bots keep their pace if a move takes at most `MOST_SLOWDOWN` times as long, plus these seconds."""
CALM_SECONDS = 2.0
GAMES = 50
"""For each of the bystanders, which is enough for a few minutes."""


@dataclass(frozen=True)
class Stage:
    server: Server
    client: httpx.Client
    """For paths under /api. Threads may share it."""
    _orders: Connection

    def call(self, method: str, path: str, token: str | None = None, **request: Any) -> Any:
        """The answer's JSON. A refusal is an error."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = self.client.request(method, path, headers=headers, **request)
        if answer.is_error:
            raise RuntimeError(f"{method} {path}: {answer.status_code} {answer.text}")
        return answer.json()

    def lobby(self, game: str, seats: Sequence[str]) -> SeatedTable:
        """With somebody in each person's seat. The first is the host."""
        made = self.call("POST", "/tables", json={"game": game, "seats": seats, "pace": "instant"})
        joins = (
            {"name": f"Player {number}", "invite": made["invite"], "key": unguessable()}
            for number in range(seats.count("human"))
        )
        path = f"/tables/{made['id']}/join"
        return SeatedTable(made["id"], [self.call("POST", path, json=join)["token"] for join in joins])

    def started(self, game: str, seats: Sequence[str]) -> SeatedTable:
        table = self.lobby(game, seats)
        self.call("POST", f"/tables/{table.id}/start", table.tokens[0])
        return table

    def measure(self, title: str, disturbance: Callable[[], object]) -> bool:
        """Times the bystanders without the disturbance and with it. Says whether they met the targets."""
        calm = self._during(lambda: time.sleep(CALM_SECONDS))
        began = time.perf_counter()
        disturbed = self._during(disturbance)
        seconds, worst = time.perf_counter() - began, max(disturbed.moves)
        pace, usual = mean(disturbed.bot_moves), mean(calm.bot_moves)
        slowest = usual * MOST_SLOWDOWN + BOT_SLACK
        print(
            f"{title} ({seconds:.1f} s)\n"
            f"  A quiet table's worst move of {len(disturbed.moves):,}: {worst * 1e3:.0f} ms "
            f"(target {MOST_MOVE * 1e3:.0f}), and {max(calm.moves) * 1e3:.0f} ms undisturbed\n"
            f"  A bot's move: {pace * 1e3:.1f} ms (target {slowest * 1e3:.1f}), "
            f"and {usual * 1e3:.1f} ms undisturbed",
            flush=True,
        )
        return worst < MOST_MOVE and pace <= slowest

    def _during(self, work: Callable[[], object]) -> Timings:
        self._orders.send(True)
        self._orders.recv()
        work()
        time.sleep(0.25)  # for what the server does after it has answered
        self._orders.send(True)
        timings: Timings = self._orders.recv()
        return timings


@contextmanager
def staged(database: Path, *flags: str, games: int = GAMES) -> Iterator[Stage]:
    """The database may already hold tables."""
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    with (
        greenroom_server(database, *flags) as server,
        httpx.Client(
            base_url=f"http://127.0.0.1:{server.port}/api", timeout=PATIENCE, trust_env=False
        ) as client,
    ):
        stage = Stage(server, client, ours)
        quiet = [stage.started("bebop", ["human"] * 2) for _ in range(games)]
        with_bots = [stage.started("bebop", ["human", "casual"]) for _ in range(games)]
        bystanders = spawn.Process(target=watch, args=(server.port, quiet, with_bots, theirs))
        bystanders.start()
        theirs.close()
        try:
            stage._during(lambda: time.sleep(CALM_SECONDS))  # until the server's workers have started
            yield stage
        finally:
            bystanders.kill()
            bystanders.join()
