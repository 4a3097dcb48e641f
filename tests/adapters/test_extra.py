import sys
from importlib import import_module

import pytest

import greenroom


@pytest.mark.parametrize(
    ("adapter", "absent"),
    [("pettingzoo", "gymnasium"), ("gymnasium", "gymnasium"), ("arrays", "numpy"), ("openspiel", "pyspiel")],
)
def test_without_the_extra_the_import_says_what_to_install(adapter, absent, monkeypatch):
    monkeypatch.delitem(sys.modules, f"greenroom.adapters.{adapter}", raising=False)
    monkeypatch.setitem(sys.modules, absent, None)
    with pytest.raises(ImportError, match=rf"needs {absent}.*pip install 'greenroom\[research\]'") as caught:
        import_module(f"greenroom.adapters.{adapter}")
    assert isinstance(caught.value, greenroom.GreenroomError)
