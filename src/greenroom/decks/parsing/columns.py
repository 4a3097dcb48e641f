"""Decides which column holds which field. If that is unclear, the person must match them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, zip_longest

from greenroom.decks.model import FIELDS, BadDeck, Column, Row, Sheet, UnclearColumns
from greenroom.decks.parsing.headers import find_header, header_score, meaning_of
from greenroom.decks.strings import clean_line, first_few, lookup_key, quoted, shorten
from greenroom.kernel.errors import unknown

_SINGLE = ("band", "fights", "wins", "losses", "draws", "record", "flavour", "copies", "id", "format")
_PEOPLE = {"members", "member", "first_name", "last_name", "player"}
_SAMPLES = 3
_COUNT = re.compile(r"\d+(?:[.,]0+)?")


@dataclass(frozen=True, slots=True)
class Layout:
    header: list[str]
    """Empty if the sheet has none."""
    body: list[Row]
    columns: tuple[Column, ...]
    warnings: list[str]


def detect_layout(sheet: Sheet, chosen: Mapping[int, str], solo: bool = False) -> Layout:
    header, body, skipped = _split(sheet)
    width = max([len(header), *(len(cells) for _, cells in body)])
    headers = [clean_line(cell) for cell in header] + [""] * (width - len(header))
    for index, field in chosen.items():
        if field not in FIELDS:
            raise BadDeck(unknown("field", field, FIELDS))
        if index not in range(width):
            raise BadDeck(f"A match names a column that is not there: this has {width} columns.")
    samples = [tuple(islice(_cells(body, index), _SAMPLES)) for index in range(width)]
    found = [meaning_of(name) for name in headers]
    for index, meaning in enumerate(found):
        is_size = meaning == "members" and samples[index] and all(map(str.isdigit, _cells(body, index)))
        if is_size and "format" not in found:
            found[index] = "extra"
    meanings = _resolve_meanings(found, chosen)
    columns = tuple(
        Column(
            index, shorten(name, 100), samples[index], meaning if meaning and meaning in FIELDS else "ignore"
        )
        for index, (name, meaning) in enumerate(zip(headers, meanings, strict=True))
    )
    unknown_columns = [c for c in columns if meanings[c.index] is None and c.samples]
    halves = [meanings[c.index] for c in columns if c.field == "band"] == ["band", "band"] and (
        all(chosen.get(c.index) == "band" or _is_name_part(c) for c in columns if c.field == "band")
    )
    questions = [
        *_duplicate_fields(columns, halves),
        *_two_line_ups(columns, chosen),
        *_missing_fields(columns, unknown_columns, solo),
    ]
    if questions:
        if not header and not chosen:
            questions = ["No row names the columns. Add a header such as band, members, fights, wins."]
        has_one_name = len(_name_fields(columns)) == 1
        raise UnclearColumns(
            *questions, columns=columns, remedies=["solo"] if has_one_name and not solo else []
        )
    warnings = [f"Left out what is above the header: {sheet.unit} {first_few(skipped)}."] if skipped else []
    if unused := [c for c in columns if c.field == "ignore" and c.samples and c.index not in chosen]:
        warnings.append(f"Left out {_names(unused)}.")
    if not header and body:
        warnings.append(f"Found no header, so {sheet.unit} {body[0][0]} was read as a card.")
    return Layout(header, body, columns, warnings)


def _split(sheet: Sheet) -> tuple[list[str], list[Row], list[int]]:
    """The header, the rows under it, and the numbers of any rows above it that are too full for a title."""
    place = 0 if sheet.keyed else find_header(sheet.rows)
    if place is None:
        return [], sheet.rows, []
    header, body = list(sheet.rows[place][1]), sheet.rows[place + 1 :]
    if sheet.keyed:
        return header, body, []
    above = sheet.rows[:place]
    # A header of two rows: "Record" over "Wins" and "Losses", and "Band" over nothing.
    if body and _is_lower_header(header, body[0][1]):
        header, body = _merge_header_rows(header, body[0][1]), body[1:]
    elif above and header_score(above[-1][1]) and _is_lower_header(above[-1][1], header):
        header = _merge_header_rows(above.pop()[1], header)
    return header, body, [row for row, cells in above if sum(bool(cell.strip()) for cell in cells) > 2]


def _is_lower_header(upper: list[str], lower: list[str]) -> bool:
    gaps = [b for a, b in zip_longest(upper, lower, fillvalue="") if b.strip() and not a.strip()]
    return bool(gaps) and all(map(meaning_of, gaps)) and header_score(lower) > 1


def _merge_header_rows(upper: list[str], lower: list[str]) -> list[str]:
    return [b.strip() or a for a, b in zip_longest(upper, lower, fillvalue="")]


def _cells(body: list[Row], index: int) -> Iterator[str]:
    return (shorten(cells[index]) for _, cells in body if index < len(cells) and cells[index].strip())


def _resolve_meanings(found: list[str | None], chosen: Mapping[int, str]) -> list[str | None]:
    """Apply the person's matches, then resolve the headers whose meaning depends on the other columns."""
    taken = set(chosen.values()).intersection(_SINGLE)
    found = ["band" if meaning and meaning.startswith("band_") else meaning for meaning in found]
    meanings = [chosen.get(i, "extra" if meaning in taken else meaning) for i, meaning in enumerate(found)]

    def rename(old: str, new: str | None) -> None:
        meanings[:] = [new if meaning == old else meaning for meaning in meanings]

    if "band" in meanings and not _PEOPLE.intersection(meanings):
        rename("artist" if "name" not in meanings else "name", "member")
    rename("artist", "extra" if "band" in taken else "band")
    if "band" in meanings and ("first_name" in meanings) != ("last_name" in meanings):
        rename("name", "last_name" if "first_name" in meanings else "first_name")
    if "band" not in meanings:
        rename("name", "band")
    rename("name", None if _PEOPLE.intersection(meanings) else "member")
    rename("notes", "extra" if "flavour" in meanings or meanings.count("notes") > 1 else "flavour")
    rename("others", "members" if "player" in meanings else "extra")
    if "wins" in meanings:
        rename("record", "extra")
    return meanings


def _is_name_part(column: Column) -> bool:
    return bool({"1", "2", "first", "last"}.intersection(lookup_key(column.header).split()))


def _duplicate_fields(columns: tuple[Column, ...], halves: bool) -> Iterator[str]:
    for field in _SINGLE:
        rivals = [column for column in columns if column.field == field]
        if len(rivals) > 1 and not (field == "band" and halves):
            yield f"Which column is {quoted(FIELDS[field])}? It could be {_names(rivals)}."
    people = [c for c in columns if c.field in ("member", "members")]
    names = max(len(people), *(sum(c.field == f for c in columns) for f in ("first_name", "last_name")))
    roles = [column for column in columns if column.field == "roles"]
    if roles and names > 1 and len(roles) != names:
        yield f"Cannot tell whose roles are in {_names(roles)}."
    for column in columns:
        if column.field == "player" and not column.header:
            yield f"Column {column.index + 1} has no header to name its role."


def _two_line_ups(columns: tuple[Column, ...], chosen: Mapping[int, str]) -> Iterator[str]:
    """Beside "Members", a "Player" may be the card's owner. "Member 1" and "Member 2" leave no doubt."""
    people = [c for c in columns if c.field in ("member", "members") and c.index not in chosen and c.samples]
    kinds = {tuple(word for word in lookup_key(c.header).split() if not word.isdigit()) for c in people}
    if len(kinds) > 1:
        yield f"Which column holds the members? It could be {_names(people)}."


def _name_fields(columns: tuple[Column, ...]) -> set[str]:
    """Which of the band and its members have a column. A solo artist needs only one of the two."""
    return {"band" if c.field == "band" else "members" for c in columns if c.field in {"band", *_PEOPLE}}


def _missing_fields(columns: tuple[Column, ...], unknown_columns: list[Column], solo: bool) -> Iterator[str]:
    fields, names = {column.field for column in columns}, _name_fields(columns)
    texts = [column for column in unknown_columns if not _has_figures(column)]
    if "band" not in names and not (solo and names):
        yield "No column holds the band's name." + _unrecognised_note(texts)
    if "members" not in names and not solo:
        yield "No column holds the members, and a card needs at least one." + _unrecognised_note(texts)
    # Only half a record calls for the other half. A list with none has its numbers for other things.
    if "record" not in fields and (record := fields & {"fights", "wins", "losses"}):
        counts = [c for c in unknown_columns if any(map(_COUNT.fullmatch, c.samples))]
        if record == {"wins"}:
            yield "No column holds the fights, or the losses." + _unrecognised_note(counts)
        if record == {"losses"} or (record == {"fights"} and counts):
            yield "No column holds the wins." + _unrecognised_note(counts)
    players = [column.index for column in columns if column.field == "player"]
    if players and (among := [column for column in texts if players[0] < column.index < players[-1]]):
        yield f"Cannot tell whether {_names(among)} is a role, like its neighbours."


def _has_figures(column: Column) -> bool:
    return any(sample[:1].isdigit() and not any(map(str.isalpha, sample)) for sample in column.samples)


def _unrecognised_note(columns: list[Column]) -> str:
    return f" Not recognised: {_names(columns)}." if columns else ""


def _names(columns: list[Column]) -> str:
    return first_few(
        [f"column {c.index + 1}" + (f" ({quoted(c.header)})" if c.header else "") for c in columns]
    )
