"""Exports, which import again to exactly the same cards."""

import codecs
import csv
import io
import json
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, TypeAlias

from greenroom.decks.escape import escape_formula, quote_exact
from greenroom.decks.model import FORMAT, MAX_BRACKETS, MAX_ROWS, MAX_UPLOAD, VERSION
from greenroom.decks.parsing.cells import BadCell
from greenroom.decks.parsing.nested import read_genres, read_members
from greenroom.decks.strings import clean_line, clean_lines
from greenroom.games.rockening.edition.cards import Band, Card

_HEADER = ("Band", "Members", "Fights", "Wins", "Genres", "Flavour", "Greenroom id", "Greenroom format")

Format: TypeAlias = Literal["json", "csv"]


class Export:
    """The cards as one file, and as parts that are each within the limits of an import."""

    def __init__(self, cards: Iterable[Band], format: Format) -> None:
        if format == "json":
            self._head = f'{{"format": "{FORMAT}", "version": {VERSION}, "cards": [\n'.encode()
            self._between, self._tail = b",\n", b"\n]}\n"
            self._lines = [f"  {_json(_fields(card))}".encode() for card in cards]
        else:  # without a byte-order mark, Excel misreads UTF-8
            self._head, self._between, self._tail = codecs.BOM_UTF8 + _csv_line(_HEADER), b"", b""
            self._lines = [_csv_line(_cells(card)) for card in cards]
        self.parts = self._split()

    def file(self, part: slice = slice(None)) -> bytes:
        return b"".join([self._head, self._between.join(self._lines[part]), self._tail])

    def _split(self) -> list[slice]:
        room = MAX_UPLOAD - len(self._head) - len(self._tail)
        most_brackets = MAX_BRACKETS - _brackets(self._head)
        starts, size, brackets = [0], 0, 0
        for place, line in enumerate(self._lines):
            its_size, its_brackets = len(line) + len(self._between), _brackets(line)
            size, brackets = size + its_size, brackets + its_brackets
            if size > room or brackets > most_brackets or place - starts[-1] == MAX_ROWS:
                starts.append(place)
                size, brackets = its_size, its_brackets
        return [slice(*ends) for ends in pairwise([*starts, len(self._lines)])]


def write_json(cards: Iterable[Band]) -> str:
    return Export(cards, "json").file().decode()


def write_csv(cards: Iterable[Band]) -> str:
    return Export(cards, "csv").file().decode()


def _brackets(text: bytes) -> int:
    return text.count(b"{") + text.count(b"[")


def _csv_line(cells: Iterable[object]) -> bytes:
    csv.writer(out := io.StringIO()).writerow(cells)
    return out.getvalue().encode()


def _cells(card: Band) -> list[object]:
    texts = [quote_exact(card.band, clean_line), _members_cell(card), _genres_cell(card)]
    texts += [
        quote_exact(card.flavour, clean_lines),
        quote_exact(card.id, clean_line) if isinstance(card, Card) else "",
    ]
    band, members, *rest = map(escape_formula, texts)
    return [band, members, card.fights, card.wins, *rest, VERSION]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _fields(card: Band) -> dict[str, object]:
    return {
        "band": card.band,
        "members": [{"name": member.name, "roles": member.roles} for member in card.members],
        "fights": card.fights,
        "wins": card.wins,
        "genres": card.genres,
        "flavour": card.flavour,
    } | ({"id": card.id} if isinstance(card, Card) else {})


def line_up_text(card: Band) -> str:
    return "; ".join(f"{m.name} ({', '.join(m.roles)})" if m.roles else m.name for m in card.members)


def _members_cell(card: Band) -> str:
    """As a person would write it, unless that would be read as something else."""
    plain = line_up_text(card)
    try:
        if tuple(read_members(plain, exact=True)) == card.members:
            return plain
    except BadCell:
        pass
    return _json(_fields(card)["members"])


def _genres_cell(card: Band) -> str:
    plain = ", ".join(card.genres)
    try:
        if read_genres(plain, exact=True) == card.genres:
            return plain
    except BadCell:
        pass
    return _json(card.genres)
