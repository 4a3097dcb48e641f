import queue
import threading
from concurrent.futures import ThreadPoolExecutor

from greenroom.server.tables import loader
from tests.server.clients import PATIENCE, ok


def test_long_logs_load_whole_and_one_at_a_time_while_usual_ones_pass_them(server, api, monkeypatch):
    usual, *long = [api.table("bebop", ["human", "human"]).started()[0] for _ in range(4)]
    monkeypatch.setattr(loader, "LONG", usual.state()["seq"] + 1)
    for person in long:
        for text in ("one", "two", "three"):
            ok(person.call("POST", "/chat", {"text": text}))
    begun, allowed, replaying = queue.Queue(), threading.Event(), loader.replaying

    def held_up(catalog, rows):
        if len(rows) >= loader.LONG:
            begun.put(rows)
            assert allowed.wait(PATIENCE)
        yield from replaying(catalog, rows)

    monkeypatch.setattr(loader, "replaying", held_up)
    server.restart()
    with ThreadPoolExecutor(3) as threads:
        states = [threads.submit(person.state, since=0) for person in long]
        begun.get(timeout=PATIENCE)
        assert usual.state()["status"] == "playing"
        assert begun.empty()
        allowed.set()
    for state in states:
        assert [line["text"] for line in state.result()["chat"]] == ["one", "two", "three"]


def test_a_log_s_start_is_read_on_a_thread_and_the_rest_in_slices_on_the_loop(server, api, monkeypatch):
    person = api.table("bebop", ["human", "human"]).started()[0]
    for text in ("one", "two", "three"):
        ok(person.call("POST", "/chat", {"text": text}))
    steps, replaying = [], loader.replaying

    def noted(catalog, rows):
        for table in replaying(catalog, rows):
            if threading.current_thread() is server._thread:
                steps.append("entry")
                server._loop.call_soon(steps.append, "others")
            yield table

    monkeypatch.setattr(loader, "replaying", noted)
    monkeypatch.setattr(loader, "SLICE", -1)
    server.restart()
    assert len(person.state(since=0)["chat"]) == 3
    assert steps == ["entry", "others"] * 3
