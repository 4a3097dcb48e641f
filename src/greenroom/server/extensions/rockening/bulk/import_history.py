"""A collection's last imports, and undoing one without losing anything that has happened since."""

import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from sqlalchemy import Connection, Select, func, select

from greenroom.decks import band_key
from greenroom.games.rockening.edition.cards import Band
from greenroom.kernel.text.plain import printable
from greenroom.server import tokens
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.bulk.journal import Plan
from greenroom.server.extensions.rockening.bulk.steps import Edit, steps_of
from greenroom.server.extensions.rockening.collection import profiles
from greenroom.server.extensions.rockening.collection.cards import (
    AnyRow,
    Values,
    band_from,
    band_of,
    count,
    former_names,
    printed,
)
from greenroom.server.extensions.rockening.messages import ImportUndo, PastImport
from greenroom.store.schema.collections import cards, import_changes, imports

IMPORTS_KEPT = 10
_PARTS = (("band",), ("members",), ("fights", "wins"), ("genres",), ("flavour",))
"""Fights and wins go back together, or wins could outnumber fights."""
_NEEDED = cards.c["id", "printed", "former_names", "received_from", "held_by", "photo", "in_deck"]


def record(
    profile: str, number: int, name: str, noted: Iterable[tuple[str, str | None, str]]
) -> Iterator[Edit]:
    """`noted` has each changed card's id, and what is printed on it before and after."""
    import_id = tokens.unguessable()
    about = {
        "id": import_id,
        "profile": profile,
        "number": number,
        "name": printable(name),
        "at": time.time(),
    }
    yield Edit("insert", imports, about)
    for card, before, after in noted:
        yield Edit(
            "insert", import_changes, {"import_id": import_id, "card": card, "before": before, "after": after}
        )


def making_room(connection: Connection, profile: str) -> Iterator[Edit]:
    """Forgets the imports that one more would push out of the list."""
    mine = select(imports.c.id).where(imports.c.profile == profile).order_by(imports.c.number.desc())
    old = connection.scalars(mine.offset(IMPORTS_KEPT - 1)).all()
    return chain(*[_forgetting(import_id, _noted(connection, import_id)) for import_id in old])


def _noted(connection: Connection, import_id: str) -> Sequence[str]:
    return connection.scalars(select(import_changes.c.card).filter_by(import_id=import_id)).all()


def _forgetting(import_id: str, noted: Sequence[str], but: Collection[str] = ()) -> Iterator[Edit]:
    for card in sorted(noted):
        if card not in but:
            yield Edit("delete", import_changes, {"import_id": import_id, "card": card})
    if not but:
        yield Edit("delete", imports, {"id": import_id})


def recent(connection: Connection, profile: str) -> list[PastImport]:
    sizes = func.count().label("changed"), func.count(import_changes.c.before).label("updated")
    mine = select(imports, *sizes).join(import_changes).where(imports.c.profile == profile)
    rows = connection.execute(mine.group_by(*imports.c).order_by(imports.c.number.desc()))
    return [PastImport(row.id, row.name, row.at, row.changed - row.updated, row.updated) for row in rows]


def preview_undo(import_id: str, connection: Connection, profile: str) -> ImportUndo:
    return _undoing(import_id, connection, profile)[1]


def plan_undo(import_id: str, connection: Connection, profile: str) -> Plan[ImportUndo]:
    changes, outcome, edits = _undoing(import_id, connection, profile)
    return Plan(changes, outcome, list(steps_of(edits)))


def _undoing(import_id: str, connection: Connection, profile: str) -> tuple[int, ImportUndo, Iterator[Edit]]:
    profiles.check_finished(connection, profile)
    if not connection.scalar(
        select(imports.c.id).where(imports.c.id == import_id, imports.c.profile == profile)
    ):
        raise Refusal(ErrorCode.NO_SUCH_IMPORT, "That import has been undone already, or is too old to undo.")
    changes, deck = profiles.get(connection, profile).changes, count(connection, profile, cards.c.in_deck)
    touched: Select[Any] = select(*_NEEDED, *import_changes.c).join(
        import_changes, import_changes.c.card == cards.c.id
    )
    rows = connection.execute(
        touched.where(import_changes.c.import_id == import_id).order_by(cards.c.name)
    ).all()
    noted = _noted(connection, import_id)
    connection.rollback()  # SQLite cannot empty its log while somebody reads
    removed, restored, held = [], {}, {}
    edited, traded = [], []
    for row in rows:
        if row.received_from is not None:
            traded.append(band_of(row).band)
        elif row.held_by is not None:
            held[row.id] = band_of(row).band
        elif row.before is not None:
            now, before = band_of(row), band_from(row.before)
            band = before if row.printed == row.after else _reverted(now, before, band_from(row.after))
            if band != now:
                restored[row.id] = row, band
            edited += [now.band] if band != before else []
        elif row.printed != row.after or row.photo:
            edited.append(band_of(row).band)
        else:
            removed.append(row.id)
            deck -= row.in_deck
    outcome = ImportUndo(
        len(removed), len(restored), tuple(edited), tuple(traded), tuple(held.values()), deck
    )
    edits = chain(
        (Edit("delete", cards, {"id": card}) for card in sorted(removed)),
        (Edit("update", cards, _restored(*restored[card])) for card in sorted(restored)),
        _forgetting(import_id, noted, but=held),
    )
    return changes, outcome, edits


def _reverted(now: Band, before: Band, after: Band) -> Band:
    """Each part that is still as the import left it goes back."""
    untouched = [part for part in _PARTS if all(getattr(now, name) == getattr(after, name) for name in part)]
    return replace(now, **{name: getattr(before, name) for part in untouched for name in part})


def _restored(row: AnyRow, band: Band) -> Values:
    """A name that is undone does not become a former name, as the card should never have had it."""
    names = [name for name in former_names(row) if name != band_key(band)]
    return {"id": row.id, **printed(band), "former_names": "\n".join(names) or None}
