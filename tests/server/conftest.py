import logging

import pytest

import greenroom
from greenroom.server import running
from greenroom.server.bots import runner
from greenroom.server.tables.core import timing
from tests.server.clients import Api
from tests.server.harness import BulkInPlace, ServerThread, Waits, WorkersInPlace
from tests.server.openapi_check import check_against_openapi


@pytest.fixture(autouse=True)
def steady(monkeypatch):
    monkeypatch.setattr(timing, "POLL_GAP", 3600)  # or a slow machine would disconnect somebody
    monkeypatch.setattr(running, "BotWorkerPool", WorkersInPlace)
    monkeypatch.setattr(running, "BulkWork", BulkInPlace)


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    """A test that expects errors in the server's log checks them, then calls `caplog.clear()`."""
    yield
    records = caplog.get_records("setup") + caplog.get_records("call") + caplog.records
    assert [caplog.handler.format(record) for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "greenroom.db")


@pytest.fixture
def server(database, steady, no_logged_errors):
    with ServerThread(database) as server:
        yield server


@pytest.fixture
def api(server):
    with Api(server, check=check_against_openapi) as api:
        yield api


@pytest.fixture(params=greenroom.GAMES)
def game(request):
    return greenroom.load(request.param)


@pytest.fixture
def table(api, game):
    """A lobby of empty seats: the game's fewest, but at least two."""
    return api.table(game.name, ["human"] * max(2, game.players[0]))


@pytest.fixture
def people(table):
    """By seat, with the game begun."""
    return table.started()


@pytest.fixture
def mover(people):
    """The first person whom the game waits for."""
    return people[people[0].state()["actors"][0]]


@pytest.fixture
def waits(monkeypatch):
    monkeypatch.setattr(runner, "_wait", waits := Waits())
    return waits
