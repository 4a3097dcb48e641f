"""What outlives a game plugs into its tables here, with routes and storage of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from fastapi import APIRouter
from sqlalchemy import Connection

from greenroom.kernel.game import Game
from greenroom.kernel.match import Match
from greenroom.kernel.parts import Action, Data, Event
from greenroom.server.setup import Setup


@dataclass(frozen=True, slots=True)
class NoOptions(Data):
    pass


@dataclass(frozen=True, slots=True)
class At:
    """The table that a hook is called for, as it will be once the entry is written."""

    table: str
    setup: Setup
    game: Game
    match: Match | None = None
    """For `commit`: the match after the move."""
    timed_out: bool = False
    """For `commit`: whether the clock made the move."""


class Extension:
    """Each hook runs in the transaction of the entry that causes it, and refuses that entry by raising.

    A hook may run twice, the first time rolled back, so it must change nothing but the database.
    """

    options: ClassVar[Any] = NoOptions
    """More table options, declared like a game's. Their values are in `Setup.options` too."""
    shapes: ClassVar[dict[str, Any]] = {}
    """The answers of its routes, from which the page's types are generated."""

    def routers(self) -> Sequence[APIRouter]:
        """Import them in here: routes need the tables, which need the extensions."""
        return ()

    def join(self, connection: Connection, at: At, seat: int) -> None:
        """A person has sat down, or their name or profile has changed."""

    def start(self, connection: Connection, at: At) -> dict[str, object]:
        """The game is about to start. Returns further options for it."""
        return {}

    def minds(self, events: Sequence[Event]) -> bool:
        """Whether a move with these events needs `commit`. One that does not is written more cheaply."""
        return False

    def commit(
        self, connection: Connection, at: At, seat: int, actions: Sequence[Action], events: Sequence[Event]
    ) -> None:
        """A move has been played. The events are not redacted."""

    def leave(self, connection: Connection, at: At, seat: int) -> None:
        """A person has left the running game for good, and a stand-in plays on."""

    def close(self, connection: Connection, at: At) -> None:
        """The game has ended, or has been abandoned."""
