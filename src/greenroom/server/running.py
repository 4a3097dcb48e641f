"""A server from start to stop."""

import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from sqlalchemy import Connection

from greenroom.server import tokens
from greenroom.server.addresses import lan_addresses
from greenroom.server.app import make_app
from greenroom.server.callers import Services
from greenroom.server.network import Network
from greenroom.server.replays import Reels
from greenroom.server.settings import Settings
from greenroom.server.tables import Tables
from greenroom.server.thinking import Thinkers
from greenroom.store import queries
from greenroom.store.database import open_database
from greenroom.store.store import Store


@asynccontextmanager
async def running(
    listening: socket.socket,
    database: str,
    settings: Settings,
    find_addresses: Callable[[], list[str]] = lan_addresses,
) -> AsyncIterator[Services]:
    async with AsyncExitStack() as stack:
        stack.enter_context(listening)
        store = Store(open_database(database))
        stack.push_async_callback(store.close)
        thinkers = Thinkers()
        stack.callback(thinkers.close)
        tables = Tables(store, thinkers)
        stack.push_async_callback(tables.close)
        owner_key = await store.write(_owner_key)

        app = make_app(settings.public_url)
        network = Network(app, store, listening, find_addresses)
        app.state.services = services = Services(
            store, tables, network, owner_key, Reels(), thinkers, settings
        )
        stack.push_async_callback(network.close)
        await network.reopen_wifi()
        yield services


def _owner_key(connection: Connection) -> str:
    """Kept, so that the owner's open tabs are still the owner's after a restart."""
    key = queries.setting(connection, "owner_key")
    if key is None:
        key = tokens.unguessable()
        queries.set_setting(connection, "owner_key", key)
    return key
