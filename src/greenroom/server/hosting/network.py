"""Where the server listens, which the owner can widen to the wifi while it runs."""

import asyncio
import json
import socket
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

import uvicorn
from sqlalchemy import Connection
from starlette.types import ASGIApp

from greenroom.kernel.errors import GreenroomError
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.hosting.addresses import Address, NoSuchAddress, is_local, listen_on
from greenroom.server.hosting.settings import MAX_BODY_BYTES
from greenroom.server.hosting.wire import HttpProtocol, Wire
from greenroom.store import queries
from greenroom.store.store import Store

WIFI_REMEMBERED = 12 * 3600
"""Seconds for which a restart opens the wifi again, so that friends get back in unaided."""

KEEP_ALIVE = 130
"""Idle seconds. A proxy must drop a connection first, or a call that it sends as we close gets a 502.

cloudflared does so after 90 seconds, and Caddy after 120.
"""

AUTOMATIC = "auto"


class Listener(uvicorn.Server):
    """Serves a socket until it is closed. Signals and the app's lifetime are its caller's."""

    def __init__(self, app: ASGIApp, listening: socket.socket, proxies: Sequence[str] = ()) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            http=HttpProtocol,
            ws=Wire,
            ws_max_size=MAX_BODY_BYTES,
            forwarded_allow_ips=["127.0.0.1", "::1", *proxies],
            timeout_keep_alive=KEEP_ALIVE,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._accepting = asyncio.Event()
        self._serving = asyncio.create_task(self.serve([listening]))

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
        find: Callable[[], list[Address]],
    ) -> None:
        self._app = app
        self._store = store
        self._find = find
        self.host, self.port = main.getsockname()[:2]
        self._main = Listener(app, main, proxies)
        self._wifi: dict[str, Listener] = {}
        self._choice: Address | None = None
        self._closing: list[asyncio.Task[None]] = []
        self._changing = asyncio.Lock()

    @property
    def opened_later(self) -> bool:
        return bool(self._wifi) and bool(self.addresses())

    @property
    def _everywhere(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    def choices(self) -> list[Address]:
        """The addresses that the owner can put in links."""
        return self._find() if self._everywhere or is_local(self.host) else []

    def chosen(self) -> str | None:
        """The owner's choice, while this machine has it."""
        if self._choice is None:
            return None
        found, choice = self.choices(), self._choice
        same = [each for each in found if each.ip == choice.ip]
        # A router may hand out a new address. A VPN's interface may by now be another VPN's.
        renewed = [each for each in found if each.likely and each.interface == choice.interface]
        return next((each.ip for each in same or renewed), None)

    def _wanted(self) -> list[str]:
        likely = [each.ip for each in self.choices() if each.likely]
        return list(dict.fromkeys(filter(None, [self.chosen(), *likely])))

    def addresses(self) -> tuple[str, ...]:
        """At which other devices reach this server. The first is for links."""
        if self._everywhere:
            return tuple(self._wanted())
        if not is_local(self.host):
            return (self.host,)
        if not self._wifi:
            return ()
        # The machine may have moved to another network since the wifi was opened.
        current = filter(None, [self.chosen(), *(each.ip for each in self._find())])
        return tuple(ip for ip in dict.fromkeys(current) if ip in self._wifi)

    def address_for(self, asked_at: str | None) -> str | None:
        """The host of the links in a page that was opened at that one, or None to keep it."""
        if is_local(asked_at):
            return next(iter(self.addresses()), None)
        chosen = self.chosen()
        # Such as a TV on the wired network, whose QR code is for phones on the hotspot.
        return chosen if chosen and {chosen, asked_at} <= set(self.addresses()) else None

    async def restore(self) -> None:
        """Reopens only the addresses that the owner opened: at another, this is another network."""
        choice, saved = await self._store.read(
            lambda connection: [queries.setting(connection, name) for name in ("link_address", "wifi")]
        )
        self._choice = None if choice is None else Address(*json.loads(choice))
        if saved is None or self.addresses():
            return
        memo = json.loads(saved)
        same = [each.ip for each in self._find() if each.ip in memo["addresses"]]
        if same and time.time() < memo["until"]:
            with suppress(GreenroomError):
                await self._listen(same)

    async def choose(self, name: str) -> None:
        """By address or by interface, or `AUTOMATIC`. An open wifi follows, and a closed one stays closed."""
        async with self._changing:
            choice, before, was_open = self._named(name), self._choice, self.opened_later
            if choice == before:
                return
            memo = None if choice is None else json.dumps([choice.ip, choice.interface])
            listening, self._choice = list(self._wifi), choice
            try:
                if was_open:
                    await self._listen(self._wanted(), needed=self.chosen())
                await self._save({"link_address": memo, **(self._wifi_memo() if was_open else {})})
            except GreenroomError:
                self._choice = before
                await self._listen(listening)
                raise

    def _named(self, name: str) -> Address | None:
        if name == AUTOMATIC:
            return None
        choices = self.choices()
        for each in choices:
            if name.casefold() in (each.ip, each.interface.casefold()):
                return each
        listed = ", ".join(f"{each.ip} ({each.interface})" for each in choices) or "none"
        raise Refusal(ErrorCode.NO_NETWORK, f"This machine has no address {name!r}. It has {listed}.")

    async def open_wifi(self) -> None:
        async with self._changing:
            if self.addresses():
                return
            await self._listen(self._wanted())
            if not self._wifi:
                raise Refusal(
                    ErrorCode.NO_NETWORK, "This machine is on no network. Join the wifi, then try again."
                )
            try:
                await self._save(self._wifi_memo())
            except GreenroomError:
                await self._listen([])
                raise

    async def close_wifi(self) -> None:
        async with self._changing:
            await self._listen([])
            await self._save({"wifi": None})

    def _wifi_memo(self) -> dict[str, str | None]:
        return {"wifi": json.dumps({"addresses": list(self._wifi), "until": time.time() + WIFI_REMEMBERED})}

    async def _save(self, settings: dict[str, str | None]) -> None:
        def save(connection: Connection) -> None:
            for name, value in settings.items():
                queries.set_setting(connection, name, value)

        await self._store.write(save)

    async def _listen(self, addresses: list[str], needed: str | None = None) -> None:
        """On these and no others. Friends at an address that stays are not disturbed."""
        opened = {}
        with ExitStack() as on_failure:
            for ip in addresses:
                try:
                    if ip not in self._wifi:
                        opened[ip] = on_failure.enter_context(listen_on(ip, self.port))
                except NoSuchAddress:  # Windows lists the fixed address of an adapter that is off
                    if ip == needed:
                        raise
            on_failure.pop_all()
        self._wifi |= {ip: Listener(self._app, listening) for ip, listening in opened.items()}
        for listener in [self._wifi.pop(ip) for ip in self._wifi.keys() - addresses]:
            await listener.stop_accepting()
            # Not awaited: it waits for its requests to end, and this may be one of them.
            self._closing.append(asyncio.create_task(listener.close()))

    async def close(self) -> None:
        listeners = [self._main, *self._wifi.values()]
        await asyncio.gather(*(listener.close() for listener in listeners), *self._closing)
