"""People and their rooms, as clients of a real server."""

import hashlib
import os
from contextlib import contextmanager

from tests.rooms.sample_room import plain
from tests.server.clients import Person, bearer, ok
from tests.server.rockening.collectors import Collector


def new_key(label):
    """The same in every run, and another in each test, as tests share servers."""
    test = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0]
    return hashlib.sha256(f"{test} {label}".encode()).hexdigest()[:32]


class Friend:
    def __init__(self, api, name, key=None):
        self.api = api
        self.name = name
        self.key = key or new_key(name)

    def call(self, method, path, body=None, **params):
        url = f"/api{path}"
        return self.api.http.request(method, url, json=body, params=params or None, headers=bearer(self.key))

    def me(self):
        return ok(self.call("GET", "/me"))

    def at(self, table_id):
        return Person(self.api, table_id, self.key)

    @property
    def collector(self):
        return Collector(self.api, self.name, self.key)

    def host(self, **more):
        return Member(self, ok(self.call("POST", "/rooms", {"name": self.name, **more}))["id"])

    def ask_to_join(self, code):
        return self.call("POST", "/rooms/join", {"code": code, "name": self.name})

    def join(self, code):
        return Member(self, ok(self.ask_to_join(code))["id"])

    def watch(self, code):
        """As a TV."""
        return Member(self, ok(self.call("POST", "/rooms/watch", {"code": code}))["id"])


class Member(Friend):
    """Somebody with a room in mind, whether or not they are in it."""

    def __init__(self, friend, room_id):
        super().__init__(friend.api, friend.name, friend.key)
        self.room_id = room_id

    def do(self, method, path="", body=None, **params):
        return self.call(method, f"/rooms/{self.room_id}{path}", body, **params)

    def room(self):
        return ok(self.do("GET"))

    @property
    def id(self):
        return self.me()["id"]

    @property
    def code(self):
        return self.room()["code"]

    def invite(self, *names):
        code = self.code
        return [Friend(self.api, name).join(code) for name in names]

    def start(self, game="bebop", **more):
        return ok(self.do("POST", "/games", {"game": game, **more}))["tables"]

    def agree(self):
        ok(self.do("PATCH", f"/people/{self.id}", {"for_keeps": True}))

    def standings(self, when=""):
        return {it["name"]: (it[f"played{when}"], it[f"wins{when}"]) for it in self.room()["people"]}

    def lines(self):
        return [plain(line["text"]) for line in self.room()["lines"]]

    @contextmanager
    def live(self):
        with self.api.socket(f"/api/rooms/{self.room_id}/live") as line:
            line.send(type="hello", token=self.key)
            yield line


def night(api, *names, **more):
    """A new room's members. The first is its host."""
    host = Friend(api, names[0]).host(**more)
    return [host, *host.invite(*names[1:])]
