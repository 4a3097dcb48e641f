"""A collection's last imports, and undoing one without losing anything that has happened since."""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from greenroom.decks import band_key
from greenroom.games.rockening.edition.cards import Band
from greenroom.kernel.text.plain import printable
from greenroom.server import tokens
from greenroom.server.errors import ErrorCode, Refusal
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


class UndoPlan(NamedTuple):
    changes: int
    """The collection's count of changes when this was worked out."""
    outcome: ImportUndo
    removed: list[Values]
    restored: list[Values]


def record(
    connection: Connection, profile: str, name: str, before: Mapping[str, str], after: Mapping[str, str]
) -> None:
    """`before` and `after` hold what is printed on each card that was changed, by its id."""
    if not after:
        return
    import_id, number = tokens.unguessable(), profiles.get(connection, profile).changes
    connection.execute(
        insert(imports).values(
            id=import_id, profile=profile, number=number, name=printable(name), at=time.time()
        )
    )
    rows = [{"card": card, "before": before.get(card), "after": text} for card, text in after.items()]
    connection.execute(insert(import_changes).values(import_id=import_id), rows)
    mine = select(imports.c.id).where(imports.c.profile == profile).order_by(imports.c.number.desc())
    for old in connection.scalars(mine.offset(IMPORTS_KEPT)).all():
        _forget(connection, old)


def _forget(connection: Connection, import_id: str) -> None:
    connection.execute(delete(import_changes).where(import_changes.c.import_id == import_id))
    connection.execute(delete(imports).where(imports.c.id == import_id))


def recent(connection: Connection, profile: str) -> list[PastImport]:
    sizes = func.count().label("changed"), func.count(import_changes.c.before).label("updated")
    mine = select(imports, *sizes).join(import_changes).where(imports.c.profile == profile)
    rows = connection.execute(mine.group_by(*imports.c).order_by(imports.c.number.desc()))
    return [PastImport(row.id, row.name, row.at, row.changed - row.updated, row.updated) for row in rows]


def plan_undo(connection: Connection, profile: str, import_id: str) -> UndoPlan:
    if not connection.scalar(
        select(imports.c.id).where(imports.c.id == import_id, imports.c.profile == profile)
    ):
        raise Refusal(ErrorCode.NO_SUCH_IMPORT, "That import has been undone already, or is too old to undo.")
    changes = profiles.get(connection, profile).changes
    touched = select(cards, import_changes).join(import_changes, import_changes.c.card == cards.c.id)
    removed, restored = [], []
    edited, traded, held = [], [], []
    deck = count(connection, profile, cards.c.in_deck)
    for row in connection.execute(
        touched.where(import_changes.c.import_id == import_id).order_by(cards.c.name)
    ):
        if row.received_from is not None:
            traded.append(band_of(row).band)
        elif row.held_by is not None:
            held.append(band_of(row).band)
        elif row.before is not None:
            now, before = band_of(row), band_from(row.before)
            band = before if row.printed == row.after else _reverted(now, before, band_from(row.after))
            restored += [_restored(row, band)] if band != now else []
            edited += [now.band] if band != before else []
        elif row.printed != row.after or row.photo:
            edited.append(band_of(row).band)
        else:
            removed.append({"card": row.id})
            deck -= row.in_deck
    outcome = ImportUndo(len(removed), len(restored), tuple(edited), tuple(traded), tuple(held), deck)
    return UndoPlan(changes, outcome, removed, restored)


def _reverted(now: Band, before: Band, after: Band) -> Band:
    """Each part that is still as the import left it goes back."""
    untouched = [part for part in _PARTS if all(getattr(now, name) == getattr(after, name) for name in part)]
    return replace(now, **{name: getattr(before, name) for part in untouched for name in part})


def _restored(row: AnyRow, band: Band) -> Values:
    """A name that is undone does not become a former name, as the card should never have had it."""
    names = [name for name in former_names(row) if name != band_key(band)]
    return {"card": row.id, **printed(band), "former_names": "\n".join(names) or None}


def undo(connection: Connection, profile: str, import_id: str, planned: UndoPlan | None) -> ImportUndo:
    """Under the profile's lock, which itself counts as one change."""
    if planned is None or profiles.get(connection, profile).changes != planned.changes + 1:
        planned = plan_undo(connection, profile, import_id)
    _, outcome, removed, restored = planned
    if removed:
        connection.execute(delete(cards).where(cards.c.id == bindparam("card")), removed)
    if restored:
        connection.execute(update(cards).where(cards.c.id == bindparam("card")), restored)
    if outcome.held:
        waiting = select(cards.c.id).where(
            cards.c.owner == profile, cards.c.held_by.is_not(None), cards.c.received_from.is_(None)
        )
        its = delete(import_changes).where(import_changes.c.import_id == import_id)
        connection.execute(its.where(import_changes.c.card.not_in(waiting)))
    else:
        _forget(connection, import_id)
    return outcome
