"""One table's people, who note all that they are told so that `audit.py` can hold the server to it."""

import json
from collections import defaultdict
from itertools import count
from random import Random
from typing import NamedTuple

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

import greenroom
from greenroom.kernel.codec import adapter
from greenroom.kernel.game import rules_of
from greenroom.server.tables.core.parts.orders import read_order
from tests.server.clients import PATIENCE, ok
from tests.server.rooms.friends import new_key

TABLES = {
    "band-manager": {"seats": ["human", "human", "casual"], "options": {"quick": True}},
    "bebop": {"seats": ["human", "casual"]},
    "rockening": {"seats": ["human", "human", "human", "casual"], "options": {"stakes": "keeps"}},
}
# These never lapse, so one that is sent again must change nothing.
ORDERS = {"band-manager": ("pick", "hand_limit"), "rockening": ("pass_unneeded",)}
ASIDES = 0.15
"""How often somebody changes an order, or does something in the room, before a move."""


class Acknowledged(NamedTuple):
    seq: int
    seat: int
    actions: list


class OrderChange(NamedTuple):
    seat: int
    kind: str
    given: bool
    sent_at: int
    answered_at: int | None


def digest(view):
    return hash(json.dumps(view, sort_keys=True))


class Party:
    def __init__(self, crowd, game, number):
        self.crowd, self.game, self.number = crowd, greenroom.load(game), number
        self.acknowledged = {}
        self.order_changes = []
        self.seen = defaultdict(lambda: defaultdict(set))
        """The digests of the views that were shown, by seq and then by seat."""
        self.tokens = []
        self.id = None
        self._rules, self._rng, self._ids = rules_of(self.game), Random(number), count()
        self._standing = set()

    def call(self, seat, method, path="", body=None):
        token = self.tokens[seat] if seat < len(self.tokens) else None
        return self.crowd.call(seat, method, f"/api/tables/{self.id}{path}", token, body)

    def collection(self, seat):
        cards = self.crowd.call(seat, "GET", "/api/rockening/cards?limit=500", self._profile(seat))
        return ok(cards)["cards"]

    def play(self):
        self._sit_down()
        bot, waits_for = greenroom.bot(self.game, seed=self.number), self._rules.bot_waits_for
        orders = [(seat, kind) for seat in range(len(self.tokens)) for kind in ORDERS.get(self.game.name, ())]
        for order in orders:
            self._change_order(*order, 0)
        seat = 0
        while (state := self._look(seat))["status"] != "over":
            view = adapter(self._rules.shapes.view).validate_json(json.dumps(state["view"]))
            people = [actor for actor in state["actors"] if actor < len(self.tokens)]
            if not people or (people == [seat] and waits_for(view)):
                self._watch_until_after(state["seq"])
            elif seat not in people or waits_for(view):
                seat = next(other for other in people if other != seat)
            elif self.move_by_orders(self._standing, view):
                # To move by hand would hide an order that a restart had forgotten.
                assert self._watch_until_after(state["seq"], PATIENCE), "An order did not make its move."
            elif orders and self._rng.random() < ASIDES:
                self._change_order(*self._rng.choice(orders), state["seq"])
            else:
                self._before_a_move()
                self._move(seat, state["seq"], greenroom.to_json(bot.choose(view)))

    def move_by_orders(self, standing, view):
        """`standing` holds each order's seat and kind."""
        orders = [read_order(self.game, {"type": kind}) for seat, kind in standing if seat == view.seat]
        return orders and self._rules.orders(self._rules).move(orders, view, (), ())

    def _profile(self, seat):
        return f"profile-{self.number}-{seat}"

    def _sit_down(self):
        table = {"game": self.game.name, "pace": "instant", **TABLES[self.game.name]}
        invitation = ok(self.crowd.call(0, "POST", "/api/tables", body=table))
        self.id, self.invite = invitation["id"], invitation["invite"]
        for seat in range(table["seats"].count("human")):
            me = {"name": f"Player {seat}", "invite": self.invite, "key": f"key-{seat}"}
            self.tokens.append(
                ok(self.call(seat, "POST", "/join", me | {"profile": self._profile(seat)}))["token"]
            )
        self._note_cards()
        started = self.call(0, "POST", "/start")
        assert started.status_code == 200 or started.json()["error"] == "started", started.text

    def _note_cards(self):
        if self.game.name == "rockening":
            self.brought = [self.collection(seat) for seat in range(len(self.tokens))]

    def _before_a_move(self):
        pass

    def _look(self, seat):
        state = ok(self.call(seat, "GET"))
        self._saw(state)
        if state["status"] == "playing":
            standing = {order["type"] for order in state.get("orders") or ()}
            assert standing == {kind for whose, kind in self._standing if whose == seat}
        return state

    def _saw(self, state):
        self.seen[state["seq"]][state["seat"]].add(digest(state["view"]))

    def _change_order(self, seat, kind, seq):
        if given := (seat, kind) not in self._standing:
            answer = self.call(seat, "POST", "/orders", {"order": {"type": kind}}).json()
        else:
            answer = self.call(seat, "DELETE", f"/orders/{kind}").json()
        assert answer.get("error") in (None, "over"), answer
        self._standing ^= {(seat, kind)}
        self.order_changes.append(OrderChange(seat, kind, given, seq, answer.get("seq")))

    def _move(self, seat, seq, actions):
        way = self._rng.choice(("HTTP", "socket"))
        move = {"id": f"{way}-{next(self._ids)}", "seq": seq, "actions": actions}
        answer = self.call(seat, "POST", "/moves", move).json() if way == "HTTP" else self._send(seat, move)
        if "error" in answer:
            assert self._look(seat)["seq"] > seq, answer  # a bot got in first
        else:
            self.acknowledged[move["id"]] = Acknowledged(answer["seq"], seat, actions)
            self.crowd.tell(moves=1)

    def _send(self, seat, move):
        for message in self._listen(seat, self.tokens[seat], PATIENCE, {"type": "move", **move}):
            if message["type"] != "state":
                return message
        raise AssertionError("A move got no answer.")

    def _watch_until_after(self, seq, seconds=5):
        """Not for long, as people who stay silent are taken to have left."""
        return any(state["seq"] > seq for state in self._listen(seq, None, seconds))

    def _listen(self, server, token, seconds, *sent):
        """Each message until a silence of that many seconds. A socket that drops is opened again."""
        for _ in self.crowd.attempts():
            url = f"ws{self.crowd.url_for(server).removeprefix('http')}/api/tables/{self.id}/live"
            try:
                with connect(url, proxy=None, max_queue=None, close_timeout=0) as socket:
                    for message in ({"type": "hello", "token": token}, *sent):
                        socket.send(json.dumps(message))
                    while (message := json.loads(socket.recv(seconds))).get("error") != "storage":
                        if message["type"] == "state":
                            self._saw(message)
                        yield message
                    self.crowd.tell(refusal=message["message"])
            except TimeoutError:
                return
            except (OSError, WebSocketException):
                continue


class RoomParty(Party):
    """They have a room of their own, in which they chat while guests come and go."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.guests, self.comings = [], []
        self.chat = {}
        """Whether each line was acknowledged. A line has no id, so none is sent twice."""

    def in_the_room(self, method, path="", body=None, who="Player 0"):
        return self.crowd.call(1, method, self._room + path, self._key(who), body)

    def _key(self, name):
        return new_key(f"{self.number} {name}")

    def _profile(self, seat):
        return self.tokens[seat]

    def _sit_down(self):
        table = TABLES[self.game.name]
        names = [f"Player {seat}" for seat in range(table["seats"].count("human"))]
        self.tokens = [self._key(name) for name in names]
        made = ok(self.crowd.call(0, "POST", "/api/rooms", self.tokens[0], {"name": names[0]}))
        self._room, self._code = f"/api/rooms/{made['id']}", made["code"]
        ok(self.in_the_room("PATCH", body={"pace": "instant", "game": self.game.name}))
        for name in names[1:]:
            self._join(name)
        for name in names:
            ok(self.in_the_room("PATCH", f"/people/{self._id_of(name)}", {"for_keeps": True}, name))
        self._note_cards()
        game = {"game": self.game.name, "options": table.get("options"), "bots": ["casual"], "once": "only"}
        (self.id,) = ok(self.in_the_room("POST", "/games", game))["tables"]

    def _before_a_move(self):
        if self._rng.random() >= ASIDES:
            return
        if self._rng.random() < 0.5:
            line = {"text": f"Line {next(self._ids)}"}
            answer = self.crowd.call_once(0, "POST", f"{self._room}/chat", self.tokens[0], line)
            self.chat[line["text"]] = answer and ok(answer)
        elif len(self.guests) < 2:
            self.guests.append(guest := f"Guest {next(self._ids)}")
            self._join(guest)
        else:
            guest = self.guests.pop(0)
            left = self.in_the_room("DELETE", f"/people/{self._id_of(guest)}", who=guest)
            assert left.json().get("error") in (None, "not_member"), left.text
            self.comings.append(f"{guest} left the room")

    def _join(self, name):
        ok(self.crowd.call(1, "POST", "/api/rooms/join", self._key(name), {"code": self._code, "name": name}))
        self.comings.append(f"{name} joined")

    def _id_of(self, name):
        return ok(self.crowd.call(0, "GET", "/api/me", self._key(name)))["id"]
