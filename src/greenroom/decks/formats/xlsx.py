"""Excel workbooks. Calamine reads the cells. We search the XML for oversized sheets and failed formulas."""

import io
import re
import zipfile
import zlib
from datetime import date, datetime, time, timedelta
from xml.etree import ElementTree

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from greenroom.decks.model import (
    HEADER_SEARCH_ROWS,
    MAX_BYTES,
    MAX_CELLS,
    MAX_ROWS,
    BadDeck,
    Sheet,
    add_row,
    too_many_rows,
)
from greenroom.decks.strings import quoted

_FILLED = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br\s*=\s*["']([A-Za-z]+)(\d+)["'][^<>]*+(?<!/)>""")
_ERROR = re.compile(rb'<c r="([A-Z]+)(\d+)"[^<>]* t="e"')
_UNCOMPUTED = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^<>]*t="str")[^<>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)
_DAMAGED = "This workbook is damaged, or is not xlsx. Open it in a spreadsheet and save it as xlsx or CSV."


def read_workbook(data: bytes) -> list[Sheet]:
    """The visible sheets."""
    parts = _unpack(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            _sheet(book.get_sheet_by_name(about.name, load_merged_cells=True), parts.get(about.name, b""))
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
        ]
    except (BadDeck, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a Rust panic in calamine is not an Exception
        raise BadDeck(_DAMAGED) from None


def _unpack(data: bytes) -> dict[str, bytes]:
    """Each sheet's XML by its name, once the workbook is known to be within the limits."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_BYTES:
                raise BadDeck("This unpacks to more than 20 MB. Save only the deck's sheet, as CSV.")
            if "xl/workbook.xml" not in archive.namelist():
                raise BadDeck(_other_archive(archive.namelist()))
            # Reading checks each part against the size and checksum that it claims.
            files = {entry.filename: archive.open(entry).read(MAX_BYTES) for entry in archive.infolist()}
        links = ElementTree.fromstring(files["xl/_rels/workbook.xml.rels"])
        paths = {link.get("Id"): link.get("Target", "").lstrip("/").removeprefix("xl/") for link in links}
        parts = {
            sheet.get("name", ""): files[f"xl/{paths[link]}"]
            for sheet in ElementTree.fromstring(files["xl/workbook.xml"]).iterfind(".//{*}sheet")
            for key, link in sheet.items()
            if key.endswith("}id")
        }
    except (zipfile.BadZipFile, zlib.error, ElementTree.ParseError):
        raise BadDeck(_DAMAGED) from None
    except (LookupError, ValueError, RuntimeError, EOFError, OSError):
        raise BadDeck(_DAMAGED) from None
    _check_extent(list(parts.values()))
    return parts


def _other_archive(names: list[str]) -> str:
    if "content.xml" in names:
        return "This is an OpenDocument file (.ods). Save it as xlsx or CSV, or paste its cells."
    if any(name.endswith(".iwa") for name in names):
        return "This is a Numbers file. Export it as xlsx or CSV, or paste its cells."
    return "This is a zip archive or a document, not an xlsx workbook. Use CSV, TSV, xlsx or JSON."


def _check_extent(parts: list[bytes]) -> None:
    """Calamine sets aside memory for a sheet's whole rectangle, however few cells are in it."""
    area = rows = 0
    for xml in parts:
        cells = _FILLED.findall(xml)
        numbers = {int(digits[:12]) for digits in {digits for _, digits in cells}}
        width = max((_column(letters[:6]) + 1 for letters in {letters for letters, _ in cells}), default=0)
        rows += len(numbers)
        area += width * max(numbers, default=0)
        if rows > MAX_ROWS + HEADER_SEARCH_ROWS:
            raise too_many_rows()
        if area > MAX_CELLS:
            raise BadDeck(
                f"A sheet reaches to row {max(numbers):,} and column {width:,}, which is too many cells. "
                "Delete whatever lies outside the deck."
            )


def _column(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number - 1


def _sheet(source: CalamineSheet, xml: bytes) -> Sheet:
    sheet = Sheet([], f"xlsx, sheet {quoted(source.name)}", name=source.name)
    grid = source.to_python(skip_empty_area=False)
    if len(grid) > 1 and source.merged_cell_ranges:
        budget = MAX_CELLS
        for (top, left), (bottom, _) in source.merged_cell_ranges:
            # Only downwards: a cell merged sideways is a title, or still one value.
            for below in grid[top + 1 : bottom + 1] if left < len(grid[0]) and budget > 0 else ():
                below[left] = grid[top][left]
                budget -= 1
    for number, values in enumerate(grid, 1):
        cells = [v if isinstance(v, str) else _text(v, sheet, (number, n)) for n, v in enumerate(values)]
        add_row(sheet.rows, number, cells)
    for sign, pattern, why in (
        (b't="e"', _ERROR, "a formula's error"),
        (b"<f", _UNCOMPUTED, "a formula with no saved result (open and save the workbook)"),
    ):
        for letters, digits in pattern.findall(xml) if sign in xml else ():
            sheet.broken[int(digits), _column(letters)] = why
    return sheet


def _text(value: object, sheet: Sheet, place: tuple[int, int]) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, date | time | timedelta):
        sheet.converted[place] = "a date or time"
        if isinstance(value, time) and not value.second:
            return f"{value.hour}:{value.minute:02}"
        return str(value).removesuffix(" 00:00:00") if isinstance(value, datetime) else str(value)
    return str(value)
