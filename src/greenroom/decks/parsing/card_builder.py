"""Makes a sheet's rows into cards."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from greenroom.decks.model import MAX_ROWS, Given, Sheet
from greenroom.decks.parsing.cells import BadCell, has_stray_bracket
from greenroom.decks.parsing.columns import Layout
from greenroom.decks.parsing.grouping import group_rows
from greenroom.decks.parsing.row_reader import ParsedRow, RowReader
from greenroom.decks.strings import clean_line, first_few, name_key, quoted
from greenroom.games.rockening.edition.cards import Band, Member, fault_of

_TOTAL = re.compile(r"(?:(?:grand |sub)?totals?|sum|summe|gesamt|average):?", re.IGNORECASE)
_RULE = re.compile(r"[-=_:+| ]*")
_QUOTE_IT = "; if a cell holds the separator, put it in quotes"
_ROWS_NAMED = 20
_shared_given = lru_cache(256)(Given)


class CardBuilder:
    """The cards of one sheet, with its warnings. A band that has a fault in any of its rows gives no card."""

    def __init__(self, sheet: Sheet, layout: Layout, solo: bool) -> None:
        self.sheet = sheet
        self.layout = layout
        self.solo = solo
        self.reader = RowReader(layout)
        self.faults: list[tuple[int, str, int]] = []
        """Each fault's row and sentence, and how many rows its band has."""
        self.notes: dict[str, list[int]] = defaultdict(list)
        self.cards: list[Band] = []
        self.ids: list[str | None] = []
        self.given: list[Given] = []
        grouping = group_rows(list(self._rows()), self.reader, sheet.keyed, solo)
        self.remedies = grouping.remedies
        for row, note in grouping.notes:
            self.notes[note].append(row)
        self._make_cards(grouping.groups)
        self.faults.sort()

    def warnings(self) -> list[str]:
        unit = self.sheet.unit.capitalize()
        return [
            f"{unit}{'s' * (len(rows) > 1)} {first_few(sorted(rows), _ROWS_NAMED)}: {note}."
            for note, rows in self.notes.items()
        ]

    def _fault(self, row: int, group: list[ParsedRow], cause: str) -> None:
        subject = quoted(group[0].band) if group[0].band.strip() else "the band"
        subject = "" if row in self.sheet.unreadable else f": {subject}"
        self.faults.append((row, f"{self.sheet.unit.capitalize()} {row}{subject} {cause}.", len(group)))

    def _rows(self) -> Iterator[ParsedRow]:
        sheet, reader = self.sheet, self.reader
        header = [cell.strip().lower() for cell in self.layout.header]
        used = [column.index for column in self.layout.columns if column.field != "ignore"]
        # A row that overruns the header may have a stray separator.
        overrun = {row for row, cells in self.layout.body if len(cells) > len(header)}
        nameless = len(overrun) > 2 and len(overrun) * 2 > len(self.layout.body)
        shifted = overrun if sheet.split and len(header) > used[-1] and not nameless else set()
        last = 0
        for row, cells in self.layout.body:
            apart, last = row > last + 1 > 1, row
            if cause := sheet.unreadable.get(row):
                band = clean_line(reader.text(cells, "band"))
                yield ParsedRow(row, band, exact=sheet.keyed, fault=cause)
                continue
            if len(cells) == len(header) and [cell.strip().lower() for cell in cells] == header:
                continue
            if _RULE.fullmatch(cells[-1]) and "---" in (line := "".join(cells)) and _RULE.fullmatch(line):
                continue
            if self._is_remark(cells, apart):
                self.notes["left out, as a total or a remark"].append(row)
                continue
            try:
                for index in used if sheet.broken or sheet.converted else ():
                    if (row, index) in sheet.broken:
                        raise BadCell(f"has {sheet.broken[row, index]} in column {index + 1}")
                    if doubt := sheet.converted.get((row, index)):
                        self.notes[f"the spreadsheet keeps a cell as {doubt}; check how it reads"].append(row)
                entry = reader.read(row, cells)
                if row in shifted and self._overflows(cells):
                    raise BadCell("spills past the last column")
                self._check_brackets(entry, cells, "" if row in shifted else _QUOTE_IT)
            except BadCell as cause:
                band = clean_line(reader.text(cells, "band"))
                yield ParsedRow(row, band, fault=f"{cause}{_QUOTE_IT * (row in shifted)}")
                continue
            if entry.band or entry.members or entry.unnamed or entry.counts or entry.genres or entry.flavour:
                yield entry
            elif entry.has_more:
                self.notes["left out, as no band or member is named"].append(row)

    def _check_brackets(self, entry: ParsedRow, cells: list[str], hint: str) -> None:
        """A stray bracket is a slip of the finger, unless a separator has cut it off from its partner."""
        stray = next((member.name for member in entry.members if has_stray_bracket(member.name)), None)
        if stray is None or entry.exact:
            return
        if self.sheet.split and any(map(has_stray_bracket, cells)) and not has_stray_bracket("".join(cells)):
            raise BadCell(f"has a bracket without its partner in {quoted(stray)}{hint}")
        self.notes["a name has a bracket without its partner, and is kept as typed"].append(entry.row)

    def _overflows(self, cells: list[str]) -> bool:
        """Whether what lies past the header belongs in the last column, rather than being a note."""
        last = self.layout.columns[len(self.layout.header) - 1].field
        return last != "ignore" and (
            cells[-1].strip().isdigit() or not cells[len(self.layout.header) - 1].isdigit()
        )

    def _is_remark(self, cells: list[str], apart: bool) -> bool:
        first = next(cell for cell in cells if cell.strip()).strip()
        if len(cells) == 1:
            is_last = cells is self.layout.body[-1][1] and len(self.layout.columns) > 1
            if first.startswith(("# ", "//")) or (apart and is_last and 0 in self._free_columns()):
                return True
        if not _TOTAL.fullmatch(first) or self.reader.text(cells, "members").strip():
            return False
        return not any(any(map(str.isalpha, cell)) for cell in cells if cell.strip() != first)

    def _free_columns(self) -> list[int]:
        return self.reader.indexes["band"] + self.reader.indexes["ignore"]

    def _joined(self, group: list[ParsedRow]) -> ParsedRow | None:
        """A band's rows as one, or None if any of them has a fault."""
        card, faults = group[0], len(self.faults)
        for entry in group:
            if entry.fault:
                self._fault(entry.row, group, entry.fault)
            elif entry is not card:
                self._join(group, entry)
        return card if len(self.faults) == faults else None

    def _join(self, group: list[ParsedRow], entry: ParsedRow) -> None:
        card = group[0]
        for what, count in entry.counts.items():
            if card.counts.setdefault(what, count) != count:
                earlier = f"{card.counts[what]} in {self.sheet.unit} {card.row}"
                self._fault(entry.row, group, f"has {count} for {what} here, but {earlier}")
        if entry.members and entry.members[0] in card.members[:50]:
            self.notes["repeated, and counted once"].append(entry.row)
        card.members += entry.members
        card.unnamed += entry.unnamed
        card.cleared |= entry.cleared
        if entry.genres:
            card.genres = tuple(dict.fromkeys(card.genres + entry.genres))[:50]
        card.flavour = card.flavour or entry.flavour

    def _make_cards(self, groups: list[list[ParsedRow]]) -> None:
        seen: set[tuple[str | None, Band]] = set()
        names: set[str] = set()
        ids: set[str | None] = set()
        for group in groups:
            if (entry := self._joined(group)) is None:
                continue
            try:
                card = self._card(entry)
            except BadCell as cause:
                self._fault(entry.row, group, str(cause))
                continue
            # Our exports list each copy, so there only a repeated id is a repeated row.
            before = len(seen)
            seen.add((entry.id, card))
            if len(seen) == before and (entry.id or not entry.exact):
                self.notes['repeated, and counted once; a "copies" column gives more'].append(entry.row)
                continue
            if (key := name_key(card.band)) in names and not (entry.exact or entry.id):
                self.notes["the band is listed earlier with other details; both are kept"].append(entry.row)
            names.add(key)
            copies = entry.counts.get("copies", 1)
            if len(self.cards) + copies > MAX_ROWS:
                self._fault(entry.row, group, f"takes the deck past {MAX_ROWS:,} cards")
                continue
            if not copies:
                self.notes["left out, with 0 copies"].append(entry.row)
            given = self._given(entry)
            for _ in range(copies):
                self.cards.append(card)
                self.given.append(given)
                self.ids.append(None if entry.id in ids else entry.id)
                ids.add(entry.id)

    def _card(self, entry: ParsedRow) -> Band:
        members = entry.members
        if not members and entry.band:
            if not self.solo:
                self.remedies.add("solo")
                raise BadCell('has a member with no "name"' if entry.unnamed else "has no members")
            members = [replace(member, name=entry.band) for member in entry.unnamed or [Member("")]]
        line_up = tuple(members) if entry.exact else _merge_repeated_members(members)
        card = Band(entry.band, line_up, *self._fights_and_wins(entry), entry.genres, entry.flavour)
        if fault := fault_of(card):
            raise BadCell(fault)
        return card

    def _fights_and_wins(self, entry: ParsedRow) -> tuple[int, int]:
        counts, indexes = entry.counts, self.reader.indexes
        fights, wins, losses = counts.get("fights"), counts.get("wins"), counts.get("losses")
        rest = (losses or 0) + counts.get("draws", 0)
        if fights is not None and losses is not None:
            if wins is None and rest <= fights:
                return fights, fights - rest
            if (wins or 0) <= fights < (wins or 0) + rest:
                raise BadCell(f"has more wins and losses ({(wins or 0) + rest}) than fights ({fights})")
        no_fights = (
            fights is None
            and losses is None
            and (indexes["fights"] or indexes["losses"] or indexes["record"])
        )
        if no_fights or (wins is None and indexes["wins"]):
            self.notes["a blank count of fights, wins or losses was read as 0 for a new card"].append(
                entry.row
            )
        if fights is None and losses is None and wins and indexes["fights"]:
            raise BadCell(f"has wins ({wins}) but no number of fights")
        return (wins or 0) + rest if fights is None else fights, wins or 0

    def _given(self, entry: ParsedRow) -> Given:
        # Any two of these give the third.
        has_record = len(entry.counts.keys() & {"fights", "wins", "losses"}) > 1
        stated = entry.cleared.difference(self.sheet.absent.get(entry.row, ()))
        return _shared_given(
            members=bool(entry.members) and self.reader.lists_members,
            roles=None if "roles" in stated else self.reader.role_columns,
            fights=has_record or "fights" in entry.counts,
            wins=has_record or "wins" in entry.counts,
            genres=bool(entry.genres) or "genres" in stated,
            flavour=bool(entry.flavour) or "flavour" in stated,
            invented_member=not entry.members,
        )


def _merge_repeated_members(members: list[Member]) -> tuple[Member, ...]:
    """Somebody who is listed twice is one member with both roles."""
    found: dict[str, Member] = {}
    for member in members:
        first = found.setdefault(key := member.name.casefold(), member)
        if first is not member or len(member.roles) > 1:
            found[key] = Member(first.name, tuple(dict.fromkeys(first.roles + member.roles))[:50])
    return tuple(found.values())
