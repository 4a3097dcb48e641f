"""Made-up games, whose right answers come from the textbook formulas."""

from math import sqrt
from random import Random

import pytest

from greenroom.balance import stats
from greenroom.balance.findings import analyse
from greenroom.balance.readings import totals_of
from greenroom.bots.ranking import wilson
from greenroom.kernel.measures import Topic
from greenroom.lab.analysis.means import with_intervals

WINS = Topic("w", "wins", "", "", "", fair=True)
AVERAGE = Topic("a", "average", "", "", "")
SPLIT = Topic("s", "split", "", "", "")
SPREAD = Topic("n", "spread", "", "", "")


def bars(topic, *variants, players=2):
    """Each variant is a list of games, and each game a list of readings."""
    rows = [[totals_of(game) for game in games] for games in zip(*variants, strict=True)]
    [finding] = with_intervals(analyse([topic], players, len(variants), lambda: rows))
    return {bar.label: bar for bar in finding.bars}


def yes_no(yes, no, readings=1):
    return [[WINS.of("x", won)] * readings for won in [1] * yes + [0] * no]


def test_a_share_gets_wilsons_interval():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert bars(WINS, yes_no(50, 50))["x"].figures[0].interval == pytest.approx((0.4038, 0.5962), abs=1e-3)
    assert bars(WINS, yes_no(0, 10))["x"].figures[0].interval == pytest.approx((0, 0.2775), abs=1e-4)


def test_readings_that_always_agree_within_a_game_count_as_one():
    once, tenfold = (bars(WINS, yes_no(30, 70, readings))["x"].figures[0] for readings in (1, 10))
    assert tenfold.interval == pytest.approx(once.interval)


def test_a_mean_gets_students_interval():
    # The standard deviation of 1 to 5 is the root of 2.5, and t is 2.7764451 at four degrees of freedom.
    [figure] = bars(SPREAD, [[SPREAD.number(n)] for n in range(1, 6)])["Mean"].figures
    margin = 2.7764451 * sqrt(2.5 / 5)
    assert figure.interval == pytest.approx((3 - margin, 3 + margin))
    assert bars(AVERAGE, [[AVERAGE.of("x", 4)]])["x"].figures[0].interval is None


def test_a_split_weighs_every_reading_alike_and_a_missing_label_is_zero():
    base, other = [[SPLIT.of("a", 3), SPLIT.of("b")], [SPLIT.of("b", 2)]], [[SPLIT.of("a")]] * 2
    found = bars(SPLIT, base, other)
    assert [[figure.value for figure in found[label].figures] for label in "ab"] == [[0.5, 1], [0.5, 0]]


def test_an_average_that_one_variant_lacks_is_not_compared():
    found = bars(AVERAGE, [[AVERAGE.of("x", 2)]] * 3, [[]] * 3)["x"]
    assert (found.figures[1], found.change) == (None, None)


def test_holm_steps_down_and_stops_at_the_first_failure():
    # The bars are 0.0125, 0.0167, 0.025 and 0.05.
    assert stats.holm([0.04, 0.012, 0.016, 0.03]) == [False, True, True, False]


@pytest.mark.parametrize(("gained", "lost", "significant"), [(12, 2, True), (9, 3, False), (3, 0, False)])
def test_a_comparison_of_wins_is_mcnemars_test(gained, lost, significant):
    """Only the games that went differently count, though 10 more wins in 1,000 is nothing unpaired."""
    same = yes_no(500, 500)
    change = bars(WINS, same + yes_no(lost, gained), same + yes_no(0, lost) + yes_no(gained, 0))["x"].change
    assert change.size / sqrt(change.variance) == pytest.approx((gained - lost) / sqrt(gained + lost))
    assert change.significant == significant


def test_a_small_steady_shift_shows_through_large_luck():
    luck = [Random(n).uniform(0, 1000) for n in range(50)]
    base, other = ([[AVERAGE.of("x", value + shift)] for value in luck] for shift in (0, 1))
    assert bars(AVERAGE, base, other)["x"].change.significant
    assert not bars(AVERAGE, base, base)["x"].change.significant


def games_of_eight(rng, games, weights=None):
    winners = rng.choices(range(8), weights, k=games)
    return [[WINS.of(str(seat), seat == winner) for seat in range(8)] for winner in winners]


def test_a_fair_game_raises_an_alarm_in_one_report_of_twenty_at_most():
    """Tested one by one, these sixteen shares and eight changes would raise one in half the reports."""
    rng, uneven, changed = Random(1), 0, 0
    for _ in range(100):
        found = bars(WINS, games_of_eight(rng, 80), games_of_eight(rng, 80), players=8).values()
        uneven += any(figure.uneven for bar in found for figure in bar.figures)
        changed += any(bar.change.significant for bar in found)
    assert max(uneven, changed) <= 9  # 5 are expected, and more than 9 in 3% of seeds


def test_a_loaded_seat_is_found():
    found = bars(WINS, games_of_eight(Random(1), 800, [2] + [1] * 7), players=8)
    assert [label for label, bar in found.items() if bar.figures[0].uneven] == ["0"]
