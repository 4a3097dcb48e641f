"""At a room's table the host is in charge, and no guest alone can spoil the game."""

from dataclasses import replace

import pytest

from greenroom.server.rooms.core import membership, seating
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core import in_room
from tests.tables.fake_table import FakeRoomTable, person, refused


@pytest.fixture
def four():
    return FakeRoomTable("bebop", ["ann", "bo", "cy", "di"])


def away(fake, *names):
    for name in names:
        fake.disconnect(name)
    fake.wait(33)


def pause(fake, by, paused=True):
    fake.do(c.ChangeSettings(by, paused=paused))
    return fake.setup.paused


def bots(fake):
    return [number for number, seat in enumerate(fake.setup.seats) if seat.played_by_bot]


@pytest.mark.parametrize("players", [["ann", "bo", "cy"], ["bo", "cy"]], ids=["playing", "elsewhere"])
def test_the_host_overrules_a_pause_and_that_guest_cannot_pause_again(players):
    fake = FakeRoomTable("bebop", players)
    assert [pause(fake, "bo"), pause(fake, "ann", False)] == [True, False]
    fake.restart()
    with refused("not_host"):
        pause(fake, "bo")
    assert [pause(fake, "cy"), pause(fake, "bo", False), pause(fake, "cy")] == [True, False, True]
    assert fake.notes()[:2] == ["Bo paused the game", "Ann resumed the game"]


def test_the_host_s_pause_holds_until_somebody_stands_in_for_them(four):
    pause(four, "ann")
    with refused("not_host"):
        pause(four, "bo", False)
    four.follow(membership.stand_in(four.room, "bo"))
    assert [pause(four, "bo", False), pause(four, "ann")] == [False, True]


def test_the_voice_link_and_muting_are_the_room_s(four):
    for change in ({"voice_url": "https://call.example"}, {"muted": True}):
        with refused("not_host"):
            four.do(c.ChangeSettings("bo", **change))
        with refused("in_room"):
            four.do(c.ChangeSettings("ann", **change))
    four.follow(replace(four.room, voice_url="https://call.example", muted=True))
    assert (four.setup.voice_url, four.setup.muted) == ("https://call.example", True)


def test_changes_of_pace_clock_and_hints_are_announced(four):
    four.do(c.ChangeSettings("bo", pace="slow"))
    four.do(c.ChangeSettings("ann", clock="brisk", hints=True))
    assert four.notes() == ["Bo set the bots’ pace to slow", "Ann turned hints on and set a brisk clock"]


def test_no_guest_pushes_a_friend_s_knock_out(four):
    for name in ["ed", *(f"pest {number}" for number in range(20))]:
        four.do(c.Knock(person(name)))
    with refused("not_host"):
        four.do(c.TurnAway("bo", "ed"))
    four.do(c.TurnAway("ann", "pest 0"))
    four.do(c.TurnAway("pest 1", "pest 1"))
    assert [it.token_hash for it in four.setup.knocks[:2]] == ["ed", "pest 2"]


def test_one_player_of_four_can_neither_give_the_other_seats_to_bots_nor_abandon(four):
    away(four, "ann", "cy", "di")
    for seat in (0, 2, 3, 0, 2, 3):
        four.do(c.HandToBot("bo", seat))
    four.do(c.VoteToAbandon("bo"))
    assert (bots(four), four.table.status) == ([], "playing")
    assert four.notes()[0] == "Bo wants to give Ann’s seat to a bot"


def test_nor_abandon_while_bots_play_for_all_the_others_though_most_of_them_or_the_host_can():
    def after_votes(*voters):
        fake = FakeRoomTable("bebop", ["ann", "bo", "cy", "di"])
        for seat, name in enumerate(fake.setup.token_hashes):
            fake.do(c.VoteToAbandon(name) if name in voters else c.HandToBot(name, seat))
        return fake

    assert after_votes("bo", "cy").table.status == "playing"
    assert after_votes("bo", "cy", "di").table.status == after_votes("ann").table.status == "over"
    alone = after_votes("bo")
    alone.follow(membership.stand_in(alone.room, "bo"))
    assert alone.table.status == "playing"
    alone.follow(membership.hand_over(replace(alone.room, acting_host=None), "ann", "bo"))
    assert alone.table.status == "over"


@pytest.mark.parametrize("voters", [["ann"], ["bo", "cy"]], ids=["the host", "most of the others"])
def test_who_gives_an_absent_person_s_seat_to_a_bot_which_they_can_take_back(four, voters):
    with refused("present"):
        four.do(c.HandToBot(voters[0], 3))
    away(four, "di")
    for voter in voters:
        assert bots(four) == []
        four.do(c.HandToBot(voter, 3))
    assert bots(four) == [3]
    four.do(c.TakeSeatBack("di", 3))
    assert (bots(four), in_room.open_votes(four.table)) == ([], [])


def test_most_of_the_others_can_give_away_the_host_s_seat_but_not_the_role(four):
    away(four, "ann")
    four.let_in("ed", 0, by="bo")
    assert four.name_at(0) == "ann"
    four.do(c.LetIn("cy", "ed", 0))
    assert (four.name_at(0), four.setup.host) == ("ed", "ann")
    assert four.notes()[-1] == "Cy let Ed into Ann’s seat"


@pytest.mark.parametrize("standing_in", [None, "bo", "cy"])
def test_no_one_guest_lets_a_second_self_into_the_host_s_seat(standing_in):
    fake = FakeRoomTable("bebop", ["ann", "bo"])
    fake.follow(membership.stand_in(fake.room, standing_in))
    away(fake, "ann")
    with refused("not_host"):
        fake.let_in("ed", 0, by=standing_in or "bo")


def test_a_vote_lapses_for_good_when_the_seat_moves_or_the_newcomer_stops_asking(four):
    seat = four.actor
    first, second = [name for name in ("bo", "cy", "di") if name != four.name_at(seat)][:2]
    away(four, four.name_at(seat))
    four.let_in("ed", seat, by=first)
    four.do(c.TurnAway("ed", "ed"))
    four.let_in("ed", seat, by=second)
    assert [vote.by for vote in in_room.open_votes(four.table)] == [(second,)]
    four.play(seat)
    assert in_room.open_votes(four.table) == []


def test_somebody_who_is_removed_loses_their_seat_and_knock_and_an_older_room_is_ignored(four):
    four.do(c.Knock(person("ed")))
    earlier = four.room
    four.follow(membership.remove(membership.remove(earlier, "ann", "bo", 0), "ann", "ed", 0))
    assert (four.setup.token_hashes, bots(four), four.setup.knocks) == (["ann", "cy", "di"], [1], ())
    four.do(seating.as_the_room_is(replace(earlier, muted=True)))
    assert not four.setup.muted


def test_a_new_self_gets_the_old_one_s_seat_unless_they_have_one(four):
    four.follow(membership.move(membership.move(four.room, "ann", "bo", "ed", 0), "ann", "cy", "di", 0))
    assert [seat.token_hash for seat in four.setup.seats] == ["ann", "ed", None, "di"]
    assert four.setup.seats[1].name == "Bo"


def test_the_role_and_the_next_game_stay_with_the_room(four):
    away(four, "ann")
    four.wait(100)
    four.do(c.ReplaceAbsentHost())
    four.do(c.Leave("ann"))
    assert four.setup.host == "ann"
    with refused("in_room"):
        four.do(c.ChangeOwnSeat("bo", profile="another"))
    with refused("in_room"):
        four.do(c.NextGame("bo", "this", "next"))
