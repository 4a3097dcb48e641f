"""Seats, stand-ins, abandoning, move ids and the next game."""

from dataclasses import replace

import pytest

from greenroom.games import RULES
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core.editions.catalog import Catalog
from tests.tables.fake_table import FakeTable, person, refused


@pytest.fixture
def three():
    return FakeTable.started("bebop", 3)


def test_the_first_to_join_is_host_and_joining_again_changes_nothing():
    fake = FakeTable("bebop", ["human", "casual", "human"])
    seqs = [fake.do(c.Join(person(name))) for name in ("ann", "bo", "ann")]
    assert (seqs, fake.setup.host, fake.setup.token_hashes) == ([2, 3, 3], "ann", ["ann", "bo"])
    with refused("table_full"):
        fake.do(c.Join(person("cy")))


def test_only_the_host_arranges_seats_and_never_their_own():
    fake = FakeTable("bebop", ["human"] * 3)
    for name in ("ann", "bo"):
        fake.do(c.Join(person(name)))
    for command, code in [
        (c.AddSeat("bo", "casual"), "not_host"),
        (c.Start("bo"), "not_host"),
        (c.RemoveSeat("ann", 0), "host_seat"),
        (c.ChangeSeat("ann", 3, "casual"), "no_such_seat"),
        (c.Start("ann"), "empty_seat"),
    ]:
        with refused(code):
            fake.do(command)


@pytest.mark.parametrize("going", [c.Leave("cy"), c.HandToBot("cy", 2)], ids=["leaves", "hands over"])
def test_two_votes_of_three_abandon_the_game_when_the_third_goes(three, going):
    three.do(c.VoteToAbandon("ann"))
    three.do(c.VoteToAbandon("bo"))
    assert three.table.status == "playing"
    three.do(going)
    assert (three.table.status, three.setup.abandoned, three.setup.abandoning) == ("over", True, ())
    assert three.notes()[-1].endswith(". Everybody still playing voted to abandon the game")


def test_two_votes_of_three_abandon_the_game_when_a_bot_is_put_in_for_the_third(three):
    three.disconnect("cy")
    three.wait(30)
    for command in (c.VoteToAbandon("ann"), c.VoteToAbandon("bo"), c.HandToBot("ann", 2)):
        three.do(command)
    assert three.table.status == "over"


def test_a_vote_goes_with_its_voter(three):
    three.do(c.VoteToAbandon("ann"))
    three.do(c.VoteToAbandon("bo"))
    three.do(c.Leave("ann"))
    assert (three.table.status, three.setup.abandoning) == ("playing", (1,))
    three.let_in("zed", 1, by="bo")
    assert (three.table.status, three.setup.abandoning) == ("playing", ())


def test_with_no_vote_the_bots_play_on_for_people_who_all_take_a_break(three):
    for seat in range(3):
        three.do(c.HandToBot(three.name_at(seat), seat))
    assert three.table.status == "playing"


def test_the_note_names_who_gave_up_their_own_seat(three):
    three.let_in("zed", 1, by="bo")
    assert three.notes() == ["Bo let Zed into Bo’s seat"]


def test_a_move_s_id_belongs_to_its_sender_and_not_to_the_seat():
    fake = FakeTable.started("band-manager", 3)
    told = fake.play(0, key="m1")
    assert fake.play(0, {"type": "tell", "text": "Again"}, key="m1") == told == fake.table.seq
    fake.play(1, key="m1")
    fake.play(2, key="m1")
    fake.let_in("zed", 0, by="ann")
    fake.restart()
    voted = fake.play(0, key="m1")
    assert voted == fake.table.seq
    assert fake.table.match.view(None).players[0].voted
    fake.let_in("ann", 0, by="zed")
    assert fake.do(c.PlayMove("ann", "m1", 0, [])) == told


def test_a_bot_s_move_is_dropped_if_the_table_has_changed_since_it_looked(three):
    seat = three.actor
    me = three.name_at(seat)
    three.do(c.HandToBot(me, seat))
    move = c.BotMove(seat, three.harmless_move(seat), three.table.changed_at)
    three.do(c.TakeSeatBack(me, seat))
    with refused("stale"):
        three.do(move)
    three.do(c.HandToBot(me, seat))
    three.do(move)
    with refused("stale"):
        three.do(move)


def test_the_next_game_makes_a_casual_bot_of_one_whose_level_it_lacks():
    class WithoutExpert(RULES["bebop"]):
        expert = None

    catalog = Catalog({**RULES, "bebop": WithoutExpert}, {})
    for game, kinds in [("bebop", ["human", "casual", "random"]), (None, ["human", "expert", "random"])]:
        fake = FakeTable.started("band-manager", 1, ["expert", "random"], catalog=catalog)
        fake.do(c.VoteToAbandon("ann"))
        fake.do(c.NextGame("ann", "this", "next", game))
        seats = fake.decision.next_table.setup.seats
        assert [seat.kind for seat in seats] == kinds
        assert [replace(seat, kind="") for seat in seats] == [replace(s, kind="") for s in fake.setup.seats]
