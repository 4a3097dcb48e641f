"""Edition files: a game's components as TOML."""

import tomllib
from pathlib import Path
from typing import Any

from greenroom.kernel.codec import from_json, to_json
from greenroom.kernel.errors import BadEdition
from greenroom.kernel.rules import AnyRules
from greenroom.kernel.text import decode_text, read_bytes

FORMAT = 1


def read_edition(kind: type[AnyRules], path: Path) -> AnyRules:
    return parse_edition(kind, read_bytes(path, BadEdition), str(path))


def parse_edition(kind: type[AnyRules], raw: bytes, name: str) -> AnyRules:
    text = decode_text(raw, name, BadEdition)
    try:
        return rules_from(kind, tomllib.loads(text), kind.latest)
    except (ValueError, RecursionError) as cause:
        raise BadEdition(f"{name}: this is not valid TOML: {cause}.") from None
    except BadEdition as cause:
        raise BadEdition(f"{name}: {cause}") from None


def rules_from(kind: type[AnyRules], data: dict[str, Any], version: int) -> AnyRules:
    """A game's rules with the components that an edition file or a record holds."""
    components = dict(data)
    written_as, game = components.pop("format", None), components.pop("game", None)
    if type(written_as) is int and written_as > FORMAT:
        raise BadEdition(f"This edition has format {written_as}, which needs a newer Greenroom.")
    if type(written_as) is not int or written_as != FORMAT:
        raise BadEdition(f"An edition starts with the line: format = {FORMAT}")
    if game != kind.name:
        raise BadEdition(f'An edition of this game has the line game = "{kind.name}"; this one has {game!r}.')
    return kind(from_json(kind.shapes.edition, components, BadEdition, "Bad edition"), version)


def edition_data(rules: AnyRules) -> dict[str, Any]:
    return {"format": FORMAT, "game": rules.name, **to_json(rules.edition)}
