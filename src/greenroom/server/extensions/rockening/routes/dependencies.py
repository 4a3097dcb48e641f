"""The caller's own collection, which is the only one that a route can reach."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, TypeAlias, TypeVar

from fastapi import Depends, Path, Query
from pydantic import StringConstraints
from sqlalchemy import Connection, insert, select

from greenroom.kernel.codec import adapter
from greenroom.server import tokens
from greenroom.server.api.dependencies import Address, Server, Token
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.collection import deck, ledger, profiles
from greenroom.server.extensions.rockening.collection.cards import count, rows_of, standard_edition
from greenroom.server.extensions.rockening.messages import Profile
from greenroom.server.extensions.rockening.table import holds
from greenroom.store.schema.collections import cards, receipts
from greenroom.store.store import Store

T = TypeVar("T")

_ID = "^[A-Za-z0-9_-]{1,64}$"
Id: TypeAlias = Annotated[str, StringConstraints(pattern=_ID)]
PathId: TypeAlias = Annotated[str, Path(pattern=_ID)]
IdempotencyKey: TypeAlias = Annotated[str | None, Query(max_length=200)]
"""A call that is sent again under the same key gets its first answer, and happens once."""


@dataclass(frozen=True, slots=True)
class Collection:
    store: Store
    profile: str

    async def read(self, job: Callable[..., T], *arguments: object) -> T:
        """Call `job(connection, profile, *arguments)`."""
        return await self.store.read(lambda connection: job(connection, self.profile, *arguments))

    async def write(self, job: Callable[..., T], *arguments: object) -> T:
        """As `read`, whole or not at all, and under the profile's lock."""

        def locked(connection: Connection) -> T:
            profiles.lock(connection, [self.profile])
            return job(connection, self.profile, *arguments)

        return await self.store.write(locked)

    async def write_once(self, once: str | None, shape: Any, job: Callable[..., T], *arguments: object) -> T:
        if once is None:
            return await self.write(job, *arguments)
        call = tokens.hashed(f"{shape.__name__} {once}")

        def remembered(connection: Connection, profile: str) -> T:
            earlier = select(receipts.c.answer).where(receipts.c.profile == profile, receipts.c.call == call)
            if (saved := connection.scalar(earlier)) is None:
                saved = adapter(shape).dump_json(job(connection, profile, *arguments)).decode()
                connection.execute(insert(receipts).values(profile=profile, call=call, answer=saved))
            answer: T = adapter(shape).validate_json(saved)
            return answer

        return await self.write(remembered)

    async def summary(self) -> Profile:
        return await self.read(_summary)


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


async def _collection(key_hash: KeyHash, server: Server, address: Address) -> Collection:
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
    return Collection(server.store, key.profile)


OwnCollection: TypeAlias = Annotated[Collection, Depends(_collection)]
