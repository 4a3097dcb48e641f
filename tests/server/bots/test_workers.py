import asyncio
import gc
import os
import pickle
import threading
import weakref
from collections import OrderedDict
from contextlib import suppress
from functools import partial

import pytest

import greenroom
from greenroom.games import RULES
from greenroom.server.bots import parcels, workers
from greenroom.server.bots.fair_queue import FairQueue
from greenroom.server.bots.parcels import NotKept, PackedMatch, Parcel, kept
from greenroom.server.bots.process import Worker, WorkerLost
from greenroom.server.bots.shared_answers import SharedAnswers
from greenroom.server.bots.workers import BotWorkerPool, Job, Lane
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.editions.text import BULKY
from tests.server.harness import WorkersInPlace

CATALOG = Catalog(RULES, {})
MOVE = Job(Lane.MOVE)


def with_pool(use):
    async def run():
        pool = BotWorkerPool()
        try:
            return await use(pool)
        finally:
            await pool.close()

    return asyncio.run(run())


def crash():
    os._exit(1)


def hang():
    threading.Event().wait()


def refuse():
    raise Refusal(ErrorCode.NO_SUCH_MOVE, "Not that one.")


def test_bots_think_in_a_worker_which_gives_way_and_is_replaced_if_it_dies():
    async def play(pool):
        os.kill(await pool.run(MOVE, os.getpid), 9)
        for edition in map(CATALOG.edition, greenroom.GAMES):
            match = edition.game.start(seed=1)
            seat = match.actors()[0]
            match.play(seat, *await pool.choose(edition, "casual", match.view(seat), None))
            assert len(match.record()["moves"]) == 1
        assert await pool.run(MOVE, os.getpid) != os.getpid()
        assert await pool.run(MOVE, os.nice, 0) == min(19, os.nice(0) + 10)
        assert await pool.run(MOVE, bytes, large := os.urandom(3_000_000)) == large
        with pytest.raises(Refusal, match="Not that one") as refusal:
            await pool.run(MOVE, refuse)
        assert refusal.value.code is ErrorCode.NO_SUCH_MOVE

    with_pool(play)


def test_a_bot_that_crashes_its_worker_fails_no_other_call():
    async def together(pool):
        functions = [os.getpid, crash, os.getpid, os.getpid]
        return await asyncio.gather(*(pool.run(MOVE, f) for f in functions), return_exceptions=True)

    assert list(map(type, with_pool(together))) == [int, WorkerLost, int, int]


def test_a_bot_that_hangs_is_ended(monkeypatch):
    async def stuck(pool):
        first = await pool.run(MOVE, os.getpid)
        with monkeypatch.context() as patch, pytest.raises(TimeoutError):  # noqa: PT012
            patch.setattr(workers, "CALL_TIMEOUT", 0.05)
            await pool.run(MOVE, hang)
        with pytest.raises(ProcessLookupError):
            os.kill(first, 0)
        assert await pool.run(MOVE, os.getpid) != first

    with_pool(stuck)


@pytest.mark.parametrize(
    ("full_strength", "wanted"), [(False, ([1, 1], 0.25, 0.02, 1)), (True, ([1, 1], 1, 1, 1))]
)
def test_under_load_an_expert_thinks_less_unless_the_host_forbids_it(monkeypatch, full_strength, wanted):
    monkeypatch.setattr(workers, "WORKERS", 2)
    monkeypatch.setattr(workers, "_choose", lambda game, level, view, budget, *_: budget)

    async def crowd(pool):
        ask = partial(pool.choose, CATALOG.edition("bebop"), "expert", None, None)
        reviews = [pool.run(Job(Lane.REVIEW), int) for _ in range(50)]  # which are no reason to think less
        return (await asyncio.gather(*reviews, *(ask() for _ in range(40))))[50:], await ask()

    budgets, afterwards = asyncio.run(crowd(WorkersInPlace(full_strength)))
    assert (budgets[:2], budgets[3], budgets[-1], afterwards) == wanted


@pytest.mark.parametrize(("in_full", "wanted"), [(False, [1, 0.25, 1]), (True, [1, 1, 1])])
def test_legends_think_less_only_for_each_other_and_never_when_asked_in_full(monkeypatch, in_full, wanted):
    monkeypatch.setattr(workers, "LEGENDS", 1)
    monkeypatch.setattr(workers, "_choose", lambda game, level, view, budget, *_: budget)

    async def crowd(pool):
        ask = partial(pool.choose, CATALOG.edition("bebop"), view=None, character=None, in_full=in_full)
        return await asyncio.gather(*map(ask, ["legend", "legend", "expert"]))

    assert asyncio.run(crowd(WorkersInPlace())) == wanted


@pytest.fixture
def in_place(monkeypatch):
    """The real queues, with workers that are no processes. A call that gives an event waits for it."""

    async def run(worker, call, seconds):
        await asyncio.sleep(0)
        return await result.wait() if isinstance(result := call(), asyncio.Event) else result

    monkeypatch.setattr(Worker, "run", run)
    monkeypatch.setattr(workers, "WORKERS", 1)


def order_of(jobs):
    done = []
    with_pool(lambda pool: asyncio.gather(*(pool.run(job, done.append, job) for job in jobs)))
    return done


def test_cheap_moves_pass_hundreds_of_experts_and_starve_none(in_place):
    assert order_of([Job(Lane.EXPERT)] * 300 + [MOVE] * 10)[:10] == [MOVE] * 10
    assert order_of([MOVE] * 300 + [Job(Lane.EXPERT)]).index(Job(Lane.EXPERT)) <= 16


def test_a_worker_is_started_once_ahead_of_the_first_hint(monkeypatch):
    async def run(worker, call, seconds):
        asked.append(worker)

    async def use(pool):
        for _ in range(3):
            pool.prepare_for_hints()
        await asyncio.gather(*(pool.run(MOVE, int) for _ in range(3)))
        prepared = asked[:]
        await pool.run(Job(Lane.HINT), int)
        return len(prepared), prepared.count(asked[-1])

    asked = []
    monkeypatch.setattr(Worker, "run", run)
    assert with_pool(use) == (4, 1)


def test_one_table_s_reviews_wait_for_each_other_and_keep_no_other_table_waiting(in_place):
    others = [Job(Lane.REVIEW, "quiet"), Job(Lane.REPLAY, "busy")]
    assert set(others) < set(order_of([Job(Lane.REVIEW, "busy")] * 50 + others)[:3])


def test_reviews_and_large_files_hold_no_worker_that_anything_else_needs(in_place):
    async def use(pool):
        held = []
        for job in (Job(lane, size=size) for size in (BULKY + 1, 0) for lane in (Lane.REVIEW, Lane.MOVE)):
            assert await pool.run(job, str, "answered") == "answered"
            held.append(asyncio.create_task(pool.run(job, asyncio.Event)))
        await asyncio.sleep(0)
        await pool.close()
        return await asyncio.gather(*held, return_exceptions=True)

    ends = with_pool(lambda pool: asyncio.wait_for(use(pool), 30))
    assert list(map(type, ends)) == [asyncio.CancelledError] * 4


@pytest.mark.parametrize(("slow", "most"), [(Lane.LEGEND, workers.LEGENDS), (Lane.HINT, 1)])
def test_only_so_many_legends_think_at_once_and_nothing_else_waits_for_them(in_place, slow, most):
    async def use(pool):
        thinking = []

        def think():
            thinking.append(asyncio.Event())
            return thinking[-1]

        held = [asyncio.create_task(pool.run(Job(slow), think)) for _ in range(10)]
        for lane in [lane for lane in Lane if lane is not slow]:
            assert await pool.run(Job(lane), str, "answered") == "answered"
        await pool.close()
        await asyncio.gather(*held, return_exceptions=True)
        return len(thinking)

    assert with_pool(lambda pool: asyncio.wait_for(use(pool), 30)) == most


def test_a_call_that_nobody_waits_for_any_more_is_not_made(in_place):
    async def use(pool):
        made = []
        calls = [asyncio.create_task(pool.run(MOVE, made.append, number)) for number in range(3)]
        await asyncio.sleep(0)
        calls[1].cancel()
        await calls[2]
        return made

    assert with_pool(use) == [0, 2]


def test_a_call_that_fails_leaves_nothing_of_its_caller_s_to_the_collector(in_place):
    async def caller(pool, held):
        await pool.answers.get("key", partial(pool.run, MOVE, refuse))

    async def use(pool):
        freed = weakref.ref(held := threading.Event())
        with suppress(Refusal):
            await caller(pool, held)
        del held
        await asyncio.sleep(0)
        return freed()

    gc.disable()
    try:
        assert with_pool(use) is None
    finally:
        gc.enable()


def test_a_flow_that_was_idle_has_saved_nothing_up():
    queue = FairQueue()
    for _ in range(20):
        queue.put("busy", "busy", 1)
    assert [queue.take() for _ in range(10)] == ["busy"] * 10
    for _ in range(2):
        queue.put("late", "late", 1)
    assert [queue.take() for _ in range(4)] == ["busy", "late"] * 2


def test_a_parcel_is_sent_once_and_again_when_the_worker_has_dropped_it(monkeypatch):
    monkeypatch.setattr(parcels, "_kept", OrderedDict())
    fetched = []

    async def fetch():
        fetched.append(True)
        return lambda: "contents"

    def ask():
        return asyncio.run(WorkersInPlace().run_on(MOVE, Parcel("key", 1, fetch), str.upper)), len(fetched)

    assert [ask(), ask()] == [("CONTENTS", 1)] * 2
    for large in range(3):
        kept(large, parcels.MOST_BYTES, str)
    with pytest.raises(NotKept):
        kept(0, 0, None)
    assert ask() == ("CONTENTS", 2)


def test_a_packed_match_comes_back_whole_from_a_fraction_of_the_bytes(game, monkeypatch):
    monkeypatch.setattr(parcels, "MOVES_AT_ONCE", 25)
    match, bot = game.start(seed=1), greenroom.bot(game, "random", seed=1)
    for _ in range(60):
        match.play(seat := match.actors()[0], *bot.choose(match.view(seat)))
    packed = asyncio.run(PackedMatch.of(match))
    again = packed.unpack(game)
    assert (again.record(), again.view(0), again.events(0)) == (
        match.record(),
        match.view(0),
        match.events(0),
    )
    assert packed.size < len(pickle.dumps(match)) / 2


def test_an_answer_is_shared_and_kept_but_a_failure_is_not():
    async def use():
        answers, calls = SharedAnswers(most=2), []

        async def work_out():
            calls.append(True)
            await asyncio.sleep(0)
            return 1 / (len(calls) - 1)

        with pytest.raises(ZeroDivisionError):
            await answers.get("key", work_out)
        first, *others = [asyncio.create_task(answers.get("key", work_out)) for _ in range(3)]
        await asyncio.sleep(0)
        first.cancel()
        assert [*await asyncio.gather(*others), await answers.get("key", work_out)] == [1] * 3
        assert [await answers.get(key, work_out) for key in ("b", "c", "key")] == [1 / 2, 1 / 3, 1 / 4]

    asyncio.run(use())
