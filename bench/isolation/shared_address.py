"""Everybody is on one wifi, where a crowd watches one table and knocks at it."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from websockets.sync.client import connect

from bench.isolation.bystanders import PATIENCE
from bench.isolation.harness import staged
from greenroom.server.hosting.settings import Limits
from greenroom.server.tokens import unguessable

LIMITS = Limits()


def run(database: Path) -> Iterator[bool]:
    usual = [f"--limit={name}={getattr(LIMITS, name)}" for name in ("requests", "joins", "sockets")]
    with staged(database, *usual) as stage, ExitStack() as sockets:
        made = stage.call("POST", "/tables", json={"game": "bebop", "seats": ["human", "casual"]})
        path, join = f"/tables/{made['id']}", {"name": "Ann", "invite": made["invite"]}
        player = stage.call("POST", f"{path}/join", json=join | {"key": unguessable()})["token"]
        stage.call("POST", f"{path}/start", player)
        watching: list[bool] = []
        knocked: list[bool] = []

        def gets_in(token: str | None) -> bool:
            url = f"ws://127.0.0.1:{stage.server.port}/api{path}/live"
            socket = sockets.enter_context(connect(url, proxy=None, max_queue=None))
            socket.send(json.dumps({"type": "hello", "token": token}))
            return bool(json.loads(socket.recv(PATIENCE))["type"] == "state")

        def watch() -> None:
            watching.extend(gets_in(None) for _ in range(LIMITS.sockets + 10))

        def knock() -> None:
            for _ in range(LIMITS.joins):
                knocked.append(
                    stage.client.post(f"{path}/knocks", json=join | {"key": unguessable()}).is_success
                )

        yield stage.measure(f"{LIMITS.sockets + 10} spectators connect from the players' address", watch)
        seated = gets_in(player)
        print(f"  {sum(watching)} got in (limit {LIMITS.sockets}), a player too: {seated}")
        yield seated and sum(watching) == LIMITS.sockets
        sockets.close()

        yield stage.measure(f"{LIMITS.joins:,} knocks at one table from that address", knock)
        stage.lobby("rockening", ["human"] * 12)  # which raises if any of them is refused
        print(f"  {sum(knocked)} were taken, and then twelve people joined another table")
