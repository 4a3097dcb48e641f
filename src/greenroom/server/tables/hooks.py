"""Where what outlives a game, such as a collection, takes part in a table's transactions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from greenroom.kernel.game import Game
from greenroom.kernel.match import Match
from greenroom.kernel.parts import Event
from greenroom.server.tables.core.setup import Setup


@dataclass(frozen=True, slots=True)
class TableContext:
    """The table that a hook is called for, as it will be once the entry is written."""

    table_id: str
    setup: Setup


@dataclass(frozen=True, slots=True)
class LobbyContext(TableContext):
    game: Game


@dataclass(frozen=True, slots=True)
class MoveContext(TableContext):
    match: Match
    timed_out: bool
    """Whether the clock made the move."""


class TableHooks:
    """Each hook runs in the transaction of the entry that causes it, and refuses that entry by raising.

    A hook may run twice, the first time rolled back, so it must change nothing but the database.
    """

    def on_join(self, connection: Connection, context: TableContext, seat: int) -> None:
        """A person has sat down, or their name or profile has changed."""

    def on_start(self, connection: Connection, context: LobbyContext) -> dict[str, object]:
        """The game is about to start. Returns further options for it."""
        return {}

    def brings_own_components(self, options: Mapping[str, Any]) -> bool:
        """Whether those options from `on_start` have things that people made, so that the game is unrated."""
        return False

    def gig_options(self) -> dict[str, object]:
        """Its table options at a daily gig, where nothing is at stake and `on_start` is not run."""
        return {}

    def handles(self, setup: Setup, events: Sequence[Event]) -> bool:
        """Whether a move with these events needs `on_move`. One that does not is written more cheaply."""
        return False

    def on_move(self, connection: Connection, context: MoveContext, events: Sequence[Event]) -> None:
        """The events are not redacted."""

    def on_leave(self, connection: Connection, context: TableContext, seat: int) -> None:
        """A person has left the running game for good, and a stand-in plays on."""

    def on_end(self, connection: Connection, context: TableContext) -> None:
        """The game has ended, or has been abandoned."""

    def on_delete(self, connection: Connection, table_id: str) -> None:
        """The table's log is being deleted, whether or not its game is over."""

    def on_erase(self, connection: Connection, table_id: str, name: str, erased: str) -> None:
        """The person who went by that name there is deleted, and is called `erased` from now on."""
