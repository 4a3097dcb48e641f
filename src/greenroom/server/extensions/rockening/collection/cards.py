"""Cards as rows: reading them, and adding new ones."""

import re
import time
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, TypeAlias

from sqlalchemy import ColumnElement, Connection, Row, func, insert, select

from greenroom.decks import band_key, role_name
from greenroom.games import load
from greenroom.games.rockening.edition.cards import Band, Card
from greenroom.games.rockening.edition.schema import DECK_SIZES, Edition
from greenroom.games.rockening.rules.phases.start import copy_of
from greenroom.kernel.codec import adapter
from greenroom.kernel.game import rules_of
from greenroom.server import tokens
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.messages import Origin, OwnedCard
from greenroom.store.errors import parsing
from greenroom.store.schema.collections import cards

Values: TypeAlias = dict[str, Any]
AnyRow: TypeAlias = Row[Any]

_FORMER_NAMES_KEPT = 20
_ACCENTS = re.compile("[\u0300-\u036f]")


def standard_edition() -> Edition:
    edition: Edition = rules_of(load("rockening")).edition
    return edition


@cache
def standard_set() -> frozenset[Band]:
    return frozenset(standard_edition().bands)


def folded(text: str) -> str:
    """For searching and sorting, the same on every database: no case, accents or curly apostrophes."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).replace("’", "'")
    return text.casefold()


@lru_cache(4096)
def role_tag(role: str) -> str:
    return f"|{folded(role_name(role))}|"


def printed(band: Band) -> Values:
    """The columns that hold what is printed on a card."""
    roles = [role for member in band.members for role in member.roles]
    words = [band.band, *[member.name for member in band.members], *roles, *band.genres, band.flavour]
    return {
        "printed": text_of(band),
        "name": folded(band.band),
        "fights": band.fights,
        "wins": band.wins,
        "members": len(band.members),
        "words": folded(" ".join(words)),
        "roles": "".join(map(role_tag, roles)),
    }


def former_names(row: AnyRow) -> list[str]:
    """As `band_key` gives them, newest first."""
    return row.former_names.split("\n") if row.former_names else []


def reprinted(row: AnyRow, old: Band, new: Band) -> Values:
    """The columns of a card that changes."""
    names = [name for name in dict.fromkeys([band_key(old), *former_names(row)]) if name != band_key(new)]
    return {**printed(new), "former_names": "\n".join(names[:_FORMER_NAMES_KEPT]) or None}


def new_rows(bands: Iterable[Band], origin: Origin) -> list[Values]:
    now = time.time()
    return [new_row(tokens.unguessable(), band, origin, now) for band in bands]


def new_row(card: str, band: Band, origin: Origin, now: float) -> Values:
    """Only a card that the server deals is standard, however well another copies one."""
    return {
        "id": card,
        "standard": origin in ("starter", "bot") and band in standard_set(),
        "origin": origin,
        "created_at": now,
        "acquired_at": now,
        **printed(band),
    }


def give(connection: Connection, profile: str, rows: Sequence[Values]) -> None:
    """Add new cards to a collection. They join its deck if all fit."""
    if rows:
        in_deck = fits_in_deck(connection, profile, len(rows))
        connection.execute(insert(cards).values(owner=profile, in_deck=in_deck), rows)


def fits_in_deck(connection: Connection, profile: str, more: int) -> bool:
    return count(connection, profile, cards.c.in_deck) + more <= DECK_SIZES[-1]


def count(connection: Connection, profile: str, *where: ColumnElement[bool]) -> int:
    return connection.scalar(select(func.count()).where(cards.c.owner == profile, *where)) or 0


def rows_of(
    connection: Connection,
    profile: str,
    *where: ColumnElement[bool],
    columns: Iterable[ColumnElement[Any]] = cards.c,
) -> Sequence[AnyRow]:
    mine = select(*columns).where(cards.c.owner == profile, *where)
    return connection.execute(mine.order_by(cards.c.name, cards.c.id)).all()


def row_of(connection: Connection, profile: str, card: str) -> AnyRow:
    for row in rows_of(connection, profile, cards.c.id == card):
        return row
    raise no_such_card()


def no_such_card() -> Refusal:
    return Refusal(ErrorCode.NO_SUCH_CARD, "That card is not in your collection.")


def text_of(band: Band) -> str:
    return adapter(Band).serializer.to_json(band).decode()


def band_from(text: str | bytes) -> Band:
    with parsing("a card"):
        band: Band = adapter(Band).validate_json(text)
    return band


def band_of(row: AnyRow) -> Band:
    return band_from(row.printed)


def card_of(row: AnyRow) -> Card:
    return copy_of(band_of(row), row.id, row.standard, row.photo)


def why_locked(row: AnyRow) -> str | None:
    if row.standard:
        return "A card of the standard set cannot be changed."
    if row.received_from is not None:
        return "A card that has been traded cannot be changed."
    if row.held_by is not None:
        return "This card is in an unfinished game for keeps, and cannot be changed until that ends."
    return None


def owned(row: AnyRow) -> OwnedCard:
    return OwnedCard(
        card_of(row),
        row.in_deck,
        row.held_by,
        why_locked(row),
        row.origin,
        row.received_from,
        row.acquired_at,
    )
