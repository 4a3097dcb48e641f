"""A collection and the person who owns it. A person's id serves as one of its keys, which nobody can send."""

import json

from sqlalchemy import Connection, delete, exists, func, insert, or_, select, update

from greenroom import decks
from greenroom.kernel.codec import to_json
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.collection import ledger, profiles
from greenroom.server.extensions.rockening.collection.cards import card_of, rows_of
from greenroom.server.retention.old_data import Kept, Kind
from greenroom.server.rooms.people import PersonHooks, key_row
from greenroom.store.queries import insert_new
from greenroom.store.schema import collections as db
from greenroom.store.schema import sittings, tables
from greenroom.store.schema.rooms import person_keys

DELETED_AT_ONCE = 200


class CollectorHooks(PersonHooks):
    def on_key(self, connection: Connection, person: str, key_hash: str) -> None:
        """A new key that has only opened a collection so far brings it along.

        Any other may have travelled in a link, and must not gain the power to end or delete the collection.
        """
        if (key := profiles.find_key(connection, key_hash)) is None:
            return
        is_first = profiles.find_key(connection, person) is None
        has_sat = connection.scalar(select(exists().where(db.sitters.c.hash == key_hash)))
        if has_sat or not is_first or not key.may_be_personal:
            raise Refusal(
                ErrorCode.BAD_KEY, "That is a collection's key, which others may know. Make a new one."
            )
        insert_new(connection, db.keys, hash=person, profile=key.profile, replaced=key.replaced)

    def on_key_ended(self, connection: Connection, key_hash: str) -> None:
        connection.execute(delete(db.sitters).filter_by(hash=key_hash))
        connection.execute(update(db.keys).filter_by(hash=key_hash).values(replaced=True))

    def at_stake(self, connection: Connection, person: str) -> str | None:
        profile = _profile_of(connection, person)
        return _what_is_special(connection, profile) if profile else None

    def export(self, connection: Connection, person: str) -> dict[str, object]:
        if (profile := _profile_of(connection, person)) is None:
            return {}
        profiles.refuse_if_unfinished(connection, profile, ErrorCode.STALE)
        cards = json.loads(decks.write_json(map(card_of, rows_of(connection, profile))))
        return {"collection": cards, "promises": to_json(ledger.ledger_of(connection, profile))}

    def on_deleted(self, connection: Connection, person: str) -> None:
        """A collection that has a link of its own stays, as that link may be somebody else's."""
        if (profile := _profile_of(connection, person)) and not _has_other_keys(connection, profile, person):
            delete_collection(connection, profile)
        for rows in (db.sitters, db.keys):
            connection.execute(delete(rows).where(rows.c.hash.in_(_hashes_of(connection, person))))


def adopt(connection: Connection, person: str, key_hash: str) -> None:
    """The person's key opens that key's collection from now on, for as long as that key does."""
    if key_row(connection, key_hash):
        raise Refusal(ErrorCode.BAD_KEY, "That is a person's key. Open their link instead.")
    key, own = profiles.find_or_create(connection, key_hash), _profile_of(connection, person)
    if key.replaced:
        raise Refusal(ErrorCode.KEY_REPLACED, "That collection has a new link. Ask whoever runs the server.")
    if own and own != key.profile and not _has_other_keys(connection, own, person):
        if special := _what_is_special(connection, own):
            raise Refusal(ErrorCode.HAS_CARDS, f"You have a collection already, and would lose {special}.")
        if connection.scalar(
            select(exists().where(db.cards.c.owner == own, db.cards.c.held_by.is_not(None)))
        ):
            raise Refusal(ErrorCode.HAS_CARDS, "Your own cards are in a game for keeps. Finish it first.")
    insert_new(connection, db.keys, hash=person, profile=key.profile, replaced=False)
    live = select(person_keys.c.hash).where(person_keys.c.person == person, ~person_keys.c.ended)
    theirs = update(db.keys).where(or_(db.keys.c.hash == person, db.keys.c.hash.in_(live)))
    connection.execute(theirs.values(profile=key.profile, replaced=False))


def delete_collection(connection: Connection, profile: str) -> list[str]:
    """A running game plays on with copies of its cards, which cannot be traded."""
    if not profiles.exists_now(connection, profile):
        return []
    profiles.lock(connection, [profile])
    its_keys = select(db.keys.c.hash).filter_by(profile=profile)
    for statement in (
        update(db.stakes).filter_by(profile=profile).values(profile=None, freed=True),
        delete(db.promises).where(or_(db.promises.c.debtor == profile, db.promises.c.creditor == profile)),
        delete(db.receipts).filter_by(profile=profile),
        delete(db.sitters).where(db.sitters.c.hash.in_(its_keys)),
        delete(db.keys).filter_by(profile=profile),
        delete(db.unfinished).filter_by(profile=profile),
    ):
        connection.execute(statement)
    if not delete_some(connection, profile):  # nobody can reach the rest, which goes in the background
        profiles.change(connection, profile, name=None)
        connection.execute(insert(db.unfinished).values(profile=profile, change=None))
    return [profile]


def delete_some(connection: Connection, profile: str) -> bool:
    """As much of a deleted collection as holds up no table. Says whether that was the last of it."""
    some = connection.scalars(select(db.cards.c.id).filter_by(owner=profile).limit(DELETED_AT_ONCE)).all()
    chosen = db.cards.c.id.in_(some)
    connection.execute(delete(db.photos).where(db.photos.c.name.in_(select(db.cards.c.photo).where(chosen))))
    connection.execute(delete(db.handovers).where(db.handovers.c.card.in_(some)))
    connection.execute(delete(db.cards).where(chosen))
    left = DELETED_AT_ONCE - len(some)
    for import_id in connection.scalars(select(db.imports.c.id).filter_by(profile=profile)).all():
        noted = select(db.import_changes.c.card).filter_by(import_id=import_id).limit(left)
        its = delete(db.import_changes).filter_by(import_id=import_id)
        left -= connection.execute(its.where(db.import_changes.c.card.in_(noted))).rowcount
    if not left:
        return False
    for rows in (db.imports, db.steps, db.unfinished):
        connection.execute(delete(rows).filter_by(profile=profile))
    connection.execute(delete(db.profiles).filter_by(id=profile))
    return True


def _unused_since(connection: Connection, then: float) -> list[Kept]:
    """A collection is used when it gains a card or comes to a table."""
    gained = select(db.cards.c.owner, func.max(db.cards.c.acquired_at)).group_by(db.cards.c.owner)
    staked = select(db.stakes.c.profile, func.max(db.stakes.c.started_at)).group_by(db.stakes.c.profile)
    sat = (
        select(db.keys.c.profile, func.max(tables.c.created_at))
        .join(db.sitters, db.sitters.c.hash == db.keys.c.hash)
        .join(sittings, sittings.c.holder == db.sitters.c.holder)
        .join(tables, tables.c.id == sittings.c.table_id)
        .group_by(db.keys.c.profile)
    )
    times = [{row[0]: row[1] for row in connection.execute(each)} for each in (gained, staked, sat)]
    found = [
        Kept(
            it.id,
            f"{it.name or 'Unnamed'}: {it.cards} cards",
            max(at.get(it.id, it.created_at) for at in times),
        )
        for it in profiles.listing(connection)
    ]
    return sorted((it for it in found if it.used_at <= then), key=lambda it: it.used_at)


COLLECTIONS = Kind(_unused_since, delete_collection)


def _profile_of(connection: Connection, person: str) -> str | None:
    key = profiles.find_key(connection, person)
    return None if key is None or key.replaced else str(key.profile)


def _hashes_of(connection: Connection, person: str) -> list[str]:
    return [person, *connection.scalars(select(person_keys.c.hash).filter_by(person=person))]


def _has_other_keys(connection: Connection, profile: str, person: str) -> bool:
    others = db.keys.c.hash.not_in(_hashes_of(connection, person))
    return bool(
        connection.scalar(select(exists().where(db.keys.c.profile == profile, ~db.keys.c.replaced, others)))
    )


def _what_is_special(connection: Connection, profile: str) -> str | None:
    if profiles.get(connection, profile).traded:
        return "the cards that you have traded for"
    made = exists().where(db.cards.c.owner == profile, ~db.cards.c.standard)
    return "the cards that you have made" if connection.scalar(select(made)) else None
