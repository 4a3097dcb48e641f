"""Every byte that a viewer gets is the same in two games that differ only in what they may not know."""

import json
import re
import sys
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import pytest

import greenroom
from tests.operating.twins import twins_of
from tests.process import UNLIMITED, ServerProcess
from tests.server.clients import PATIENCE, ok
from tests.server.rooms.friends import Friend, new_key

SCRIPTED = (sys.executable, str(Path(__file__).with_name("scripted_server.py")))
TABLES = {"band-manager": (3, {"quick": True}), "bebop": (2, {}), "rockening": (3, {})}
VIEWERS = [(name, seat) for name, (players, _) in TABLES.items() for seat in (*range(players), None)]
THOROUGH_EVERY = 24


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("scripted"), SCRIPTED, flags=UNLIMITED) as server:
        yield server
    assert "Traceback" not in server.errors()


@cache
def twins_for(name, viewer):
    return twins_of(greenroom.load(name), *TABLES[name], viewer)


class Wiretap:
    """Plays a record at a real table, and keeps all that one viewer is sent."""

    WITHOUT_A_SEAT = 401

    def __init__(self, server, api, record, viewer):
        self.script, self.record, self.heard = server.folder / "script.json", record, []
        self.seat = viewer
        self.arrange(None)
        self.seq = self.start(api)

    def start(self, api):
        record = self.record
        table = api.table(record.game, ["human"] * record.players, options=TABLES[record.game][1])
        self.people = table.filled()
        self.viewer = table.spectator if self.seat is None else self.people[self.seat]
        self.arrange(record.chance)
        return ok(self.people[0].call("POST", "/start"))["seq"]

    def arrange(self, chance):
        self.script.write_text(json.dumps({"chance": chance, "decks": self.record.options.get("decks")}))

    def hear(self, what, sent):
        self.heard.append((what, sent.replace(self.viewer.table_id, "TABLE")))

    def ask(self, method, path="", body=None, **params):
        answer = self.viewer.call(method, path, body, **params)
        headers = [(name, value) for name, value in answer.headers.items() if name != "date"]
        # The table's id is in the state, so its compressed length would vary.
        headers = [header for header in headers if header[0] != "content-length"]
        self.hear(f"{method} {path} {params}", f"{answer.status_code} {headers} {answer.text}")
        return answer

    @contextmanager
    def socket(self, since, patch=False):
        with self.viewer.live(since=since, preview=True, patch=patch) as line:
            self.hear("hello", line.socket.recv(PATIENCE))
            yield line.socket

    def play(self, detours):
        with ExitStack() as stack:
            lines = [stack.enter_context(person.live()) for person in self.people]
            for line in lines:
                line.next("state")
            self.pushes = stack.enter_context(self.socket(0))
            self.patches = stack.enter_context(self.socket(0, patch=True))
            for step, move in enumerate(self.record.moves[:-1]):
                if step % THOROUGH_EVERY == 0:
                    self.look_everywhere(step)
                if detour := detours.get(step):
                    self.send(lines, detour)
                    self.ask("GET", since=self.seq - 1, preview=True)
                    ok(
                        self.people[detour.seat].call(
                            "POST", "/take-backs", {"id": f"back-{step}", "seq": self.seq}
                        )
                    )
                    self.pushed()
                self.send(lines, move)
            self.look_everywhere(len(self.record.moves) - 1)
        return self.heard

    def send(self, lines, move):
        self.arrange(move.chance)
        answer = lines[move.seat].ask(type="move", id=f"move-{self.seq}", seq=self.seq, actions=move.actions)
        assert answer["type"] == "done", answer
        lines[move.seat].unread.clear()
        self.pushed()

    def pushed(self):
        self.seq += 1
        self.hear("push", self.pushes.recv(PATIENCE))
        self.hear("patch", self.patches.recv(PATIENCE))

    def look_everywhere(self, step):
        state = self.ask("GET", since=0, preview=True).json()
        with self.socket(max(0, self.seq - 5)):
            pass
        own = {} if self.seat is None else {"seat": self.seat}
        other = {"seat": 1 if self.seat == 0 else 0}
        for path in ("/components", "/record", "/rockening"):
            self.ask("GET", path)
        for angle in (own, other, {"open_hands": True}):
            self.ask("GET", "/replay", **angle)
            self.ask("GET", f"/replay/{step // 2}", **angle)
        # What others go on to play names what they hold now, so these refusals probe for their secrets.
        theirs = [action for move in self.probes[step:] for action in move.actions if move.seat != self.seat]
        for action in [action for action in theirs if not self.may_be_legal(action, state)][:4]:
            refusal = self.ask("POST", "/moves", {"id": "probe", "seq": self.seq, "actions": [action]})
            assert refusal.status_code in (self.WITHOUT_A_SEAT, 422)

    @staticmethod
    def may_be_legal(action, state):
        wordless = [{**legal, "text": None} for legal in state["legal"]]
        return {**action, "text": None} in wordless


class RoomWiretap(Wiretap):
    """At a room's table. The viewer without a seat is a member who watches."""

    WITHOUT_A_SEAT = 403

    def start(self, api):
        names = [f"Player {seat}" for seat in range(self.record.players + 1)]
        host, *guests = (Friend(api, name, new_key(f"{name} {self.record}")) for name in names)
        host = host.host()
        members = [host, *(guest.join(host.code) for guest in guests)]
        self.member = members[-1 if self.seat is None else self.seat]
        self.random = [host.room_id, host.code, *(member.id for member in members)]
        self.arrange(self.record.chance)
        (table,) = host.start(self.record.game, people=self.random[2:-1])
        self.people, self.viewer = [member.at(table) for member in members[:-1]], self.member.at(table)
        return self.viewer.state()["seq"]

    def hear(self, what, sent):
        for number, text in enumerate(self.random):
            sent = sent.replace(text, f"RANDOM {number}")
        super().hear(what, re.sub(r'at": ?[0-9.]+', "TIME", sent))

    def look_everywhere(self, step):
        super().look_everywhere(step)
        for path in ("/me", "/me/alerts", "/me/export", f"/rooms/{self.member.room_id}"):
            self.hear(path.split("/")[1], json.dumps(ok(self.member.call("GET", path))))


def overheard(server, api, twins, viewer, wiretap=Wiretap):
    heard = []
    for number, record in enumerate(twins.records):
        tap = wiretap(server, api, record, viewer)
        tap.probes = twins.records[0].moves
        heard.append(tap.play({step: moves[number] for step, moves in twins.detours.items()}))
    return heard


@pytest.mark.parametrize(
    ("name", "viewer", "wiretap"),
    [*((*viewer, Wiretap) for viewer in VIEWERS), ("bebop", 0, RoomWiretap), ("bebop", None, RoomWiretap)],
)
def test_what_a_viewer_is_sent_does_not_depend_on_what_they_may_not_know(server, api, name, viewer, wiretap):
    twins = twins_for(name, viewer)
    one, other = overheard(server, api, twins, viewer, wiretap)
    assert len(one) == len(other) > len(twins.records[0].moves)
    for heard, heard_too in zip(one, other, strict=True):
        assert heard == heard_too


def test_somebody_who_may_know_those_secrets_is_sent_other_bytes(server, api):
    twins = twins_for("bebop", 0)
    one, other = overheard(server, api, twins, 1)
    differing = {
        what.split(" {")[0] for (what, sent), (_, too) in zip(one, other, strict=True) if sent != too
    }
    assert {"hello", "push", "patch", "GET "} <= differing
