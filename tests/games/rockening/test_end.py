"""Line-ups, the vote, the runoff and playoffs."""

import pytest

from greenroom.games.rockening.rules import actions as act
from tests.games.rockening.table import A, B, C, D, E, lining_up, playoff, refused, voting

pytestmark = pytest.mark.usefixtures("rules")


def full_turns(table):
    """Plays out the round. Returns those whose turn had a draw."""
    before = [player.deck_size for player in table.view().players]
    first = [] if table.view().trade_only else [table.view().active]
    seats = table.play_out()
    return first + [seat for seat in seats if table.view().players[seat].deck_size < before[seat]]


def result(table):
    return table.match.ending, table.match.winners, table.match.scores


def test_a_band_needs_a_member_from_every_card_and_a_name():
    table = lining_up()
    with refused("every card"):
        table.play(A, act.Cast("a50", 0), act.Cast("a50", 1), act.NameBand("Us"), act.Pitch())
    with refused("Name your band"):
        table.play(A, act.Cast("a50", 0), act.Cast("e50", 0), act.Pitch())
    with refused("no such member"):
        table.play(A, act.Cast("a50", 2))
    with refused("not in your hand"):
        table.play(A, act.Cast("b1", 0))


def test_one_member_plays_from_each_card_in_any_role():
    table = lining_up()
    casts = act.Cast("a50", 0), act.Cast("a50", 1, "interpretive dance"), act.Cast("e50", 1)
    table.play(A, *casts, act.NameBand("Us"), act.Pitch())
    band = table.pitch().view().bands[0]
    parts = [(part.card.id, part.member, part.role) for part in band.parts]
    assert parts == [("a50", 1, "interpretive dance"), ("e50", 1, "drums")]
    assert (band.name, band.pitch) == ("Us", "")


def test_a_vote_is_compulsory_final_and_not_for_oneself():
    table = voting()
    assert table.match.legal(A) == (act.Vote(C), act.Vote(B))
    with refused("your own band"):
        table.play(A, act.Vote(A))
    with refused("You have voted"):
        table.vote("B").vote("C")


def test_votes_are_secret_until_all_are_in_and_most_votes_wins():
    table = voting().vote("BC")
    assert (table.told(C, "voted")[0].choice, table.view(C).results) == (None, ())
    assert table.match.scores == (0, 0, 0)
    table.play(C, act.Vote(B))
    assert result(table) == ("vote", (B,), (0, 2, 1))
    assert [vote.choice for vote in table.view().results[0].votes] == [B, C, B]


def test_the_most_votes_need_not_be_a_majority():
    assert result(voting(5).vote("BCDEB")) == ("vote", (B,), (0, 2, 1, 1, 1))


def test_in_a_runoff_of_two_each_can_only_vote_for_the_other():
    table = voting(5).vote("BAABC")
    assert (table.view().ballot, table.actors) == ("runoff", (A, B, C, D, E))
    assert (table.match.legal(A), table.match.legal(B)) == ((act.Vote(B),), (act.Vote(A),))
    with refused("not on this ballot"):
        table.play(D, act.Vote(C))
    assert result(table.vote("BAABA")) == ("runoff", (A,), (3, 2, 0, 0, 0))


def test_a_circle_twice_over_sends_all_three_to_a_playoff():
    table = voting().vote("BCA").vote("BCA")
    assert (table.view().stage, table.play_out()) == ("playoff", [A, C, B])
    assert result(table.pitch().vote("CCA")) == ("playoff", (C,), (1, 0, 2))


def test_only_those_still_tied_after_the_runoff_play_off():
    table = voting(4).vote("BCDA").vote("BDBB")
    assert result(table) == ("runoff", (B,), (0, 3, 0, 1))
    assert full_turns(voting(4).vote("BCDA").vote("BDDB")) == [D, B]


def test_a_playoff_turn_has_a_draw_and_bids_from_anybody_but_no_deadline():
    table = playoff()
    assert (len(table.view(A).hand), table.can(A)) == (3, {"offer", "discard", "end_turn"})
    assert table.offer("a50").actors == (D, C, B)
    assert "d1" in table.bid(D, "d1").take(D).hand(A)


def test_only_the_tied_discard_and_pitch_and_everybody_votes():
    table = playoff(C="c1 c2 c3 c4", B="b1 b2 b3 b4").offer("a50").bid(C, blind=1).take(C)
    while table.view().active != B:
        table.end_turn()
    table.offer("b1", B).bid(A, blind=1).take(A).play_out()
    assert (len(table.view(C).hand), table.phase) == (6, "line_up")
    assert [seat for seat in (A, B, C, D) if table.can(seat)] == [A, B]
    with refused("Only the bands in the playoff"):
        table.pitch(C)
    assert (table.pitch().actors, table.view().ballot) == ((A, B, C, D), "playoff")
    assert result(table.vote("BABB")) == ("playoff", (B,), (1, 3, 0, 0))


def test_a_playoff_allows_one_discard_and_then_cuts_to_the_band_limit():
    table = playoff(band_size=4)
    with refused("one card a turn"):
        table.discard(A, "a50 e50")
    assert (full_turns(table), table.phase, table.actors) == ([A, B], "trim", (B,))


def test_playoffs_repeat_with_no_runoff_until_the_limit_shares_the_win():
    table = playoff(playoff_limit=2)
    for number in (1, 2):
        assert (table.view().playoffs, full_turns(table)) == (number, [A, B])
        table.pitch().vote("BAAB")
    assert result(table) == ("shared", (A, B), (2, 2, 0, 0))


def test_a_second_playoff_is_among_those_still_tied():
    table = voting(4).vote("BCDA").vote("BCDA")
    assert table.play_out() == [A, D, C, B]
    assert full_turns(table.pitch().vote("CCBB")) == [C, B]
