"""CSV, TSV and pasted cells."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from greenroom.decks.model import HEADER_SEARCH_ROWS, BadDeck, Sheet, add_row, too_many_rows
from greenroom.decks.parsing.headers import header_score, meaning_of

_SEPARATORS = {"\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars"}
_DECLARED = re.compile(r'"?sep=([\t,;|])"?[,;\t]*\n', re.IGNORECASE)
_MAX_LINES = 1_100_000
"""Excel may save every empty row of a sheet."""


def read_delimited(text: str, encoding: str) -> Sheet:
    if text.count("\n") > _MAX_LINES:
        raise too_many_rows()
    declared = _DECLARED.match(text)
    lines = [line + "\n" for line in text[declared.end() if declared else 0 :].split("\n")]
    top = lines[:1] if "Greenroom format" in lines[0] else lines
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda mark: _separator_score(top, mark))
    name = _SEPARATORS[separator]
    score, split_rows = _separator_score(lines, separator)
    if score < 2:
        aligned = [re.sub(r" {2,}", "\t", line) for line in lines]
        if _separator_score(aligned, "\t")[0] > 2:
            lines, separator, name = aligned, "\t", "aligned columns"
        elif _is_one_column(lines, split_rows):
            separator, name = "\t", "one column"
    sheet = Sheet([], f"{encoding} text with {name}", split=True)
    for number, cells in enumerate(_records(lines, separator, sheet.unreadable), 1):
        add_row(sheet.rows, number, cells)
    return sheet


def _is_one_column(lines: list[str], split_rows: int) -> bool:
    """A list of names under a header, in which the odd comma is part of a name."""
    top = list(islice(filter(str.strip, lines), HEADER_SEARCH_ROWS))
    if not top or any(mark in top[0] for mark in _SEPARATORS):
        return False
    return meaning_of(top[0].strip()) in ("band", "artist", "name", "member") and split_rows * 2 < len(top)


def _separator_score(lines: list[str], separator: str) -> tuple[int, int]:
    """The score of the best header with this separator, then the number of rows that share one width."""
    rows: list[list[str]] = []
    try:
        for cells in islice(
            (r for r in _records(lines, separator, {}) if "".join(r).strip()), HEADER_SEARCH_ROWS
        ):
            rows.append(cells[:300])
    except BadDeck:
        pass
    widths = [len(cells) for cells in rows if len(cells) > 1]
    score = max(map(header_score, rows), default=0)
    return score if score > 1 else 0, max(map(widths.count, widths), default=0)


def _records(lines: list[str], separator: str, unreadable: dict[int, str]) -> Iterator[list[str]]:
    done = count = 0
    while done < len(lines):
        start = done
        rest = (lines[n] for n in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                done, count = start + reader.line_num, count + 1
                yield cells
        except csv.Error:
            done, count = done + 1, count + 1
            yield _split_loose_line(lines[done - 1].rstrip("\n"), separator, count, unreadable)


def _split_loose_line(line: str, separator: str, row: int, unreadable: dict[int, str]) -> list[str]:
    """A line that is not strict CSV: its quotation marks are part of a name, or have spaces after them.

    The csv module's lenient mode would drop the quotation marks from `"Al" Band`, and CleverCSV would keep
    those of ` "Ann, Bo" `. Both would silently read the rest of the file into an unclosed quotation.
    """
    if len(line) > csv.field_size_limit():
        raise BadDeck(f"Row {row} is far too long to be a card.")
    mark = re.escape(separator)
    cells = []
    for inside, bare in re.findall(rf' *+"((?:[^"]|"")*+)" *{mark}|([^{mark}]*){mark}', line + separator):
        if bare.lstrip().startswith('"') and bare.count('"') % 2 and bare.strip() != '"':
            unreadable[row] = "opens a quotation mark and does not close it"
        cells.append(inside.replace('""', '"') or bare)
    return cells
