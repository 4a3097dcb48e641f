"""What a running server has found to be wrong with its database. Each finding is logged once."""

import logging
from dataclasses import dataclass, field

from greenroom.store.errors import ON_DAMAGE, Damaged, UnreadableRow

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Condition:
    failure: str | None = None
    """Why the database last failed, until it is known to take moves again."""
    damage: str | None = None
    """The first damage that the database itself has found. It does not heal."""
    unreadable: set[str] = field(default_factory=set)
    """The tables, rooms and cards that cannot be read, though the database finds nothing wrong."""

    def failed(self, cause: str, in_full: str | None = None) -> None:
        """Anybody may be told the `cause`."""
        if self.failure is None:
            logger.error("The database cannot be used, so moves are refused: %s", in_full or cause)
        self.failure = cause

    def recovered(self) -> None:
        if self.failure is not None:
            self.failure = None
            logger.warning("Moves are being saved again")

    def found(self, damage: Damaged) -> None:
        if isinstance(damage, UnreadableRow):
            if str(damage) in self.unreadable:
                return
            self.unreadable.add(str(damage))
        elif self.damage is None:
            self.damage = str(damage)
        else:
            return
        logger.error("The database is damaged: %s. %s", damage, ON_DAMAGE)
