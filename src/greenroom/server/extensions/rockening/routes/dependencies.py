"""The caller's own collection, which is the only one that a route can reach."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from typing import Annotated, Any, TypeAlias, TypeVar

from fastapi import Depends, Path, Query
from pydantic import StringConstraints
from sqlalchemy import Connection, insert, select

from greenroom.kernel.codec import adapter
from greenroom.server import tokens
from greenroom.server.api.dependencies import Address, Server, Token
from greenroom.server.bulk import BulkWork
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.bulk import journal
from greenroom.server.extensions.rockening.collection import deck, ledger, profiles
from greenroom.server.extensions.rockening.collection.cards import count, new_rows, rows_of, standard_edition
from greenroom.server.extensions.rockening.messages import Profile
from greenroom.server.extensions.rockening.table import holds
from greenroom.store.schema.collections import cards, receipts

T = TypeVar("T")

PLANS = 4
"""How often a change is planned before a collection that never holds still is given up on."""
_ID = "^[A-Za-z0-9_-]{1,64}$"
Id: TypeAlias = Annotated[str, StringConstraints(pattern=_ID)]
PathId: TypeAlias = Annotated[str, Path(pattern=_ID)]
IdempotencyKey: TypeAlias = Annotated[str | None, Query(max_length=200)]
"""A call that is sent again under the same key gets its first answer, and happens once."""


@dataclass(frozen=True, slots=True)
class Collection:
    """Each call first finishes any change that is partly saved, so none sees half of one."""

    bulk: BulkWork
    profile: str
    address: str

    async def read(self, job: Callable[..., T], *arguments: object) -> T:
        """Call `job(connection, profile, *arguments)`."""

        def checked(connection: Connection) -> T:
            profiles.check_finished(connection, self.profile)
            return job(connection, self.profile, *arguments)

        async def read() -> T:
            async with self.bulk.scanning:
                return await self.bulk.store.read(checked)

        return await self._once_finished(read)

    async def write(self, job: Callable[..., T], *arguments: object) -> T:
        """As `read`, whole or not at all, and under the profile's lock."""

        def locked(connection: Connection) -> T:
            profiles.lock(connection, [self.profile])
            profiles.check_finished(connection, self.profile)
            return job(connection, self.profile, *arguments)

        return await self._once_finished(lambda: self.bulk.store.write(locked))

    async def write_once(self, once: str | None, shape: Any, job: Callable[..., T], *arguments: object) -> T:
        if once is None:
            return await self.write(job, *arguments)

        def remembered(connection: Connection, profile: str) -> T:
            answer: T | None = _first_answer(connection, profile, once, shape)
            if answer is None:
                saved = adapter(shape).dump_json(answer := job(connection, profile, *arguments)).decode()
                connection.execute(
                    insert(receipts).values(profile=profile, call=_call(once, shape), answer=saved)
                )
            return answer

        return await self.write(remembered)

    async def read_in_bulk(self, job: Callable[[Connection, str], T]) -> T:
        """In the bulk worker. The job calls `check_finished` when it begins to read."""
        async with self.bulk.turn(self.address):
            return await self._in_worker(job)

    async def write_in_bulk(
        self, once: str | None, shape: Any, make_plan: Callable[[Connection, str], journal.Plan[T]]
    ) -> T:
        """As `write_once`, for a change of any size. `make_plan` is a job as for `read_in_bulk`."""
        async with self.bulk.turn(self.address):
            answer: T | None = None if once is None else await self.read(_first_answer, once, shape)
            if answer is not None:
                return answer
            for _ in range(PLANS):
                with suppress(journal.Outdated):
                    return await self._save(once, shape, await self._in_worker(make_plan))
        raise Refusal(
            ErrorCode.STALE, "Your collection kept changing meanwhile, so nothing was saved. Try again."
        )

    async def _save(self, once: str | None, shape: Any, plan: journal.Plan[T]) -> T:
        try:
            await journal.store_steps(self.bulk, self.profile, plan)
            answer: T = await self.write_once(once, shape, journal.commit, plan)
        except journal.Outdated:
            await journal.discard(self.bulk, plan)
            raise
        if plan.steps[1:]:
            await journal.finish(self.bulk, self.profile)
        return answer

    async def _in_worker(self, job: Callable[[Connection, str], T]) -> T:
        return await self._once_finished(lambda: self.bulk.read(partial(_with_profile, job, self.profile)))

    async def _once_finished(self, call: Callable[[], Awaitable[T]]) -> T:
        while True:
            with suppress(profiles.Unfinished):
                return await call()
            await journal.finish(self.bulk, self.profile)

    async def summary(self) -> Profile:
        return await self.read(_summary)


def _with_profile(job: Callable[[Connection, str], T], profile: str, connection: Connection) -> T:
    return job(connection, profile)


def _call(once: str, shape: Any) -> str:
    return tokens.hashed(f"{shape.__name__} {once}")


def _first_answer(connection: Connection, profile: str, once: str, shape: Any) -> Any:
    saved = connection.scalar(select(receipts.c.answer).filter_by(profile=profile, call=_call(once, shape)))
    return saved and adapter(shape).validate_json(saved)


def _summary(connection: Connection, profile: str) -> Profile:
    row, promises = profiles.get(connection, profile), ledger.ledger_of(connection, profile)
    fights = [card.fights for card in rows_of(connection, profile, cards.c.in_deck)]
    return Profile(
        name=row.name,
        traded=row.traded,
        link_saved=row.link_saved,
        cards=count(connection, profile),
        deck=len(fights),
        deck_warnings=deck.warnings_for(fights, standard_edition().deadline),
        top_up=deck.short_by(connection, profile),
        holds=holds.holds_of(connection, profile),
        owed=sum(promise.status == "open" for promise in promises.owed),
        owing=sum(promise.status == "open" for promise in promises.owing),
    )


async def _key_hash(token: Token) -> str:
    if token is None:
        raise Refusal(ErrorCode.NO_KEY, "This needs a profile's key, sent as Authorization: Bearer.")
    return tokens.hashed(token)


KeyHash: TypeAlias = Annotated[str, Depends(_key_hash)]


@cache
def _prepare() -> None:
    """What the first call would otherwise load in the event loop or the writer, where every table waits."""
    new_rows(standard_edition().bands[:1], "starter")
    import_module("anyio._backends._asyncio")  # Starlette's, for a streamed answer


async def _collection(key_hash: KeyHash, server: Server, address: Address) -> Collection:
    if not _prepare.cache_info().currsize:
        await asyncio.to_thread(_prepare)
    await server.people.find(key_hash)  # refuses a person's key that has ended
    key = await server.store.read(lambda connection: profiles.find_key(connection, key_hash))
    if key is None:
        server.limiter.spend("joins", address)
        key = await server.store.write(
            partial(profiles.find_or_create, key_hash=key_hash, may_be_personal=True)
        )
    if key.replaced:
        raise Refusal(
            ErrorCode.KEY_REPLACED, "This collection has a new link. Ask whoever runs the server for it."
        )
    return Collection(server.bulk, key.profile, address)


OwnCollection: TypeAlias = Annotated[Collection, Depends(_collection)]
