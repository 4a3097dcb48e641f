"""The tables that a disturbance must not slow. They play in a process of their own."""

import gc
import json
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from random import Random
from typing import Any

from websockets.sync.client import ClientConnection, connect

THINKING = 0.02
"""Seconds between a person's moves, so that no longer pause of the server's goes unseen."""
PATIENCE = 120


@dataclass
class Timings:
    moves: list[float] = field(default_factory=list)
    """For each person's move, the seconds until every seat had it."""
    bot_moves: list[float] = field(default_factory=list)
    """For each bot's move, the seconds since the move before."""


@dataclass(frozen=True)
class SeatedTable:
    id: str
    tokens: Sequence[str]


def watch(port: int, quiet: list[SeatedTable], with_bots: list[SeatedTable], orders: Connection) -> None:
    """Plays from one order to the next, and answers the first at once and the second with the timings."""
    gc.disable()  # the client's pauses are not the server's
    games = [_steps(port, quiet), _steps(port, with_bots)]

    def play(game: Iterator[tuple[float, list[float]]]) -> Timings:
        timings = Timings()
        while not orders.poll(THINKING):
            move, bot_moves = next(game)
            timings.moves.append(move)
            timings.bot_moves += bot_moves
        return timings

    while orders.recv():
        orders.send(None)
        with ThreadPoolExecutor() as threads:
            people, bots = threads.map(play, games)
        orders.recv()
        orders.send(Timings(people.moves, bots.bot_moves))


def _steps(port: int, tables: list[SeatedTable]) -> Iterator[tuple[float, list[float]]]:
    """One game after another: the seconds for each person's move, and for the bots' moves that follow it."""
    rng = Random(1)
    for table in tables:
        with ExitStack() as stack:
            url = f"ws://127.0.0.1:{port}/api/tables/{table.id}/live"
            sockets = [
                stack.enter_context(connect(url, proxy=None, compression=None, open_timeout=PATIENCE))
                for _ in table.tokens
            ]
            for socket, token in zip(sockets, table.tokens, strict=True):
                socket.send(json.dumps({"type": "hello", "token": token, "preview": True}))
            states = [_state_after(socket, 0) for socket in sockets]
            while mover := next((state for state in states if state["seat"] in state["actors"]), None):
                seq, began = mover["seq"], time.perf_counter()
                move = {"type": "move", "id": f"m{seq}", "seq": seq, "actions": [rng.choice(mover["legal"])]}
                sockets[states.index(mover)].send(json.dumps(move))
                states = [_state_after(socket, seq) for socket in sockets]
                heard = time.perf_counter()
                while (
                    len(states) == 1 and (actors := states[0]["actors"]) and states[0]["seat"] not in actors
                ):
                    states = [_state_after(sockets[0], states[0]["seq"])]
                answers = states[0]["seq"] - seq - 1
                yield heard - began, [(time.perf_counter() - heard) / answers for _ in range(answers)]
    raise RuntimeError("The bystanders have run out of games.")


def _state_after(socket: ClientConnection, seq: int) -> Any:
    while True:
        message = json.loads(socket.recv(PATIENCE))
        if message["type"] == "error":
            raise RuntimeError(message["message"])
        if message["type"] == "state" and message["seq"] > seq:
            return message
