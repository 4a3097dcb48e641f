"""Who sits where in the next game, and on what terms."""

import pytest

import greenroom
from greenroom.server.rooms.core import membership, seating, settings, timing
from greenroom.server.rooms.core.seating import GameRequest
from greenroom.server.rooms.core.settings import RoomChange
from tests.rooms.sample_room import DAY, HOUR, ids, news, room_of, stored
from tests.tables.fake_table import CATALOG, refused

EVERYBODY = [f"p{number}" for number in range(membership.MOST_MEMBERS)]


@pytest.fixture(scope="module")
def full_room():
    return room_of(*EVERYBODY)


def tables(room, game="bebop", now=0, **request):
    return seating.setups_for(room, CATALOG, GameRequest(game, **request), str, now)


def kinds(setups):
    return [[seat.token_hash or seat.kind for seat in setup.seats] for setup in setups]


def changed(room, by="ann", **wanted):
    return settings.change(room, CATALOG, by, RoomChange(**wanted))


@pytest.mark.parametrize("game", greenroom.GAMES)
def test_any_number_sit_at_as_few_tables_as_hold_them_evenly_with_bots_only_to_fill(full_room, game):
    fewest, most = (greenroom.load(game).players[end] for end in (0, -1))
    for count in range(1, len(EVERYBODY) + 1):
        setups = tables(full_room, game, people=EVERYBODY[:count])
        people = [len(setup.token_hashes) for setup in setups]
        assert [person for setup in setups for person in setup.token_hashes] == EVERYBODY[:count]
        assert (len(setups) - 1) * most < count <= len(setups) * most
        assert max(people) - min(people) <= 1
        assert [len(setup.seats) for setup in setups] == [max(fewest, size) for size in people]


def test_by_default_everybody_is_seated_in_the_host_s_order():
    room = changed(room_of("ann", "bo", "cy", "di", "ed"), order=["ed", "nobody", "cy"])
    assert kinds(tables(room)) == [["ed", "cy", "ann"], ["bo", "di"]]
    assert {setup.host for setup in tables(room)} == {"ann"}


def test_no_two_at_a_table_have_one_badge(full_room):
    (setup,) = tables(full_room, "rockening", people=["p0", "p12", "p24", "p1"])
    assert len({seat.badge for seat in setup.seats}) == 4


@pytest.mark.parametrize(
    ("bots", "seats"),
    [
        (None, ["ann", "casual"]),
        (0, ["ann", "casual"]),
        (3, ["ann", "casual", "casual", "casual"]),
        ("expert", ["ann", "expert"]),
        (["random", "expert"], ["ann", "random", "expert"]),
    ],
)
def test_bots_are_asked_for_by_number_by_level_or_one_by_one(bots, seats):
    assert kinds(tables(room_of("ann"), bots=bots)) == [seats]


def test_bots_go_to_the_smallest_table_and_make_way_for_people_who_come_later():
    assert kinds(tables(room_of("ann", "bo", "cy", "di", "ed"), bots=1))[1] == ["di", "ed", "casual"]
    room = membership.join(changed(room_of("ann"), bots=3, level="expert"), "bo", "Bo", 0)
    assert kinds(tables(room)) == [["ann", "bo", "expert", "expert"]]


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"people": []}, "bad_request"),
        ({"people": ["ann", "ann"]}, "bad_request"),
        ({"people": ["zed"]}, "no_such_person"),
        ({"bots": 3}, "too_many"),
        ({"bots": ["human"]}, "bad_request"),
        ({"bots": "human"}, "bad_request"),
    ],
    ids=str,
)
def test_a_seating_that_cannot_be_is_refused(asked, code):
    with refused(code):
        tables(room_of("ann", "bo"), **asked)


def test_the_next_game_expects_latecomers_and_neither_those_who_sit_out_nor_last_week_s():
    room = room_of("ann", "bo", "cy", "di")
    for person in ("ann", "bo"):
        room = timing.visited(room, person, 7 * DAY)
    room = membership.join(settings.answer(room, "bo", "bo", False, None), "ed", "Ed", 7 * DAY)
    room = settings.answer(room, "ann", "di", True, None)
    assert seating.as_planned(room, 7 * DAY).people == ["ann", "di", "ed"]
    assert "bo" in seating.as_planned(timing.visited(room, "bo", 8 * DAY), 8 * DAY).people


def test_nobody_says_yes_to_playing_for_keeps_for_another():
    room = room_of("ann", "bo", "cy")
    for by, playing, for_keeps in [("ann", None, True), ("cy", None, True), ("cy", False, None)]:
        with refused("not_your_seat"):
            settings.answer(room, by, "bo", playing, for_keeps)


def test_a_yes_holds_for_one_game_of_one_night():
    def agreed(room, now=0):
        return tables(room, "rockening", now)[0].room.agreed

    room = settings.answer(room_of("ann", "bo", game="rockening"), "bo", "bo", None, True)
    assert agreed(room) == agreed(room, 5 * HOUR) == ("bo",)
    assert agreed(room, 7 * DAY) == agreed(timing.visited(room, "bo", 7 * DAY), 7 * DAY) == ()
    assert agreed(changed(room, game="bebop")) == ()
    assert agreed(seating.started(room, CATALOG, tables(room, "rockening"), 0)) == ()


def test_each_game_keeps_its_options_and_a_start_can_override_them():
    room = changed(changed(room_of("ann", "bo"), options={"board": "tight"}), game="band-manager")
    assert tables(room)[0].options["board"] == "tight"
    assert tables(room, "band-manager", options={"quick": True})[0].options["quick"]


@pytest.mark.parametrize(
    ("wanted", "told"),
    [
        ({"door_open": False}, "Ann closed the door"),
        ({"muted": True}, "Ann muted the chat"),
        ({"voice_url": "https://call.example"}, "Ann changed the link to the voice call"),
        ({"private": True}, "Ann shut out watchers from outside the room"),
        ({"name": "Fridays"}, "Ann named the room Fridays"),
    ],
    ids=str,
)
def test_a_change_that_affects_all_is_the_host_s_and_is_announced_once(wanted, told):
    room = room_of("ann", "bo")
    with refused("not_host"):
        changed(room, "bo", **wanted)
    assert news(after := changed(room, **wanted)) == [told]
    assert (news(changed(stored(after), **wanted)), ids(after)) == ([], ["ann", "bo"])
