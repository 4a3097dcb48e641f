import logging

import pytest

import greenroom
from greenroom.server import bot_runner, presence, running
from tests.server.clients import Api
from tests.server.harness import ServerThread, ThinkersInPlace, Waits


@pytest.fixture(autouse=True)
def steady(monkeypatch):
    monkeypatch.setattr(presence, "POLL_GAP", 3600)  # or a slow machine would disconnect somebody
    monkeypatch.setattr(running, "Thinkers", ThinkersInPlace)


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
    with Api(server) as api:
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
    monkeypatch.setattr(bot_runner, "_wait", waits := Waits())
    return waits
