import pytest

from tests.server.rockening.collectors import Collector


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
