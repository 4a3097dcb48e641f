"""The host's list, from which every deck is dealt. However long it is, only a few hundred cards are read."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from sqlalchemy import Connection, Executable, bindparam, select, tuple_

from greenroom.server.extensions.rockening.collection import profiles
from greenroom.server.extensions.rockening.collection.cards import AnyRow, count
from greenroom.server.tables.core.setup import HUMAN, Seat, Setup
from greenroom.store.schema.collections import cards

MOST_OF_A_RUN = 25

_ORDER = cards.c.fights, cards.c.id
_STRETCH: Executable = (
    select(*_ORDER)
    .where(cards.c.owner == bindparam("owner"), ~cards.c.standard)
    .where(tuple_(*_ORDER) > tuple_(bindparam("fights", type_=cards.c.fights.type), bindparam("id")))
    .order_by(*_ORDER)
    .offset(bindparam("skipped"))
    .limit(bindparam("most"))
)


def owner_of(connection: Connection, setup: Setup) -> str | None:
    if setup.room:  # its host may play at another table
        return profiles.at_seat(connection, Seat(HUMAN, "star", profile=setup.host))
    host = setup.seat_of(setup.host)
    return None if host is None else profiles.at_seat(connection, setup.seats[host])


def runs(
    connection: Connection, setup: Setup, most: int, skip: Callable[[int], int]
) -> list[Sequence[AnyRow]]:
    """The fights and ids of the list in order of fights, cut into one run for each card of a deck.

    A long run is cut down to a stretch of it. Given how many cards must go, `skip` says how many go first.
    """
    if (owner := owner_of(connection, setup)) is None or not (
        total := count(connection, owner, ~cards.c.standard)
    ):
        return []
    size = min(total, most)
    found: list[Sequence[AnyRow]] = []
    fights, card, place = -1, "", 0
    for start, end in pairwise(total * run // size for run in range(size + 1)):
        kept = min(end - start, MOST_OF_A_RUN)
        first = start + skip(end - start - kept)
        after = {"owner": owner, "fights": fights, "id": card, "skipped": first - place, "most": kept}
        if stretch := connection.execute(_STRETCH, after).all():  # another server may have removed cards
            found.append(stretch)
            (fights, card), place = stretch[-1], first + kept
    return found
