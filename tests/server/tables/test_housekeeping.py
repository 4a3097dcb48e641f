import gc
import json
import time
import weakref

import greenroom
from greenroom.server.durations import DAY
from greenroom.server.housekeeping import clear_old
from greenroom.server.tables.core.parts import reserves
from tests.server.clients import ok, refused


def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(server, api, monkeypatch):
    idle, watched = (api.table("bebop", ["human"] * 2).started()[0] for _ in range(2))
    before, tables = idle.state(since=0), server.services.tables
    start = tables.now()
    gone = weakref.ref(server.runtime(idle.table_id))

    def in_memory_after(seconds):
        monkeypatch.setattr(tables, "now", lambda: start + seconds)
        server.wait_for(tables.unload_idle())
        return [tables.in_memory(person.table_id) is not None for person in (idle, watched)]

    with watched.live() as line:
        line.next("state")
        assert in_memory_after(0) == in_memory_after(299) == [True, True]
        assert in_memory_after(301) == [False, True]
    gc.collect()
    assert gone() is None
    assert idle.state(since=0) == before


def test_only_old_abandoned_lobbies_and_uploads_are_cleared(server, api):
    abandoned, changed, begun, finished = (api.table("bebop", ["human"] * 2) for _ in range(4))
    abandoned.join("Ann")
    begun.started()
    for person in (people := finished.started()):
        ok(person.call("PUT", "/abandon"))
    following = ok(people[0].call("POST", "/again"))["id"]
    ok(api.http.post("/api/records", content=json.dumps(greenroom.load("bebop").start(seed=1).record())))
    changed.join("Bo")
    server.sql("UPDATE entries SET at = at + ? WHERE table_id = ? AND seq = 2", 2 * DAY, changed.id)
    server.restart()

    def left_after(days):
        server.wait_for(clear_old(server.services.store, server.services.tables, time.time() + days * DAY))
        return {
            table_id for (table_id,) in server.sql("SELECT id FROM tables UNION SELECT 'upload' FROM uploads")
        }

    lasting = {begun.id, finished.id, following}
    assert left_after(0.9) == lasting | {abandoned.id, changed.id, "upload"}
    assert left_after(29) == lasting | {abandoned.id, changed.id}
    assert left_after(31) == lasting | {changed.id}
    assert left_after(1000) == lasting
    refused(abandoned.spectator.call("GET"), 404, "no_such_table")


def test_a_worn_out_table_can_still_be_abandoned(api, monkeypatch):
    people = api.table("bebop", ["human"] * 2).started()
    mover = people[people[0].state()["actors"][0]]
    monkeypatch.setattr(reserves, "SHARED", mover.state()["seq"])
    monkeypatch.setattr(reserves, "RESERVE", 0)
    refused(mover.send(mover.next_move()), 409, "table_worn_out")
    refused(mover.call("POST", "/chat", {"text": "Hello"}), 409, "table_worn_out")
    for person in people:
        ok(person.call("PUT", "/abandon"))
    assert mover.state()["status"] == "over"
