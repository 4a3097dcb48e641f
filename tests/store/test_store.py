import asyncio

import pytest
from sqlalchemy import event

from greenroom.store import queries
from greenroom.store.database import StoreError, open_database
from greenroom.store.store import Store


@pytest.fixture
def engine(tmp_path):
    engine = open_database(str(tmp_path / "greenroom.db"))
    yield engine
    engine.dispose()


def setting(name, then=lambda connection: None):
    def job(connection):
        queries.set_setting(connection, name, "set")
        then(connection)
        return name

    return job


def write_together(engine, jobs):
    async def write():
        store = Store(engine)
        results = await asyncio.gather(*map(store.write, jobs), return_exceptions=True)
        await store.close()
        return results

    return asyncio.run(write())


def stored(engine, names):
    with engine.connect() as connection:
        return "".join(name for name in names if queries.setting(connection, name))


def test_writes_that_arrive_together_share_one_commit(engine):
    commits = []
    event.listen(engine, "commit", commits.append)
    assert write_together(engine, map(setting, "abc")) == ["a", "b", "c"]
    assert (len(commits), stored(engine, "abc")) == (1, "abc")


def test_a_failing_write_is_undone_whole_and_spoils_no_other(engine):
    orphan = setting("b", lambda connection: queries.add_entry(connection, "no table", 1, "a secret hand"))
    a, b, c, d = write_together(engine, [setting("a"), orphan, setting("c", lambda _: 1 / 0), setting("d")])
    assert (a, type(b), type(c), d) == ("a", StoreError, ZeroDivisionError, "d")
    assert "a secret hand" not in str(b)
    assert stored(engine, "abcd") == "ad"


def test_a_caller_who_gives_up_spoils_no_other_and_closing_waits(engine):
    async def write():
        store = Store(engine)
        gone, kept = (asyncio.create_task(store.write(setting(name))) for name in "ab")
        await asyncio.sleep(0)
        gone.cancel()
        await store.close()
        return await kept

    assert asyncio.run(write()) == "b"
    assert stored(engine, "b") == "b"


def test_a_seq_is_given_once(engine):
    def entry(seq, body):
        return lambda connection: queries.add_entry(connection, "t", seq, body)

    jobs = [lambda c: queries.add_table(c, "t", "game"), entry(2, "two"), entry(1, "one"), entry(2, "again")]
    assert isinstance(write_together(engine, jobs)[-1], StoreError)
    with engine.connect() as connection:
        assert queries.entries_after(connection, "t", 0) == ["one", "two"]
        assert queries.entries_after(connection, "t", 1) == ["two"]
