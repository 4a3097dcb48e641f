import pytest

from greenroom.games.band_manager.bots.legend import BandLegend
from greenroom.games.bebop.bots.legend import BebopLegend


@pytest.fixture(scope="module", autouse=True)
def a_quick_judge():
    """The coach's own logic is the same at any budget. tests/server has whole reviews at the real one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BebopLegend, "hint_budget", 0.1)
        patch.setattr(BandLegend, "hint_budget", 0.1)
        yield
