"""The games that a server offers, and the options that a table of each has."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from greenroom.kernel.codec import to_json
from greenroom.kernel.editions.files import rules_from, standard_rules
from greenroom.kernel.errors import BadEdition, unknown
from greenroom.kernel.game import Game
from greenroom.kernel.options import TableOption, read_options, table_options
from greenroom.kernel.rules import AnyRules, rules_version
from greenroom.server.errors import ErrorCode, Refusal


class Catalog:
    def __init__(self, kinds: Mapping[str, type[AnyRules]], extension_options: Mapping[str, Any]) -> None:
        """Both go by a game's name. An extension's options are a dataclass, like a game's own."""
        self.kinds = kinds
        self._extension_options = extension_options
        self._standard: dict[tuple[str, int], Game] = {}

    def game(self, name: str, rules: int | None = None) -> Game:
        """With its standard edition, which is read on first use, and by default its latest rules."""
        if name not in self.kinds:
            raise Refusal(ErrorCode.BAD_REQUEST, unknown("game", name, self.kinds))
        version = rules_version(self.kinds[name], rules)
        if (name, version) not in self._standard:
            self._standard[name, version] = Game(standard_rules(self.kinds[name], version))
        return self._standard[name, version]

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


@dataclass(frozen=True)
class CustomEdition:
    """A table's own components. They are checked only for a new game, since a running one keeps its rules."""

    kind: type[AnyRules]
    data: dict[str, Any]
    version: int

    @cached_property
    def game(self) -> Game:
        try:
            return Game(rules_from(self.kind, self.data, self.version))
        except BadEdition as cause:
            message = f"This table's edition does not fit the current rules, so choose another. {cause}"
            raise Refusal(ErrorCode.BAD_REQUEST, message) from None
