"""The worker processes in which bots choose their moves, so that no table waits for another's bot."""

import asyncio
import json
import multiprocessing
import os
import secrets
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple, TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

from greenroom.bots.bot import bot
from greenroom.bots.pool import cores
from greenroom.kernel.editions.files import edition_data, rules_from
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.parts import Action, View
from greenroom.kernel.rules import AnyRules

STAND_IN = "stand-in"
OUT_OF_TIME = "out-of-time"
"""In place of a level: who is asked for the move of an absent person, and of a late one."""

WORKERS = min(4, max(2, cores() - 1))
CALL_TIMEOUT = 60.0
"""Seconds after which a worker is taken to hang, and is ended."""
MIN_BUDGET = 0.02

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class GameKey(NamedTuple):
    """All that a worker needs to build a table's game once and keep it."""

    kind: type[AnyRules]
    version: int
    edition: str

    @classmethod
    def of(cls, game: Game) -> "GameKey":
        rules = rules_of(game)
        return cls(type(rules), rules.version, json.dumps(edition_data(rules)))


class _Worker:
    """A pool of one, as a pool that loses a process fails all of its work, other tables' too."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, call: Callable[[], T]) -> T:
        if self._pool is None:
            # A forked worker would hold the server's sockets and database open.
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_worker)
        try:
            async with asyncio.timeout(CALL_TIMEOUT):
                return await asyncio.get_running_loop().run_in_executor(self._pool, call)
        except (BrokenProcessPool, TimeoutError):
            self.end()
            raise

    def end(self) -> None:
        if self._pool is not None:
            for process in list(self._pool._processes.values()):  # `kill_workers`, from Python 3.14
                process.kill()
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


class BotWorkerPool:
    def __init__(self) -> None:
        self._workers = [_Worker() for _ in range(WORKERS)]
        # The one that was used last is warm, and the others need never start.
        self._free: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._free.put_nowait(worker)
        self._pending = 0
        self._keys: WeakKeyDictionary[AnyRules, GameKey] = WeakKeyDictionary()

    @property
    def budget(self) -> float:
        """An expert's budget. It falls under load, so that people are not kept waiting."""
        return max(MIN_BUDGET, min(1.0, WORKERS / (self._pending + 1)) ** 2)

    async def choose(self, game: Game, level: str, view: View, character: str | None) -> list[Action]:
        return await self.run(_choose, game, level, view, self.budget, character)

    async def run(self, function: Callable[[Game, *Ts], T], game: Game, *args: *Ts) -> T:
        """`function(game, *args)`, in a worker. All of them must pickle."""
        if (key := self._keys.get(rules_of(game))) is None:
            key = self._keys[rules_of(game)] = GameKey.of(game)
        self._pending += 1
        try:
            return await self._in_worker(partial(_with_game, function, key, *args))
        finally:
            self._pending -= 1

    async def _in_worker(self, call: Callable[[], T]) -> T:
        worker = await self._free.get()
        try:
            return await worker.run(call)
        except BrokenProcessPool:  # it may have died before it was asked
            return await worker.run(call)
        finally:
            self._free.put_nowait(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.end()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)


@lru_cache(maxsize=32)
def _game(key: GameKey) -> Game:
    """Only worker processes call this, so each has a cache of its own that ends with it."""
    return Game(rules_from(key.kind, json.loads(key.edition), key.version))


def _with_game(function: Callable[[Game, *Ts], T], key: GameKey, *args: *Ts) -> T:
    return function(_game(key), *args)


def _choose(game: Game, level: str, view: View, budget: float, character: str | None) -> list[Action]:
    if level in (STAND_IN, OUT_OF_TIME):
        strategy = rules_of(game).stand_in if level == STAND_IN else rules_of(game).default_move
        return list(strategy(view, Random(secrets.randbits(64))))
    return bot(game, level, budget=budget, character=character).choose(view)
