import re
from dataclasses import replace

from tests.server.clients import Person, ok, refused
from tests.server.rooms.friends import Friend, Member, night


def test_a_night_from_its_first_call_to_its_tables(server, api):
    friends = [Friend(api, f"Friend {letter}") for letter in "ABCDEFGH"]
    host = friends[0]
    assert {key: host.me()[key] for key in ("name", "rooms", "tables")} == {
        "name": None,
        "rooms": [],
        "tables": [],
    }
    made = ok(host.call("POST", "/rooms", {"name": host.name}))
    assert re.fullmatch("[A-Z]{6}", made["code"])
    assert made["url"] == f"{server.url}/{made['code']}"
    for friend, typed in zip(friends[1:], [str.lower, str.title, *[str] * 5], strict=True):
        assert ok(friend.ask_to_join(typed(made["code"]))) == {"id": made["id"]}
    path = f"/rooms/{made['id']}"
    people = ok(friends[7].call("GET", path))["people"]
    assert [(it["name"], it["played"], it["wins"]) for it in people] == [(it.name, 0, 0) for it in friends]

    refused(friends[1].call("POST", f"{path}/games", {"game": "bebop"}), 403, "not_host")
    tables = ok(host.call("POST", f"{path}/games", {"game": "bebop"}))["tables"]
    assert {it["id"] for it in ok(host.call("GET", path))["tables"]} == set(tables)
    for number, friend in enumerate(friends):
        me, state = friend.me(), friend.at(tables[number // 4]).state()
        assert (me["name"], [room["id"] for room in me["rooms"]]) == (friend.name, [made["id"]])
        assert (state["seat"], len(state["seats"])) == (number % 4, 4)
        assert [(it["id"], it["game"], it["status"], it["your_turn"]) for it in me["tables"]] == [
            (state["id"], "bebop", "playing", state["seat"] in state["actors"])
        ]
    friends[host.at(tables[0]).state()["actors"][0]].at(tables[0]).play()


def test_a_start_takes_options_people_and_bots_and_happens_once_under_one_key(three):
    ann, bo, cy = three
    asked = {"options": {"board": "tight"}, "people": [cy.id, bo.id], "bots": ["random"], "once": "tap"}
    (table,) = ann.start(**asked)
    state = cy.at(table).state()
    assert [seat["kind"] for seat in state["seats"]] == ["human", "human", "random"]
    assert (state["seat"], state["host"], state["options"]["board"]) == (0, None, "tight")
    assert ann.start(**asked) == [table]
    refused(ann.do("POST", "/games", {"game": "bebop", "options": {"board": "round"}}), 422, "bad_request")
    assert (len(ann.room()["tables"]), ann.lines()[-1]) == (1, "Ann started Bebop")


def test_the_link_opens_the_page_and_tells_nothing_of_whether_the_code_is_right(api, three):
    code, page = three[0].code, api.http.get("/").text
    assert {api.http.get(f"/{typed}").text for typed in (code, code.lower(), "BBBBBB")} == {page}
    assert ok(three[1].do("GET", "/link"))["url"].endswith(f"/{code}")


def test_what_the_door_refuses(api, three):
    ann, bo, _ = three
    code, di = ann.code, Friend(api, "Di")
    refused(di.ask_to_join("BBBBBB"), 404, "no_such_room")
    refused(Friend(api, "\u3164").ask_to_join(code), 422, "bad_name")
    for key in (di.key[:31], "ab" * 20):
        refused(Friend(api, "Di", key).ask_to_join(code), 401, "bad_key")
    refused(api.http.get("/api/me"), 401, "no_key")
    refused(Member(di, ann.room_id).do("GET"), 403, "not_member")

    ok(ann.do("PATCH", body={"door_open": False}))
    refused(di.ask_to_join(code), 403, "door_closed")
    ok(bo.ask_to_join(code))
    assert di.me()["id"] is None
    ok(ann.do("PATCH", body={"door_open": True}))
    assert Friend(api, "\u0412o").join(code).room()["people"][-1]["name"] == "\u0412o 2"


def test_an_unused_code_lapses_and_the_members_way_in_does_not(server, api, three):
    def a_day_passes(room):
        members = tuple(replace(it, seen_at=it.seen_at - 86_400) for it in room.members)
        return replace(room, used_at=room.used_at - 86_400, members=members)

    bo, old, di = three[1], three[1].code, Friend(api, "Di")
    server.wait_for(server.services.rooms.change(bo.room_id, a_day_passes))
    refused(di.ask_to_join(old), 404, "no_such_room")
    assert bo.me()["rooms"][0]["id"] == bo.room_id
    ok(di.ask_to_join(bo.code))
    refused(di.ask_to_join(old), 404, "no_such_room")


def test_a_latecomer_waits_watches_and_is_in_the_next_game(api):
    ann, _ = night(api, "Ann", "Bo")
    (table,) = ann.start()
    (cy,) = ann.invite("Cy")
    assert cy.at(table).state()["view"] == Person(api, table, None).state()["view"]
    refused(cy.at(table).call("PUT", "/abandon"), 403, "not_your_seat")
    assert cy.room()["next"]["tables"][0]["people"][-1] == cy.id
    with cy.live() as line:
        line.next("room")
        (following,) = ann.start()
        assert line.until("room", lambda room: len(room["tables"]) == 2)["tables"][0]["seat"] == 2
    assert cy.at(following).state()["seat"] == 2


def test_a_tv_sees_the_room_and_its_tables_but_no_hand_chat_or_call(api):
    ann, bo = night(api, "Ann", "Bo")
    tv = Friend(api, "TV").watch(ann.code.lower())
    ok(ann.do("PATCH", body={"voice_url": "https://call.example", "private": True}))
    ok(bo.do("POST", "/chat", {"text": "Between us"}))
    (table,) = ann.start()
    room, state = tv.room(), tv.at(table).state()
    assert (room["code"], room["you"], len(room["people"]), state["seat"]) == (ann.code, None, 2, None)
    assert not re.search("call.example|Between us", f"{room} {state}")
    assert "A TV joined" in bo.lines()


def test_the_chat_belongs_to_the_room_and_reaches_all_in_it(three):
    ann, bo, cy = three
    with cy.live() as line:
        ok(bo.do("POST", "/chat", {"text": "Hello"}))
        said = line.until("room", lambda room: room["lines"][-1]["person"])["lines"][-1]
        assert (said["person"], said["name"], said["text"]) == (bo.id, "Bo", "Hello")
    ann.start()
    assert cy.lines() == ["Bo joined", "Cy joined", "Hello", "Ann started Bebop"]


def test_the_host_sees_who_has_gone(server, three):
    ann, bo, _ = three

    def here(room):
        return [it["name"] for it in room["people"] if it["here"]]

    with ann.live() as line:
        with bo.live():
            line.until("room", lambda room: here(room) == ["Ann", "Bo"])
        line.until("room", lambda room: here(room) == ["Ann"])


def test_a_full_disk_keeps_nobody_from_looking_at_their_room(server, three):
    def later(room):
        return replace(room, members=tuple(replace(it, seen_at=it.seen_at - 3600) for it in room.members))

    server.wait_for(server.services.rooms.change(three[0].room_id, later))
    server.fail_next_write()
    assert len(three[1].room()["people"]) == 3
