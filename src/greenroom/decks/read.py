"""Reads a deck: picks the format, and imports each of its sheets."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from greenroom.decks.formats.delimited import read_delimited
from greenroom.decks.formats.json_cards import read_json
from greenroom.decks.formats.xlsx import read_workbook
from greenroom.decks.model import (
    FAULTS_SHOWN,
    HEADER_SEARCH_ROWS,
    MAX_BYTES,
    MAX_ROWS,
    BadDeck,
    Column,
    Given,
    Imported,
    Row,
    Sheet,
    UnclearColumns,
    add_row,
    too_many_rows,
)
from greenroom.decks.parsing.card_builder import CardBuilder
from greenroom.decks.parsing.columns import detect_layout
from greenroom.decks.parsing.headers import header_score
from greenroom.decks.strings import first_few, quoted
from greenroom.games.rockening.edition.cards import Band
from greenroom.kernel.text.decoding import DecodedText, codec_name, decode
from greenroom.kernel.text.pasted import clean_text

_NOT_DECKS = {
    rb"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or has a password. Save it as xlsx or CSV, without one",
    rb"%PDF-": "a PDF. Use the spreadsheet that it came from, or paste its cells",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp|II\*\0|MM\0\*": "a picture. Type the cards "
    "into a spreadsheet, and import that",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "compressed. Unpack it first",
    rb"\{\\rtf": "rich text. Save it as plain text, or paste its cells",
    rb"(?i:(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml|table))": "a web page or XML. Open it "
    "in a spreadsheet and save it as xlsx or CSV, or paste its cells",
}
_GAP = r"(?:\s++|//.*+)*+"
_JSON = re.compile(rf'{_GAP}(?:\{{{_GAP}["}}]|\[{_GAP}(?:[\[\]{{"]|null))')
_NO_FIGHTS = (
    "No card has any fights in this file, so any new card gets 0 fights and 0 wins. Deadline needs 100 "
    "fights in a hand: with such cards alone you cannot call it, and must wait for another player, or for "
    "the decks or the rounds to run out."
)
_SKIPS_SHOWN = 100


class _Reading(NamedTuple):
    """The good cards, and the faults of the others."""

    imported: Imported
    faults: list[str]
    skips: list[str]
    """The same faults, as warnings that their rows are left out."""


def read_deck(
    data: bytes | str,
    name: str = "",
    columns: Mapping[int, str] | None = None,
    encoding: str | None = None,
    *,
    skip_bad_rows: bool = False,
    solo: bool = False,
) -> Imported:
    """The cards in a file's bytes or in pasted text. Its content decides the format; `name` is only a hint.

    `columns` maps a column's index to a key of `FIELDS`, in place of our reading of that column. `encoding`
    is that of a text file, in place of the detected one. `skip_bad_rows` leaves out the bands that have a
    fault, with a warning. `solo` makes a card of an artist with no members, or of a member with no band.
    """
    content = _content(data, encoding)
    legacy_encoding, example, warnings = None, None, []
    if isinstance(content, DecodedText):
        legacy_encoding, example = content.legacy_encoding, content.example()
        if warning := content.warning("choose another encoding"):
            warnings.append(warning)
    try:
        sheets = _sheets(content, name)
        chosen = columns or {}
        reading = (
            _import(sheets[0], chosen, solo) if len(sheets) == 1 else _import_several(sheets, chosen, solo)
        )
        imported = _accepted(reading, skip_bad_rows)
    except UnclearColumns as cause:
        raise UnclearColumns(
            *cause.faults, *warnings, columns=cause.columns, encoding=legacy_encoding, remedies=cause.remedies
        ) from None
    except BadDeck as cause:
        raise BadDeck(*cause.faults, *warnings, remedies=cause.remedies) from None
    # Last, since a row that was left out matters more.
    no_fights = [_NO_FIGHTS] if imported.cards and not any(card.fights for card in imported.cards) else []
    return replace(
        imported,
        warnings=(*warnings, *imported.warnings, *no_fights),
        encoding=legacy_encoding,
        encoding_example=example,
    )


def _accepted(reading: _Reading, skip_bad_rows: bool) -> Imported:
    imported, faults, skips = reading
    if faults and not (skip_bad_rows and imported.cards):
        remedies = [*imported.remedies, "skip_bad_rows"] if imported.cards else imported.remedies
        raise BadDeck(*_at_most(faults, FAULTS_SHOWN), remedies=remedies)
    return replace(imported, warnings=(*_at_most(skips, _SKIPS_SHOWN), *imported.warnings))


def _at_most(sentences: list[str], most: int) -> list[str]:
    more = len(sentences) - most
    return [*sentences[:most], f"And {more:,} more."] if more > 0 else sentences


def columns_of(data: bytes | str, name: str = "", encoding: str | None = None) -> tuple[Column, ...]:
    """The columns that `read_deck` would show, even if its rows have faults."""
    try:
        return detect_layout(max(_sheets(_content(data, encoding), name), key=_deck_score), {}).columns
    except UnclearColumns as unclear:
        return unclear.columns


def _content(data: bytes | str, encoding: str | None) -> DecodedText | str | bytes:
    """A text file decoded, pasted text as it is, or a workbook's bytes."""
    if not isinstance(data, bytes | str):
        raise BadDeck(f"A deck is a file's bytes or pasted text, not a {type(data).__name__}.")
    if len(data) > MAX_BYTES or (isinstance(data, str) and len(data.encode(errors="replace")) > MAX_BYTES):
        raise BadDeck("This is larger than 20 MB. Split it into smaller files.")
    codec = None if encoding is None else codec_name(encoding, BadDeck)
    if isinstance(data, str) or data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return data
    for start, what in _NOT_DECKS.items():
        if re.match(start, data, re.DOTALL):
            raise BadDeck(f"This is {what}.")
    return decode(data, "The file", BadDeck, codec)


def _sheets(content: DecodedText | str | bytes, name: str) -> list[Sheet]:
    if isinstance(content, bytes):
        return _non_empty(read_workbook(content))
    text, origin = (content, "pasted") if isinstance(content, str) else (content.text, content.encoding)
    text = clean_text(text)
    if (nul := text.find("\0")) >= 0:
        line = text.count("\n", 0, nul) + 1
        raise BadDeck(
            f"Line {line} has a NUL character, so this is not plain text. Use CSV, TSV, xlsx or JSON."
        )
    is_json = _JSON.match(text) or (name.lower().endswith(".json") and text.lstrip().startswith(("[", "{")))
    return _non_empty([read_json(text) if is_json else read_delimited(text, origin)])


def _non_empty(sheets: list[Sheet]) -> list[Sheet]:
    if filled := [_transpose_if_needed(sheet) for sheet in sheets if sheet.rows]:
        return filled
    raise BadDeck("This is empty.")


def _transpose_if_needed(sheet: Sheet) -> Sheet:
    """Transposes a sheet that has a column for each card."""
    labels = [cells[0] for _, cells in sheet.rows[:HEADER_SEARCH_ROWS]]
    if len(sheet.rows) > HEADER_SEARCH_ROWS or header_score(_header(sheet)) > 1 or header_score(labels) < 3:
        return sheet
    for row, cause in sheet.unreadable.items():  # it has a cell of every card
        raise BadDeck(f"Row {row} {cause}.")
    rows: list[Row] = []
    for number, cells in enumerate(zip_longest(*(cells for _, cells in sheet.rows), fillvalue=""), 1):
        add_row(rows, number, list(cells))
    places = {row: place for place, (row, _) in enumerate(sheet.rows)}
    converted, broken = (
        {(column + 1, places[row]): why for (row, column), why in marks.items() if row in places}
        for marks in (sheet.converted, sheet.broken)
    )
    return replace(sheet, rows=rows, unit="column", split=False, converted=converted, broken=broken)


def _import(sheet: Sheet, chosen: Mapping[int, str], solo: bool) -> _Reading:
    layout = detect_layout(sheet, chosen, solo)
    if len(layout.body) > MAX_ROWS:
        raise too_many_rows()
    builder = CardBuilder(sheet, layout, solo)
    fields = {column.field for column in layout.columns}
    if not builder.cards and not builder.faults and "format" not in fields:
        raise BadDeck("There are no cards under the header.", *builder.warnings(), remedies=builder.remedies)
    warnings = [*sheet.warnings, *layout.warnings, *builder.warnings()]
    if "fights" in fields and not fields & {"wins", "losses", "record"}:
        warnings.append("No column holds the wins, so every new card has 0.")
    imported = Imported(
        tuple(builder.cards),
        tuple(warnings),
        layout.columns,
        tuple(builder.ids),
        tuple(builder.given),
        tuple(builder.remedies),
        sheet.source,
    )
    skips = [
        f"{fault} " + (f"All {rows:,} of its {sheet.unit}s are left out." if rows > 1 else "It is left out.")
        for _, fault, rows in builder.faults
    ]
    return _Reading(imported, [fault for _, fault, _ in builder.faults], skips)


def _import_several(sheets: list[Sheet], chosen: Mapping[int, str], solo: bool) -> _Reading:
    """Every sheet that is a deck. The columns shown and matched are those of the likeliest one."""
    main = max(sheets, key=_deck_score)
    parts: list[tuple[Sheet, _Reading]] = []
    left_out = []
    for sheet in sheets:
        alike = _header(sheet) == _header(main)
        try:
            parts.append((sheet, _import(sheet, chosen if alike else {}, solo)))
        except BadDeck as cause:
            faults = _on(sheet, cause.faults)
            if isinstance(cause, UnclearColumns) and sheet is main:
                raise UnclearColumns(*faults, columns=cause.columns, remedies=cause.remedies) from None
            if sheet is main or not (
                isinstance(cause, UnclearColumns) or _header(sheet) == sheet.rows[-1][1]
            ):
                raise BadDeck(*faults, remedies=cause.remedies) from None
            left_out.append(quoted(sheet.name))
    kept: list[tuple[Band, str | None, Given]] = []
    earlier: set[tuple[Band, str | None]] = set()
    warnings = []
    for sheet, (part, _, _) in parts:
        new = [card for card in zip(part.cards, part.ids, part.given, strict=True) if card[:2] not in earlier]
        earlier.update(card[:2] for card in new)
        kept += new
        notes = [*part.warnings]
        if len(new) < len(part.cards):
            notes.append(f"Cards that an earlier sheet has ({len(part.cards) - len(new):,}) count once.")
        warnings += _on(sheet, notes)
        if len(kept) > MAX_ROWS:
            raise too_many_rows()
    source = f"xlsx, sheet{'s' * (len(parts) > 1)} {first_few([quoted(sheet.name) for sheet, _ in parts])}"
    if len(parts) > 1:
        warnings.insert(0, f"The cards of {len(parts)} sheets were put together.")
    if left_out:
        warnings.append(f"Left out, with no bands and members found: sheet {first_few(left_out)}.")
    imported = Imported(
        tuple(card for card, _, _ in kept),
        tuple(warnings),
        next(part.imported.columns for sheet, part in parts if sheet is main),
        tuple(card_id for _, card_id, _ in kept),
        tuple(given for _, _, given in kept),
        tuple({remedy for _, part in parts for remedy in part.imported.remedies}),
        source,
    )
    return _Reading(
        imported,
        [fault for sheet, part in parts for fault in _on(sheet, part.faults)],
        [skip for sheet, part in parts for skip in _on(sheet, part.skips)],
    )


def _on(sheet: Sheet, sentences: Iterable[str]) -> list[str]:
    return [f"Sheet {quoted(sheet.name)}: {sentence}" for sentence in sentences]


def _header(sheet: Sheet) -> list[str]:
    return max((cells for _, cells in sheet.rows[:HEADER_SEARCH_ROWS]), key=header_score)


def _deck_score(sheet: Sheet) -> tuple[bool, int, int]:
    try:
        readable = bool(detect_layout(sheet, {}).body)
    except UnclearColumns:
        readable = False
    return readable, header_score(_header(sheet)), len(sheet.rows)
