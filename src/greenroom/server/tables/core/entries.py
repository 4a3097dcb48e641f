"""The entries of a table's log, as they are stored. The schema's revision is their version too."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from greenroom.bots.talk.lines import Line
from greenroom.bots.talk.reactions import Reaction
from greenroom.kernel.codec import adapter
from greenroom.kernel.history import Record, RecordedMove
from greenroom.kernel.parts import Data
from greenroom.server.tables.core.rated import Unrated
from greenroom.server.tables.core.setup import Badge, Setup

_IF_ANY = Field(exclude_if=lambda value: value is None)


@dataclass(frozen=True, slots=True)
class Started(Data):
    record: Record
    """Without moves: the rules version, options and the set-up's chance."""
    edition: Annotated[str | None, Field(exclude=True)] = None
    """As JSON. It is stored as the record's edition, which in memory is then empty.

    With neither, it is the one that the log chose last, which is too bulky to write twice.
    """
    unrated: Unrated | None = "earlier"
    type: Literal["started"] = "started"


@dataclass(frozen=True, slots=True)
class Moved(Data):
    move: RecordedMove
    id: str | None
    """The client's idempotency key. A bot's move has none."""
    timed_out: bool = False
    hold_bots: bool = False
    """Its sender asked for time to take it back. It is logged because another server may run the bots."""
    by_order: bool = False
    """A standing order made it."""
    remark: Annotated[Line | None, _IF_ANY] = None
    """What a bot said of it."""
    type: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class TookBack(Data):
    """Cancels the latest move that stands."""

    id: str
    type: Literal["took_back"] = "took_back"


@dataclass(frozen=True, slots=True)
class Hinted(Data):
    """The hint that makes a game unrated, or marks a gig's result. No other is logged."""

    type: Literal["hinted"] = "hinted"


@dataclass(frozen=True, slots=True)
class EditionChosen(Data):
    edition: str | None
    """As JSON, or None for the standard one."""
    type: Literal["edition_chosen"] = "edition_chosen"


@dataclass(frozen=True, slots=True)
class Said(Data):
    seat: int
    name: str
    badge: Badge
    text: str
    reaction: Annotated[Reaction | None, _IF_ANY] = None
    """Set if it was sent with one tap."""
    answer: Annotated[Line | None, _IF_ANY] = None
    """A bot's, to that reaction."""
    type: Literal["said"] = "said"


@dataclass(frozen=True, slots=True)
class Ordered(Data):
    """A standing order is given or, without `order`, withdrawn. Only its seat is told."""

    seat: int
    kind: str
    order: dict[str, Any] | None
    type: Literal["ordered"] = "ordered"


@dataclass(frozen=True, slots=True)
class ClocksRead(Data):
    """What the daily clock has come to."""

    reminded: tuple[int, ...]
    out: tuple[int, ...]
    type: Literal["clocks_read"] = "clocks_read"


Entry: TypeAlias = Setup | EditionChosen | Started | Moved | TookBack | Hinted | Said | Ordered | ClocksRead

# An edition goes into an entry, and comes out, as text: see editions/text.py.
_CHOSEN = re.compile(rb'\{"edition":(\{.*\}),"type":"edition_chosen"\}', re.DOTALL)
_STARTED = re.compile(rb'\{"record":\{[^{]*"edition":(\{".*\}),"players":\d+,"options":\{', re.DOTALL)


def write_entry(entry: Entry) -> str:
    if isinstance(entry, EditionChosen) and entry.edition:
        return f'{{"edition":{entry.edition},"type":"edition_chosen"}}'
    body = adapter(Entry).dump_json(entry, by_alias=True).decode()
    if isinstance(entry, Started) and entry.edition:
        return body.replace('"edition":{}', f'"edition":{entry.edition}', 1)
    return body


def read_entry(body: str | bytes) -> Entry:
    raw = body.encode() if isinstance(body, str) else body
    with suppress(UnicodeDecodeError):  # pydantic then says where the damage is
        if found := _CHOSEN.fullmatch(raw):
            return EditionChosen(found[1].decode())
        if found := _STARTED.match(raw):
            started: Started = adapter(Entry).validate_json(
                raw[: found.start(1)] + b"{}" + raw[found.end(1) :]
            )
            return replace(started, edition=found[1].decode())
    entry: Entry = adapter(Entry).validate_json(raw)
    return entry
