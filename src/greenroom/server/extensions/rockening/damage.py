"""Finding what is damaged in the collections."""

import time
from collections.abc import Iterator
from functools import partial
from typing import Any

from sqlalchemy import Connection, LargeBinary, cast, delete, func, select, update

from greenroom.server.extensions.rockening.collection.cards import band_from
from greenroom.server.extensions.rockening.table.holds import free_table
from greenroom.store.backup import Unreadable
from greenroom.store.errors import UnreadableRow
from greenroom.store.queries import insert_new
from greenroom.store.schema.collections import cards, keys, photos, profiles, stakes

_JPEG_END = b"\xff\xd9"


def unreadable_cards(connection: Connection) -> Iterator[Unreadable]:
    """In a SQLite file."""
    keyed = select(keys.c.profile).where(keys.c.profile.not_in(select(profiles.c.id)))
    for profile in connection.scalars(keyed.distinct()).all():
        blank: dict[str, Any] = {"traded": True, "link_saved": False, "changes": 0, "created_at": time.time()}
        yield Unreadable(
            f"the name of collection {profile}", partial(insert_new, table=profiles, id=profile, **blank)
        )
    for card, printed in connection.execute(select(cards.c.id, cast(cards.c.printed, LargeBinary))):
        try:
            band_from(printed)
        except UnreadableRow:
            yield Unreadable(f"card {card}", partial(_remove_card, card))
    unstaked = select(cards.c.held_by).where(cards.c.held_by.not_in(select(stakes.c.table_id)))
    for table in filter(None, connection.scalars(unstaked.distinct()).all()):
        yield Unreadable(f"the stakes of game {table}", partial(free_table, table=table))
    # SQLite chains a long value's pages, so it misses only the loss of the last one.
    whole = select(photos.c.name).where(func.substr(photos.c.jpeg, -len(_JPEG_END)) == _JPEG_END)
    for card, photo in connection.execute(
        select(cards.c.id, cards.c.photo).where(cards.c.photo.is_not(None), cards.c.photo.not_in(whole))
    ):
        yield Unreadable(f"the photo of card {card}", partial(_remove_photo, photo))


def _remove_card(card: str, connection: Connection) -> None:
    connection.execute(delete(cards).filter_by(id=card))


def _remove_photo(photo: str, connection: Connection) -> None:
    connection.execute(update(cards).filter_by(photo=photo).values(photo=None))
    connection.execute(delete(photos).filter_by(name=photo))
