"""A server's line to the others on its PostgreSQL database: news, messages, and who leads each table."""

import hashlib
from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any, NamedTuple

import psycopg
from sqlalchemy import Engine

from greenroom.store.errors import StoreError, cause_of
from greenroom.store.queries import ENTRY_CHANNEL

_MESSAGE_CHANNEL = "greenroom_messages"

SILENCE = 15
"""Seconds after which the database hangs up on a server that has stopped, which frees its tables."""


class Written(NamedTuple):
    table: str
    seq: int


class Switchboard:
    def __init__(self, ear: psycopg.AsyncConnection[Any], mouth: psycopg.AsyncConnection[Any]) -> None:
        self._ear = ear
        self._mouth = mouth

    async def listen(self) -> AsyncIterator[Written | str]:
        """Every server's new entries and messages, this one's included."""
        async for notice in self._ear.notifies():
            table, _, seq = notice.payload.partition(" ")
            yield Written(table, int(seq)) if notice.channel == ENTRY_CHANNEL else notice.payload

    async def send(self, messages: list[str]) -> None:
        """Each under 8,000 bytes. Sending none still shows that this server is alive."""
        statement = "SELECT pg_notify(%s, message) FROM unnest(%s::text[]) AS message"
        await self._mouth.execute(statement, (_MESSAGE_CHANNEL, messages))

    async def lead(self, tables: Collection[str]) -> list[str]:
        """Those that no other server leads. They are this one's until it resigns or the line drops."""
        by_key = {_key(table): table for table in tables}
        statement = "SELECT key FROM unnest(%s::bigint[]) AS key WHERE pg_try_advisory_lock(key)"
        won = await self._mouth.execute(statement, (list(by_key),))
        return [by_key[key] for (key,) in await won.fetchall()]

    async def resign(self, tables: Collection[str]) -> None:
        statement = "SELECT pg_advisory_unlock(key) FROM unnest(%s::bigint[]) AS key"
        await self._mouth.execute(statement, ([_key(table) for table in tables],))


def _key(table: str) -> int:
    return int.from_bytes(hashlib.blake2b(table.encode(), digest_size=8).digest(), signed=True)


@asynccontextmanager
async def switchboard(engine: Engine) -> AsyncIterator[Switchboard]:
    """Whatever goes wrong with the line, inside too, comes out as a `StoreError`."""
    _, parameters = engine.dialect.create_connect_args(engine.url)
    parameters = {name: value for name, value in parameters.items() if name != "context"}
    try:
        async with AsyncExitStack() as stack:
            ends = []
            for _end in range(2):  # a connection that is listening can do nothing else
                ends.append(await psycopg.AsyncConnection.connect(autocommit=True, **parameters))
                stack.push_async_callback(ends[-1].close)
            ear, mouth = ends
            await ear.execute(f"LISTEN {ENTRY_CHANNEL}; LISTEN {_MESSAGE_CHANNEL}")
            with suppress(psycopg.errors.UndefinedObject):  # before PostgreSQL 14
                await mouth.execute(f"SET idle_session_timeout = '{SILENCE}s'")
            yield Switchboard(ear, mouth)
    except psycopg.Error as error:
        raise StoreError(cause_of(error)) from None
