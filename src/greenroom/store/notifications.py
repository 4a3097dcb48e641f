"""LISTEN, NOTIFY and advisory locks: how the servers on one PostgreSQL database reach each other."""

import hashlib
from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any, NamedTuple

import psycopg
from sqlalchemy import Engine

from greenroom.store.errors import StoreError, cause_of
from greenroom.store.queries import ENTRY_CHANNEL

_MESSAGE_CHANNEL = "greenroom_messages"

SESSION_TIMEOUT = 15
"""Seconds after which the database disconnects a server that has stopped, which frees its tables."""


class Written(NamedTuple):
    table: str
    seq: int


class PeerChannel:
    def __init__(
        self, listening: psycopg.AsyncConnection[Any], sending: psycopg.AsyncConnection[Any]
    ) -> None:
        self._listening = listening
        self._sending = sending

    async def listen(self) -> AsyncIterator[Written | str]:
        """Every server's new entries and messages, this one's included."""
        async for notice in self._listening.notifies():
            table, _, seq = notice.payload.partition(" ")
            yield Written(table, int(seq)) if notice.channel == ENTRY_CHANNEL else notice.payload

    async def send(self, messages: list[str]) -> None:
        """Each under 8,000 bytes. Sending none still shows that this server is alive."""
        statement = "SELECT pg_notify(%s, message) FROM unnest(%s::text[]) AS message"
        await self._sending.execute(statement, (_MESSAGE_CHANNEL, messages))

    async def lead(self, tables: Collection[str]) -> list[str]:
        """Those that no other server leads. They are this one's until it resigns or its connection drops."""
        by_key = {_key(table): table for table in tables}
        statement = "SELECT key FROM unnest(%s::bigint[]) AS key WHERE pg_try_advisory_lock(key)"
        won = await self._sending.execute(statement, (list(by_key),))
        return [by_key[key] for (key,) in await won.fetchall()]

    async def resign(self, tables: Collection[str]) -> None:
        statement = "SELECT pg_advisory_unlock(key) FROM unnest(%s::bigint[]) AS key"
        await self._sending.execute(statement, ([_key(table) for table in tables],))


def _key(table: str) -> int:
    return int.from_bytes(hashlib.blake2b(table.encode(), digest_size=8).digest(), signed=True)


@asynccontextmanager
async def peer_channel(engine: Engine) -> AsyncIterator[PeerChannel]:
    """Whatever goes wrong with the connections, inside too, comes out as a `StoreError`."""
    _, parameters = engine.dialect.create_connect_args(engine.url)
    parameters = {name: value for name, value in parameters.items() if name != "context"}
    try:
        async with AsyncExitStack() as stack:
            connections = []
            for _each in range(2):  # a connection that is listening can do nothing else
                connections.append(await psycopg.AsyncConnection.connect(autocommit=True, **parameters))
                stack.push_async_callback(connections[-1].close)
            listening, sending = connections
            await listening.execute(f"LISTEN {ENTRY_CHANNEL}; LISTEN {_MESSAGE_CHANNEL}")
            with suppress(psycopg.errors.UndefinedObject):  # before PostgreSQL 14
                await sending.execute(f"SET idle_session_timeout = '{SESSION_TIMEOUT}s'")
            yield PeerChannel(listening, sending)
    except psycopg.Error as error:
        raise StoreError(cause_of(error)) from None
