from random import Random
from statistics import mean

import pytest

from greenroom.server.ratings.rating import Outcome, Rating, first_rating, next_level, rating_after

LADDER = {"beginner": 700, "casual": 1000, "skilled": 1030, "expert": 1060, "legend": 1500}


def change(outcome, mu=1000):
    return rating_after(Rating(mu, 70), outcome, LADDER).mu - mu


def test_a_win_always_gains_and_a_loss_always_costs_and_a_surprise_counts_for_more():
    wins = [change(Outcome(True, [], [level] * 3)) for level in LADDER]
    losses = [change(Outcome(False, [level], ["legend"] * 2)) for level in LADDER]
    assert 0 < wins[0] < wins[1] < wins[-1]
    assert losses[0] < losses[1] < losses[-1] < 0


def test_a_shared_win_is_worth_less_and_a_forfeit_costs_as_much_as_the_worst_loss():
    assert 0 < change(Outcome(True, ["casual"], ["casual"] * 2)) < change(Outcome(True, [], ["casual"] * 3))
    assert change(Outcome(False, [], ["legend", "casual"])) == change(Outcome(False, ["casual"], ["legend"]))


@pytest.mark.parametrize("players", [2, 4, 12])
def test_an_even_share_of_wins_holds_a_rating_at_any_table(players):
    bots = ["casual"] * (players - 1)
    won, lost = change(Outcome(True, [], bots)), change(Outcome(False, bots[:1], bots[1:]))
    assert won == pytest.approx(-lost * (players - 1))
    assert won < 30


def test_a_rating_finds_a_player_s_strength():
    """Somebody who is 200 above three casual bots has 10 ** 0.5 chances to each one's 1."""
    rng, rating, seen = Random(1), first_rating(LADDER), []
    for _ in range(1200):
        won = rng.random() < 10**0.5 / (10**0.5 + 3)
        outcome = Outcome(won, ["casual"] * (not won), ["casual"] * (2 + won))
        seen.append((rating := rating_after(rating, outcome, LADDER)).mu)
    assert mean(seen[200:]) == pytest.approx(1200, abs=35)


def test_the_next_level_is_a_small_stretch_and_skips_no_rung():
    def after_beating(mu, *tables):
        return next_level(Rating(mu), [Outcome(True, [], table) for table in tables], LADDER)

    assert next_level(first_rating(LADDER), [], LADDER) == "beginner"
    assert after_beating(780, ["beginner"]) == "beginner"
    assert after_beating(820, ["beginner"]) == "casual"
    assert after_beating(1400, ["beginner", "expert"]) == "casual"
    assert after_beating(1400, ["expert"]) == "legend"
    assert after_beating(720, ["expert"]) == "beginner"
    assert after_beating(720, *[["beginner"]] * 2) == "beginner"
    assert after_beating(720, *[["beginner"]] * 3) == "casual"
    assert after_beating(1400, *[["legend"]] * 3) == "legend"


def test_a_rating_has_a_floor():
    assert change(Outcome(False, ["beginner"], []), mu=100) == 0
