import asyncio
import os
import threading
from concurrent.futures.process import BrokenProcessPool

import pytest

import greenroom
from greenroom.server import thinking
from greenroom.server.thinking import GameKey, Thinkers
from tests.server.harness import ThinkersInPlace

KEY = GameKey.of(greenroom.load("bebop"))


@pytest.fixture
def think():
    thinkers = Thinkers()
    yield lambda coroutine: asyncio.run(coroutine(thinkers))
    thinkers.close()


def crash(game):
    os._exit(1)


def hang(game):
    threading.Event().wait()


def process_id(game):
    return os.getpid()


def test_bots_think_in_a_worker_which_is_replaced_if_it_dies(think):
    async def play(thinkers):
        os.kill(await thinkers.run(process_id, KEY), 9)
        for game in map(greenroom.load, greenroom.GAMES):
            match = game.start(seed=1)
            seat = match.actors()[0]
            match.play(seat, *await thinkers.choose(GameKey.of(game), "casual", match.view(seat)))
            assert len(match.record()["moves"]) == 1
        assert await thinkers.run(process_id, KEY) != os.getpid()

    think(play)


def test_a_bot_that_crashes_its_worker_spoils_no_other_thought(think):
    async def together(thinkers):
        functions = [process_id, crash, process_id, process_id]
        return await asyncio.gather(*(thinkers.run(f, KEY) for f in functions), return_exceptions=True)

    assert list(map(type, think(together))) == [int, BrokenProcessPool, int, int]


def test_a_bot_that_hangs_is_ended(think, monkeypatch):
    async def stuck(thinkers):
        first = await thinkers.run(process_id, KEY)
        with monkeypatch.context() as patch, pytest.raises(TimeoutError):  # noqa: PT012
            patch.setattr(thinking, "STUCK", 0.05)
            await thinkers.run(hang, KEY)
        with pytest.raises(ProcessLookupError):
            os.kill(first, 0)
        assert await thinkers.run(process_id, KEY) != first

    think(stuck)


def test_under_load_an_expert_thinks_less(monkeypatch):
    monkeypatch.setattr(thinking, "WORKERS", 2)
    monkeypatch.setattr(thinking, "_choose", lambda game, level, view, budget: budget)

    async def crowd(thinkers):
        asked = [thinkers.choose(KEY, "expert", None) for _ in range(40)]
        return await asyncio.gather(*asked), await thinkers.choose(KEY, "expert", None)

    budgets, afterwards = asyncio.run(crowd(ThinkersInPlace()))
    assert (budgets[:2], budgets[3], budgets[-1], afterwards) == ([1, 1], 0.25, 0.02, 1)
