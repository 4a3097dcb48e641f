"""What a worker does with an edition that somebody is making."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from greenroom.kernel.codec import from_json, to_json
from greenroom.kernel.editions.files import FORMAT, MAX_BYTES, components_in, parse_edition
from greenroom.kernel.editions.location import KeyPath, LocatedError
from greenroom.kernel.editions.writing import edition_toml
from greenroom.kernel.errors import BadEdition
from greenroom.kernel.parts import Data
from greenroom.kernel.rules import AnyRules
from greenroom.server.tables.core.editions.outline import Outline
from greenroom.server.tables.core.editions.text import (
    data_text,
    digest_of,
    edition_text,
    plain_size,
    read_text,
)


@dataclass(frozen=True, slots=True)
class Problem(Data):
    """The first thing that keeps an edition from being played."""

    text: str
    keys: KeyPath
    """Where it is in the edition's data."""
    spots: tuple[str, ...]
    """Where it is in the picture, such as hexes."""


class Playable(NamedTuple):
    game: str
    text: str
    outline: Outline


class Unfinished(NamedTuple):
    text: str
    problem: Problem


def read_file(kinds: Mapping[str, type[AnyRules]], raw: bytes) -> tuple[Playable, str | None]:
    """With the file's encoding, if that is not Unicode."""
    rules, decoded = parse_edition(kinds, raw, "That file")
    return _playable(rules), decoded.legacy_encoding


def write_file(text: str) -> str:
    return edition_toml(read_text(text))


def renamed(kind: type[AnyRules], text: str, name: str | None) -> Playable:
    data = read_text(text)
    if isinstance(found := _checked(kind, {**data, "name": name or data["name"]}), Unfinished):
        raise BadEdition(found.problem.text)
    return found


def checked(kind: type[AnyRules], raw: bytes) -> Playable | Unfinished:
    """Data of the wrong shape is refused, as no editor could show it."""
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise BadEdition("An edition's data is a JSON object.")
    return _checked(kind, data)


def _checked(kind: type[AnyRules], data: dict[str, Any]) -> Playable | Unfinished:
    edition = from_json(kind.shapes.edition, components_in(kind, data), BadEdition, "Bad edition")
    try:
        found = _playable(kind(edition, kind.latest))
        # TOML is never twice as long as JSON, and to write a large one takes a second.
        if 2 * plain_size(found.text) > MAX_BYTES and len(write_file(found.text).encode()) > MAX_BYTES:
            raise LocatedError(
                f"As a file, an edition can have {MAX_BYTES:,} bytes at most. Leave some of it out."
            )
    except BadEdition as cause:
        fault = cause if isinstance(cause, LocatedError) else LocatedError(str(cause))
        text = data_text({"format": FORMAT, "game": kind.name, **to_json(edition)})
        return Unfinished(text, Problem(fault.words, fault.keys, fault.spots))
    return found


def _playable(rules: AnyRules) -> Playable:
    text = edition_text(rules)
    return Playable(rules.name, text, Outline.of(rules, digest_of(text)))
