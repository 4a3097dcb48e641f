"""Experts and legends do not feed a player who saves up for a tall solo tour."""

import pytest

from greenroom.games.band_manager.bots.expert.forecast import Forecast
from tests.games.band_manager.bots.test_expert import EXPERT, kinds, said
from tests.games.band_manager.bots.test_levels import move_of
from tests.games.band_manager.table import A, B, M, Table

SEVEN = "hype0 hype0 chops0 chops0 riffs0 riffs0 gear1"
ELEVEN = f"{SEVEN} hype1 chops1 riffs1 gear0"


def hoards(t):
    forecast = Forecast(t.state.ruleset, t.match.view(M), EXPERT.weights)
    return [forecast.hoard(seat) for seat in (M, A, B)]


def answer_to_a_fair_offer(level, grid, **hands):
    t = Table(grid, **hands)
    t.offer(A, "gear-1", {"gear-1": "gear1"})
    return move_of(t, M, level)


def test_a_hoard_is_the_career_cards_over_the_hand_limit():
    assert hoards(Table(A=ELEVEN, B=f"{SEVEN} fan1 fan1")) == [0, 4, 0]


def test_only_the_biggest_hand_is_a_hoard_so_big_hands_still_tour_together():
    assert hoards(Table(A=ELEVEN, B=f"{SEVEN} gear2 gear2 gear3")) == [0, 1, 0]
    assert hoards(Table(M=ELEVEN, A=ELEVEN)) == [0, 0, 0]


@pytest.mark.parametrize("level", ["expert", "legend"])
def test_it_turns_down_from_a_hoarder_the_offer_that_it_takes_from_others(level):
    assert "admit" in kinds(answer_to_a_fair_offer(level, "M2 M1 M0 .", A=SEVEN))
    refusal = answer_to_a_fair_offer(level, "M2 M1 M0 .", A=ELEVEN)
    assert said(refusal, "turn_down") == {A: "You're saving up for a tour without us."}


@pytest.mark.parametrize("level", ["expert", "legend"])
def test_it_takes_a_hoarder_along_for_a_sure_win(level):
    # It picks first, and any fan card is the one fan that it lacks.
    fans = "fan4 fan4 fan4 fan4 fan4 fan4 fan2"
    assert "admit" in kinds(answer_to_a_fair_offer(level, "M2 M1 M0 .", M=fans, A=ELEVEN))
