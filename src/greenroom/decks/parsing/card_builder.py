"""Groups a sheet's rows into cards."""

import re
from collections import defaultdict
from collections.abc import Iterator

from greenroom.decks.model import FAULTS_SHOWN, MAX_ROWS, BadDeck, Sheet
from greenroom.decks.parsing.cells import DITTO, BadCell
from greenroom.decks.parsing.columns import Layout
from greenroom.decks.parsing.row_reader import ParsedRow, RowReader
from greenroom.decks.strings import clean_line, first_few, name_key, quoted
from greenroom.games.rockening.edition.cards import Band, Member, fault_of

_TOTAL = re.compile(r"(?:(?:grand |sub)?totals?|sum|summe|gesamt|average):?", re.IGNORECASE)
_RULE = re.compile(r"[-=_:+| ]*")


class CardBuilder:
    """The cards of one sheet, with its warnings. Raises `BadDeck` with the faults of all rows."""

    def __init__(self, sheet: Sheet, layout: Layout) -> None:
        self.sheet = sheet
        self.layout = layout
        self.reader = RowReader(layout)
        self.faults: list[tuple[int, str]] = []
        self.notes: dict[str, list[int]] = defaultdict(list)
        self.refused_rows: set[int] = set()
        self.cards: list[Band] = []
        self.ids: list[str | None] = []
        self._make_cards(self._group_rows(list(self._entries())))
        if self.faults:
            faults = [fault for _, fault in sorted(self.faults)]
            more = len(faults) - FAULTS_SHOWN
            raise BadDeck(*faults[:FAULTS_SHOWN], *([f"And {more:,} more."] if more > 0 else []))

    def warnings(self) -> list[str]:
        unit = self.sheet.unit.capitalize()
        return [
            f"{unit}{'s' * (len(rows) > 1)} {first_few(rows)}: {note}." for note, rows in self.notes.items()
        ]

    def _fault(self, row: int, band: str, cause: str) -> None:
        subject = quoted(band) if band.strip() else "the band"
        self.faults.append((row, f"{self.sheet.unit.capitalize()} {row}: {subject} {cause}."))
        self.refused_rows.add(row)

    def _entries(self) -> Iterator[ParsedRow]:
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
            except BadCell as cause:
                hint = "; if a cell holds the separator, put it in quotes" if row in shifted else ""
                band = clean_line(reader.text(cells, "band"))
                self._fault(row, band, f"{cause}{hint}")
                if band:  # the rows of its other members still need a band to join
                    yield ParsedRow(row, band, [], {}, (), "", None, exact=False)
                continue
            if entry.band or entry.members or entry.counts or entry.genres or entry.flavour:
                yield entry

    def _overflows(self, cells: list[str]) -> bool:
        """Whether what lies past the header belongs in the last column, rather than being a note."""
        last = self.layout.columns[len(self.layout.header) - 1].field
        return last != "ignore" and (
            cells[-1].strip().isdigit() or not cells[len(self.layout.header) - 1].isdigit()
        )

    def _is_remark(self, cells: list[str], apart: bool) -> bool:
        first = next(cell for cell in cells if cell.strip()).strip()
        if len(cells) == 1:
            is_last = cells is self.layout.body[-1][1]
            if first.startswith(("# ", "//")) or (apart and is_last and 0 in self._free_columns()):
                return True
        if not _TOTAL.fullmatch(first) or self.reader.text(cells, "members").strip():
            return False
        return not any(any(map(str.isalpha, cell)) for cell in cells if cell.strip() != first)

    def _free_columns(self) -> list[int]:
        return self.reader.indexes["band"] + self.reader.indexes["ignore"]

    def _group_rows(self, entries: list[ParsedRow]) -> list[ParsedRow]:
        """One entry for each card: the rows of a band's members are joined."""
        reader = self.reader
        by_member = max(len(reader.people), len(reader.name_pairs)) == 1 and (
            bool(reader.name_pairs) or reader.people[0][1] or all(len(entry.members) < 2 for entry in entries)
        )
        # Without these columns it may be a list of solo acts, where different counts mean a different card.
        certainly_by_member = by_member and bool(
            reader.name_pairs or reader.indexes["member"] or reader.indexes["roles"]
        )
        cards: list[ParsedRow] = []
        by_name: dict[str, ParsedRow] = {}
        above: ParsedRow | None = None
        for entry in entries:
            if entry.exact:
                card = entry
            elif entry.band and not (by_member and entry.band in DITTO):
                card = by_name.setdefault(name_key(entry.band), entry) if by_member else entry
                if not certainly_by_member and entry.counts and card.counts and entry.counts != card.counts:
                    card = by_name[name_key(entry.band)] = entry
            elif above and (not entry.counts or (by_member and entry.counts == above.counts)):
                card = above
                if not by_member:
                    self.notes["no band is named, so the members join the band above"].append(entry.row)
            else:
                card = entry
            if card is entry:
                cards.append(entry)
            else:
                self._join(card, entry)
            above = card
        return cards

    def _join(self, card: ParsedRow, entry: ParsedRow) -> None:
        for what, count in entry.counts.items():
            if card.counts.setdefault(what, count) != count:
                earlier = f"{card.counts[what]} in {self.sheet.unit} {card.row}"
                self._fault(entry.row, card.band, f"has {count} for {what} here, but {earlier}")
        if entry.members and entry.members[0] in card.members[:50]:
            self.notes["repeated, and counted once"].append(entry.row)
        card.members += entry.members
        if entry.genres:
            card.genres = tuple(dict.fromkeys(card.genres + entry.genres))[:50]
        card.flavour = card.flavour or entry.flavour

    def _make_cards(self, entries: list[ParsedRow]) -> None:
        seen: set[tuple[str | None, Band]] = set()
        names: set[str] = set()
        ids: set[str | None] = set()
        for entry in entries:
            try:
                card = self._card(entry)
            except BadCell as cause:
                if entry.row not in self.refused_rows:
                    self._fault(entry.row, entry.band, str(cause))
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
                self._fault(entry.row, entry.band, f"takes the deck past {MAX_ROWS:,} cards")
                return
            if not copies:
                self.notes["left out, with 0 copies"].append(entry.row)
            for _ in range(copies):
                self.cards.append(card)
                self.ids.append(None if entry.id in ids else entry.id)
                ids.add(entry.id)

    def _card(self, entry: ParsedRow) -> Band:
        if not entry.members and entry.band:
            raise BadCell("has no members")
        members = tuple(entry.members) if entry.exact else _merge_repeated_members(entry.members)
        card = Band(entry.band, members, *self._fights_and_wins(entry), entry.genres, entry.flavour)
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
            self.notes["a blank count of fights, wins or losses was read as 0"].append(entry.row)
        if fights is None and losses is None and wins and indexes["fights"]:
            raise BadCell(f"has wins ({wins}) but no number of fights")
        return (wins or 0) + rest if fights is None else fights, wins or 0


def _merge_repeated_members(members: list[Member]) -> tuple[Member, ...]:
    """Somebody who is listed twice is one member with both roles."""
    found: dict[str, Member] = {}
    for member in members:
        first = found.setdefault(key := member.name.casefold(), member)
        if first is not member or len(member.roles) > 1:
            found[key] = Member(first.name, tuple(dict.fromkeys(first.roles + member.roles))[:50])
    return tuple(found.values())
