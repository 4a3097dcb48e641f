"""The games that a server offers, and the options that a table of each has."""

from collections import deque
from collections.abc import Mapping
from contextlib import nullcontext
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from greenroom.kernel.codec import to_json
from greenroom.kernel.editions.files import standard_rules
from greenroom.kernel.errors import unknown
from greenroom.kernel.game import Game
from greenroom.kernel.options import TableOption, read_options, table_options
from greenroom.kernel.rules import AnyRules, rules_version
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core.editions.text import BULKY, TableEdition, edition_text


class Catalog:
    def __init__(
        self, kinds: Mapping[str, type[AnyRules]], extension_options: Mapping[str, Any], gig_secret: str = ""
    ) -> None:
        """The mappings go by a game's name. An extension's options are a dataclass, like a game's own."""
        self.kinds = kinds
        self.gig_secret = gig_secret
        """Every daily gig follows from it. It must reach no entry, message or log."""
        self._extension_options = extension_options
        self._standard: dict[tuple[str, int], TableEdition] = {}
        self._in_use: WeakValueDictionary[tuple[str, int, str], TableEdition] = WeakValueDictionary()
        self._latest: deque[TableEdition] = deque(maxlen=2)
        """Kept although no table may have them, as is so between a room's games."""
        self._preparing = Lock()

    def game(self, name: str, rules: int | None = None) -> Game:
        """With its standard edition, which is read on first use, and by default its latest rules."""
        return self.edition(name, rules).game

    def edition(self, name: str, rules: int | None = None, text: str | None = None) -> TableEdition:
        """That of this JSON, or the standard one. Tables that have the same share it, and so its caches."""
        if name not in self.kinds:
            raise Refusal(ErrorCode.BAD_REQUEST, unknown("game", name, self.kinds))
        kind = self.kinds[name]
        version = rules_version(kind, rules)
        if (standard := self._standard.get((name, version))) is None:
            loaded = standard_rules(kind, version)
            standard = self._standard[name, version] = TableEdition(
                kind, version, edition_text(loaded), Game(loaded)
            )
        if text is None or text == standard.text:
            return standard
        if (found := self._in_use.get((name, version, text))) is None:
            found = self._in_use[name, version, text] = TableEdition(kind, version, text)
            self._latest.append(found)
        return found

    def prepared(self, name: str, rules: int | None, text: str | None) -> TableEdition:
        """For a thread. While the caller holds the result, no table has to read that edition."""
        edition = self.edition(name, rules, text)
        # One large one at a time, as each busy thread makes the event loop wait longer for the GIL.
        with self._preparing if edition.size > BULKY else nullcontext():
            edition.prepare()
        return edition

    def options_of(self, game: str) -> tuple[TableOption, ...]:
        return tuple(option for shape in self._option_shapes(game) for option in table_options(shape))

    def checked_options(
        self, game: str, old: Mapping[str, Any], changes: Mapping[str, Any]
    ) -> dict[str, Any]:
        """All of a table's options after those changes."""
        allowed = [option.name for option in self.options_of(game)]
        for name in changes:
            if name not in allowed:
                raise Refusal(ErrorCode.BAD_REQUEST, unknown("table option", name, allowed))
        changed = [name for name in changes if changes[name] != old.get(name)]
        stale = {option.name: option.default for option in self.options_of(game) if option.refines in changed}
        chosen: dict[str, Any] = {}
        for shape in self._option_shapes(game):
            chosen |= to_json(read_options(shape, _values_for(shape, {**old, **stale, **changes})))
        return {name: chosen[name] for name in allowed}

    def game_options(self, game: str, options: Mapping[str, Any]) -> dict[str, Any]:
        """Those of a table's options that are the game's own, and not its extension's."""
        return _values_for(self.kinds[game].shapes.options, options)

    def _option_shapes(self, game: str) -> list[Any]:
        extra = [self._extension_options[game]] if game in self._extension_options else []
        return [self.kinds[game].shapes.options, *extra]


def _values_for(shape: Any, options: Mapping[str, Any]) -> dict[str, Any]:
    return {option.name: options.get(option.name, option.default) for option in table_options(shape)}
