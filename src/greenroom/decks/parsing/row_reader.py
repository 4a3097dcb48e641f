"""Parses one row. `CardBuilder` then groups the rows into cards."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import zip_longest

from greenroom.decks.escape import unescape_formula, unquote_exact
from greenroom.decks.model import VERSION
from greenroom.decks.parsing.cells import BadCell, is_blank, read_count, read_win_loss
from greenroom.decks.parsing.columns import Layout
from greenroom.decks.parsing.headers import role_in
from greenroom.decks.parsing.nested import read_genres, read_members, read_roles
from greenroom.decks.strings import clean_line, clean_lines, lookup_key, quoted, vocabulary
from greenroom.games.rockening.edition.cards import NAME_LIMIT, Member
from greenroom.kernel.text.plain import is_printable

_COUNTS = ("fights", "wins", "losses", "draws", "copies")
_TICKS = {
    **dict.fromkeys(("x", "y", "yes", "true", "1", "✓", "✔"), True),
    **dict.fromkeys(("no", "false", "0"), False),
}
_FOREIGN_TICKS = {
    **dict.fromkeys(vocabulary("ja, oui, sí, sim, да, wahr, vrai, verdadero, vero, waar, истина"), True),
    **dict.fromkeys(vocabulary("n, nein, nee, non, não, нет, falsch, faux, falso, onwaar, ложь"), False),
}
"""Some of these are also names, so they count as ticks only in a row that names one member."""
_DASHES = {"-", "--", "–", "—"}
_EMPTY_BOXES = "☐□❌❎✗✘"
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
"""How programs keep Excel from turning 007 into 7."""


@dataclass(slots=True)
class ParsedRow:
    row: int
    band: str
    members: list[Member] = field(default_factory=list)
    unnamed: list[Member] = field(default_factory=list)
    """Members whose name is missing."""
    counts: dict[str, int] = field(default_factory=dict)
    """Only those that the row gives."""
    genres: tuple[str, ...] = ()
    flavour: str = ""
    cleared: frozenset[str] = frozenset()
    """The fields in which nothing means "none", and not "unknown"."""
    id: str | None = None
    exact: bool = False
    """Whether the row is from our own export. It is then one whole card, and nothing in it is cleaned up."""
    has_more: bool = False
    """Whether it has anything in a column that is left out."""
    fault: str | None = None
    """Why it could not be read, in words that follow the band's name."""


class RowReader:
    def __init__(self, layout: Layout) -> None:
        self.indexes: dict[str, list[int]] = defaultdict(list)
        for column in layout.columns:
            self.indexes[column.field].append(column.index)
        self.width = len(layout.columns)
        self.people = [(c.index, c.field == "member") for c in layout.columns if c.field.startswith("member")]
        self.players = [
            (c.index, read_roles(role_in(c.header))) for c in layout.columns if c.field == "player"
        ]
        self.counts = [(what, index) for what in _COUNTS for index in self.indexes[what]]
        self.name_pairs = list(zip_longest(self.indexes["first_name"], self.indexes["last_name"]))
        people = [index for index, _ in self.people] + self.indexes["first_name"] + self.indexes["last_name"]
        self.lists_members = bool(people)
        self.band_comes_first = min(self.indexes["band"], default=self.width) < min(people, default=0)
        self.role_columns = frozenset(role for _, roles in self.players for role in roles)
        self.texts = [name for name in ("genres", "flavour") if self.indexes[name]]
        self.cleared_in_export = frozenset(["roles", *self.texts])

    def text(self, cells: list[str], field: str) -> str:
        return " ".join([cells[index] for index in self.indexes[field] if index < len(cells)])

    def read(self, row: int, cells: list[str]) -> ParsedRow:
        cells = cells + [""] * (self.width - len(cells))
        version = read_count(self.text(cells, "format"), "its format") if self.indexes["format"] else None
        if version and version > VERSION:
            raise BadCell(f"is in format {version}, from a newer Greenroom; upgrade to read it")
        exact = bool(version)
        if exact:
            cells = [unescape_formula(cell) for cell in cells]
        elif '="' in "".join(cells):
            cells = [found[1] if (found := _TEXT_FORMULA.fullmatch(cell)) else cell for cell in cells]
        band, flavour = self.text(cells, "band"), self.text(cells, "flavour")
        card_id = unquote_exact(self.text(cells, "id"), clean_line)
        members, cleared = self._members(cells, exact), self.cleared_in_export
        if not exact:
            cleared = frozenset(name for name in self.texts if self.text(cells, name).strip() in _DASHES)
            flavour = "" if "flavour" in cleared else flavour
        return ParsedRow(
            row,
            unquote_exact(band, clean_line) if exact else clean_line(band),
            [member for member in members if member.name],
            [member for member in members if not member.name],
            self._counts(cells),
            tuple(genre for index in self.indexes["genres"] for genre in read_genres(cells[index], exact)),
            unquote_exact(flavour, clean_lines) if exact else clean_lines(flavour),
            cleared,
            card_id if 0 < len(card_id) <= NAME_LIMIT and is_printable(card_id) else None,
            exact,
            has_more=any(cells[index].strip() for index in self.indexes["ignore"]),
        )

    def _counts(self, cells: list[str]) -> dict[str, int]:
        counts = {what: n for what, index in self.counts if (n := read_count(cells[index], what)) is not None}
        if self.indexes["record"] and (record := read_win_loss(self.text(cells, "record"))):
            counts |= zip(("wins", "losses", "draws"), record, strict=True)
        return counts

    def _members(self, cells: list[str], exact: bool) -> list[Member]:
        groups = [read_members(cells[index], exact, one) for index, one in self.people]
        for n, halves in enumerate(self.name_pairs):
            name = clean_line(" ".join(cells[index] for index in halves if index is not None))
            if len(self.people) != len(self.name_pairs):
                groups.append([Member(name)] if name else [])
            elif name and None in halves:  # "Member" beside "Surname"
                parts = [cells[self.people[n][0]], name]
                groups[n] = [Member(clean_line(" ".join(parts if halves[0] is None else parts[::-1])))]
            elif name and not groups[n]:
                groups[n] = [Member(name)]
        roles = [cells[index] for index in self.indexes["roles"]]
        if len(groups) <= 1 and len(roles) > 1:
            roles = [",".join(roles)]
        members = [m for group, cell in zip_longest(groups, roles) for m in _with_roles(group or [], cell)]
        named = members[:]
        for index, role in self.players:
            cell = cells[index]
            ticked = _tick(cell, len(named) == 1)
            if ticked is None:
                members += [Member(m.name, role + m.roles) for m in _players(cell)]
            elif ticked:
                if len(named) > 1:
                    raise BadCell(f"has {quoted(cell)} under {quoted(', '.join(role))}, where a name belongs")
                members.append(Member(named[0].name if named else "", role))
        return members


def _tick(cell: str, beside_a_name: bool) -> bool | None:
    """Whether a cell under a role is ticked. None if it is not a tick at all."""
    mark = cell.strip().lower()
    if mark in _TICKS or not beside_a_name or is_blank(mark):
        return _TICKS.get(mark)
    if not any(map(str.isalnum, mark)):
        return mark[0] not in _EMPTY_BOXES
    return _FOREIGN_TICKS.get(lookup_key(mark))


def _players(cell: str) -> list[Member]:
    if is_blank(cell) or cell.strip().lower() == "none":
        return []
    return read_members(cell.replace("/", " / "))


def _with_roles(members: list[Member], cell: str | None) -> list[Member]:
    if not cell or is_blank(cell):
        return members
    if not members:
        return [Member("", read_roles(cell))]
    if len(members) == 1 or len(read_roles(cell)) == 1:
        shares = [cell] * len(members)
    else:
        shares = re.split(r"[;|\n]" if re.search(r"[;|\n]", cell) else ",", cell.strip())
    if len(shares) != len(members):
        raise BadCell(f"has {len(members)} members, and the roles {quoted(cell)} do not pair off with them")
    return [Member(m.name, m.roles + read_roles(share)) for m, share in zip(members, shares, strict=True)]
