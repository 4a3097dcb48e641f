"""Edition files: a game's components as TOML."""

import warnings
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from greenroom.kernel.codec import from_json, to_json
from greenroom.kernel.editions import toml_text
from greenroom.kernel.editions.location import LocatedError
from greenroom.kernel.editions.normalise import Normaliser, match_name
from greenroom.kernel.editions.validate import describe_value, validate
from greenroom.kernel.errors import BadEdition, unknown
from greenroom.kernel.rules import AnyRules, rules_version
from greenroom.kernel.text.decoding import DecodedText, decode
from greenroom.kernel.text.plain import read_bytes

FORMAT = 1
MAX_BYTES = 2_000_000

_HEADER = ("format", "game")


def read_edition(kinds: Mapping[str, type[AnyRules]], path: Path, version: int | None = None) -> AnyRules:
    """The rules of whichever of these games the file names. Warns if the file is not Unicode."""
    rules, decoded = parse_edition(kinds, read_bytes(path, BadEdition, MAX_BYTES + 1), str(path), version)
    if warning := decoded.warning():
        warnings.warn(f"{path}: {warning}", UnicodeWarning, stacklevel=3)
    return rules


def parse_edition(
    kinds: Mapping[str, type[AnyRules]], raw: bytes, name: str, version: int | None = None
) -> tuple[AnyRules, DecodedText]:
    """The rules, and how the file was decoded. The caller must show a legacy encoding to the person."""
    if len(raw) > MAX_BYTES:
        raise BadEdition(f"{name}: an edition can have {MAX_BYTES:,} bytes at most.")
    decoded = decode(raw, name, BadEdition)
    try:
        return _parse_text(kinds, decoded.text, name, version), decoded
    except BadEdition as cause:
        raise BadEdition(f"{cause} {decoded.warning() or ''}".rstrip()) from None


@cache
def standard_rules(kind: type[AnyRules], version: int) -> AnyRules:
    return _parse_text({kind.name: kind}, standard_text(kind), str(kind.standard_edition), version)


def rules_from(kind: type[AnyRules], data: dict[str, Any], version: int) -> AnyRules:
    """A game's rules with the components that a record holds. These must already be canonical."""
    return kind(from_json(kind.shapes.edition, components_in(kind, data), BadEdition, "Bad edition"), version)


def components_in(kind: type[AnyRules], data: dict[str, Any]) -> dict[str, Any]:
    """An edition's data without its header, which must be that game's."""
    components = dict(data)
    _check_format(components.pop("format", None), "format")
    if (game := components.pop("game", None)) != kind.name:
        raise _other_game(kind.name, game, "game")
    return components


def edition_data(rules: AnyRules) -> dict[str, Any]:
    return {"format": FORMAT, "game": rules.name, **to_json(rules.edition)}


def standard_text(kind: type[AnyRules]) -> str:
    """The file to start from. It is ASCII, which no console's code page can garble."""
    return kind.standard_edition.read_text(encoding="utf-8")


def _parse_text(kinds: Mapping[str, type[AnyRules]], text: str, name: str, version: int | None) -> AnyRules:
    text = toml_text.clean_toml(text)
    if not text.strip():
        raise BadEdition(f"{name} is empty. An edition starts with the line: format = {FORMAT}")
    data, normaliser = toml_text.parse(text, name), None
    try:
        kind = _pop_header(kinds, data)
        normaliser = Normaliser(kind.shapes.edition)
        return kind(validate(normaliser, data), rules_version(kind, version))
    except BadEdition as cause:
        keys = cause.keys if isinstance(cause, LocatedError) else ()
        line = toml_text.line_of(text, normaliser.as_written(keys) if normaliser else keys)
        raise BadEdition(f"{name}, line {line}: {cause}" if line else f"{name}: {cause}") from None


def _pop_header(kinds: Mapping[str, type[AnyRules]], data: dict[str, Any]) -> type[AnyRules]:
    """The game that the file is for. Removes `format` and `game` from `data`."""
    keys = {name: _header_key(name, data) for name in _HEADER}
    _check_format(data.pop(keys["format"], None), keys["format"])
    game = data.pop(keys["game"], None)
    if isinstance(game, str) and (name := match_name(game, kinds)):
        return kinds[name]
    if len(kinds) == 1:
        raise _other_game(next(iter(kinds)), game, keys["game"])
    if isinstance(game, str):
        raise LocatedError(unknown("game", game[:60], kinds), (keys["game"],))
    raise LocatedError(
        f'An edition has the line game = "...", with one of: {", ".join(kinds)}.', (keys["game"],)
    )


def _header_key(name: str, data: dict[str, Any]) -> str:
    """The key as this file spells it."""
    found = [key for key in data if match_name(key, [name])]
    if len(found) > 1:
        raise LocatedError(f"{name} is given twice.", (found[1],))
    for key in () if found else data:
        # `name` is a valid key, not a typo of `game`.
        if not match_name(key, ["name"]) and (typo := unknown("key", key[:60], [name])).endswith("?"):
            raise LocatedError(typo, (key,))
    return found[0] if found else name


def _check_format(written_as: object, key: str) -> None:
    if type(written_as) is int and written_as > FORMAT:
        raise LocatedError(
            f"This edition has format {describe_value(written_as)}, which needs a newer Greenroom.", (key,)
        )
    if isinstance(written_as, str):
        raise LocatedError(f"An edition starts with the line format = {FORMAT}, without quotes.", (key,))
    if type(written_as) is not int or written_as != FORMAT:
        raise LocatedError(f"An edition starts with the line: format = {FORMAT}", (key,))


def _other_game(name: str, game: object, key: str) -> LocatedError:
    found = repr(game[:60]) if isinstance(game, str) else describe_value(game)
    return LocatedError(
        f'An edition of this game has the line game = "{name}"; this one has {found}.', (key,)
    )
