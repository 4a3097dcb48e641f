"""Stand-ins, clocks, take-backs, and what no bot may do."""

from random import Random

import pytest

import greenroom
from greenroom.games.rockening.rules import actions as act
from greenroom.kernel.match import may_take_back
from tests.games.rockening.table import GAME, A, B, C, Table, lining_up, voting

RULES = GAME._rules
either = pytest.mark.parametrize("choose", [RULES.stand_in, RULES.default_move], ids=["stand-in", "clock"])


def can_undo(table):
    return may_take_back(table.before, table.match)


@either
def test_a_spare_card_is_discarded_and_not_offered(choose):
    assert choose(Table(A="a1 a2 a3 a4 a5 a6").view(A), Random(1)) == (act.Discard("a1"), act.EndTurn())


@either
def test_an_auction_is_passed_and_a_standing_bid_withdrawn(choose):
    table = Table(A="a60 a1").offer("a60").bid(B, "b1")
    assert table.actors == (C,)
    for seat in (B, C):
        assert choose(table.view(seat), Random(1)) == (act.Pass(),)
        table.play(seat, act.Pass())
        assert choose(table.view(seat), Random(1)) == ()


@either
def test_the_best_of_bids_is_declined_without_waiting(choose):
    assert choose(Table(B="b60").offer("a1").bid(B, "b60").view(A), Random(1)) == (act.DeclineAll(),)


def test_a_stand_in_may_call_deadline_but_a_clock_never_does():
    view = Table(A="a60 e60 f60 g60 h60", B="b1", C="c1").view(A)
    assert RULES.stand_in(view, Random(1)) == (act.CallDeadline(),)
    assert RULES.default_move(view, Random(1)) == (act.EndTurn(),)


@either
def test_a_line_up_that_was_begun_is_kept(choose):
    table = lining_up()
    table.play(A, act.Cast("a50", 1, "spoons"), act.NameBand("Mine"))
    table.play(A, *choose(table.view(A), Random(1)))
    band = table.pitch().view().bands[0]
    assert (band.name, band.parts[0].role) == ("Mine", "spoons")


def test_a_trade_is_never_taken_back_though_it_showed_nothing_new():
    assert not can_undo(Table().offer("a1").bid(B, promise="A beer").take(B))


def test_a_card_once_shown_cannot_be_taken_back():
    table = Table()
    assert not can_undo(table.offer("a1"))
    assert can_undo(table.bid(B, blind=2, promise="A beer"))
    assert not can_undo(table.bid(B, "b1"))
    assert can_undo(table.bid(B, "b1", blind=1))


def test_a_discard_can_be_taken_back_but_not_deadline():
    table = Table(A="a100 a1", decks=["v0", "", ""])
    assert can_undo(table.discard(A, "a1"))
    assert not can_undo(table.call())


def test_a_vote_or_a_version_1_pitch_can_be_taken_back_unless_it_is_the_last():
    table = lining_up(rules=1)
    assert can_undo(table.pitch(A, B))
    table.play(C, act.NameBand("Late"))
    assert can_undo(table)
    assert not can_undo(table.pitch(C))
    assert can_undo(voting().vote("BC"))
    assert not can_undo(voting().vote("BCA"))


def test_the_random_bot_neither_accepts_a_promise_nor_makes_one():
    table = Table().offer("a1").bid(B, "b1", promise="A beer")
    table.play(C, act.Promise("A lift"))
    bots = [greenroom.bot(GAME, "random", seed) for seed in range(40)]
    assert act.MakeBid() not in {bot.choose(table.view(C))[0] for bot in bots}
    table.bid(C, "c1")
    assert {bot.choose(table.view(A))[0] for bot in bots} == {table.taking(C), act.DeclineAll()}
