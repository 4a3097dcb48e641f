"""Bringing a file's cards into a collection. The work is planned outside the write, which others wait for."""

from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, bindparam, update

from greenroom.decks import Imported, line_up_text, merged
from greenroom.games.rockening.edition.cards import Band, fault_of
from greenroom.server.extensions.rockening.collection import import_history, profiles
from greenroom.server.extensions.rockening.collection.cards import Values, give, new_rows, reprinted, rows_of
from greenroom.server.extensions.rockening.collection.matching import Matching, Pair
from greenroom.server.extensions.rockening.messages import (
    CardChange,
    CardField,
    FieldChange,
    ImportCounts,
    ImportResult,
)
from greenroom.store.schema.collections import cards

Mode: TypeAlias = Literal["update", "add"]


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


class Plan(NamedTuple):
    changes: int
    """The collection's count of changes when this was worked out."""
    counts: ImportCounts
    added: list[Values]
    updated: list[Values]
    before: dict[str, str]
    """What is printed on each card that is to be updated."""


def _compare(connection: Connection, profile: str, imported: Imported) -> _Comparison:
    found, updates = Matching(rows_of(connection, profile), imported), []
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


def preview(
    connection: Connection, profile: str, imported: Imported
) -> tuple[ImportCounts, tuple[CardChange, ...], list[Band]]:
    """An update's counts and changes, and the cards that it would add or change, as they would then be."""
    found = _compare(connection, profile, imported)
    # What the person can mend comes first, and cards that are locked anyway come last.
    found.updates.sort(key=lambda each: (each.pair.mine.locked is not None, each.refusal is None))
    changed = [each.band for each in found.updates if each.refusal is None]
    return found.counts(), tuple(map(_described, found.updates)), found.new + changed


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


def plan(connection: Connection, profile: str, imported: Imported, mode: Mode) -> Plan:
    changes = profiles.get(connection, profile).changes
    found = (
        _compare(connection, profile, imported) if mode == "update" else _Comparison([*imported.cards], [])
    )
    allowed = [(each.pair.mine, each.band) for each in found.updates if each.refusal is None]
    updated = [{"card": mine.row.id, **reprinted(mine.row, mine.band, band)} for mine, band in allowed]
    before = {mine.row.id: mine.row.printed for mine, _ in allowed}
    return Plan(changes, found.counts(), new_rows(found.new, "imported"), updated, before)


def apply_plan(
    connection: Connection, profile: str, imported: Imported, name: str, mode: Mode, planned: Plan
) -> ImportResult:
    """Under the profile's lock, which itself counts as one change."""
    if mode == "update" and profiles.get(connection, profile).changes != planned.changes + 1:
        planned = plan(connection, profile, imported, mode)
    if planned.updated:
        connection.execute(update(cards).where(cards.c.id == bindparam("card")), planned.updated)
    in_deck, counts = give(connection, profile, planned.added), planned.counts
    after = {row["id"]: row["printed"] for row in planned.added}
    after |= {row["card"]: row["printed"] for row in planned.updated}
    import_history.record(connection, profile, name, planned.before, after)
    return ImportResult(
        counts.new, counts.matching, counts.unchanged, counts.uneditable, in_deck, imported.encoding
    )
