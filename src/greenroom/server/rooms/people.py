"""People and their keys, of which only hashes are stored."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, Row, insert, select, update

from greenroom.server import tokens
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.store import queries
from greenroom.store.schema.rooms import people, person_keys, person_tokens
from greenroom.store.store import Store

T = TypeVar("T")

SHORTEST_KEY = 32
_FEWEST_CHARACTERS = 6
"""Different ones. A random key has many more."""
_MOST_CACHED = 20_000


@dataclass(frozen=True, slots=True)
class Identity:
    id: str
    tokens: tuple[str, ...] = ()
    """The hashes of the seat tokens that they have brought along."""

    @property
    def holders(self) -> tuple[str, ...]:
        """All that may stand for them in a seat's `token_hash`."""
        return (self.id, *self.tokens)


class PersonHooks:
    """What an extension keeps for a person. Each hook runs in the transaction of its cause."""

    def on_key(self, connection: Connection, person: str, key_hash: str) -> None:
        """The key has become theirs. Raise to refuse it."""

    def on_key_ended(self, connection: Connection, key_hash: str) -> None:
        """End all that was issued under it."""

    def at_stake(self, connection: Connection, person: str) -> str | None:
        """What they would lose with their key, such as "the cards that you made"."""
        return None

    def export(self, connection: Connection, person: str) -> dict[str, object]:
        return {}

    def on_deleted(self, connection: Connection, person: str) -> None: ...


def checked_key(key: str | None) -> str:
    """The hash of something that is fit to be a person's key."""
    if key is None:
        raise Refusal(ErrorCode.NO_KEY, "This needs a person's key, sent as Authorization: Bearer.")
    if len(key) < SHORTEST_KEY or len(set(key)) < _FEWEST_CHARACTERS:
        raise Refusal(ErrorCode.BAD_KEY, f"A person's key is at least {SHORTEST_KEY} random characters.")
    return tokens.hashed(key)


def key_row(connection: Connection, key_hash: str) -> Row[Any] | None:
    return connection.execute(select(person_keys).where(person_keys.c.hash == key_hash)).first()


def find(connection: Connection, key_hash: str) -> Identity | None:
    if (key := key_row(connection, key_hash)) is None:
        return None
    if key.ended:
        raise Refusal(ErrorCode.KEY_REPLACED, "This key has been replaced or deleted. Open your newest link.")
    held = connection.scalars(select(person_tokens.c.hash).where(person_tokens.c.person == key.person))
    return Identity(key.person, tuple(held))


def row_of(connection: Connection, person: str) -> Row[Any]:
    return connection.execute(select(people).where(people.c.id == person)).one()


def change(connection: Connection, person: str, **values: object) -> None:
    connection.execute(update(people).where(people.c.id == person).values(values))


def end_keys(connection: Connection, hooks: Sequence[PersonHooks], person: str) -> None:
    theirs = update(person_keys).where(person_keys.c.person == person, ~person_keys.c.ended)
    for key_hash in connection.scalars(theirs.values(ended=True).returning(person_keys.c.hash)).all():
        for each in hooks:
            each.on_key_ended(connection, key_hash)


class Directory:
    """Finds a person by their key, and tells open sockets when that key may have ended."""

    def __init__(self, store: Store, hooks: Sequence[PersonHooks]) -> None:
        self.hooks = hooks
        self._store = store
        self._known: dict[str, Identity] = {}
        self._changes = 0
        self._watchers: defaultdict[str, set[Callable[[], None]]] = defaultdict(set)

    async def find(self, key_hash: str) -> Identity | None:
        if person := self._known.get(key_hash):
            return person
        changes, person = self._changes, await self._store.read(partial(find, key_hash=key_hash))
        # Another server could end the key at any time, and so could a call that overtook this one.
        if person and not self._store.shared and changes == self._changes:
            if len(self._known) >= _MOST_CACHED:
                self._known.clear()
            self._known[key_hash] = person
        return person

    def find_or_create(self, connection: Connection, key_hash: str) -> Identity:
        if known := find(connection, key_hash):
            return known
        # The id follows from the first key, so two servers that meet it at once make one person.
        person = tokens.hashed(f"person {key_hash}")[:24]
        if queries.insert_new(connection, people, id=person, link_saved=False, created_at=time.time()):
            self._give_key(connection, person, key_hash)
        return Identity(person)

    async def write(self, key_hash: str, job: Callable[[Connection, Identity], T]) -> T:
        """Runs the job for that key's person, who is made if need be. It may change what the key opens."""

        def locked(connection: Connection) -> T:
            person = self.find_or_create(connection, key_hash)
            change(connection, person.id, link_saved=people.c.link_saved)
            find(connection, key_hash)  # another server may have ended it before the lock
            queries.announce(connection, person.id)
            return job(connection, person)

        known = await self.find(key_hash)
        try:
            return await self._store.write(locked)
        finally:
            self._known.pop(key_hash, None)
            self.changed(known.id if known else "")

    async def replace_key(self, old_hash: str, new_hash: str) -> None:
        def is_done(connection: Connection) -> bool:
            old, new = key_row(connection, old_hash), key_row(connection, new_hash)
            return bool(old and new and old.ended and not new.ended and old.person == new.person)

        def job(connection: Connection, person: Identity) -> None:
            if key_row(connection, new_hash):
                raise Refusal(ErrorCode.BAD_REQUEST, "That key has been used before. Make a new one.")
            end_keys(connection, self.hooks, person.id)
            self._give_key(connection, person.id, new_hash)
            change(connection, person.id, link_saved=False)

        if not await self._store.read(is_done):  # the first answer may have been lost
            await self.write(old_hash, job)

    def changed(self, person: str | None = None) -> None:
        """By default, anybody may have."""
        self._changes += 1
        groups = self._watchers.values() if person is None else [self._watchers.get(person, set())]
        for watcher in [watcher for group in groups for watcher in group]:
            watcher()

    @contextmanager
    def watching(self, person: str, watcher: Callable[[], None]) -> Iterator[None]:
        self._watchers[person].add(watcher)
        try:
            yield
        finally:
            self._watchers[person].discard(watcher)
            if not self._watchers[person]:
                del self._watchers[person]

    def _give_key(self, connection: Connection, person: str, key_hash: str) -> None:
        connection.execute(insert(person_keys).values(hash=key_hash, person=person, ended=False))
        for each in self.hooks:
            each.on_key(connection, person, key_hash)
