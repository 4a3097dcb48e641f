"""Profiles and their keys, of which only hashes are stored."""

import secrets
import time
from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, exists, func, insert, select, update

from greenroom.games.rockening.edition.schema import starter_deck
from greenroom.kernel.chance import chance_from
from greenroom.server import tokens
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.collection.cards import (
    AnyRow,
    count,
    give,
    new_rows,
    standard_edition,
)
from greenroom.server.extensions.rockening.messages import KeyCheck, ProfileListing
from greenroom.server.rooms.people import key_row
from greenroom.server.tables.core.setup import Seat
from greenroom.store.queries import insert_new
from greenroom.store.schema.collections import cards, keys, profiles, sitters, unfinished

_SAT_IN_TIME = exists().where(sitters.c.holder == bindparam("holder"), sitters.c.hash == keys.c.hash)
_AT_SEAT = select(keys.c.profile).where(keys.c.hash == bindparam("key"), ~keys.c.replaced | _SAT_IN_TIME)
_KEY = select(keys).where(keys.c.hash == bindparam("key"))
_UNFINISHED = select(unfinished).where(unfinished.c.profile == bindparam("profile"))
_BEING_DELETED = profiles.c.id.in_(select(unfinished.c.profile).where(unfinished.c.change.is_(None)))


class Unfinished(Exception):
    """The collection's last change must be finished first."""


def find_key(connection: Connection, key_hash: str) -> AnyRow | None:
    return connection.execute(_KEY, {"key": key_hash}).first()


def find_or_create(connection: Connection, key_hash: str, may_be_personal: bool = False) -> AnyRow:
    """The key's row. A person's key gets their profile, and any other a new one with a starter deck."""
    if (known := find_key(connection, key_hash)) is not None:
        return known
    if (owned := key_row(connection, key_hash)) and owned.person:
        own = find_or_create(connection, owned.person)
        insert_new(connection, keys, hash=key_hash, profile=own.profile, replaced=own.replaced or owned.ended)
        return connection.execute(_KEY, {"key": key_hash}).one()
    # The id follows from the first key, so two servers that meet it at once make one profile.
    profile = tokens.hashed(key_hash)[:24]
    while (mark := unfinished_change(connection, profile)) and mark.change is None:
        profile = tokens.hashed(profile)[:24]  # the key's last collection is still being deleted
    blank = {"traded": False, "link_saved": False, "changes": 0, "created_at": time.time()}
    if insert_new(connection, profiles, id=profile, **blank):
        insert_new(
            connection, keys, hash=key_hash, profile=profile, replaced=False, may_be_personal=may_be_personal
        )
        give(connection, profile, new_rows(starter_deck(standard_edition(), chance_from(None)), "starter"))
    else:  # if a salvage has lost the key's row, nobody knows whether it had been replaced
        insert_new(connection, keys, hash=key_hash, profile=profile, replaced=True)
    return connection.execute(_KEY, {"key": key_hash}).one()


def sit_down(connection: Connection, seat: Seat) -> None:
    if seat.profile is not None and not find_or_create(connection, seat.profile).replaced:
        insert_new(connection, sitters, holder=seat.token_hash, hash=seat.profile)
    if profile := at_seat(connection, seat):
        change(connection, profile, name=seat.name)


def at_seat(connection: Connection, seat: Seat) -> str | None:
    """None for a bot, and for somebody who sat down with a key that had already been replaced."""
    if seat.profile is None:
        return None
    profile: str | None = connection.scalar(_AT_SEAT, {"holder": seat.token_hash, "key": seat.profile})
    return profile


def get(connection: Connection, profile: str) -> AnyRow:
    return connection.execute(select(profiles).where(profiles.c.id == profile)).one()


def change(connection: Connection, profile: str, **values: object) -> None:
    connection.execute(update(profiles).where(profiles.c.id == profile).values(values))


def lock(connection: Connection, owners: Iterable[str | None]) -> None:
    """Keep other servers off these collections until the commit. One order for all avoids deadlock."""
    for profile in sorted({owner for owner in owners if owner}):
        change(connection, profile, changes=profiles.c.changes + 1)


def unfinished_change(connection: Connection, profile: str) -> AnyRow | None:
    """While there is one, the collection's cards are partway through it, and nobody may use them."""
    return connection.execute(_UNFINISHED, {"profile": profile}).first()


def check_finished(connection: Connection, profile: str) -> None:
    if unfinished_change(connection, profile):
        raise Unfinished


def refuse_if_unfinished(connection: Connection, profile: str, code: ErrorCode) -> None:
    """For a caller that cannot wait."""
    if unfinished_change(connection, profile):
        raise Refusal(
            code, "A large import or undo is still being saved in a collection. Try again in a moment."
        )


def exists_now(connection: Connection, profile: str) -> bool:
    return bool(connection.scalar(select(profiles.c.id).where(profiles.c.id == profile, ~_BEING_DELETED)))


def check_key(connection: Connection, key_hash: str) -> KeyCheck:
    key, owned = find_key(connection, key_hash), key_row(connection, key_hash)
    if owned and owned.ended:
        return KeyCheck(False, True, None, 0)
    if key is None and owned:
        key = find_key(connection, owned.person)
    if key is None or key.replaced:
        return KeyCheck(False, key is not None, None, 0)
    return KeyCheck(True, False, get(connection, key.profile).name, count(connection, key.profile))


def listing(connection: Connection) -> list[ProfileListing]:
    size = select(func.count()).where(cards.c.owner == profiles.c.id).scalar_subquery()
    kept = select(profiles, size.label("size")).where(~_BEING_DELETED)
    rows = connection.execute(kept.order_by(profiles.c.created_at))
    found = [ProfileListing(row.id, row.name, row.size, row.traded, row.created_at) for row in rows]
    return sorted(found, key=lambda profile: (profile.name is None, (profile.name or "").casefold()))


def issue_key(connection: Connection, profile: str) -> str:
    if not exists_now(connection, profile):
        raise Refusal(ErrorCode.NO_SUCH_PROFILE, "There is no such collection on this server.")
    key = secrets.token_hex(16)
    change(connection, profile, link_saved=False)
    connection.execute(update(keys).where(keys.c.profile == profile).values(replaced=True))
    connection.execute(insert(keys).values(hash=tokens.hashed(key), profile=profile, replaced=False))
    return key
