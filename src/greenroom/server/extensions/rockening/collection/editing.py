"""Cards of one's own: making, changing and removing them."""

from sqlalchemy import Connection, delete, insert, update

from greenroom.games.rockening.edition.cards import Band
from greenroom.server import tokens
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.collection.cards import (
    AnyRow,
    band_of,
    give,
    new_rows,
    owned,
    reprinted,
    row_of,
    why_locked,
)
from greenroom.server.extensions.rockening.messages import OwnedCard
from greenroom.store.schema.collections import cards, photos


def make(connection: Connection, profile: str, band: Band) -> OwnedCard:
    rows = new_rows([band], "made")
    give(connection, profile, rows)
    return owned(row_of(connection, profile, rows[0]["id"]))


def editable(connection: Connection, profile: str, card: str) -> AnyRow:
    row = row_of(connection, profile, card)
    if refusal := why_locked(row):
        raise Refusal(ErrorCode.CARD_LOCKED, refusal)
    return row


def edit(connection: Connection, profile: str, card: str, band: Band) -> OwnedCard:
    row = editable(connection, profile, card)
    connection.execute(update(cards).where(cards.c.id == card).values(reprinted(row, band_of(row), band)))
    return owned(row_of(connection, profile, card))


def remove(connection: Connection, profile: str, card: str) -> None:
    set_photo(connection, profile, card, None)
    connection.execute(delete(cards).where(cards.c.id == card))


def set_photo(connection: Connection, profile: str, card: str, jpeg: bytes | None) -> OwnedCard:
    connection.execute(delete(photos).where(photos.c.name == editable(connection, profile, card).photo))
    name = None if jpeg is None else tokens.unguessable()
    if name:
        connection.execute(insert(photos).values(name=name, jpeg=jpeg))
    connection.execute(update(cards).where(cards.c.id == card).values(photo=name))
    return owned(row_of(connection, profile, card))
