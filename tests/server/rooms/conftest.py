"""A module's tests share one server, and each has people and rooms of its own."""

from dataclasses import fields

import pytest

from greenroom.server import running
from greenroom.server.hosting.settings import Limits, Settings
from tests.seeding.sitecustomize import SEED, seed_secrets
from tests.server.harness import BulkInPlace, ServerThread, WorkersInPlace
from tests.server.rooms.friends import night


@pytest.fixture(autouse=True)
def seeded(monkeypatch, request):
    monkeypatch.setenv("TEST_START", f"{SEED} {request.node.nodeid}")  # or ids would repeat
    seed_secrets(monkeypatch.setattr)


@pytest.fixture(scope="module")
def database(request, tmp_path_factory):
    if getattr(request, "param", None) == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path_factory.mktemp("rooms") / "greenroom.db")


@pytest.fixture(scope="module")
def server(database):
    server = ServerThread(database)
    server.settings = Settings(limits=Limits(**{limit.name: 10**9 for limit in fields(Limits)}))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(running, "BotWorkerPool", WorkersInPlace)
        patch.setattr(running, "BulkWork", BulkInPlace)
        server.__enter__()
    yield server
    server.__exit__()


@pytest.fixture
def three(api):
    return night(api, "Ann", "Bo", "Cy")
