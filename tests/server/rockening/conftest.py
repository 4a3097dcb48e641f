import random
import secrets

import pytest

from tests.server.rockening.collectors import Collector


@pytest.fixture(autouse=True)
def seeded_ids(monkeypatch):
    """A deck is kept in order of id, so the ids decide what is drawn."""
    rng = random.Random(2)
    monkeypatch.setattr(secrets, "token_hex", lambda size: rng.randbytes(size).hex())


@pytest.fixture
def database(either_database):
    return either_database


@pytest.fixture
def friends(api):
    return [Collector(api, name) for name in ("Ann", "Bo", "Cy")]


@pytest.fixture
def ann(friends):
    return friends[0]


@pytest.fixture
def bo(friends):
    return friends[1]
