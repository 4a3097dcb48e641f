"""People who play whole games over HTTP, and keep trying whatever happens to the servers."""

import json
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import NamedTuple

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

import greenroom
from greenroom.kernel.codec import adapter
from greenroom.kernel.game import rules_of
from greenroom.kernel.history import in_order
from tests.databases import sql
from tests.server.clients import bearer, ok
from tests.server.rooms.friends import new_key

PATIENCE = 200
TABLES = {
    "band-manager": {"seats": ["human", "human", "casual"], "options": {"quick": True}},
    "bebop": {"seats": ["human", "casual"]},
    "rockening": {"seats": ["human", "human", "human", "casual"], "options": {"stakes": "keeps"}},
}


class Crowd:
    """`servers` are `ServerProcess`es. Seat n calls the nth, or any other while that one is down."""

    def __init__(self, servers):
        self.servers = servers
        self.parties = []
        self.moves = 0
        self.refusals = Counter()
        """The message of each 503."""
        self._news = threading.Condition()
        self._over = False
        self._http = httpx.Client(trust_env=False, verify=False, timeout=PATIENCE)
        self._threads = ThreadPoolExecutor(32)
        self._playing = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._over = True
        self._threads.shutdown()
        self._http.close()

    def play(self, game, in_a_room=False):
        self.parties.append(party := (RoomParty if in_a_room else Party)(self, game, len(self.parties)))
        self._playing.append(playing := self._threads.submit(party.play))
        playing.add_done_callback(lambda _: self.tell())
        return party

    def tell(self, moves=0, refusal=None):
        with self._news:
            self.moves += moves
            self.refusals.update([refusal] if refusal else [])
            self._news.notify_all()

    def wait_until(self, happened):
        """Or until every game is over."""
        with self._news:
            assert self._news.wait_for(lambda: happened() or self._have_stopped(), PATIENCE)
        for playing in self._playing:
            if playing.done():
                playing.result()

    def wait_for_moves(self, more):
        enough = self.moves + more
        self.wait_until(lambda: self.moves >= enough)

    def finish(self):
        for playing in self._playing:
            playing.result(PATIENCE)

    def unfinished(self):
        return [
            party.game.name for party, it in zip(self.parties, self._playing, strict=True) if not it.done()
        ]

    def _have_stopped(self):
        return not self.unfinished() or any(it.done() and it.exception() for it in self._playing)

    def url_for(self, seat):
        turn = seat % len(self.servers)
        return next((s for s in self.servers[turn:] + self.servers if s.running), self.servers[turn]).url

    def attempts(self):
        """As a client retries: soon, and not for ever."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and not self._over:
            yield
            with self._news:
                self._news.wait(0.05)
        raise AssertionError("No server answered.")

    def call(self, seat, method, path, token=None, body=None):
        for _ in self.attempts():
            try:
                answer = self._http.request(
                    method, self.url_for(seat) + path, json=body, headers=bearer(token)
                )
            except httpx.TransportError:
                continue
            if answer.status_code != 503:
                return answer
            self.tell(refusal=answer.json()["message"])
        return None


class Acknowledged(NamedTuple):
    seq: int
    seat: int
    actions: list


class Party:
    """One table's people."""

    def __init__(self, crowd, game, number):
        self.crowd, self.game, self.number = crowd, greenroom.load(game), number
        self.acknowledged = {}
        self.seen = {}
        """The spectator's view at each seq at which it was announced."""
        self.tokens = []
        self.id = None

    def call(self, seat, method, path="", body=None):
        token = self.tokens[seat] if seat < len(self.tokens) else None
        return self.crowd.call(seat, method, f"/api/tables/{self.id}{path}", token, body)

    def collection(self, seat):
        return ok(self.crowd.call(seat, "GET", "/api/rockening/cards?limit=500", self._profile(seat)))[
            "cards"
        ]

    def play(self):
        self._sit_down()
        bot, rules, ids = greenroom.bot(self.game, seed=self.number), rules_of(self.game), count()
        seat = 0
        while (state := ok(self.call(seat, "GET")))["status"] != "over":
            view = adapter(rules.shapes.view).validate_json(json.dumps(state["view"]))
            people = [actor for actor in state["actors"] if actor < len(self.tokens)]
            if not people or (people == [seat] and rules.bot_waits_for(view)):
                self._watch_until_after(state["seq"])
            elif seat not in people or rules.bot_waits_for(view):
                seat = next(other for other in people if other != seat)
            else:
                self._move(seat, f"move-{next(ids)}", state["seq"], greenroom.to_json(bot.choose(view)))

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
        if self.game.name == "rockening":
            self.brought = [self.collection(seat) for seat in range(len(self.tokens))]
        started = self.call(0, "POST", "/start")
        assert started.status_code == 200 or started.json()["error"] == "started", started.text

    def _move(self, seat, move_id, seq, actions):
        answer = self.call(seat, "POST", "/moves", {"id": move_id, "seq": seq, "actions": actions})
        if answer.status_code == 200:
            self.acknowledged[move_id] = Acknowledged(answer.json()["seq"], seat, actions)
            self.crowd.tell(moves=1)
        else:
            assert ok(self.call(seat, "GET"))["seq"] > seq, answer.text  # a bot got in first

    def _watch_until_after(self, seq):
        for _ in self.crowd.attempts():
            url = f"ws{self.crowd.url_for(seq).removeprefix('http')}/api/tables/{self.id}/live"
            try:
                with connect(url, proxy=None, max_queue=None, close_timeout=0) as socket:
                    socket.send('{"type": "hello"}')
                    while (state := json.loads(socket.recv(5)))["type"] == "state":
                        self.seen[state["seq"]] = state["view"]
                        if state["seq"] > seq:
                            return
            except TimeoutError:
                return  # people who stay silent for long are taken to have left
            except (OSError, WebSocketException):
                continue


class RoomParty(Party):
    """One person, who plays against bots in a room of their own."""

    def _sit_down(self):
        self.tokens = [new_key(self.number)]
        made = ok(self.crowd.call(0, "POST", "/api/rooms", self.tokens[0], {"name": "Player 0"}))
        self.room = f"/api/rooms/{made['id']}"
        ok(self.in_the_room("PATCH", body={"pace": "instant"}))
        (self.id,) = ok(self.in_the_room("POST", "/games", {"game": self.game.name, "once": "only"}))[
            "tables"
        ]

    def in_the_room(self, method, path="", body=None):
        return self.crowd.call(1, method, self.room + path, self.tokens[0], body)


def check_nothing_lost(party, database):
    """Against the stored log, which is replayed by the library alone."""
    rows = sql(database, "SELECT seq, body FROM entries WHERE table_id = ? ORDER BY seq", party.id)
    assert [seq for seq, _ in rows] == list(range(1, len(rows) + 1))
    entries = {seq: json.loads(body) for seq, body in rows}
    moves = {seq: entry for seq, entry in entries.items() if entry["type"] == "moved"}
    stored = [
        (entry["id"], Acknowledged(seq, entry["move"]["seat"], entry["move"]["actions"]))
        for seq, entry in moves.items()
        if entry["id"] is not None
    ]
    assert stored == list(party.acknowledged.items())

    (opening,) = (entry["record"] for entry in entries.values() if entry["type"] == "started")

    def match_at(last):
        return greenroom.replay(opening | {"moves": [it["move"] for seq, it in moves.items() if seq <= last]})

    for seq in sorted(party.seen)[:: max(1, len(party.seen) // 5)]:
        assert greenroom.to_json(match_at(seq).view(None)) == party.seen[seq]
    match = match_at(len(rows))
    assert match.over
    assert greenroom.to_json(match.view(0)) == ok(party.call(0, "GET"))["view"]
    if isinstance(party, RoomParty):
        (person,) = ok(party.in_the_room("GET"))["people"]
        assert (person["played"], person["wins"]) == (1, 0 in match.winners)
    if party.game.name == "rockening":
        _check_owners(party, match, database)


def _check_owners(party, match, database):
    """Each person has what they brought, as changed by the game's trades, and so no card is with two."""
    owners = {owned["card"]["id"]: seat for seat, cards in enumerate(party.brought) for owned in cards}
    for *_, events in in_order(match._history):
        for trade in (event for event in events if event.type == "traded"):
            owners[trade.card.id] = trade.buyer
            owners |= {card.id: trade.seller for card in trade.shown + trade.blind}
    for seat in range(len(party.tokens)):
        cards = party.collection(seat)
        assert sorted(it["card"]["id"] for it in cards) == sorted(c for c, s in owners.items() if s == seat)
    house = {card for (card,) in sql(database, "SELECT id FROM rockening_cards WHERE owner IS NULL")}
    assert {card for card, seat in owners.items() if seat >= len(party.tokens)} <= house
    assert sql(database, "SELECT id FROM rockening_cards WHERE held_by = ?", party.id) == []
