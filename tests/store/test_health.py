import asyncio
import os
from types import SimpleNamespace

import pytest
from sqlalchemy import event

from greenroom.store import health, queries
from greenroom.store.database import open_database
from greenroom.store.errors import Damaged, StoreError
from greenroom.store.health import HealthCheck
from greenroom.store.schema import metadata
from greenroom.store.store import Store


class Watched:
    """A store and its health check, on a clock that the test moves."""

    def __init__(self, place, runner):
        self.store, self.run, self.now = Store(open_database(place, metadata)), runner.run, 0.0
        self.health = HealthCheck(self.store)

    def check(self, after=0.0):
        self.now += after
        self.run(self.health.check())

    def before_each_transaction(self, statement):
        """Returns what ends it."""
        listening = (self.store.engine, "begin", lambda connection: connection.exec_driver_sql(statement()))
        event.listen(*listening)
        return lambda: event.remove(*listening)


@pytest.fixture
def place(tmp_path):
    return str(tmp_path / "greenroom.db")


@pytest.fixture
def watched(place, monkeypatch):
    with asyncio.Runner() as runner:
        watched = Watched(place, runner)
        monkeypatch.setattr(health, "time", SimpleNamespace(monotonic=lambda: watched.now))
        yield watched
        runner.run(watched.store.close())


def test_however_often_it_is_asked_it_writes_once_in_ten_seconds(watched):
    commits = []
    event.listen(watched.store.engine, "commit", commits.append)
    for _ in range(25):
        watched.check(after=1)
    assert len(commits) == 3


def test_it_is_not_ready_while_a_few_bytes_fit_but_a_move_does_not_and_recovers_unaided(watched, caplog):
    watched.check()
    pages = 1  # SQLite takes that for "as many as there are"
    watched.before_each_transaction(lambda: f"PRAGMA max_page_count={pages}")
    with pytest.raises(StoreError, match="full"):
        watched.run(watched.store.write(lambda db: queries.set_setting(db, "move", "x" * 5000)))
    for seconds in (0, 1, 10):
        with pytest.raises(StoreError, match="full"):
            watched.check(after=seconds)
    pages = 10**6
    watched.check(after=1)
    assert caplog.text.count("moves are refused") == caplog.text.count("saved again") == 1


def test_a_full_disk_shows_before_any_write_fails(watched, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=4096))
        with pytest.raises(StoreError, match="its disk is full"):
            watched.check()
    watched.check()


class TestOnPostgresql:
    @pytest.fixture
    def place(self, postgres):
        return postgres.new_database()

    def test_a_database_that_can_only_be_read_is_not_ready_though_nobody_moves(self, watched):
        watched.check()
        end = watched.before_each_transaction(lambda: "SET TRANSACTION READ ONLY")
        with pytest.raises(StoreError, match="read-only"):
            watched.check(after=10)
        end()
        watched.check(after=1)

    def test_its_report_of_a_corrupt_page_is_damage(self, watched):
        corrupt = "DO $$ BEGIN RAISE 'invalid page' USING ERRCODE = 'data_corrupted'; END $$"
        with pytest.raises(Damaged, match="invalid page"):
            watched.run(watched.store.read(lambda db: db.exec_driver_sql(corrupt)))
        with pytest.raises(Damaged):
            watched.check()


@pytest.mark.parametrize("mishap", [os.remove, lambda place: os.truncate(place, 0)], ids=["deleted", "cut"])
def test_a_file_that_is_lost_while_in_use_is_damage(watched, place, mishap):
    watched.check()
    mishap(place)
    with pytest.raises(Damaged, match="while in use"):
        watched.check()
