"""The worker for imports and exports, with a real process."""

import asyncio
import os
import sys
from contextlib import ExitStack

import pytest

from greenroom.server import bulk
from greenroom.server.errors import ErrorCode, RateLimited, Refusal, RemediableRefusal
from greenroom.store.database import open_database
from greenroom.store.errors import StoreError
from greenroom.store.schema import metadata
from greenroom.store.store import Store


def _where(connection):
    return os.getpid(), connection.exec_driver_sql("SELECT count(*) FROM tables").scalar()


def _refuse(connection):
    raise RemediableRefusal(ErrorCode.BAD_DECK, "Row 2 is wrong.", ("solo",))


def _misread(connection):
    connection.exec_driver_sql("SELECT * FROM nowhere")


def _hoard(connection):
    return len(bytes(bulk.MOST_MEMORY))


def _die(connection):
    os._exit(1)


@pytest.fixture
def work(database):
    store = Store(open_database(database, metadata))
    yield (work := bulk.BulkWork(store))
    work.close()
    asyncio.run(store.close())


def test_a_job_runs_in_another_process_whose_failures_are_named(work, caplog):
    async def jobs():
        await work.warm(__name__)
        assert work._worker.started
        process, tables = await work.read(_where)
        assert (process != os.getpid(), tables) == (True, 0)
        with pytest.raises(RemediableRefusal) as refusal:
            await work.read(_refuse)
        assert (str(refusal.value), refusal.value.remedies) == ("Row 2 is wrong.", ("solo",))
        with pytest.raises(StoreError, match="no such table"):
            await work.read(_misread)
        if sys.platform == "linux":
            with pytest.raises(Refusal, match="more than this server can work on"):
                await work.read(_hoard)
        with pytest.raises(StoreError, match="has ended"):
            await work.read(_die)

    asyncio.run(jobs())
    assert "no such table" in caplog.text
    caplog.clear()


def test_the_uploads_that_wait_are_bounded_and_one_address_cannot_take_all_the_room(work):
    def is_refused(address):
        try:
            with work.room_for(address):
                return False
        except RateLimited:
            return True

    with ExitStack() as waiting:
        for _ in range(4):
            waiting.enter_context(work.room_for("greedy", 20_000_000))
        assert (is_refused("greedy"), is_refused("other")) == (True, False)
        for _ in range(20):
            waiting.enter_context(work.room_for("other"))
        assert is_refused("third")
    assert not is_refused("greedy")


def test_jobs_run_one_at_a_time_and_addresses_take_turns(work):
    done = []

    async def job(address):
        async with work.turn(address):
            done.append(address)
            await asyncio.sleep(0)
            done.append(address.upper())

    async def crowd():
        await asyncio.gather(*map(job, "aaab"))

    asyncio.run(crowd())
    assert "".join(done) == "aAbBaAaA"
