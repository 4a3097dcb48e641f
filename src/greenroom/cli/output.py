"""What the commands print. Control characters and markup in a user's text never reach the terminal."""

import json
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, TextIO, TypeAlias

import typer

from greenroom.kernel.text.plain import printable

AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]

_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    return _DIRECTION_MARKS.sub("", " ".join(printable(text).split()))


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def print_line(text: str = "") -> None:
    print(_encodable(one_line(text)))


def print_drawn(line: str, file: TextIO | None = None) -> None:
    """A line of a drawing, which keeps its spaces."""
    print(_encodable(" ".join(map(one_line, line.rstrip().split(" ")))), file=file)


def _encodable(text: str) -> str:
    """On Windows, output to a file or a pipe is in a code page that lacks most letters."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def print_note(text: str) -> None:
    """To standard error, where it does not mix with results."""
    print(one_line(text), file=sys.stderr)


@contextmanager
def printed_warnings() -> Iterator[None]:
    """Print the library's warnings about a file's encoding as notes, without Python's source line."""
    with warnings.catch_warnings(record=True, action="always", category=UnicodeWarning) as caught:
        yield
    for warning in caught or ():
        print_note(f"Warning: {warning.message}")


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    # Imported here, or the server's start would wait for it.
    from rich.console import Console
    from rich.table import Table

    table = Table(*map(_encodable, headings), box=None, pad_edge=False)
    for column in table.columns[1:]:
        column.justify = "right"
    for row in rows:
        table.add_row(*(_encodable(one_line(cell)) for cell in row))
    print_line()
    Console(markup=False, emoji=False, highlight=False).print(table)
