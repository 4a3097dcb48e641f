import asyncio
import os
import threading
from concurrent.futures.process import BrokenProcessPool

import pytest

import greenroom
from greenroom.server.bots import workers
from greenroom.server.bots.workers import BotWorkerPool
from tests.server.harness import WorkersInPlace

GAME = greenroom.load("bebop")


@pytest.fixture
def with_pool():
    pool = BotWorkerPool()
    yield lambda coroutine: asyncio.run(coroutine(pool))
    pool.close()


def crash(game):
    os._exit(1)


def hang(game):
    threading.Event().wait()


def process_id(game):
    return os.getpid()


def test_bots_think_in_a_worker_which_is_replaced_if_it_dies(with_pool):
    async def play(pool):
        os.kill(await pool.run(process_id, GAME), 9)
        for game in map(greenroom.load, greenroom.GAMES):
            match = game.start(seed=1)
            seat = match.actors()[0]
            match.play(seat, *await pool.choose(game, "casual", match.view(seat), None))
            assert len(match.record()["moves"]) == 1
        assert await pool.run(process_id, GAME) != os.getpid()

    with_pool(play)


def test_a_bot_that_crashes_its_worker_fails_no_other_call(with_pool):
    async def together(pool):
        functions = [process_id, crash, process_id, process_id]
        return await asyncio.gather(*(pool.run(f, GAME) for f in functions), return_exceptions=True)

    assert list(map(type, with_pool(together))) == [int, BrokenProcessPool, int, int]


def test_a_bot_that_hangs_is_ended(with_pool, monkeypatch):
    async def stuck(pool):
        first = await pool.run(process_id, GAME)
        with monkeypatch.context() as patch, pytest.raises(TimeoutError):  # noqa: PT012
            patch.setattr(workers, "CALL_TIMEOUT", 0.05)
            await pool.run(hang, GAME)
        with pytest.raises(ProcessLookupError):
            os.kill(first, 0)
        assert await pool.run(process_id, GAME) != first

    with_pool(stuck)


def test_under_load_an_expert_thinks_less(monkeypatch):
    monkeypatch.setattr(workers, "WORKERS", 2)
    monkeypatch.setattr(workers, "_choose", lambda game, level, view, budget, character: budget)

    async def crowd(pool):
        asked = [pool.choose(GAME, "expert", None, None) for _ in range(40)]
        return await asyncio.gather(*asked), await pool.choose(GAME, "expert", None, None)

    budgets, afterwards = asyncio.run(crowd(WorkersInPlace()))
    assert (budgets[:2], budgets[3], budgets[-1], afterwards) == ([1, 1], 0.25, 0.02, 1)
