"""The HTTP interface as a client sees it, for any game and any server that has a `url`."""

import json
import uuid
from contextlib import ExitStack, contextmanager

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 30
"""Seconds after which a wait fails. No passing test waits for it."""


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refused(response, status, code):
    """The message of a refusal, which must have the one form that all have."""
    assert (response.status_code, response.json().get("error")) == (status, code), response.text
    assert set(response.json()) == {"error", "message"}
    assert response.json()["message"].strip()
    return response.json()["message"]


def without_deck(view):
    """A published record blanks the undrawn cards of a person's own deck."""
    return {**view, "deck": len(view.get("deck", ()))}


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def least_trouble(state):
    """The first legal action would haggle for as long as the rules allow."""
    return [min(state["legal"], key=lambda action: action["type"] not in ("practise", "decline", "pass"))]


class Api(ExitStack):
    def __init__(self, server, headers=None, check=None):
        """`check` is called with every response."""
        super().__init__()
        self.url = server.url
        self.headers = headers
        # A kept connection would not survive a restart.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = self.enter_context(
            httpx.Client(
                base_url=self.url,
                headers=headers,
                trust_env=False,
                verify=False,
                limits=limits,
                timeout=PATIENCE,
                event_hooks={"response": [check] if check else []},
            )
        )

    def table(self, game, seats, **more):
        return Table(self, ok(self.http.post("/api/tables", json={"game": game, "seats": seats, **more})))

    @contextmanager
    def socket(self, path):
        url = f"ws{self.url.removeprefix('http')}{path}"
        with connect(
            url, additional_headers=self.headers, proxy=None, max_queue=None, open_timeout=PATIENCE
        ) as socket:
            yield Line(socket)


class Table:
    def __init__(self, api, invitation):
        self.api = api
        self.invitation = invitation
        self.id = invitation["id"]
        self.spectator = Person(api, self.id, None)

    def ask_to_join(self, name, key=None, invite=None):
        body = {"name": name, "invite": invite or self.invitation["invite"], "key": key or f"key of {name}"}
        return self.spectator.call("POST", "/join", body)

    def join(self, name):
        return Person(self.api, self.id, ok(self.ask_to_join(name))["token"])

    def filled(self):
        """A person in each human seat, the host first."""
        seats = self.spectator.state()["seats"]
        return [self.join(f"Player {n}") for n, seat in enumerate(seats) if seat["name"] is None]

    def started(self):
        people = self.filled()
        ok(people[0].call("POST", "/start"))
        return people


class Person:
    def __init__(self, api, table_id, token):
        self.api = api
        self.table_id = table_id
        self.token = token

    def call(self, method, path="", body=None, **params):
        url = f"/api/tables/{self.table_id}{path}"
        return self.api.http.request(method, url, json=body, params=params, headers=bearer(self.token))

    def state(self, **params):
        return ok(self.call("GET", **params))

    def next_move(self, *actions):
        """A move's body as of now, by default of the first legal action."""
        state = self.state()
        return {"id": uuid.uuid4().hex, "seq": state["seq"], "actions": list(actions) or state["legal"][:1]}

    def send(self, move):
        return self.call("POST", "/moves", move)

    def play(self, *actions):
        return ok(self.send(self.next_move(*actions)))["seq"]

    def play_until(self, wanted, choose=least_trouble):
        """Move whenever this seat is the first that is waited for, and leave the rest to the bots."""
        ok(self.call("PATCH", body={"pace": "instant"}))
        with self.live() as line:
            state = line.next("state")
            while not wanted(state):
                if state["actors"][:1] == [state["seat"]]:
                    answer = self.send(
                        {"id": uuid.uuid4().hex, "seq": state["seq"], "actions": choose(state)}
                    )
                    # A bot may have got in first.
                    if answer.status_code == 200 or self.state()["seq"] == state["seq"]:
                        state = line.state_at(ok(answer)["seq"])
                        continue
                state = line.next("state")
        return state

    def socket(self):
        """A socket that has not said hello."""
        return self.api.socket(f"/api/tables/{self.table_id}/live")

    @contextmanager
    def live(self, **hello):
        with self.socket() as line:
            line.send(type="hello", token=self.token, **hello)
            yield line


class Line:
    def __init__(self, socket):
        self.socket = socket
        self.unread = []

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, *types):
        """The first unread message of one of those types. States and answers come in either order."""
        while not (found := [message for message in self.unread if message["type"] in types]):
            self.unread.append(json.loads(self.socket.recv(PATIENCE)))
        self.unread.remove(found[0])
        return found[0]

    def ask(self, **message):
        self.send(**message)
        return self.next("done", "error", "pong")

    def until(self, kind, wanted):
        while not wanted(message := self.next(kind)):
            pass
        return message

    def state_at(self, seq):
        return self.until("state", lambda state: state["seq"] >= seq)

    def is_quiet(self):
        """Whether nothing has been pushed by the time that a ping comes back."""
        return self.ask(type="ping") == {"type": "pong"} and not self.unread

    def close_code(self):
        try:
            while True:
                self.socket.recv(PATIENCE)
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def ending(self):
        """The error with which the server ends the socket, and the close code."""
        error = self.next("error")
        try:
            raise AssertionError(self.socket.recv(PATIENCE))
        except ConnectionClosed as closed:
            return error["error"], closed.rcvd.code
