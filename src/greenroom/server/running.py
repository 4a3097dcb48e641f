"""A server from start to stop. Its parts are made and joined here, and nowhere else."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from importlib.metadata import version
from typing import Any

from sqlalchemy import Connection

from greenroom.kernel.rules import AnyRules
from greenroom.server import tokens
from greenroom.server.alerts.storage import AlertHooks
from greenroom.server.alerts.watcher import AlertWatcher
from greenroom.server.api.app import make_app
from greenroom.server.api.dependencies import Services
from greenroom.server.api.extension import Extension, catalog_of, kinds_of
from greenroom.server.api.files.uploads import Uploads
from greenroom.server.api.states.state_json import StateEncoders
from greenroom.server.bots.runner import BotRunner
from greenroom.server.bots.workers import BotWorkerPool
from greenroom.server.bulk import BulkWork
from greenroom.server.gigs.tries import GigHooks
from greenroom.server.hosting.addresses import Address, machine_addresses
from greenroom.server.hosting.awake import stay_awake
from greenroom.server.hosting.limits import RateLimiter
from greenroom.server.hosting.network import Network
from greenroom.server.hosting.settings import Settings
from greenroom.server.housekeeping import run_housekeeping
from greenroom.server.rooms.people import Directory
from greenroom.server.rooms.registry import RoomRegistry
from greenroom.server.tables.due import keep_daily_clocks
from greenroom.server.tables.registry import TableRegistry
from greenroom.server.tables.timer import UptimeClock
from greenroom.server.workshop.balance import BalanceChecks
from greenroom.server.workshop.storage import EditionHooks
from greenroom.store import queries
from greenroom.store.database import failing_as, open_database, shown
from greenroom.store.health import HealthCheck
from greenroom.store.schema import metadata
from greenroom.store.store import Store

logger = logging.getLogger(__name__)


@asynccontextmanager
async def running(
    listening: socket.socket,
    database: str,
    settings: Settings,
    games: Mapping[str, type[AnyRules]],
    extensions: Sequence[Extension],
    find_addresses: Callable[[], list[Address]] = machine_addresses,
) -> AsyncIterator[Services]:
    """It stops in reverse: no new calls, then no bots, and the last writes are waited for."""
    async with AsyncExitStack() as stack:
        stack.enter_context(listening)
        stack.callback(logger.info, "Stopped")
        store = Store(open_database(database, metadata))
        stack.push_async_callback(store.close)
        await (health := HealthCheck(store)).examine()
        workers = BotWorkerPool(settings.full_strength)
        stack.push_async_callback(workers.close)
        limiter, clock = RateLimiter(settings.limits), UptimeClock()
        await stack.enter_async_context(_in_background(clock.keep_time()))
        with failing_as(f"Cannot open the database at {shown(database)}"):
            owner_key, gig_secret = await store.write(_secrets)
        catalog = catalog_of(games, extensions, gig_secret)
        hooks = {extension.game: extension.hooks for extension in extensions}
        tables = TableRegistry(store, catalog, hooks, partial(BotRunner, workers), clock.now)
        stack.push_async_callback(tables.close)
        own = [AlertHooks(), GigHooks(), *(extension.people for extension in extensions), EditionHooks()]
        people = Directory(store, own)
        rooms = RoomRegistry(store, tables)
        await stack.enter_async_context(_in_background(rooms.keep_time()))
        alerts = AlertWatcher(store, tables)
        stack.push_async_callback(alerts.outbox.close)
        await stack.enter_async_context(_in_background(alerts.run()))
        await stack.enter_async_context(_in_background(run_housekeeping(store, tables, limiter, health)))
        await stack.enter_async_context(_in_background(keep_daily_clocks(store, tables)))
        stack.callback((bulk := BulkWork(store)).close)
        stack.push_async_callback((balance := BalanceChecks(workers)).close)
        for chore in (chore for extension in extensions for chore in extension.chores):
            await stack.enter_async_context(_in_background(chore(bulk)))
        if store.shared:
            from greenroom.server.cluster.peers import Peers  # it needs the postgres extra

            await stack.enter_async_context(_in_background(Peers(store, tables, rooms, people).run()))

        app = make_app(games, extensions, limiter, settings.public_url)
        network = Network(app, store, listening, settings.proxies, find_addresses)
        app.state.services = services = Services(
            store=store,
            health=health,
            tables=tables,
            people=people,
            rooms=rooms,
            alerts=alerts,
            kinds=kinds_of(extensions),
            network=network,
            owner_key=owner_key,
            uploads=Uploads(store, workers, catalog),
            encoders=StateEncoders(),
            workers=workers,
            settings=settings,
            limiter=limiter,
            bulk=bulk,
            balance=balance,
        )
        stack.push_async_callback(network.close)
        await network.restore()
        if settings.link_address is not None:
            await network.choose(settings.link_address)
        if settings.stay_awake:
            await stack.enter_async_context(_in_background(stay_awake(tables.live_games, clock.now)))
        logger.info(
            "Greenroom %s serves port %d from %s", version("greenroom"), network.port, store.engine.name
        )
        yield services


def _secrets(connection: Connection) -> tuple[str, str]:
    """The owner's key and the gigs' secret. They are made once, for all restarts and all servers."""
    return (
        queries.first_setting(connection, "owner_key", tokens.unguessable()),
        queries.first_setting(connection, "gig_secret", tokens.unguessable() + tokens.unguessable()),
    )


@asynccontextmanager
async def _in_background(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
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
