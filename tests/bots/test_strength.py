"""The strength benchmark's own arithmetic, and that it can fail."""

from random import Random

import pytest

import greenroom
from bench.strength import deals, sequential
from bench.strength.deals import Outcome
from bench.strength.report import report
from bench.strength.rows import ISMCTS, Kind, Row
from tests.openspiel import need_openspiel

ROW = Row("row", "bebop", 2, "expert", "casual", least=0.8)


def games(won, lost, times=(0.1,), ending="all_booked"):
    return [[Outcome(float(game < won), 100, ending, list(times), 0.0)] for game in range(won + lost)]


def test_a_row_gives_its_share_with_a_95_percent_interval():
    # Wilson's, for half of 100: 0.5 ± 1.96 * sqrt(0.0025 + 0.000096) / 1.0384.
    assert "wins 50.0% (40.4% to 59.6%; at least 80.0%, decided) of 100" in report(ROW, games(50, 50))[0]


def test_deals_whose_luck_cancels_out_give_a_narrower_interval():
    low, high = sequential.interval([0.5] * 90 + [0, 1] * 5)
    assert 0.46 < low < 0.48 < 0.52 < high < 0.54


@pytest.mark.parametrize("edge", [sequential.MARGIN, -sequential.MARGIN])
def test_the_sequential_test_is_wrong_about_one_time_in_twenty_at_its_margin(edge):
    rng, wrong = Random(1), 0
    for _ in range(100):
        played = []
        while not sequential.is_decided(played, 0.3):
            played += [sum(rng.random() < 0.3 + edge for _ in range(4)) / 4 for _ in range(10)]
        wrong += sequential.log_likelihood_ratio(played, 0.3) * edge < 0
    assert wrong <= 10


def test_the_sequential_test_stops_soon_when_the_answer_is_plain_but_never_at_once():
    assert not sequential.is_decided([1] * 3, 0.3)
    assert sequential.is_decided([1] * 10, 0.3)
    assert not sequential.is_decided([0, 1] * 100, 0.5)


@pytest.mark.parametrize(
    ("row", "outcomes", "missed"),
    [
        (ROW, games(8, 2), []),
        (ROW, games(7, 3), ["wins at least 80.0%"]),
        (ROW, games(8, 2, times=[0.26]), ["a mean decision of at most 0.25 s"]),
        (ROW, games(8, 2, times=[2.1, *[0] * 9]), ["no decision over 2.0 s"]),
        (ROW, games(8, 0) + games(0, 1, ending=None), ["no stalled game (1 did)"]),
        (Row("row", "rockening", 4, "junk", "expert", most=0.25), games(3, 7), ["wins at most 25.0%"]),
        (Row("row", "bebop", 2, "expert", ISMCTS, 0.75), games(8, 2), ["as much time for ISMCTSBot"]),
    ],
)
def test_a_missed_target_is_named(row, outcomes, missed):
    assert report(row, outcomes)[1] == missed


def test_a_player_is_a_level_with_a_character_and_a_budget():
    assert (Kind.read("legend:Fuzz@0.5"), Kind.read("casual")) == (
        ("legend", "Fuzz", 0.5),
        ("casual", None, 1),
    )
    with pytest.raises(greenroom.GreenroomError, match="LEVEL"):
        Kind.read("legend@much")


def test_the_counted_player_is_followed_round_the_seats():
    assert [game.won for game in deals.deal(Row("row", "bebop", 3, "casual", "random"), 1)] == [1, 1, 1]


def test_among_equals_a_deal_gives_exactly_the_even_share():
    assert sum(game.won for game in deals.deal(Row("row", "bebop", 3, "random", "random"), 1)) == 1


def test_a_game_that_goes_on_too_long_is_stopped():
    game = greenroom.load("bebop")
    match = game.start(2, 1)
    assert deals.play(match, [greenroom.bot(game, "random", 1)] * 2, None, most=10) == 10
    assert not match.over


def test_openspiels_bot_plays_a_whole_game():
    need_openspiel()
    outcome = deals.outcome(Row("row", "bebop", 2, "expert@0.05", ISMCTS), 1, 1)
    assert outcome.ending == "all_booked"
    assert outcome.peer_seconds > 0
