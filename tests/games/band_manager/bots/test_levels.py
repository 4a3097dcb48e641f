"""The beginner's blind spots, and the legend's harder bargains."""

from random import Random

import pytest

import greenroom
from greenroom.bots.arena import Series
from greenroom.games.band_manager.bots.expert.forecast import Forecast
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.bots.legend import BandLegend
from greenroom.games.band_manager.bots.legend import negotiator as simulation
from tests.games.band_manager.bots.test_expert import EXPERT, FANS_24, dividing, kinds
from tests.games.band_manager.table import GAME, A, B, M, Table, name_of


def move_of(t, seat, level, character=None, budget=1.0):
    return greenroom.bot(GAME, level, 1, budget, character=character).choose(t.match.view(seat))


def test_a_beginner_picks_the_biggest_number_unless_fans_win():
    assert name_of(move_of(dividing("fan3", "gear4 riffs0"), M, "beginner")[0].card) == "gear4"
    assert name_of(move_of(dividing("fan2", "gear1 fan1"), M, "beginner")[0].card) == "gear1"
    winning = dividing("fan1", "gear4 riffs0", M=f"{FANS_24} fan2")
    assert name_of(move_of(winning, M, "beginner")[0].card) == "fan1"


def test_only_a_beginner_agrees_to_a_tour_that_wins_a_rival_the_game():
    t = Table("M1 A3*A M3 M3", M=f"{FANS_24} fan2")
    answers = {level: kinds(move_of(t, A, level)) for level in ("beginner", "casual", "skilled", "legend")}
    assert answers == {"beginner": ["agree"], "casual": ["leave"], "skilled": ["leave"], "legend": ["leave"]}


def test_a_beginner_spends_its_only_row_where_the_others_share_one():
    t = Table(M="hype2 chops0 riffs0 gear0", A="chops3 riffs2", B="gear2 riffs3")
    assert kinds(move_of(t, M, "beginner"))[-1] == "set_out"
    assert kinds(move_of(t, M, "skilled"))[-1] == "lay"


@pytest.mark.parametrize("budget", [0.001, 1.0])
def test_a_legend_takes_a_sure_win_alone(budget):
    t = Table(M=f"{FANS_24} fan1 hype2 chops0 riffs0 gear0", A="hype3 chops3", B="riffs3 gear3")
    t.match.play(M, *move_of(t, M, "legend", budget=budget))
    assert t.match.winners == (M,)


def test_a_legend_neither_takes_nor_gives_a_free_ride():
    assert kinds(move_of(Table("A3*A A0 B1*B B0*M"), A, "legend")) == ["leave"]
    t = Table(". . . .", A="hype3 chops0", B="riffs1 gear0")
    t.offer(A, "hype-1", {"hype-1": "hype3", "chops-1": "chops0"})
    t.offer(B, "riffs-1", {"riffs-1": "riffs1", "gear-1": "gear0"})
    assert kinds(move_of(t, M, "legend"))[-1] == "give_up"


def test_a_legend_with_no_card_still_takes_its_turn():
    t = Table(A="hype3 chops0", B="riffs1 gear0")
    assert kinds(move_of(t, M, "legend")) == ["practise"]


def chance_after_talks(t, seat, level):
    """By the expert's forecast, with experts in the other seats."""
    match = t.match.copy()
    forecast = Forecast(t.state.ruleset, match.view(seat), EXPERT.weights.for_play())
    while True:
        view = match.view(match.actors()[0])
        *steps, last = greenroom.bot(GAME, level if view.seat == seat else "expert", 1).choose(view)
        if last.type in ("practise", "give_up"):
            return forecast.after_practice()[seat]
        for action in steps if last.type == "set_out" else (*steps, last):
            match.play(view.seat, action)
        if last.type == "set_out":
            tour = match.view(None).tour
            return forecast.after_tour(tour.grid, tour.badges)[seat]


def test_a_legend_strikes_better_deals_than_an_expert():
    hands = {"A": "chops2 riffs1 gear0 hype0 fan1", "B": "hype1 chops0 riffs3 gear1 gear2 fan2"}
    t = Table(M="hype2 chops1 riffs0 gear1 fan1", **hands)
    assert chance_after_talks(t, M, "legend") > chance_after_talks(t, M, "expert")
    t = Table("M3 M2 M1 .", A="gear0 gear2")
    t.state.tour.unanswered = {A}
    assert chance_after_talks(t, A, "legend") > chance_after_talks(t, A, "expert")


def test_a_legend_simulates_only_so_many_expert_replies(monkeypatch):
    made = []
    monkeypatch.setattr(simulation, "EXPERT_REPLIES", 3)
    monkeypatch.setattr(simulation, "Negotiator", lambda *given: made.append(given) or Negotiator(*given))
    t = Table(M="hype2 chops1", A="riffs2", B="gear2")
    advice = BandLegend(GAME._rules).advise(t.match.view(M), Random(1), 1.0)
    assert (len(made), kinds(advice.move)[0]) == (3, "go_on_tour")


def test_all_five_levels_finish_a_game_together():
    levels = ["beginner:Dot", "casual:Wah", "skilled:Hiss", "expert:Jack", "legend:Fuzz"]
    assert Series(GAME, 5, levels, 1, {"entourage": True}, budget=0.25).result(0).ending == "fans"
