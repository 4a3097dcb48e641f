import pickle
from dataclasses import FrozenInstanceError

import pytest

from greenroom.kernel.parts import Advice, quick_maker


def test_a_quick_maker_makes_the_frozen_class_itself():
    made = quick_maker(Advice)((), reason="Why not?")
    assert type(made) is Advice
    assert made == Advice((), "Why not?") == pickle.loads(pickle.dumps(made))
    with pytest.raises(FrozenInstanceError):
        made.reason = "Because."
