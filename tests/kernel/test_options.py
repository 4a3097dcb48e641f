from dataclasses import dataclass

import pytest

from greenroom import GreenroomError
from greenroom.kernel.options import Choice, TableOption, read_options, table_option, table_options
from greenroom.kernel.parts import Data

BOARDS = (Choice("roomy", "Roomy"), Choice("tight", "Tight"))


@dataclass(frozen=True)
class Options(Data):
    board: str = table_option("roomy", "Board", "Where to play.", BOARDS)
    rounds: int = 20


def test_what_is_not_given_has_its_default():
    assert read_options(Options, {}) == Options("roomy", 20)
    assert read_options(Options, {"board": "tight", "rounds": 3}) == Options("tight", 3)


def test_only_declared_options_reach_the_lobby():
    assert table_options(Options) == (TableOption("board", "Board", "Where to play.", "roomy", BOARDS),)


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"round": 3}, "Did you mean 'rounds'"),
        ({"zzz": 3}, "Choose from: board, rounds"),
        ({"rounds": "3"}, "rounds: .*integer"),
        ({"rounds": True}, "rounds: .*integer"),
        ({"board": "huge"}, "board: choose from 'roomy', 'tight', not 'huge'"),
    ],
)
def test_a_bad_option_is_named(given, why):
    with pytest.raises(GreenroomError, match=why):
        read_options(Options, given)
