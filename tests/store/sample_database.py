"""A database with one of everything, and what a later version must find in it."""

import json
from io import BytesIO
from pathlib import Path

from PIL import Image

import greenroom
from tests.server.clients import Person, bearer, ok
from tests.server.rockening.collectors import BAND, Collector, sheet, started, trade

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
    tables = (rockers, [host], managers, beboppers, [following])
    return {
        "owner": server.owner_key,
        "tables": {people[0].table_id: [person.token for person in people] for people in tables},
        "profiles": [friend.key for friend in friends],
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
    for key in keys["profiles"]:
        collector = Collector(api, "", key)
        found[key] = {"cards": collector.cards(), "promises": collector.get("/promises")}
        found[key]["imports"] = collector.get("/imports")
        photos = [photo for owned in found[key]["cards"] if (photo := owned["card"].get("photo"))]
        found[key]["photos"] = [len(collector.call("GET", f"/photos/{photo}").content) for photo in photos]
    return found
