"""A table's edition, which the server keeps as JSON text.

The largest take a tenth of a second to read or write as JSON, in one call that lets no other thread run. So
the text is only ever copied, except to build the game, which is done once and in small steps. A bulky
one is also deflated, because every table waits while the database writes it.
"""

import hashlib
import json
import re
import zlib
from base64 import b64decode, b64encode
from dataclasses import replace
from functools import cached_property
from typing import Any

from pydantic_core import to_json

from greenroom.kernel.codec import from_json
from greenroom.kernel.editions.files import components_in, edition_data, rules_from
from greenroom.kernel.errors import BadEdition
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.rules import AnyRules
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core.editions.outline import Outline

BULKY = 200_000
"""Bytes of an edition, a record or a log's entry, from which reading it must not keep others waiting."""
STEP = 25
"""The entries of a long list that are checked in one call."""


_DEFLATED = re.compile(r'\{"inflates_to":(\d+),')


def edition_text(rules: AnyRules) -> str:
    return data_text(edition_data(rules))


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def data_text(data: dict[str, Any]) -> str:
    plain = to_json(data)
    if len(plain) > BULKY:
        return to_json({"inflates_to": len(plain), "zlib": b64encode(zlib.compress(plain))}).decode()
    return plain.decode()


def plain_size(body: str | bytes) -> int:
    """That of an edition's text, or of a log's entry, once it is inflated."""
    start = body[:64] if isinstance(body, str) else body[:64].decode("latin-1")
    return int(found[1]) if (found := _DEFLATED.search(start)) else len(body)


def plain_json(text: str) -> str | bytes:
    return zlib.decompress(b64decode(json.loads(text)["zlib"])) if _DEFLATED.match(text) else text


def read_text(text: str) -> dict[str, Any]:
    data: dict[str, Any] = json.loads(
        plain_json(text), object_hook=lambda fields: fields
    )  # a hook lets other threads run
    return data


class TableEdition:
    """It is checked only when its game is first needed, so that a lobby whose edition is unfit opens."""

    def __init__(self, kind: type[AnyRules], version: int, text: str, game: Game | None = None) -> None:
        self.kind, self.version, self.text = kind, version, text
        self.digest = digest_of(text)
        self.key = f"{kind.name} {version} {self.digest}"
        self.size = plain_size(text)
        self._game = game
        self._fault: str | None = None
        self._name: str | None = None

    @property
    def name(self) -> str:
        if self._name is None:
            self._name = read_text(self.text)["name"]
        return self._name

    @property
    def game(self) -> Game:
        if self._game is None:
            self.prepare()
        if self._game is None:
            message = f"This table's edition does not fit the current rules, so choose another. {self._fault}"
            raise Refusal(ErrorCode.BAD_REQUEST, message)
        return self._game

    @cached_property
    def outline(self) -> Outline:
        """That of an unfit edition has only its name."""
        self.prepare()
        return Outline.of(rules_of(self._game), self.digest) if self._game else Outline(name=self.name)

    def prepare(self) -> None:
        """Does the slow work behind `name` and `game`. Call it on a thread, before either is needed."""
        if self._game is None and self._fault is None:
            data = read_text(self.text)
            self._name = data.get("name")
            try:
                self._game = Game(_rules_in_steps(self.kind, data, self.version))
            except BadEdition as cause:
                self._fault = str(cause)


def _rules_in_steps(kind: type[AnyRules], data: dict[str, Any], version: int) -> AnyRules:
    components = components_in(kind, data)
    long = {key: value for key, value in components.items() if isinstance(value, list) and len(value) > STEP}

    def read(**lists: list[Any]) -> Any:
        short = {**components, **{key: [] for key in long}, **lists}
        return from_json(kind.shapes.edition, short, BadEdition, "Bad edition")

    def whole(key: str) -> tuple[Any, ...]:
        steps = (read(**{key: long[key][at : at + STEP]}) for at in range(0, len(long[key]), STEP))
        return tuple(entry for step in steps for entry in getattr(step, key))

    try:
        edition = replace(read(), **{key: whole(key) for key in long})
    except BadEdition:  # its place would be counted within a step
        return rules_from(kind, data, version)
    return kind(edition, version)
