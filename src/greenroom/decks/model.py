"""What an import returns or raises, and the sheet that every format is turned into."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from greenroom.games.rockening.edition.cards import Band
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.parts import Data
from greenroom.kernel.text.plain import printable

MAX_BYTES = 20 * 1024 * 1024
MAX_UPLOAD = 20_000_000
"""The bytes that a server takes."""
MAX_ROWS = 100_000
MAX_COLUMNS = 256
MAX_CELLS = 5_000_000
MAX_BRACKETS = MAX_CELLS // 2
"""The lists and objects that JSON may open."""
HEADER_SEARCH_ROWS = 50
"""How far down a header is looked for."""
FAULTS_SHOWN = 10
FORMAT = "greenroom-deck"
VERSION = 1

Remedy: TypeAlias = Literal["skip_bad_rows", "solo"]
"""An option of `read_deck` with which more of a file would be read."""

FIELDS: Mapping[str, str] = {
    "band": "Band name",
    "members": "Members, with or without their roles",
    "member": "One member",
    "first_name": "Member's first name",
    "last_name": "Member's last name",
    "roles": "Member's roles",
    "player": "Who plays the role in the header",
    "fights": "Fights",
    "wins": "Wins",
    "losses": "Losses",
    "draws": "Draws",
    "record": "Wins and losses, as 9-33",
    "genres": "Genres",
    "flavour": "Flavour text",
    "copies": "Number of copies",
    "id": "Greenroom's id of the card",
    "format": "Greenroom's format version",
    "ignore": "Leave out",
}


@dataclass(frozen=True, slots=True)
class Column(Data):
    index: int
    """From 0."""
    header: str
    samples: tuple[str, ...]
    field: str
    """A key of `FIELDS`."""


@dataclass(frozen=True, slots=True)
class Given:
    """What a file says about a card. The card's other fields hold defaults, which must replace nothing."""

    members: bool
    """Whether it lists the whole line-up."""
    roles: frozenset[str] | None
    """The roles that have a column of their own. None if a member with no roles is known to have none."""
    fights: bool
    wins: bool
    genres: bool
    flavour: bool
    invented_member: bool
    """Whether the one member is only the artist's name again."""


@dataclass(frozen=True, slots=True)
class Imported:
    cards: tuple[Band, ...]
    warnings: tuple[str, ...]
    columns: tuple[Column, ...]
    ids: tuple[str | None, ...]
    """For each card, its id if the file is one of our exports."""
    given: tuple[Given, ...]
    """For each card."""
    remedies: tuple[Remedy, ...]
    source: str
    """What the file was taken for, such as "Windows-1252 text with semicolons"."""
    encoding: str | None = None
    """The encoding in which the file was read, unless it is Unicode."""
    encoding_example: str | None = None
    """A word of the file in that encoding, quoted with its line."""


class BadDeck(GreenroomError):
    """A deck that cannot be imported. `faults` has a sentence for each cause."""

    def __init__(self, *faults: str, remedies: Iterable[Remedy] = ()) -> None:
        self.remedies = tuple(sorted(remedies))
        self.faults = tuple(map(printable, faults))
        super().__init__("\n".join(self.faults))


class UnclearColumns(BadDeck):
    """A deck whose columns a person has to match. `columns` has our reading so far."""

    def __init__(
        self,
        *faults: str,
        columns: Sequence[Column] = (),
        encoding: str | None = None,
        remedies: Iterable[Remedy] = (),
    ) -> None:
        super().__init__(*faults, remedies=remedies)
        self.columns = tuple(columns)
        self.encoding = encoding


Row: TypeAlias = tuple[int, list[str]]
"""The number that a spreadsheet shows, and the cells. Never empty, and without empty cells at its end."""


@dataclass(slots=True)
class Sheet:
    rows: list[Row]
    source: str
    name: str = ""
    unit: str = "row"
    """What a message calls a row."""
    keyed: bool = False
    """Whether the first row is known to be the header."""
    split: bool = False
    """Whether cells were split from lines, so that a stray separator shifts them."""
    warnings: list[str] = field(default_factory=list)
    converted: dict[tuple[int, int], str] = field(default_factory=dict)
    """By row number and column, the cells that a spreadsheet may have converted, and into what."""
    broken: dict[tuple[int, int], str] = field(default_factory=dict)
    """By row number and column, the cells that have no value, and why."""
    unreadable: dict[int, str] = field(default_factory=dict)
    """By number, the rows that could not be split into cells, and why, in words that follow "Row 2"."""
    absent: dict[int, set[str]] = field(default_factory=dict)
    """By row number, the fields that a card of our JSON has no key for, as against an empty one."""


def too_many_rows() -> BadDeck:
    return BadDeck(f"This has more than {MAX_ROWS:,} rows. Split it into smaller files.")


def too_many_columns() -> BadDeck:
    return BadDeck(f"This has more than {MAX_COLUMNS} columns or {MAX_CELLS:,} cells. Keep only the deck.")


def add_row(rows: list[Row], number: int, cells: list[str]) -> None:
    """Keep a row unless it is empty."""
    if not "".join(cells).strip():
        return
    while not cells[-1].strip():
        cells.pop()
    if len(cells) > MAX_COLUMNS:
        raise too_many_columns()
    if len(rows) >= MAX_ROWS + HEADER_SEARCH_ROWS:
        raise too_many_rows()
    rows.append((number, cells))
