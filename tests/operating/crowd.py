"""People who play whole games, and keep trying whatever happens to the servers."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.operating.parties import Party, RoomParty
from tests.server.clients import bearer

PATIENCE = 200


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
        return [party for party, it in zip(self.parties, self._playing, strict=True) if not it.done()]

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
            if answer := self.call_once(seat, method, path, token, body):
                return answer
        return None

    def call_once(self, seat, method, path, token, body):
        """None if nobody knows whether it was carried out."""
        try:
            answer = self._http.request(method, self.url_for(seat) + path, json=body, headers=bearer(token))
        except httpx.TransportError:
            return None
        if answer.status_code != 503:
            return answer
        self.tell(refusal=answer.json()["message"])
        return None
