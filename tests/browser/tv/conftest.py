import pytest

from tests.browser.helpers.people import TV
from tests.browser.tv.helpers import Tv
from tests.server.clients import Api


@pytest.fixture
def api(server):
    with Api(server) as api:
        yield api


@pytest.fixture
def tv(person):
    tv = Tv(person("TV", TV))
    yield tv
    tv.page.unroute_all(behavior="ignoreErrors")
