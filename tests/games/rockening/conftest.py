import pytest

from tests.games.rockening.table import GAMES, Table


@pytest.fixture(params=GAMES, ids="rules {}".format)
def rules(request, monkeypatch):
    """Runs a test once under each rules version."""
    monkeypatch.setattr(Table, "rules", request.param)
    return request.param
