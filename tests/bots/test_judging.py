"""The library's `chances` and `review`."""

import pytest

import greenroom
from greenroom.bots.arena import play
from greenroom.kernel.records.replay import retrace

GAME = greenroom.load("rockening")


@pytest.fixture(scope="module")
def match():
    bots = [greenroom.bot(GAME, level, 1) for level in ("random", "casual", "casual")]
    return play(GAME.start(3, 4, round_limit=3), bots)


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_the_chances_are_shares_and_the_same_each_time(name):
    view = (game := greenroom.load(name)).start(3, 1).view(0)
    chances = greenroom.chances(game, view)
    assert (len(chances), sum(chances)) == (3, pytest.approx(1))
    assert greenroom.chances(game, view) == chances


def test_at_the_end_the_winner_is_sure(match):
    [winner] = match.winners
    assert greenroom.chances(GAME, match.view(None)) == tuple(float(seat == winner) for seat in range(3))


def test_each_mistake_is_the_seats_own_move_and_its_better_move_was_legal(match):
    mistakes = {mistake.move: mistake for mistake in greenroom.review(match, 0)}
    moves = match.record()["moves"]
    assert mistakes
    for number, position in enumerate(retrace(match)):
        if mistake := mistakes.get(number):
            assert (moves[number]["seat"], position.turns) == (0, mistake.turn)
            assert greenroom.to_json(mistake)["played"] == moves[number]["actions"]
            assert greenroom.to_json(mistake)["better"]["move"] == greenroom.to_json(mistake.better.move)
            assert 0 < mistake.cost <= 1
            position.copy(seed=1).play(0, *mistake.better.move)


def test_wrong_arguments_are_named(match):
    for call, said in (
        (lambda: greenroom.review(match, 3), "no seat 3"),
        (lambda: greenroom.review(match.record(), 0), "Expected a match, not a dict"),
        (lambda: greenroom.review(GAME.imagine(GAME.start().view(0)), 0), "imagined"),
        (lambda: greenroom.chances(greenroom.load("bebop"), match.view(0)), "Expected a view of bebop"),
    ):
        with pytest.raises(greenroom.GreenroomError, match=said):
            call()
