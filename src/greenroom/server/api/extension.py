"""What outlives a game, such as a collection, is handed to the server as an extension."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fastapi import APIRouter

from greenroom.server.retention.old_data import Kind, built_in
from greenroom.server.rooms.people import PersonHooks
from greenroom.server.tables.hooks import TableHooks


@dataclass(frozen=True, slots=True)
class Extension:
    game: str
    hooks: TableHooks
    options: Any
    """A dataclass of more table options, declared like a game's. Their values are in `Setup.options` too."""
    routers: Sequence[APIRouter]
    shapes: Mapping[str, Any]
    """The answers of its routes, from which the page's types are generated."""
    people: PersonHooks = field(default_factory=PersonHooks)
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    """What it keeps that the server's owner can list and delete, by a plural name."""


def kinds_of(extensions: Sequence[Extension]) -> dict[str, Kind]:
    own = {name: kind for extension in extensions for name, kind in extension.kinds.items()}
    return built_in({extension.game: extension.hooks for extension in extensions}) | own
