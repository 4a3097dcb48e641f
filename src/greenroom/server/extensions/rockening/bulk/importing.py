"""What a file would do to a collection. All of this runs in the bulk worker, and none of it writes."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from operator import itemgetter
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection

from greenroom import decks
from greenroom.decks import Imported, line_up_text, merged
from greenroom.games.rockening.edition.cards import Band, fault_of
from greenroom.games.rockening.edition.schema import DECK_SIZES
from greenroom.server import tokens
from greenroom.server.bulk import Packed, unpacked
from greenroom.server.errors import ErrorCode, RemediableRefusal
from greenroom.server.extensions.rockening.bulk import import_history
from greenroom.server.extensions.rockening.bulk.journal import Plan
from greenroom.server.extensions.rockening.bulk.matching import COLUMNS, Matching, Pair
from greenroom.server.extensions.rockening.bulk.steps import Edit, steps_of
from greenroom.server.extensions.rockening.collection import profiles
from greenroom.server.extensions.rockening.collection.cards import (
    AnyRow,
    count,
    new_row,
    reprinted,
    rows_of,
    text_of,
)
from greenroom.server.extensions.rockening.messages import (
    CardChange,
    CardField,
    FieldChange,
    ImportCounts,
    ImportField,
    ImportPreview,
    ImportResult,
)
from greenroom.store.schema.collections import cards

Mode: TypeAlias = Literal["update", "add"]

SAMPLES = 12
_FIELDS = tuple(ImportField(*field) for field in decks.FIELDS.items())


@dataclass(frozen=True, slots=True)
class Upload:
    file: Packed
    name: str
    pasted: bool
    columns: Mapping[int, str]
    encoding: str | None
    skip_bad_rows: bool
    solo: bool

    def read(self) -> Imported | decks.UnclearColumns:
        raw = b"".join(unpacked(self.file))
        data = raw.decode(errors="replace") if self.pasted and not self.encoding else raw
        try:
            return decks.read_deck(
                data, self.name, self.columns, self.encoding, skip_bad_rows=self.skip_bad_rows, solo=self.solo
            )
        except decks.UnclearColumns as unclear:
            return unclear
        except decks.BadDeck as bad:
            raise RemediableRefusal(ErrorCode.BAD_DECK, str(bad), bad.remedies) from None


class _Update(NamedTuple):
    pair: Pair
    band: Band
    refusal: str | None


class _Comparison(NamedTuple):
    new: list[Band]
    updates: list[_Update]
    unchanged: int = 0

    def counts(self) -> ImportCounts:
        refused = sum(each.refusal is not None for each in self.updates)
        return ImportCounts(len(self.new), len(self.updates) - refused, self.unchanged, refused)


def _compare(rows: Sequence[AnyRow], imported: Imported) -> _Comparison:
    found, updates = Matching(rows, imported), []
    for pair in found.pairs:
        old = pair.mine.band
        band = merged(old, pair.listed.band, pair.listed.given)
        if pair.by_former_name:
            band = replace(band, band=old.band)
        if band != old:
            fault = fault_of(band)
            refusal = pair.mine.locked or (fault and f"With this file’s changes, the card {fault}.")
            updates.append(_Update(pair, band, refusal))
    return _Comparison([listed.band for listed in found.new], updates, len(found.pairs) - len(updates))


def preview(upload: Upload, connection: Connection, profile: str) -> ImportPreview:
    if isinstance(read := upload.read(), decks.UnclearColumns):
        nothing = ImportCounts(0, 0, 0, 0)
        return ImportPreview(
            read.faults, 0, nothing, (), (), "", read.columns, _FIELDS, read.encoding, remedies=read.remedies
        )
    profiles.check_finished(connection, profile)
    rows = rows_of(connection, profile, columns=COLUMNS)
    connection.rollback()  # SQLite cannot empty its log while somebody reads
    found = _compare(rows, read)
    # What the person can mend comes first, and cards that are locked anyway come last.
    found.updates.sort(key=lambda each: (each.pair.mine.locked is not None, each.refusal is None))
    results = found.new + [each.band for each in found.updates if each.refusal is None]
    return ImportPreview(
        unclear=(),
        total=len(read.cards),
        counts=found.counts(),
        samples=read.cards[:SAMPLES],
        warnings=read.warnings,
        source=read.source,
        columns=read.columns,
        fields=_FIELDS,
        encoding=read.encoding,
        encoding_example=read.encoding_example,
        changes=tuple(map(_described, found.updates)),
        update_samples=tuple(results[:SAMPLES]),
        remedies=read.remedies,
    )


def _described(change: _Update) -> CardChange:
    (mine, listed, by_former_name), band, refusal = change
    old, new = _texts(mine.band), _texts(band)
    fields = tuple(FieldChange(name, old[name], new[name]) for name in old if old[name] != new[name])
    return CardChange(
        mine.row.id, mine.band.band, listed.band.band if by_former_name else None, fields, refusal
    )


def _texts(band: Band) -> dict[CardField, str]:
    return {
        "band": band.band,
        "members": line_up_text(band),
        "fights": str(band.fights),
        "wins": str(band.wins),
        "genres": ", ".join(band.genres),
        "flavour": band.flavour,
    }


def plan(upload: Upload, mode: Mode, connection: Connection, profile: str) -> Plan[ImportResult]:
    if isinstance(read := upload.read(), decks.UnclearColumns):
        raise RemediableRefusal(ErrorCode.UNCLEAR_COLUMNS, str(read), read.remedies)
    profiles.check_finished(connection, profile)
    changes, deck = profiles.get(connection, profile).changes, count(connection, profile, cards.c.in_deck)
    rows = rows_of(connection, profile, columns=COLUMNS) if mode == "update" else ()
    too_old = import_history.making_room(connection, profile)
    connection.rollback()  # SQLite cannot empty its log while somebody reads
    found = _compare(rows, read) if mode == "update" else _Comparison([*read.cards], [])
    # In order of id, so that each step touches few pages of the indexes.
    added = sorted(((tokens.unguessable(), band) for band in found.new), key=itemgetter(0))
    updated = sorted((it for it in found.updates if it.refusal is None), key=lambda it: it.pair.mine.row.id)
    in_deck = bool(added) and deck + len(added) <= DECK_SIZES[-1]
    noted = chain(
        ((card, None, text_of(band)) for card, band in added),
        ((pair.mine.row.id, pair.mine.row.printed, text_of(band)) for pair, band, _ in updated),
    )
    edits = chain(
        _card_edits(profile, added, in_deck, updated),
        import_history.record(profile, changes + 1, upload.name, noted),
        too_old,
    )
    counts = found.counts()
    result = ImportResult(
        counts.new, counts.matching, counts.unchanged, counts.uneditable, in_deck, read.encoding
    )
    return Plan(changes, result, list(steps_of(edits if added or updated else ())))


def _card_edits(
    profile: str, added: list[tuple[str, Band]], in_deck: bool, updated: list[_Update]
) -> Iterator[Edit]:
    now = time.time()
    for card, band in added:
        yield Edit(
            "insert", cards, {"owner": profile, "in_deck": in_deck, **new_row(card, band, "imported", now)}
        )
    for (mine, _, _), band, _ in updated:
        yield Edit("update", cards, {"id": mine.row.id, **reprinted(mine.row, mine.band, band)})
