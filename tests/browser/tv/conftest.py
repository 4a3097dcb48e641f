import pytest

from tests.browser.helpers.people import TV
from tests.browser.tv.helpers import Tv


@pytest.fixture
def tv(person):
    tv = Tv(person("TV", TV))
    yield tv
    tv.page.unroute_all(behavior="ignoreErrors")
