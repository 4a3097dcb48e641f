"""Absent friends: stand-ins, knocks, leaving, a new host, abandoning and clocks."""

import pytest

from greenroom.server.tables.core import timing
from tests.server.clients import Person, ok, refused


@pytest.fixture
def clock(server, table, people, monkeypatch):
    monkeypatch.setattr(timing, "TICK", 0.01)
    clock = server.stop_clock(table.id)
    ok(people[0].call("PATCH", body={"pace": "instant"}))
    return clock


def seat_of(person):
    return person.state(glance=True)["seat"]


def other_than(people, person):
    return next(other for other in people if other is not person)


def until(line, wanted):
    while not wanted(state := line.next("state")):
        pass
    return state


def knock(table, name):
    body = {"name": name, "invite": table.invitation["invite"], "key": f"new key of {name}"}
    return ok(table.spectator.call("POST", "/knocks", body))["id"]


def test_nobody_can_step_in_for_somebody_present_and_playing(table, people, mover, clock):
    other, seat = other_than(people, mover), seat_of(mover)
    mover.state()
    clock.now += 29
    refused(other.call("PUT", f"/seats/{seat}/stand-in"), 409, "present")
    refused(other.call("PUT", f"/knocks/{knock(table, 'Eve')}", {"seat": seat}), 409, "present")
    refused(table.spectator.call("PUT", f"/seats/{seat}/stand-in"), 401, "no_token")


def test_a_bot_plays_for_somebody_away_until_they_take_the_seat_back(people, mover, clock):
    other, seat = other_than(people, mover), seat_of(mover)
    with other.live() as line:
        line.next("state")
        clock.now += 31
        seq = ok(other.call("PUT", f"/seats/{seat}/stand-in"))["seq"]
        line.state_at(seq + 1)
    assert mover.state()["moved_at"] > seq
    refused(mover.send(mover.next_move({"type": "any"})), 409, "stand_in")
    refused(other.call("DELETE", f"/seats/{seat}/stand-in"), 403, "not_your_seat")
    ok(mover.call("DELETE", f"/seats/{seat}/stand-in"))
    assert not mover.state()["seats"][seat]["stand_in"]


def test_a_glance_from_the_list_of_games_is_not_presence(people, mover, clock):
    clock.now += 31
    assert mover.state(glance=True)["seats"][seat_of(mover)]["absent"]
    assert not mover.state()["seats"][seat_of(mover)]["absent"]


def test_somebody_connected_is_idle_after_two_minutes_of_being_waited_for(people, mover, clock):
    other, seat = other_than(people, mover), seat_of(mover)
    with mover.live() as line:
        line.next("state")
        clock.now += 119
        ok(mover.call("POST", "/chat", {"text": "Still thinking"}))
        clock.now += 119
        refused(other.call("PUT", f"/seats/{seat}/stand-in"), 409, "present")
        clock.now += 1
        ok(other.call("PUT", f"/seats/{seat}/stand-in"))


def test_being_let_back_in_ends_the_old_token(server, api, table, people, clock):
    lost, other = people[0], people[1]
    view = lost.state()["view"]
    clock.now += 31
    waiting = knock(table, "Player 0")
    refused(table.ask_to_join("Player 0", key="new key of Player 0"), 409, "started")
    ok(other.call("PUT", f"/knocks/{waiting}", {"seat": 0}))
    server.restart()
    back = ok(table.ask_to_join("Player 0", key="new key of Player 0"))
    state = Person(api, table.id, back["token"]).state()
    assert (back["seat"], state["host"], state["view"], state["knocks"]) == (0, 0, view, [])
    refused(lost.call("GET"), 401, "bad_token")
    refused(table.ask_to_join("Player 0"), 409, "started")


def test_a_knock_needs_the_invite_and_can_be_turned_away(table, people):
    body = {"name": "Eve", "invite": table.id, "key": "k"}
    refused(table.spectator.call("POST", "/knocks", body), 403, "bad_invite")
    waiting = knock(table, "Eve")
    ok(people[1].call("DELETE", f"/knocks/{waiting}"))
    refused(people[1].call("PUT", f"/knocks/{waiting}", {"seat": 1}), 404, "no_such_knock")


def test_a_host_who_leaves_is_replaced_and_the_last_to_leave_ends_the_game(table, people):
    ok(people[0].call("DELETE", "/me"))
    refused(people[0].call("GET"), 401, "bad_token")
    state = people[1].state()
    assert state["host"] != 0
    assert (state["seats"][0]["kind"], state["seats"][0]["stand_in"]) == ("casual", True)
    for person in people[1:]:
        ok(person.call("DELETE", "/me"))
    state = table.spectator.state()
    assert (state["status"], state["abandoned"]) == ("over", True)


def test_leaving_the_lobby_opens_the_seat(table):
    ann, bo = table.join("Ann"), table.join("Bo")
    ok(ann.call("DELETE", "/me"))
    state = bo.state()
    assert (state["seats"][0]["name"], state["host"]) == (None, 1)


def test_a_host_who_stays_away_is_replaced_by_somebody_connected(people, clock):
    with people[1].live() as line:
        assert line.next("state")["host"] == 0
        clock.now += 90
        assert until(line, lambda state: state["host"] != 0)["host"] == 1


def test_abandoning_takes_everybody_and_one_no_ends_it(server, table, people, mover):
    ok(people[0].call("PUT", "/abandon"))
    ok(people[1].call("DELETE", "/abandon"))
    move = mover.next_move()
    for person in people[1:]:
        ok(person.call("PUT", "/abandon"))
    assert table.spectator.state()["status"] == "playing"
    ok(people[0].call("PUT", "/abandon"))
    server.restart()
    state = mover.state()
    assert (state["status"], state["abandoned"], state["actors"], state["legal"]) == ("over", True, [], [])
    refused(mover.send(move), 409, "over")
    ok(table.spectator.call("GET", "/record"))


def test_when_time_runs_out_a_move_is_made(people, mover, clock):
    seat = seat_of(mover)
    refused(people[1].call("PATCH", body={"clock": "brisk"}), 403, "not_host")
    with mover.live() as line:
        line.next("state")
        clock.now += 25  # before the clock is on, and so free
        seq = ok(people[0].call("PATCH", body={"clock": "brisk"}))["seq"]
        clock.now += 39
        assert mover.state()["seats"][seat]["time_left"] == 1
        clock.now += 1
        until(line, lambda state: state["moved_at"] > seq)
    assert any("Time ran out" in note["text"] for note in mover.state(since=seq)["notes"])
    state = mover.state(since=seq)
    assert {"seq": state["moved_at"], "kind": "timed_out"} in state["done_for_me"]


def test_only_its_holder_is_told_what_a_stand_in_did_with_a_seat(table, people, mover, clock):
    with mover.live() as line:
        handed = ok(mover.call("PUT", f"/seats/{seat_of(mover)}/stand-in"))["seq"]
        until(line, lambda state: state["moved_at"] > handed)
    assert mover.state(since=0)["done_for_me"][:2] == [
        {"seq": handed, "kind": "handed_over"},
        {"seq": handed + 1, "kind": "stand_in"},
    ]
    for other in (table.spectator, *(each for each in people if each is not mover)):
        assert other.state(since=0)["done_for_me"] == []


def test_paused_time_and_downtime_do_not_count(server, people, mover, clock):
    seat = seat_of(mover)
    ok(people[0].call("PATCH", body={"clock": "relaxed"}))
    with mover.live() as line:
        line.next("state")
        clock.now += 20
        ok(mover.call("PATCH", body={"paused": True}))
        clock.now += 60
        ok(mover.call("PATCH", body={"paused": False}))
        clock.now += 5
        assert mover.state()["seats"][seat]["time_left"] == 95
    server.restart()
    assert mover.state()["seats"][seat]["time_left"] > 95


def test_a_voice_link_is_for_players_and_must_be_a_web_address(table, people):
    for link in ("javascript:alert(1)", "https://", "https://a b"):
        refused(people[1].call("PATCH", body={"voice_url": link}), 422, "bad_request")
    ok(people[1].call("PATCH", body={"voice_url": " https://call.example/room "}))
    assert people[0].state()["voice_url"] == "https://call.example/room"
    assert table.spectator.state()["voice_url"] == ""


def test_the_next_game_drops_or_adds_bots_but_never_people(server, api):
    def next_seats(game, seats, following):
        table = api.table(game, seats)
        people = table.started()
        for person in people:
            ok(person.call("PUT", "/abandon"))
        answer = people[0].call("POST", "/again", {"game": following})
        if answer.status_code != 200:
            return refused(answer, 409, "too_many")
        return [seat["kind"] for seat in Person(api, ok(answer)["id"], None).state()["seats"]]

    assert next_seats("bebop", ["human"] * 2, "band-manager") == ["human", "human", "casual"]
    five = ["human", "casual", "human", "casual", "human"]
    assert next_seats("band-manager", five, "bebop") == ["human", "casual", "human", "human"]
    assert next_seats("band-manager", ["human"] * 5, "bebop") == "That game takes 4 players, and you are 5."
