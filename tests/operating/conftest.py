"""The promises to whoever runs a server, each tested against the real process."""

import pytest

from tests.process import UNLIMITED, ServerProcess
from tests.server.clients import Api


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path, flags=UNLIMITED) as server:
        yield server
    assert "Traceback" not in server.errors()


@pytest.fixture
def api(server):
    with Api(server) as api:
        yield api
