"""Coming and going, the host's role, and what lapses."""

from dataclasses import replace

import pytest

from greenroom.server.rooms.core import crowd, membership, timing
from greenroom.server.tables.core.parts.presence import Presence
from tests.rooms.sample_room import DAY, HOUR, MINUTE, ids, news, room_of, stored
from tests.tables.fake_table import refused

TV = "a TV’s key hash"


@pytest.fixture
def room():
    return room_of("ann", "bo", "cy")


@pytest.fixture
def bo_stands_in(room):
    return stored(membership.stand_in(room, "bo"))


def test_joining_is_announced_and_joining_again_changes_nothing(room):
    joined = membership.join(room, "another", "ANN", 0)
    assert news(joined) == ["ANN 2 joined"]
    assert membership.join(joined, "another", "Di", 1) == joined


def test_a_closed_door_keeps_out_newcomers_and_tvs_but_no_member(room):
    closed = replace(room, door_open=False)
    with refused("door_closed"):
        membership.join(closed, "di", "Di", 0)
    with refused("door_closed"):
        membership.add_screen(closed, TV)
    assert ids(membership.join(closed, "bo", "Bo", 0)) == ids(room)


def test_a_room_holds_only_so_many(room, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 3)
    monkeypatch.setattr(membership, "MOST_SCREENS", 1)
    with refused("room_full"):
        membership.join(room, "di", "Di", 0)
    with refused("room_full"):
        membership.add_screen(membership.add_screen(room, TV), "another")


def test_only_the_host_removes_somebody_and_that_ends_the_code_which_leaving_does_not(room):
    with refused("not_host"):
        membership.remove(room, "bo", "cy", 0)
    removed, left = membership.remove(room, "ann", "cy", 0), membership.remove(room, "cy", "cy", 0)
    assert (ids(removed), removed.code, news(removed)) == (["ann", "bo"], None, ["Ann removed Cy"])
    assert (ids(left), left.code, news(left)) == (["ann", "bo"], room.code, ["Cy left the room"])


def test_a_new_name_is_announced_and_cannot_pass_for_another_s(room):
    assert news(membership.restyle(room, "bo", "\u0410nn", None)) == ["Bo is now \u0410nn 2"]
    assert news(renamed := membership.restyle(room, "bo", "BO", None)) == ["Bo is now BO"]
    assert renamed.news[0].name == "Bo"  # by which the old name is found if they are deleted


def test_when_the_host_leaves_whoever_came_last_is_host_and_an_empty_room_is_shut(room):
    room = membership.leave(timing.visited(room, "cy", HOUR), "ann")
    assert (room.host, room.real_host, news(room)[-1]) == ("cy", "cy", "Cy is the host now")
    empty = membership.leave(membership.leave(membership.add_screen(room, TV), "cy"), "bo")
    assert (empty.door_open, empty.screens) == (False, ())


def test_somebody_who_is_connected_stands_in_after_the_host_has_been_gone_two_minutes(room):
    nobody = Presence().after_connect("ann").after_disconnect("ann", 10)
    cy_is_here = nobody.after_connect("cy")
    assert [timing.host_replacement(room, cy_is_here, 10 + gone) for gone in (33, 119, 120)] == [
        None,
        None,
        "cy",
    ]
    assert timing.host_replacement(room, nobody, HOUR) is None
    assert timing.host_replacement(room, cy_is_here.after_connect("ann"), HOUR) is None


def test_a_bot_neither_stands_in_for_the_host_nor_inherits_the_room(room):
    room = membership.join(room, "robo", "Robo", MINUTE, bot=True)
    assert timing.host_replacement(room, Presence(opened_at=0).after_connect("robo"), HOUR) is None
    assert membership.leave(room, "ann").host == "bo"


def test_a_host_who_steps_out_gets_the_role_back(room, bo_stands_in):
    assert news(membership.stand_in(room, "bo")) == ["Bo is the host until Ann is back"]
    handed_on = membership.hand_over(bo_stands_in, "bo", "cy")
    assert (bo_stands_in.host, handed_on.host) == ("bo", "cy")
    for before in (bo_stands_in, membership.hand_over(bo_stands_in, "bo", "bo"), handed_on):
        back = timing.visited(before, "ann", 3 * MINUTE)
        assert (back.host, news(back)[-1]) == ("ann", "Ann is back, and is the host again")


def test_a_host_who_hands_the_role_over_does_not(room):
    with refused("not_host"):
        membership.hand_over(room, "bo", "bo")
    assert timing.visited(membership.hand_over(room, "ann", "bo"), "ann", HOUR).host == "bo"


def test_whoever_stands_in_has_no_power_over_the_host_for_a_week(bo_stands_in):
    with refused("not_host"):
        membership.remove(bo_stands_in, "bo", "ann", 7 * DAY - 1)
    with refused("not_host"):
        membership.move(bo_stands_in, "bo", "ann", "cy", 7 * DAY - 1)
    assert ids(membership.remove(bo_stands_in, "bo", "cy", 0)) == ["ann", "bo"]
    assert membership.remove(bo_stands_in, "bo", "ann", 7 * DAY).real_host == "bo"
    assert membership.move(bo_stands_in, "bo", "ann", "cy", 7 * DAY).host == "bo"


def test_a_new_self_takes_the_old_name_in_everybody_s_sight(room):
    room = stored(membership.join(room, "new", "Bo", 0))
    moved = membership.move(room, "ann", "bo", "new", 0)
    assert (ids(moved), moved.member("new").name) == (["ann", "cy", "new"], "Bo")
    assert news(moved) == ["Ann gave Bo’s place to Bo 2, who is Bo on a new device"]
    assert membership.move(moved, "ann", "new", "cy", 0).moved == {"bo": "cy", "new": "cy"}
    with refused("not_host"):
        membership.move(room, "new", "bo", "new", 0)
    for old, new in [("bo", "ann"), ("ann", "bo"), ("bo", "bo")]:
        with refused("bad_request"):
            membership.move(room, "ann", old, new, 0)


def test_a_code_lapses_after_a_day_unused_and_a_member_s_return_brings_a_new_one(room):
    assert [timing.live_code(room, now) for now in (DAY - 1, DAY)] == [room.code, None]
    assert timing.live_code(timing.visited(room, "bo", DAY - 1), 2 * DAY - 2) == room.code
    assert timing.live_code(timing.visited(room, "stranger", DAY - 1), DAY) is None
    back = timing.visited(room, "bo", 365 * DAY)
    assert (ids(back), back.code) == (ids(room), None)


@pytest.mark.parametrize(
    ("hours", "began"), [([], 100), ([94], 100), ([99, 95, 90], 90), ([99, 98, 92, 91], 98)]
)
def test_a_night_is_the_games_since_the_last_break_of_six_hours(hours, began):
    assert timing.night_began([hour * HOUR for hour in hours], 100 * HOUR) == began * HOUR


def test_a_muted_room_hears_only_its_host(room):
    muted = replace(room, muted=True)
    with refused("muted"):
        crowd.say(muted, "bo", "Boo")
    with refused("muted"):
        crowd.cheer(muted, "bo", "table", 0, "clap")
    assert news(crowd.say(muted, "ann", "Hush")) == ["Hush"]
