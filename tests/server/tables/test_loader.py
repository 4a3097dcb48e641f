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
    begun, allowed, table_from = queue.Queue(), threading.Event(), loader.table_from

    def held_up(catalog, table_id, rows):
        if table_id != usual.table_id:
            begun.put(table_id)
            assert allowed.wait(PATIENCE)
        return table_from(catalog, table_id, rows)

    monkeypatch.setattr(loader, "table_from", held_up)
    server.restart()
    with ThreadPoolExecutor(3) as threads:
        states = [threads.submit(person.state, since=0) for person in long]
        begun.get(timeout=PATIENCE)
        assert usual.state()["status"] == "playing"
        assert begun.empty()
        allowed.set()
    for state in states:
        assert [line["text"] for line in state.result()["chat"]] == ["one", "two", "three"]
