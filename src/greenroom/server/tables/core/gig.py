"""How a gig's table differs: its luck follows from the day, and its seats and settings are everybody's."""

import hmac

from greenroom.kernel.chance import Chance
from greenroom.kernel.keyed_chance import KeyedChance, Tally
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.state import Table


def day_key(catalog: Catalog, game: str, day: str, purpose: str) -> bytes:
    """Each purpose has a key of its own, so that what one shows says nothing of the others."""
    assert catalog.gig_secret, "only a running server can deal a gig"
    return hmac.digest(catalog.gig_secret.encode(), f"{game} {day} {purpose}".encode(), "sha256")


def next_chance(table: Table) -> Chance:
    """For the start or the next move. The table never keeps it."""
    assert table.setup.gig
    key = day_key(table.catalog, table.setup.game, table.setup.gig.day, "luck")
    return KeyedChance(key, table.tally or Tally())


def bots_seed(table: Table) -> int | None:
    """In a gig, bots that see the same make the same move."""
    if (gig := table.setup.gig) is None:
        return None
    return int.from_bytes(day_key(table.catalog, table.setup.game, gig.day, "bots"))


def check_allowed(command: c.Command) -> None:
    match command:
        case c.Knock() | c.HandToBot():
            why = "You play it alone, and nobody can take a seat or stand in."
        case c.ChangeSettings(clock=clock) if clock not in (None, "off"):
            why = "It has no clock."
        case c.NextGame():
            why = "Another try starts from the gig's own page."
        case _:
            return
    raise Refusal(ErrorCode.IN_GIG, f"This table is a daily gig. {why}")
