"""Edition files: a game's components as TOML."""

import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from greenroom.kernel.codec import from_json, to_json
from greenroom.kernel.editions import toml_text
from greenroom.kernel.editions.places import Fault, Place
from greenroom.kernel.editions.spelling import Speller, shown, spelt
from greenroom.kernel.errors import BadEdition, unknown
from greenroom.kernel.rules import AnyRules
from greenroom.kernel.text.decoding import DecodedText, decode
from greenroom.kernel.text.plain import read_bytes

FORMAT = 1
MOST_BYTES = 2_000_000

_HEADER = ("format", "game")


def read_edition(kinds: Mapping[str, type[AnyRules]], path: Path) -> AnyRules:
    """The rules of whichever of these games the file names. Warns if the file is not Unicode."""
    rules, decoded = _parse_bytes(kinds, read_bytes(path, BadEdition, MOST_BYTES + 1), str(path))
    if warning := decoded.warning():
        warnings.warn(f"{path}: {warning}", UnicodeWarning, stacklevel=3)
    return rules


def parse_edition(kind: type[AnyRules], raw: bytes, name: str) -> tuple[AnyRules, DecodedText]:
    """The rules, and how the file was decoded. The caller must show a legacy encoding to the person."""
    return _parse_bytes({kind.name: kind}, raw, name)


def standard_rules(kind: type[AnyRules]) -> AnyRules:
    return _parse_text({kind.name: kind}, standard_text(kind), str(kind.standard_edition))


def rules_from(kind: type[AnyRules], data: dict[str, Any], version: int) -> AnyRules:
    """A game's rules with the components that a record holds. Unlike a file, it has one spelling."""
    components = dict(data)
    _check_format(components.pop("format", None), "format")
    if (game := components.pop("game", None)) != kind.name:
        raise _other_game(kind.name, game, "game")
    return _rules(kind, components, version)


def edition_data(rules: AnyRules) -> dict[str, Any]:
    return {"format": FORMAT, "game": rules.name, **to_json(rules.edition)}


def standard_text(kind: type[AnyRules]) -> str:
    """The file to start from. It is ASCII, which no console's code page can garble."""
    return kind.standard_edition.read_text(encoding="utf-8")


def _rules(kind: type[AnyRules], components: dict[str, Any], version: int) -> AnyRules:
    return kind(from_json(kind.shapes.edition, components, BadEdition, "Bad edition"), version)


def _parse_bytes(kinds: Mapping[str, type[AnyRules]], raw: bytes, name: str) -> tuple[AnyRules, DecodedText]:
    if len(raw) > MOST_BYTES:
        raise BadEdition(f"{name}: an edition can have {MOST_BYTES:,} bytes at most.")
    decoded = decode(raw, name, BadEdition)
    try:
        return _parse_text(kinds, decoded.text, name), decoded
    except BadEdition as cause:
        raise BadEdition(f"{cause} {decoded.warning() or ''}".rstrip()) from None


def _parse_text(kinds: Mapping[str, type[AnyRules]], text: str, name: str) -> AnyRules:
    text = toml_text.unpasted(text)
    if not text.strip():
        raise BadEdition(f"{name} is empty. An edition starts with the line: format = {FORMAT}")
    data, speller = toml_text.parse(text, name), None
    try:
        kind = _take_header(kinds, data)
        speller = Speller(kind.shapes.edition)
        return _rules(kind, speller.read(kind.shapes.edition, data, Place()), kind.latest)
    except BadEdition as cause:
        keys = cause.keys if isinstance(cause, Fault) else ()
        line = toml_text.line_of(text, speller.as_written(keys) if speller else keys)
        raise BadEdition(f"{name}, line {line}: {cause}" if line else f"{name}: {cause}") from None


def _take_header(kinds: Mapping[str, type[AnyRules]], data: dict[str, Any]) -> type[AnyRules]:
    """The game that the file is for. The two keys that say so leave `data`."""
    keys = {name: _header_key(name, data) for name in _HEADER}
    _check_format(data.pop(keys["format"], None), keys["format"])
    game = data.pop(keys["game"], None)
    if isinstance(game, str) and (name := spelt(game, kinds)):
        return kinds[name]
    if len(kinds) == 1:
        raise _other_game(next(iter(kinds)), game, keys["game"])
    if isinstance(game, str):
        raise Fault(unknown("game", game[:60], kinds), (keys["game"],))
    raise Fault(f'An edition has the line game = "...", with one of: {", ".join(kinds)}.', (keys["game"],))


def _header_key(name: str, data: dict[str, Any]) -> str:
    """The key as this file spells it."""
    found = [key for key in data if spelt(key, [name])]
    if len(found) > 1:
        raise Fault(f"{name} is given twice.", (found[1],))
    for key in () if found else data:
        # `name` is a key of its own, however like `game` it looks.
        if not spelt(key, ["name"]) and (slip := unknown("key", key[:60], [name])).endswith("?"):
            raise Fault(slip, (key,))
    return found[0] if found else name


def _check_format(written_as: object, key: str) -> None:
    if type(written_as) is int and written_as > FORMAT:
        raise Fault(f"This edition has format {shown(written_as)}, which needs a newer Greenroom.", (key,))
    if isinstance(written_as, str):
        raise Fault(f"An edition starts with the line format = {FORMAT}, without quotes.", (key,))
    if type(written_as) is not int or written_as != FORMAT:
        raise Fault(f"An edition starts with the line: format = {FORMAT}", (key,))


def _other_game(name: str, game: object, key: str) -> Fault:
    found = repr(game[:60]) if isinstance(game, str) else shown(game)
    return Fault(f'An edition of this game has the line game = "{name}"; this one has {found}.', (key,))
