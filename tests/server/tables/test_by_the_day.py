"""Games that go on while nobody has them open."""

import time

import pytest

from greenroom.server.rooms import history
from greenroom.server.tables.due import attend_due_tables
from tests.server.clients import ok, refused
from tests.server.rooms.friends import Friend

HOUR = 3600


def by_the_day(api, seats):
    """Band Manager at its first turn."""
    table = api.table("band-manager", seats, options={"backstory": False}, pace="instant")
    people = table.filled()
    ok(people[0].call("PATCH", body={"clock": "daily"}))
    ok(people[0].call("POST", "/start"))
    return people


def attend(server):
    server.wait_for(attend_due_tables(server.services.store, server.services.tables))


def hours_pass(server, hours):
    """While the server is off. Nobody asks for a table afterwards."""
    server.stop()
    server.sql(f"UPDATE entries SET at = at - {hours * HOUR}")
    server.sql(f"UPDATE tables SET due_at = due_at - {hours * HOUR}")
    server.start()
    attend(server)


def test_a_table_that_nobody_opens_is_loaded_only_to_remind_and_to_move_for_the_late(server, api):
    people = by_the_day(api, ["human"] * 3)
    table, late = people[0].table_id, people[0].state()["actors"][0]
    attend(server)
    [(due,)] = server.sql("SELECT due_at FROM tables")
    assert due == pytest.approx(time.time() + 20 * HOUR, abs=300)
    hours_pass(server, 19)
    assert server.services.tables.in_memory(table) is None

    hours_pass(server, 1)
    assert server.services.tables.in_memory(table).table.daily.deadlines[late].stage == "reminded"
    other = people[late - 1]
    assert other.state()["seats"][late]["time_left"] == pytest.approx(4 * HOUR, abs=300)
    assert "by the day" in refused(other.call("PUT", f"/seats/{late}/stand-in"), 409, "present")

    hours_pass(server, 4)
    server.bots_rest(table)
    state = other.state(since=0)
    assert (state["actors"], state["seats"][late]["absent"]) == ([(late + 1) % 3], True)
    assert state["events"][-2]["type"] == "practised"


def test_orders_answer_after_a_restart_and_only_their_person_is_told_of_them(server, api):
    people = by_the_day(api, ["human"] * 3)
    first = people[0].state()["actors"][0]
    manager, guest = people[first], people[first - 1]
    ok(guest.call("POST", "/orders", {"order": {"type": "sit_out"}}))
    ok(guest.call("POST", "/orders", {"order": {"type": "pick"}}))
    ok(guest.call("DELETE", "/orders/pick"))
    refused(guest.call("POST", "/orders", {"order": {"type": "dance"}}), 422, "illegal_move")
    hours_pass(server, 1)
    manager.play({"type": "go_on_tour"})
    server.bots_rest(guest.table_id)

    mine, theirs = guest.state(since=0), manager.state(since=0)
    assert mine["actors"] == [(first + 1) % 3, first]
    assert (mine["orders"], mine["played_at"]) == ([{"type": "sit_out"}], 0)
    assert mine["done_for_me"] == [{"seq": mine["moved_at"], "kind": "order"}]
    assert (theirs["orders"], theirs["done_for_me"]) == ([], [])
    assert "sit_out" not in str(theirs)


def test_bots_that_a_crash_cut_short_go_on_without_a_visitor(server, api, waits):
    [ann] = by_the_day(api, ["human", "casual", "casual"])
    state = ann.play_until(lambda state: {"type": "practise"} in state["legal"])
    ok(ann.call("PATCH", body={"pace": "slow"}))
    with ann.live() as line:
        line.next("state")
        seq = ann.play({"type": "practise"})
        waits.next()
    assert seq == state["seq"] + 2
    hours_pass(server, 1)
    runtime = server.services.tables.in_memory(ann.table_id)
    server.bots_rest(ann.table_id)
    assert runtime.table.seq > seq
    assert 0 in runtime.table.match.actors()


def test_nobody_stands_in_for_the_host_of_a_room_that_has_a_game_by_the_day(server, api, monkeypatch):
    ann = Friend(api, "Ann").host()
    bo = Friend(api, "Bo").join(ann.code)
    [table] = ok(ann.do("POST", "/games", {"game": "bebop"}))["tables"]
    rooms = server.services.rooms
    runtime, now = rooms.in_memory(ann.room_id), server.services.tables.now

    async def only_bo_comes(person):
        runtime.presence = type(runtime.presence)(opened_at=now() - HOUR).after_connect(person)
        await rooms._tick(runtime)
        return runtime.room.host

    anns, bos = ann.id, bo.id
    ok(ann.at(table).call("PATCH", body={"clock": "daily"}))
    assert server.wait_for(only_bo_comes(bos)) == anns
    with monkeypatch.context() as patch:
        patch.setattr(history, "games", None)  # it is asked every second, so must not read them again
        assert server.wait_for(only_bo_comes(bos)) == anns
    ok(ann.at(table).call("PATCH", body={"clock": "off"}))
    assert server.wait_for(only_bo_comes(bos)) == bos
