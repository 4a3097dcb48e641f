"""`greenroom deck check`: show the cards that a file would import as."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from greenroom.cli.output import AsJson, print_line, print_note
from greenroom.kernel.codec import to_json
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.text.english import counted
from greenroom.kernel.text.plain import read_bytes

if TYPE_CHECKING:
    from greenroom.decks import Column, Imported

CARDS_SHOWN = 20
_REMEDIES = {
    "skip_bad_rows": "To go on without the bad rows, add --skip-bad-rows.",
    "solo": "To make each artist without members or a band their own card's one member, add --solo.",
}

deck = typer.Typer(help="Work with decks of Rockening cards.", rich_markup_mode=None)


@deck.command()
def check(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="CSV, TSV, xlsx or JSON; - is standard input.")
    ],
    matches: Annotated[
        list[str] | None,
        typer.Option(
            "--column", metavar="COLUMN=FIELD", help="Read a column, by number or header, as a field."
        ),
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="The text's encoding, such as Windows-1250.", show_default="detected"
        ),
    ] = None,
    skip_bad_rows: Annotated[
        bool, typer.Option("--skip-bad-rows", help="Leave out the bands that have a fault, with a warning.")
    ] = False,
    solo: Annotated[
        bool, typer.Option("--solo", help="Make an artist without members or a band their card's one member.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show the cards in a file, or why it cannot be imported. Nothing is saved."""
    from greenroom import decks  # the other commands need not wait for it

    limit = decks.MAX_BYTES + 1
    data = sys.stdin.buffer.read(limit) if str(file) == "-" else read_bytes(file, GreenroomError, limit)
    try:
        columns = _column_choices(data, file.name, encoding, matches or [])
        imported = decks.read_deck(data, file.name, columns, encoding, skip_bad_rows=skip_bad_rows, solo=solo)
    except decks.BadDeck as refusal:
        for fault in refusal.faults:
            print_note(f"greenroom: {file}: {fault}")
        if isinstance(refusal, decks.UnclearColumns):
            _list_columns(refusal.columns)
            fields = ", ".join(decks.FIELDS)
            print_note(f"Match them with --column NUMBER=FIELD. Fields: {fields}.")
        for remedy in refusal.remedies:
            print_note(_REMEDIES[remedy])
        raise typer.Exit(1) from None
    if as_json:
        _print_cards(imported)
    else:
        _report(imported)


def _column_choices(data: bytes, name: str, encoding: str | None, matches: list[str]) -> dict[int, str]:
    chosen = {}
    for match in matches:
        column, _, field = (part.strip() for part in match.rpartition("="))
        if not column:
            raise GreenroomError(f"--column takes COLUMN=FIELD, such as 2=members, not {match!r}.")
        numbered = column.isdecimal() and len(column) < 4
        chosen[int(column) - 1 if numbered else _index_of(column, data, name, encoding)] = field.lower()
    return chosen


def _index_of(header: str, data: bytes, name: str, encoding: str | None) -> int:
    from greenroom.decks.read import columns_of

    columns = columns_of(data, name, encoding)
    found = [column.index for column in columns if column.header.lower() == header.lower()]
    if len(found) != 1:
        raise GreenroomError(
            f"{len(found) or 'No'} columns have the header {header!r}. Give a number, from 1."
        )
    return found[0]


def _list_columns(columns: "tuple[Column, ...]") -> None:
    for column in columns:
        if column.header or column.samples:
            line = f"Column {column.index + 1} ({column.header or 'no header'}) as {column.field}: "
            print_note(line + " | ".join(column.samples))


def _print_cards(imported: "Imported") -> None:
    """A line for each card: easier to read than full indenting, and much faster for a large deck."""
    cards = ",\n".join(f"  {json.dumps(card)}" for card in to_json(imported.cards))
    print(f'{{"cards": [\n{cards}\n], "warnings": {json.dumps(imported.warnings)}}}')


def _report(imported: "Imported") -> None:
    from greenroom.decks import line_up_text

    print_line(f"{counted(len(imported.cards), 'card')}, from {imported.source}.")
    used = [f"{c.header or c.index + 1} as {c.field}" for c in imported.columns if c.field != "ignore"]
    print_line(f"Columns: {', '.join(used)}.")
    print_line()
    for card in imported.cards[:CARDS_SHOWN]:
        members = line_up_text(card)
        print_line(f"{card.band}: {counted(card.fights, 'fight')}, {counted(card.wins, 'win')}. {members}")
    if len(imported.cards) > CARDS_SHOWN:
        print_line(f"And {len(imported.cards) - CARDS_SHOWN:,} more; --json lists them all.")
    if imported.warnings:
        print_line()
    for warning in imported.warnings:
        print_line(f"Warning: {warning}")
    for remedy in imported.remedies:
        print_line(_REMEDIES[remedy])
