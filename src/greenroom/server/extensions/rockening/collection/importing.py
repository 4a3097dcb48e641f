"""Bringing a file's cards into a collection. The work is planned outside the write, which others wait for."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, bindparam, update

from greenroom.decks import Imported, band_key
from greenroom.games.rockening.edition.cards import Band
from greenroom.server.extensions.rockening.collection import profiles
from greenroom.server.extensions.rockening.collection.cards import (
    Values,
    band_of,
    give,
    new_rows,
    printed,
    rows_of,
    why_locked,
)
from greenroom.server.extensions.rockening.messages import ImportCounts, ImportResult
from greenroom.store.schema.collections import cards

Mode: TypeAlias = Literal["update", "add"]


class _Entry(NamedTuple):
    id: str | None
    band: Band
    locked: bool = False


class Comparison(NamedTuple):
    new: list[Band]
    matching: dict[str, Band]
    """By the id of the card that each would update."""
    unchanged: int = 0
    uneditable: int = 0

    def counts(self) -> ImportCounts:
        return ImportCounts(len(self.new), len(self.matching), self.unchanged, self.uneditable)


class Plan(NamedTuple):
    changes: int
    """The collection's count of changes when this was worked out."""
    counts: ImportCounts
    added: list[Values]
    updated: list[Values]


_MATCH_KEYS: tuple[Callable[[_Entry], Hashable], ...] = (
    lambda entry: entry.id,
    lambda entry: entry.band,
    lambda entry: band_key(entry.band),
)


def compare(connection: Connection, profile: str, imported: Imported) -> Comparison:
    """Cards pair off one to one, so copies stay copies: by id, then as equals, then by the band's name."""
    mine = [_Entry(row.id, band_of(row), bool(why_locked(row))) for row in rows_of(connection, profile)]
    theirs = [_Entry(*pair) for pair in zip(imported.ids, imported.cards, strict=True)]
    pairs: list[tuple[_Entry, Band]] = []
    for match_key in _MATCH_KEYS:
        if not mine or not theirs:
            break
        waiting: defaultdict[Hashable, list[_Entry]] = defaultdict(list)
        # The last is taken first. An equal should use up a locked copy, and an update an editable one.
        for entry in sorted(mine, key=lambda entry: entry.locked == (match_key is _MATCH_KEYS[1])):
            waiting[match_key(entry)].append(entry)
        unmatched = []
        for entry in theirs:
            if alike := waiting.get(match_key(entry)):
                pairs.append((alike.pop(), entry.band))
            else:
                unmatched.append(entry)
        mine, theirs = [entry for alike in waiting.values() for entry in alike], unmatched
    differing = [(old, band) for old, band in pairs if old.band != band]
    matching = {old.id: band for old, band in differing if old.id and not old.locked}
    new = [entry.band for entry in theirs]
    return Comparison(new, matching, len(pairs) - len(differing), len(differing) - len(matching))


def plan(connection: Connection, profile: str, imported: Imported, mode: Mode) -> Plan:
    changes = profiles.get(connection, profile).changes
    found = compare(connection, profile, imported) if mode == "update" else Comparison([*imported.cards], {})
    updated = [{"card": card, **printed(band)} for card, band in found.matching.items()]
    return Plan(changes, found.counts(), new_rows(found.new, "imported"), updated)


def apply_plan(
    connection: Connection, profile: str, imported: Imported, mode: Mode, planned: Plan
) -> ImportResult:
    """Under the profile's lock, which itself counts as one change."""
    if mode == "update" and profiles.get(connection, profile).changes != planned.changes + 1:
        planned = plan(connection, profile, imported, mode)
    if planned.updated:
        connection.execute(update(cards).where(cards.c.id == bindparam("card")), planned.updated)
    in_deck, counts = give(connection, profile, planned.added), planned.counts
    return ImportResult(
        counts.new, counts.matching, counts.unchanged, counts.uneditable, in_deck, imported.encoding
    )
