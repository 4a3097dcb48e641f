from itertools import islice
from random import Random

import pytest

import greenroom
from greenroom.bots import coach
from greenroom.bots.arena import play
from greenroom.bots.characters import CHARACTERS
from greenroom.kernel.records.replay import retrace

BEBOP = greenroom.load("bebop")
EVERY_MOVE = range(10**6)


def whole_review(game, match, seat, start=0):
    chances, mistakes = [], []
    while start is not None:
        part = coach.review(game, match, seat, EVERY_MOVE, start)
        chances, mistakes, start = chances + part.chances, mistakes + part.mistakes, part.next
    return chances, mistakes


def after(match, moves):
    return next(islice(retrace(match), moves, None))


@pytest.fixture(scope="module")
def careless():
    """Seat 0 plays at random against an expert."""
    match = play(BEBOP.start(2, seed=1), [Random(1), greenroom.bot(BEBOP, "expert", 1)])
    return match, *whole_review(BEBOP, match, 0)


def test_there_are_chances_for_every_turn_and_they_end_in_the_result(careless):
    match, chances, _ = careless
    assert [point.turn for point in chances] == list(range(match.turns + 1))
    assert all(sum(point.chances) == pytest.approx(1) for point in chances)
    assert 0.3 < chances[0].chances[0] < 0.7
    assert chances[-5].chances[0] < 0.1
    assert chances[-1].chances == (0, 1)


def test_a_mistake_is_ones_own_move_and_its_better_could_have_been_played(careless):
    match, _, mistakes = careless
    moves = match.record()["moves"]
    assert len(mistakes) >= 3
    for mistake in mistakes:
        assert moves[mistake.move]["seat"] == 0
        assert moves[mistake.move]["actions"] == greenroom.to_json(mistake.played)
        assert 0 < mistake.regret.cost <= 1
        assert mistake.regret.better.move != mistake.played
        after(match, mistake.move).copy(seed=1).play(0, *mistake.regret.better.move)


def test_it_does_not_matter_where_a_slice_starts(careless):
    match, chances, mistakes = careless
    assert whole_review(BEBOP, match, 0, start=37) == (
        [point for point in chances if point.move >= 37],
        [mistake for mistake in mistakes if mistake.move >= 37],
    )


def test_what_happened_later_changes_no_judgement(careless):
    match, chances, mistakes = careless
    cut = mistakes[2].move + 1
    other = play(after(match, cut).copy(seed=9), [greenroom.bot(BEBOP, "casual", 1), Random(2)])
    assert other.scores != match.scores
    other_chances, other_mistakes = whole_review(BEBOP, other, 0)
    assert other_mistakes[:3] == mistakes[:3]
    assert [p for p in other_chances if p.move <= cut] == [p for p in chances if p.move <= cut]


def test_a_manager_is_told_to_wait_for_answers():
    game = greenroom.load("band-manager")
    match = game.start(3, seed=1, backstory=False)
    [manager] = match.actors()
    match.play(manager, game.action({"type": "go_on_tour"}))
    assert coach.hint(game, match.view(manager)).move == ()


def test_every_seat_of_the_largest_table_can_have_a_name_of_its_own():
    most = max(greenroom.load(name).players[-1] for name in greenroom.GAMES)
    assert len({character.name for character in CHARACTERS}) >= most
