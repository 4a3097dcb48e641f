"""A database with one of everything, and what a later version must find in it."""

import json
from io import BytesIO
from pathlib import Path

from PIL import Image

import greenroom
from tests.editions.files import SMALL
from tests.server.alerts.push_service import PushService, only_allow
from tests.server.clients import Person, bearer, ok
from tests.server.rockening.collectors import BAND, Collector, sheet, started, trade
from tests.server.rooms.friends import Friend, Member, new_key, night
from tests.server.workshop.makers import copied, uploaded

KEPT = Path(__file__).with_name("released")
NAMES = ("Ann", "Bö", "さくら")


def fill(server, api):
    """Returns the keys to it all."""
    friends = [Collector(api, name, f"key-{number}") for number, name in enumerate(NAMES)]
    Image.new("RGB", (8, 8), "teal").save(photo := BytesIO(), "PNG")
    ok(friends[0].call("PUT", f"/cards/{friends[0].make()}/photo", content=photo.getvalue()))
    friends[1].load(sheet([3, 4]), name="bands.csv")
    friends[1].load(sheet([3, 5]))
    ok(friends[1].call("PUT", f"/cards/{friends[1].make(band='Renamed')}", BAND))
    trade(rockers := started(friends), blind=1, promise="A song about moss")

    lobby = api.table("bebop", ["human", "human", "expert"], options={"board": "tight"})
    host, edition = lobby.join("Ann"), api.http.get("/api/games/bebop/edition").text
    ok(api.http.put(f"/api/tables/{lobby.id}/edition", content=edition, headers=bearer(host.token)))

    managers = api.table("band-manager", ["human"] * 3, options={"entourage": True}).started()
    ok(managers[1].call("POST", "/chat", {"text": "<b>Good luck</b> 🎸"}))
    taken_back = False
    for _ in range(40):
        mover = managers[seat := managers[0].state()["actors"][0]]
        seq = mover.play(*server.casual_move(mover.table_id, seat))
        if mover.state()["can_take_back"] and not taken_back:
            taken_back = ok(mover.call("POST", "/take-backs", {"id": "back", "seq": seq}))
    assert taken_back

    server.play_out(beboppers := api.table("bebop", ["human"] * 2).started())
    record = json.dumps(ok(beboppers[0].call("GET", "/record")))
    ok(api.http.post("/api/records", content=record))
    following = Person(api, ok(beboppers[0].call("POST", "/again"))["id"], beboppers[0].token)
    people, in_rooms = fill_a_room(server, api, friends[2], managers[2])
    [hinted] = (alone := api.table("bebop", ["human", "casual"])).started()
    ok(hinted.call("GET", "/hint"))
    late = {"name": "Bö", "invite": alone.invitation["invite"], "key": "late"}
    ok(hinted.call("PUT", f"/knocks/{ok(alone.spectator.call('POST', '/knocks', late))['id']}", {"seat": 1}))
    tables = ([hinted], rockers, [host], managers, beboppers, [following], *in_rooms)
    return {
        "people": people,
        "editions": keep_editions(Friend(api, NAMES[0], people[0])),
        "gig": start_a_gig(Friend(api, NAMES[0], people[0])),
        "owner": server.owner_key,
        "tables": {people[0].table_id: [person.token for person in people] for people in tables},
        "profiles": [friend.key for friend in friends],
    }


def fill_a_room(server, api, collector, seat):
    """Returns its people's keys, and those at each of its tables."""
    ann, bo, cy, di = night(api, *NAMES, "Di")
    ok(cy.call("PUT", "/rockening/collection", {"key": collector.key}))
    ok(cy.call("POST", "/me/seats", {"table": seat.table_id, "token": seat.token}))
    ok(bo.call("PUT", "/me/key", {"key": (key := new_key("second"))}))
    ended, bo.key = bo.key, key
    Friend(api, "TV").watch(ann.code)
    ok(
        ann.do(
            "PATCH",
            body={"name": "Fridays", "game": "bebop", "options": {"board": "tight"}, "clock": "relaxed"},
        )
    )
    ok(bo.do("POST", "/chat", {"text": "Same time next week? 🎷"}))
    (finished,) = ann.start(people=[ann.id, bo.id])
    ok(cy.do("POST", f"/games/{finished}/cheers", {"seat": 1, "kind": "clap"}))
    ok(cy.do("PUT", f"/games/{finished}/favourite", {"seat": 1}))
    server.play_out([ann.at(finished)])
    (running,) = ann.start(people=[ann.id, bo.id, cy.id])
    ok(di.at(running).call("PUT", "/knock"))
    ok(bo.at(running).call("PATCH", body={"paused": True}))
    with PushService() as service, only_allow(service):
        service.device().subscribe(ann)
    ok(ann.call("POST", "/me/alerts/seen", {"table": running, "seq": ann.at(running).state()["seq"]}))
    (daily,) = ann.start("band-manager", people=[ann.id, bo.id, di.id], options={"backstory": False})
    ok(ann.at(daily).call("PATCH", body={"clock": "daily", "paused": True}))  # so that it never falls due
    for order in ({"type": "pick"}, {"type": "give", "cards": di.at(daily).state()["view"]["hand"]}):
        ok(di.at(daily).call("POST", "/orders", {"order": order}))
    keys = [ann.key, bo.key, cy.key, di.key, ended]
    seated = ((finished, bo), (running, cy), (daily, di))
    return keys, [[ann.at(table), other.at(table)] for table, other in seated]


def keep_editions(friend):
    """One that the room plays, and one that is unfinished. Returns their paths."""
    played, unfinished = uploaded(friend, SMALL["bebop"]), copied(friend, "band-manager", name="Bö's box")
    ok(Member(friend, friend.me()["rooms"][0]["id"]).do("PUT", f"/edition/{played.id}"))
    unfinished.change(fans_to_win=999)
    return [played.path, unfinished.path]


def start_a_gig(friend):
    """An abandoned first try, and a second that waits for its person. Returns the gig's path."""
    path = "/gigs/bebop/2026-03-05"
    for number in (1, 2):
        begun = ok(friend.call("PUT", f"{path}/tries/{number}", {"name": friend.name, "pace": "instant"}))
    friend.at(begun["table"]).play_until(lambda state: state["moved_at"] and state["actors"] == [0])
    return path


def person_s_part(person):
    """Without what depends on the time of asking."""
    if (answer := person.call("GET", "/me")).status_code != 200:
        return answer.json()["error"]
    me = answer.json()
    room = Member(person, me.pop("rooms")[0]["id"]).room()
    lasting = ("id", "name", "badge", "played", "wins")
    return me | {
        **{key: room[key] for key in ("id", "real_host", "screens", "lines", "cheers")},
        "room": room["name"],
        "options": room["next"]["options"],
        "edition": room["next"]["edition"],
        "people": [{key: it[key] for key in lasting} for it in room["people"]],
        "games": [it["players"] for it in room["tables"]],
        "you": room["you"],
        "results": [
            {key: result[key] for key in ("table", "outcome", "against", "unrated")}
            for game in ok(person.call("GET", "/me/record"))
            for result in game["latest"]
        ],
        "alerts": ok(person.call("GET", "/me/alerts")),
    }


def what_is_there(api, keys):
    found = {"owner": len(ok(api.http.get("/api/rockening/owner/profiles", headers=bearer(keys["owner"]))))}
    for table, tokens in keys["tables"].items():
        state = Person(api, table, tokens[-1]).state(since=0)
        state["seats"] = [
            {key: seat[key] for key in ("kind", "name", "badge", "wins")} for seat in state["seats"]
        ]
        state["events"] = [event["type"] for event in state["events"]]
        found[table] = {key: value for key, value in state.items() if key != "legal"}
        if state["status"] == "over":
            assert greenroom.replay(ok(Person(api, table, None).call("GET", "/record"))).over
    for key in keys.get("people", ()):
        found[key] = person_s_part(Friend(api, "", key))
    for path in keys.get("editions", ()):
        owner = Friend(api, "", keys["people"][0])
        found[path] = [ok(owner.call("GET", path + part)) for part in ("", "/data")]
    if "gig" in keys:
        gig = ok(Friend(api, "", keys["people"][0]).call("GET", keys["gig"]))
        found["gig"] = {key: gig[key] for key in ("opponents", "options", "tries", "leagues")}
    for key in keys["profiles"]:
        collector = Collector(api, "", key)
        found[key] = {"cards": collector.cards(), "promises": collector.get("/promises")}
        found[key]["imports"] = collector.get("/imports")
        photos = [photo for owned in found[key]["cards"] if (photo := owned["card"].get("photo"))]
        found[key]["photos"] = [len(collector.call("GET", f"/photos/{photo}").content) for photo in photos]
    return found
