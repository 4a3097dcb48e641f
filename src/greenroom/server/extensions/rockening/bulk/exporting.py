"""A collection as a file, or as several if one would be too large to import. This runs in the bulk worker."""

import hashlib
from typing import NamedTuple

from sqlalchemy import Connection

from greenroom import decks
from greenroom.kernel.text.english import counted
from greenroom.server.bulk import Packed, packed
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.collection import browse, profiles
from greenroom.server.extensions.rockening.collection.cards import card_of, rows_of
from greenroom.store.schema.collections import cards


class Exported(NamedTuple):
    file: Packed
    parts: int
    version: str
    """It changes if a card moves from one part to another."""


def export(
    format: decks.Format, show: browse.Show, part: int | None, connection: Connection, profile: str
) -> Exported:
    profiles.check_finished(connection, profile)
    needed = cards.c["id", "printed", "standard", "photo"]
    rows = rows_of(connection, profile, browse.SHOWN[show], columns=needed)
    connection.rollback()  # SQLite cannot empty its log while somebody reads
    written = decks.Export(map(card_of, rows), format)
    if part and part > len(written.parts):
        raise Refusal(ErrorCode.NOT_FOUND, f"This export has only {counted(len(written.parts), 'part')}.")
    members = " ".join(",".join([row.id for row in rows[each]]) for each in written.parts)
    file = written.file(written.parts[part - 1]) if part else written.file()
    return Exported(packed(file), len(written.parts), hashlib.sha256(members.encode()).hexdigest()[:16])
