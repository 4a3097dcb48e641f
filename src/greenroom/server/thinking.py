"""The worker processes in which bots think, so that no table waits for another's bot."""

import asyncio
import json
import multiprocessing
import os
import secrets
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from random import Random
from typing import NamedTuple

from greenroom.bots.bot import bot
from greenroom.games import RULES
from greenroom.kernel.edition import edition_data, rules_from
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.parts import Action, View

STAND_IN = "stand-in"
OUT_OF_TIME = "out-of-time"
"""In place of a level: who is asked for the move of an absent person, and of a late one."""


class GameKey(NamedTuple):
    """All that a worker needs to build a table's game once and keep it."""

    name: str
    version: int
    edition: str

    @classmethod
    def of(cls, game: Game) -> "GameKey":
        rules = rules_of(game)
        return cls(rules.name, rules.version, json.dumps(edition_data(rules)))


class Thinkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, game: GameKey, level: str, view: View) -> list[Action]:
        if self._pool is None:
            workers = min(4, max(1, (os.cpu_count() or 1) - 1))
            # A forked worker would hold the server's sockets and database open.
            self._pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, _choose, game, level, view)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)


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
    return Game(rules_from(RULES[key.name], json.loads(key.edition), key.version))


def _choose(key: GameKey, level: str, view: View) -> list[Action]:
    game = _game(key)
    if level in (STAND_IN, OUT_OF_TIME):
        strategy = rules_of(game).stand_in if level == STAND_IN else rules_of(game).default_move
        return list(strategy(view, Random(secrets.randbits(64))))
    return bot(game, level).choose(view)
