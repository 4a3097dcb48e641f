"""Take-backs and replays."""

import json
import uuid

import pytest

import greenroom
from greenroom.server.bots.workers import Lane
from greenroom.server.tables.core.editions.text import BULKY
from tests.server.clients import bearer, ok, refused
from tests.server.harness import WorkersInPlace


def take_back(person, **body):
    return person.call("POST", "/take-backs", {"id": uuid.uuid4().hex, "seq": person.state()["seq"], **body})


@pytest.fixture
def band(api):
    """The manager, who has just called a tour, and a guest."""
    people = api.table("band-manager", ["human"] * 3, options={"backstory": False}).started()
    seat = people[0].state()["actors"][0]
    people[seat].play({"type": "go_on_tour"})
    return people[seat], people[(seat + 1) % 3]


def lay_first(person, card=None):
    state = person.state()
    card = card or state["view"]["hand"][0]
    return person.play(next(a for a in state["legal"] if a["type"] == "lay" and a["card"] == card))


def test_own_steps_come_back_one_by_one_and_stay_back_after_a_restart(server, band):
    manager, guest = band
    called, stale = manager.state()["view"], guest.next_move({"type": "decline"})
    laid = lay_first(manager)
    refused(take_back(guest), 409, "too_late")
    seq = ok(take_back(manager, id="once"))["seq"]
    assert ok(take_back(manager, id="once"))["seq"] == seq
    refused(guest.send(stale), 409, "stale")
    server.restart()
    state = manager.state(since=0)
    assert (state["view"], state["taken_back"]) == (called, [laid])
    assert "laid" not in [event["type"] for event in state["events"]]
    ok(take_back(manager))
    assert manager.state()["view"]["phase"] == "turn"
    assert server.match(manager.table_id).record()["moves"] == []
    refused(take_back(manager), 409, "too_late")


def test_not_after_somebody_else_has_acted_though_they_take_that_back(band):
    manager, guest = band
    guest.play({"type": "decline"})
    refused(take_back(manager), 409, "too_late")
    ok(take_back(guest))
    refused(take_back(manager), 409, "too_late")


def test_not_after_chance_or_once_a_secret_card_is_shown(api):
    people = api.table("band-manager", ["human"] * 3, options={"backstory": False}).started()
    for _ in range(3):
        mover = people[people[0].state()["actors"][0]]
        mover.play({"type": "practise"})
        refused(take_back(mover), 409, "too_late")
    manager = people[people[0].state()["actors"][0]]
    manager.play({"type": "go_on_tour"})
    assert manager.state()["can_take_back"]
    lay_first(manager, next(card for card in manager.state()["view"]["hand"] if "passion" not in card))
    refused(take_back(manager), 409, "too_late")


def test_a_running_game_is_shown_as_the_seat_knew_it_and_to_nobody_else(server, table, people):
    views = [people[1].state()["view"]]
    for _ in range(12):
        seat = people[0].state()["actors"][0]
        people[seat].play(*server.casual_move(table.id, seat))
        views.append(people[1].state()["view"])
    replay = ok(people[1].call("GET", "/replay", seat=1))
    unnumbered = [{**event, "seq": None} for event in replay["events"]]
    assert unnumbered == [{**event, "seq": None} for event in people[1].state(since=0)["events"]]
    for move, view in enumerate(views):
        frame = ok(people[1].call("GET", f"/replay/{move}", seat=1))
        assert (frame["view"], frame["hands"]) == (view, [])
    refused(people[1].call("GET", "/replay/13", seat=1), 404, "no_such_move")
    for path in ("/replay", "/replay/0"):
        refused(people[1].call("GET", path, seat=0), 403, "secret")
        refused(people[1].call("GET", path, open_hands=True), 403, "secret")
        refused(table.spectator.call("GET", path, seat=1), 403, "secret")


def test_a_finished_game_and_its_uploaded_record_open_from_any_seat(server, api, table, people):
    server.play_out(people)
    record = ok(table.spectator.call("GET", "/record"))
    match = greenroom.replay(record)
    upload = ok(api.http.post("/api/records", content=json.dumps(record).encode("utf-16")))
    for path in (f"/api/tables/{table.id}/replay", f"/api/records/{upload['id']}/replay"):
        last = ok(api.http.get(path, params={"open_hands": True}))["steps"][-1]
        assert last == {"move": len(record["moves"]), "scores": list(match.scores)}
        frame = ok(api.http.get(f"{path}/{last['move']}", params={"open_hands": True}))
        assert frame["hands"] == [greenroom.to_json(match.view(seat)) for seat in range(len(people))]
        refused(api.http.get(path, params={"seat": 99}), 422, "bad_request")

    names = [seat["name"] for seat in table.spectator.state()["seats"]]
    named = ok(table.spectator.call("GET", "/record", names=True))
    assert ("names" in record, named) == (False, {**record, "names": names})
    for saved, shown in ((record, [f"Player {n + 1}" for n in range(len(people))]), (named, names)):
        opened = ok(api.http.post("/api/records", content=json.dumps(saved)))
        replay = ok(api.http.get(f"/api/records/{opened['id']}/replay"))
        assert ([seat["name"] for seat in replay["seats"]], replay["own_seat"]) == (shown, None)
    assert ok(people[1].call("GET", "/replay", seat=0))["own_seat"] == 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [(b"", "not a Greenroom record"), (b"\xff\x00", "not plain text"), (b'{"format": 1}', "Damaged record")],
)
def test_a_bad_record_is_refused_with_its_cause(api, body, cause):
    assert cause in refused(api.http.post("/api/records", content=body), 422, "bad_request")


def test_an_uploaded_record_is_gone_once_its_row_is(server, api):
    record = json.dumps(greenroom.load("bebop").start(seed=1).record())
    path = f"/api/records/{ok(api.http.post('/api/records', content=record))['id']}/replay"
    ok(api.http.get(path))
    server.sql("DELETE FROM uploads")
    for each in (path, f"{path}/0"):
        refused(api.http.get(each), 404, "no_such_replay")


@pytest.mark.parametrize(("padding", "is_bulk"), [(0, False), (BULKY, True)])
def test_files_are_read_by_workers_and_large_ones_by_their_own(api, monkeypatch, padding, is_bulk):
    lanes, in_worker = set(), WorkersInPlace._in_worker

    def noted(pool, call, lane, owner):
        lanes.add(lane)
        return in_worker(pool, call, lane, owner)

    monkeypatch.setattr(WorkersInPlace, "_in_worker", noted)
    [host] = api.table("bebop", ["human", "casual"]).filled()
    record = json.dumps(greenroom.load("bebop").start(seed=1).record()).encode() + b" " * padding
    edition = api.http.get("/api/games/bebop/edition").content + b" " * padding
    name = ok(api.http.post("/api/records", content=record))["id"]
    for method, path, body in [
        ("POST", "/api/records", record),
        ("GET", f"/api/records/{name}/replay", None),
        ("GET", f"/api/records/{name}/replay/0", None),
        ("PUT", f"/api/tables/{host.table_id}/edition", edition),
    ]:
        lanes.clear()
        ok(api.http.request(method, path, content=body, headers=bearer(host.token)))
        assert [lane is Lane.BULK for lane in lanes] == [is_bulk]
