"""Where the server listens, which the owner can widen to the wifi while it runs."""

import asyncio
import json
import socket
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp

from greenroom.kernel.errors import GreenroomError
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.hosting.addresses import is_local, listen_on
from greenroom.server.hosting.settings import MAX_BODY_BYTES
from greenroom.store import queries
from greenroom.store.store import Store

WIFI_REMEMBERED = 12 * 3600
"""Seconds for which a restart opens the wifi again, so that friends get back in unaided."""


class Listener(uvicorn.Server):
    """Serves some sockets until it is closed. Signals and the app's lifetime are its caller's."""

    def __init__(self, app: ASGIApp, sockets: list[socket.socket], proxies: Sequence[str] = ()) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=MAX_BODY_BYTES,
            # It would double the cost of a push, and let a message's size hint at its secrets.
            ws_per_message_deflate=False,
            forwarded_allow_ips=["127.0.0.1", "::1", *proxies],
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._accepting = asyncio.Event()
        self._serving = asyncio.create_task(self.serve(sockets))

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            await super().startup(sockets)
        finally:
            self._accepting.set()

    async def stop_accepting(self) -> None:
        """Frees the port now, where `close` does so at uvicorn's next tick."""
        await self._accepting.wait()
        for server in self.servers:
            server.close()

    async def close(self) -> None:
        self.should_exit = True
        await self._serving


class Network:
    def __init__(
        self,
        app: ASGIApp,
        store: Store,
        main: socket.socket,
        proxies: Sequence[str],
        find: Callable[[], list[str]],
    ) -> None:
        self._app = app
        self._store = store
        self._find = find
        self.host, self.port = main.getsockname()[:2]
        self._main = Listener(app, [main], proxies)
        self._wifi: Listener | None = None
        self._wifi_addresses: tuple[str, ...] = ()
        self._closing: list[asyncio.Task[None]] = []
        self._changing = asyncio.Lock()

    @property
    def opened_later(self) -> bool:
        return self._wifi is not None and bool(self.addresses())

    def addresses(self) -> tuple[str, ...]:
        """At which other devices reach this server, the likeliest first."""
        if self.host in ("0.0.0.0", "::"):
            return tuple(self._find())
        if not is_local(self.host):
            return (self.host,)
        # The machine may have moved to another network since the wifi was opened.
        current = self._find() if self._wifi_addresses else []
        return tuple(address for address in self._wifi_addresses if address in current)

    async def open_wifi(self) -> None:
        async with self._changing:
            if self.addresses():
                return
            found = self._find()
            if not found:
                raise Refusal(
                    ErrorCode.NO_NETWORK, "This machine is on no network. Join the wifi, then try again."
                )
            await self._stop_listening()
            self._listen(found)
            memo = json.dumps({"addresses": found, "until": time.time() + WIFI_REMEMBERED})
            try:
                await self._store.write(lambda connection: queries.set_setting(connection, "wifi", memo))
            except GreenroomError:
                await self._stop_listening()
                raise

    async def reopen_wifi(self) -> None:
        """Only on the addresses that the owner opened: at another, this is another network."""
        saved = await self._store.read(lambda connection: queries.setting(connection, "wifi"))
        if saved is None or self.addresses():
            return
        memo = json.loads(saved)
        same = [address for address in self._find() if address in memo["addresses"]]
        if same and time.time() < memo["until"]:
            with suppress(GreenroomError):
                self._listen(same)

    def _listen(self, addresses: list[str]) -> None:
        sockets: list[socket.socket] = []
        try:
            for address in addresses:
                sockets.append(listen_on(address, self.port))
        except GreenroomError:
            for opened in sockets:
                opened.close()
            raise
        self._wifi, self._wifi_addresses = Listener(self._app, sockets), tuple(addresses)

    async def _stop_listening(self) -> None:
        if self._wifi is not None:
            await self._wifi.stop_accepting()
            # Not awaited: it waits for its requests to end, and this may be one of them.
            self._closing.append(asyncio.create_task(self._wifi.close()))
            self._wifi, self._wifi_addresses = None, ()

    async def close_wifi(self) -> None:
        async with self._changing:
            await self._stop_listening()
            await self._store.write(lambda connection: queries.set_setting(connection, "wifi", None))

    async def close(self) -> None:
        listeners = [listener for listener in (self._main, self._wifi) if listener]
        await asyncio.gather(*(listener.close() for listener in listeners), *self._closing)
