"""What outlives a game, such as a collection, is handed to the server as an extension."""

from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fastapi import APIRouter
from sqlalchemy import Connection

from greenroom.kernel.rules import AnyRules
from greenroom.server.bulk import BulkWork
from greenroom.server.retention.damage import find_unreadable
from greenroom.server.retention.old_data import Kind, built_in
from greenroom.server.rooms.people import PersonHooks
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.hooks import TableHooks
from greenroom.store.backup import Unreadable


@dataclass(frozen=True, slots=True)
class Extension:
    game: str
    hooks: TableHooks
    options: Any
    """A dataclass of more table options, declared like a game's. Their values are in `Setup.options` too."""
    routers: Sequence[APIRouter]
    shapes: Mapping[str, Any]
    """The answers of its routes, from which the page's types are generated."""
    chores: Sequence[Callable[[BulkWork], Coroutine[Any, Any, None]]] = ()
    """Each runs for as long as the server does."""
    people: PersonHooks = field(default_factory=PersonHooks)
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    """What it keeps that the server's owner can list and delete, by a plural name."""
    unreadable: Callable[[Connection], Iterable[Unreadable]] = lambda _: ()
    """Finds what is damaged among its own rows, in a backup."""


def catalog_of(
    games: Mapping[str, type[AnyRules]], extensions: Sequence[Extension], gig_secret: str = ""
) -> Catalog:
    return Catalog(games, {extension.game: extension.options for extension in extensions}, gig_secret)


def kinds_of(extensions: Sequence[Extension]) -> dict[str, Kind]:
    own = {name: kind for extension in extensions for name, kind in extension.kinds.items()}
    return built_in({extension.game: extension.hooks for extension in extensions}) | own


def unreadable_in(
    connection: Connection, games: Mapping[str, type[AnyRules]], extensions: Sequence[Extension]
) -> list[Unreadable]:
    found = find_unreadable(connection, catalog_of(games, extensions), kinds_of(extensions))
    return [*found, *(each for extension in extensions for each in extension.unreadable(connection))]
