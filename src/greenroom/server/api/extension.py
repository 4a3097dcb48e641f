"""What outlives a game, such as a collection, is handed to the server as an extension."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter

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
