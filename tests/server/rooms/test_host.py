"""The host is in charge. The rules of a room's table are in `tests/tables`."""

from tests.server.clients import Person, ok, refused
from tests.server.rooms.friends import Friend, night


def test_somebody_who_is_removed_mid_game_is_out_at_once_and_the_old_code_lets_nobody_in(api, three):
    ann, bo, cy = three
    old, (table,) = ann.code, ann.start()
    refused(cy.do("DELETE", f"/people/{bo.id}"), 403, "not_host")
    with bo.live() as in_the_room, bo.at(table).live() as at_the_table:
        in_the_room.next("room"), at_the_table.next("state")
        ok(ann.do("DELETE", f"/people/{bo.id}"))
        assert (in_the_room.close_code(), at_the_table.close_code()) == (4403, 4401)
    refused(bo.do("GET"), 403, "not_member")
    refused(bo.at(table).call("GET"), 401, "bad_token")
    for who in (bo, Friend(api, "Bo in disguise")):
        refused(who.ask_to_join(old), 404, "no_such_room")
    assert (bo.me()["rooms"], bo.me()["tables"]) == ([], [])
    assert (cy.at(table).state()["seats"][1]["kind"], cy.lines()[-1]) == ("casual", "Ann removed Bo")

    assert bo.join(ann.code).at(table).state()["seat"] is None


def test_the_new_code_reaches_them_by_no_finished_game_tv_or_open_socket(api):
    ann = Friend(api, "Ann").host()
    Friend(api, "Bo").watch(ann.code)  # with the key by which they then join
    (bo,) = ann.invite("Bo")
    (table,) = ann.start()
    for each in (ann, bo):
        ok(each.at(table).call("PUT", "/abandon"))
    assert ok(bo.at(table).call("GET", "/invitation"))["invite"] == ann.code
    with bo.live() as line:
        line.next("room")
        ok(ann.do("DELETE", f"/people/{bo.id}"))
        assert line.ending() == ("not_member", 4403)
        assert ann.code not in str(line.unread)
    refused(bo.at(table).call("GET", "/invitation"), 403, "not_member")
    refused(bo.do("GET", "/link"), 403, "secret")
    assert bo.code is None

    ok(ann.do("PUT", f"/screens/{ann.room()['screens'][0]['id']}/code"))
    assert bo.code == ann.code


def test_the_host_removes_a_tv_and_shuts_out_watchers_with_a_link(api, three):
    ann, bo, cy = three
    (table,) = ann.start(people=[ann.id, bo.id])
    tv, stranger = Friend(api, "TV").watch(old := ann.code), Person(api, table, None)
    with tv.at(table).live() as screen, stranger.live() as peeping:
        screen.next("state"), peeping.next("state")
        ok(ann.do("DELETE", f"/screens/{ann.room()['screens'][0]['id']}"))
        assert screen.close_code() == 4401
        ok(ann.do("PATCH", body={"private": True}))
        assert peeping.close_code() == 4403
    refused(tv.do("GET"), 403, "not_member")
    for path in ("", "/replay"):
        refused(stranger.call("GET", path), 403, "not_member")
    assert (cy.at(table).state()["seat"], cy.code == old) == (None, False)


def test_a_host_who_steps_out_is_stood_in_for_and_gets_the_role_back(server, api):
    ann, bo = night(api, "Ann", "Bo")
    (table,) = ann.start()
    anns, bos = ann.id, bo.id
    runtime = server.services.rooms.in_memory(ann.room_id)

    async def two_minutes_without_ann():
        runtime.presence = runtime.presence.after_call(anns, -120).after_poll(anns, -120, False)

    with bo.live() as line:
        server.wait_for(two_minutes_without_ann())
        assert line.until("room", lambda room: room["host"] == bos)["real_host"] == anns
    assert bo.at(table).state()["host"] == 1
    refused(bo.do("DELETE", f"/people/{anns}"), 403, "not_host")
    assert (ann.at(table).state()["host"], bo.room()["host"]) == (0, anns)
    assert bo.lines()[-2:] == ["Bo is the host until Ann is back", "Ann is back, and is the host again"]


def test_a_seat_comes_back_by_its_key_unless_it_was_left_or_given_away(server, api):
    ann, bo, cy, di = night(api, "Ann", "Bo", "Cy", "Di")
    (table,) = ann.start()
    (ed,) = ann.invite("Ed")
    ok(ann.at(table).call("PATCH", body={"paused": True}))
    server.stop_clock(table).now += 33
    knock = ok(ed.at(table).call("PUT", "/knock"))["id"]
    with ed.at(table).live() as line:
        line.next("state")
        ok(ann.at(table).call("PUT", f"/knocks/{knock}", {"seat": 2}))
        assert line.ending() == ("stale", 4409)  # to be opened again, for the seat
    ok(ann.at(table).call("PUT", "/seats/1/stand-in"))
    ok(di.at(table).call("DELETE", "/me"))

    ok(bo.at(table).call("DELETE", "/seats/1/stand-in"))
    assert [it.at(table).state()["seat"] for it in (bo, cy, di, ed)] == [1, None, None, 2]
    assert [len(it.me()["tables"]) for it in (bo, cy, di, ed)] == [1, 0, 0, 1]


def test_the_released_ways_to_a_seat_do_not_lead_into_a_room_s_table(server, api, three):
    ann, bo, _ = three
    (table,) = ann.start()
    for invite in (ann.code, server.table(table).setup.invite):
        for path in ("/join", "/knocks"):
            body = {"name": "Eve", "invite": invite, "key": "second key"}
            refused(bo.at(table).call("POST", path, body), 409, "in_room")
    refused(Person(api, table, ann.id).call("GET"), 401, "bad_token")
    refused(bo.call("POST", "/me/seats", {"table": table, "token": ann.id}), 401, "bad_token")
