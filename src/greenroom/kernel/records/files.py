"""Reads a record's file, which may have been pasted, edited or written by another program."""

import json
from typing import Any

from greenroom.kernel.errors import BadRecord
from greenroom.kernel.text.decoding import DecodedText, decode
from greenroom.kernel.text.pasted import clean_text, strict_json


def parse_record(raw: bytes, name: str) -> tuple[Any, DecodedText]:
    """The file's JSON, not yet checked as a record, and how the file was decoded.

    The caller must show a legacy encoding to the person.
    """
    decoded = decode(raw, name, BadRecord)
    try:
        return _parse_json(strict_json(clean_text(decoded.text)), name), decoded
    except BadRecord as cause:
        raise BadRecord(f"{cause} {decoded.warning() or ''}".rstrip()) from None


def _parse_json(text: str, name: str) -> Any:
    if not text.strip():
        raise BadRecord(f"{name} is empty, so it is not a Greenroom record.")
    try:
        return json.loads(text, object_pairs_hook=_refuse_repeated_keys, parse_float=_int_if_whole)
    except json.JSONDecodeError as cause:
        place = f"{name}, line {cause.lineno}, column {cause.colno}"
        raise BadRecord(f"{place}: this is not a Greenroom record, or JSON ({cause.msg}).") from None
    except RecursionError:
        raise BadRecord(f"{name} is nested too deeply to be a record.") from None
    except ValueError as cause:
        raise BadRecord(f"{name}: {cause}") from None


def _refuse_repeated_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields and fields[name] != value:
            raise ValueError(f"the field {name!r} is given twice, with different values.")
        fields[name] = value
    return fields


def _int_if_whole(text: str) -> float:
    """A language without an integer type may write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number
