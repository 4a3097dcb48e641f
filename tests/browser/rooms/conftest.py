from functools import partial

import pytest

from tests.browser.rooms.night import Night


@pytest.fixture
def night(server, api, person):
    """Makes a room of those names, the host first."""
    return partial(Night, server, api, person)
