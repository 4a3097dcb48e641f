"""A server from start to stop."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.metadata import version
from typing import Any

from greenroom.server import tokens
from greenroom.server.addresses import lan_addresses
from greenroom.server.app import make_app
from greenroom.server.callers import Services
from greenroom.server.housekeeping import keep_house
from greenroom.server.limits import Gate
from greenroom.server.network import Network
from greenroom.server.replays import Reels
from greenroom.server.settings import Settings
from greenroom.server.tables import Tables
from greenroom.server.thinking import Thinkers
from greenroom.store import queries
from greenroom.store.database import open_database
from greenroom.store.schema import metadata
from greenroom.store.store import Store

logger = logging.getLogger(__name__)


@asynccontextmanager
async def running(
    listening: socket.socket,
    database: str,
    settings: Settings,
    find_addresses: Callable[[], list[str]] = lan_addresses,
) -> AsyncIterator[Services]:
    """It stops in reverse: no new calls, then no bots, and the last writes are waited for."""
    async with AsyncExitStack() as stack:
        stack.enter_context(listening)
        stack.callback(logger.info, "Stopped")
        store = Store(open_database(database, metadata))
        stack.push_async_callback(store.close)
        thinkers, gate = Thinkers(), Gate(settings.limits)
        stack.callback(thinkers.close)
        tables = Tables(store, thinkers)
        stack.push_async_callback(tables.close)
        # Kept, so that the owner's open tabs are still the owner's after a restart.
        owner_key = await store.write(lambda db: queries.first_setting(db, "owner_key", tokens.unguessable()))
        await stack.enter_async_context(_meanwhile(keep_house(store, tables, gate)))
        if store.shared:
            from greenroom.server.peers import Peers  # it needs the postgres extra

            await stack.enter_async_context(_meanwhile(Peers(store, tables).run()))

        app = make_app(gate, settings.public_url)
        network = Network(app, store, listening, settings.proxies, find_addresses)
        services = Services(store, tables, network, owner_key, Reels(store), thinkers, settings, gate)
        app.state.services = services
        stack.push_async_callback(network.close)
        await network.reopen_wifi()
        logger.info(
            "Greenroom %s serves port %d from %s", version("greenroom"), network.port, store.engine.name
        )
        yield services


@asynccontextmanager
async def _meanwhile(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    def report(task: asyncio.Task[None]) -> None:
        if not task.cancelled():
            logger.critical("A background task has failed. Restart the server", exc_info=task.exception())

    task = asyncio.create_task(work)
    task.add_done_callback(report)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
