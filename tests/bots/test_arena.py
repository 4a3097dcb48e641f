import pytest

import greenroom
from greenroom.bots.arena import Result, Series, Turns, summarise

GAME = greenroom.load(greenroom.GAMES[0])


def test_levels_rotate_through_the_seats():
    series = Series(GAME, 3, ["casual", "random", "random"], seed=1)
    assert [series.seating(number).index("casual") for number in range(4)] == [0, 1, 2, 0]


def test_results_depend_on_the_seed_and_not_on_the_workers():
    series = Series(GAME, 3, ["casual"], seed=1)
    alone = list(series.results(5))
    assert list(series.results(5, workers=2)) == alone
    assert list(Series(GAME, 3, ["casual"], seed=2).results(5)) != alone


def test_a_shared_win_is_split():
    summary = summarise(
        [Result(("a", "b", "b"), (0, 1), "tie", 10), Result(("b", "a", "b"), (1,), "won", 21)]
    )
    assert summary.wins == {"a": 0.75, "b": 0.25}
    assert summary.seat_wins == [0.25, 0.75, 0]
    assert (summary.endings, summary.turns) == ({"tie": 1, "won": 1}, Turns(10, 15.5, 21))


def test_there_is_one_level_or_one_a_seat():
    with pytest.raises(greenroom.GreenroomError, match="each of the 3, not 2"):
        Series(GAME, 3, ["casual", "random"], seed=1)


def test_a_seat_plays_as_the_character_after_its_level(monkeypatch):
    game, asked = greenroom.load(greenroom.GAMES[0]), []
    strategy = game._rules.strategy
    series = Series(game, 3, ["casual:Dot", "casual", "random:Jack"], seed=1)
    monkeypatch.setattr(
        type(game._rules), "strategy", lambda _, *given: asked.append(given) or strategy(*given)
    )
    assert series.result(0).levels == ("casual:Dot", "casual", "random:Jack")
    assert asked == [("casual", 1.0, "Dot"), ("casual", 1.0, None)]
