import pytest

from tests.browser.helpers.people import PHONE
from tests.server.rockening.collectors import Collector


@pytest.fixture
def collector(api, person):
    """Makes somebody who can be reached both through their page and, behind its back, over HTTP."""

    def make(name, screen=PHONE):
        human = person(name, screen)
        human.owns = Collector(api, name)
        human.owns.profile()
        human.remember("profile", human.owns.key)
        human.remember("name", name)
        return human

    return make
