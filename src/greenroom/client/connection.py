"""Calls and sockets that outlast a lost connection or a restart of the server."""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import aclosing, asynccontextmanager
from itertools import count
from typing import Any, TypeAlias

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from greenroom.kernel.errors import GreenroomError

Json: TypeAlias = dict[str, Any]

FIRST_RETRY, LONGEST_RETRY = 0.25, 10.0
_PASSING = ("stale", "storage", "too_fast", "too_many_sockets", "no_hello")
"""The refusals of a socket after which to connect again."""


class Refused(GreenroomError):
    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.code: str = error["error"]


def _retry_delays() -> Iterator[float]:
    return (min(LONGEST_RETRY, FIRST_RETRY * 2 ** min(tries, 16)) for tries in count())


class Connection:
    def __init__(self, http: httpx.AsyncClient, server: str, key: str, tell: Callable[[str], None]) -> None:
        self._http, self._server, self._key, self._tell = http, server, key, tell
        self._lost = False

    async def call(self, method: str, path: str, body: Json | None = None, *, retry: bool = True) -> Json:
        """It may be sent many times, so the call must be one that can be repeated."""
        url, headers = (
            f"{self._server}api/{path}",
            {"Authorization": f"Bearer {self._key}"} if self._key else {},
        )
        delays = _retry_delays()
        while True:
            try:
                answer = await self._http.request(method, url, json=body, headers=headers)
            except (httpx.HTTPError, httpx.InvalidURL) as cause:
                if not retry:
                    raise GreenroomError(
                        f"Cannot reach {self._server}: {str(cause) or 'no answer'}."
                    ) from None
                self._note(lost=True)
            else:
                if not retry or (answer.status_code < 500 and answer.status_code != 429):
                    return self._read(answer)
            await asyncio.sleep(next(delays))

    async def look(self, path: str) -> Json:
        """With no key, as a spectator, and only once."""
        return await Connection(self._http, self._server, "", self._tell).call("GET", path, retry=False)

    def _read(self, answer: httpx.Response) -> Json:
        try:
            data = answer.json()
            if not answer.is_success:
                raise Refused(data)
            return dict(data)
        except (ValueError, KeyError, TypeError):
            said = f"{answer.status_code} {answer.reason_phrase}"
            raise GreenroomError(f"{self._server} does not answer as Greenroom does ({said}).") from None

    @asynccontextmanager
    async def follow(self, path: str) -> AsyncIterator["Feed"]:
        feed = Feed(self._states(path))
        try:
            yield feed
        finally:
            feed.reader.cancel()
            await asyncio.gather(feed.reader, return_exceptions=True)

    async def _states(self, path: str) -> AsyncGenerator[Json, None]:
        """The first of each connection is marked `connected`."""
        url, delays = f"ws{self._server.removeprefix('http')}api/{path}/live", _retry_delays()
        # A room's socket knows of no other field.
        hello = {"type": "hello", "token": self._key} | ({"presence": True} if "tables/" in path else {})
        while True:
            try:
                async with connect(url, max_size=None, close_timeout=1) as socket:
                    await socket.send(json.dumps(hello))
                    first = True
                    async for text in socket:
                        if (message := json.loads(text))["type"] != "error":
                            self._note(lost=False)
                            yield message | {"connected": first}
                            first, delays = False, _retry_delays()
                        elif message["error"] not in _PASSING:
                            raise Refused(message)
            except (OSError, TimeoutError, WebSocketException):
                pass
            self._note(lost=True)
            await asyncio.sleep(next(delays))

    def _note(self, lost: bool) -> None:
        if lost != self._lost:
            self._lost = lost
            self._tell("The connection is lost. Trying again." if lost else "Connected again.")


class Feed:
    """The latest state of a table or a room. Those that came while the bot was busy are skipped."""

    def __init__(self, states: AsyncGenerator[Json, None]) -> None:
        self.latest: Json = {}
        self.connections = 0
        self._changed = asyncio.Event()
        self.reader = asyncio.create_task(self._read(states))
        self.reader.add_done_callback(lambda _: self._changed.set())

    async def next(self, least_seq: int = 0) -> Json:
        """One that has not been returned yet."""
        while True:
            await self._changed.wait()
            if self.reader.done():
                self.reader.result()
            self._changed.clear()
            if self.latest["seq"] >= least_seq:
                return self.latest

    async def _read(self, states: AsyncGenerator[Json, None]) -> None:
        async with aclosing(states):
            async for self.latest in states:
                self.connections += self.latest["connected"]
                self._changed.set()
