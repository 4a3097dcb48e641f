"""Decides which rows belong to one card."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from greenroom.decks.model import Remedy
from greenroom.decks.parsing.cells import DITTO, is_blank
from greenroom.decks.parsing.row_reader import ParsedRow, RowReader
from greenroom.decks.strings import name_key


@dataclass(slots=True)
class Grouping:
    groups: list[list[ParsedRow]] = field(default_factory=list)
    """The rows of each card. The first has the band's name."""
    notes: list[tuple[int, str]] = field(default_factory=list)
    remedies: set[Remedy] = field(default_factory=set)


def group_rows(rows: list[ParsedRow], reader: RowReader, keyed: bool, solo: bool) -> Grouping:
    """`keyed` rows are JSON objects. With `solo`, a member who has no band is a card of their own."""
    by_member = max(len(reader.people), len(reader.name_pairs)) == 1 and (
        bool(reader.name_pairs) or reader.people[0][1] or all(len(row.members) < 2 for row in rows)
    )
    # Without these columns it may be a list of solo acts, where different counts mean a different card.
    certainly_by_member = by_member and bool(
        reader.name_pairs or reader.indexes["member"] or reader.indexes["roles"]
    )
    is_outline = certainly_by_member and reader.band_comes_first and not keyed
    as_above = _names_each_band_once(rows, by_member) and (is_outline or not solo)
    found = Grouping()
    by_name: dict[tuple[str, bool], list[ParsedRow]] = {}
    above: list[ParsedRow] = []
    for row in rows:
        group: list[ParsedRow] = []
        if by_member and len(row.members) > 1 and not reader.players:
            found.notes.append((row.row, "a cell for one member was read as several"))
        is_ditto = by_member and row.band in DITTO
        has_no_band = not row.band or (certainly_by_member and is_blank(row.band))
        if row.exact or (row.fault and not row.band and not certainly_by_member):
            pass
        elif (is_ditto or (as_above and not row.band)) and _continues(row, above, by_member):
            group = above
            if not (is_ditto or is_outline):
                found.notes.append((row.row, "no band is named, so the members join the band above"))
                found.remedies |= {"solo"} if len(row.members) == 1 else set()
        elif has_no_band and not (solo and len(row.members) == 1):
            found.remedies |= {"solo"} if len(row.members) == 1 else set()
            # A row with a record of its own is a card that has lost its name, unless members are listed so.
            if not row.fault and (not row.counts or (by_member and (row.band or not as_above))):
                found.notes.append((row.row, "left out, as no band is named"))
                above = []
                continue
        else:
            row.band = row.members[0].name if has_no_band else row.band
            if by_member:
                key = name_key(row.band), has_no_band
                group = by_name.setdefault(key, group)
                counts = next((each.counts for each in group[:50] if each.counts), row.counts)
                if not certainly_by_member and row.counts and row.counts != counts:
                    group = by_name[key] = []
        if not group:
            found.groups.append(group)
        group.append(row)
        above = group
    found.notes += [(row, "a member with no name is left out") for row in _nameless(found.groups, by_member)]
    return found


def _names_each_band_once(rows: list[ParsedRow], by_member: bool) -> bool:
    """Only then does a blank mean "as above". In a list that repeats its bands, it means "none"."""
    names = [name_key(row.band) for row in rows if row.band and not row.exact]
    has_dittos = by_member and not DITTO.isdisjoint(names)
    return bool(rows and rows[0].band) and len(set(names)) == len(names) and not has_dittos


def _continues(row: ParsedRow, above: list[ParsedRow], by_member: bool) -> bool:
    if not above or not by_member:
        return bool(above) and not row.counts
    first = next((each.counts for each in above[:50] if each.counts), {})
    return not row.counts or row.counts == first or any(each.fault for each in above[:50])


def _nameless(groups: list[list[ParsedRow]], by_member: bool) -> Iterator[int]:
    """The rows that have, or stand for, a member with no name. A card with no members at all is a fault."""
    for group in groups:
        if any(row.members for row in group):
            for row in group:
                is_heading = row is group[0] and not row.has_more and len(group) > 1 and not group[1].band
                if row.unnamed or (by_member and not (row.members or row.fault or is_heading)):
                    yield row.row
