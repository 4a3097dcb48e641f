"""A table's side of the bots' talk, whose policy is in `bots/talk/policy.py`.

A line is stored inside the move or the reaction that it follows. So it takes no seq and no write of its own.
"""

from greenroom.bots.talk import policy
from greenroom.bots.talk.lines import Line
from greenroom.bots.talk.reactions import Reaction
from greenroom.kernel.match import Match
from greenroom.server.tables.core.setup import HUMAN, Setup
from greenroom.server.tables.core.state import Table


def remark(table: Table, played: Match) -> Line | None:
    """`played` is the table's match after a new move."""
    return policy.remark(
        table.game, table.started_match(), played, _listeners(table.setup), table.conversation
    )


def answer(table: Table, reaction: Reaction) -> Line | None:
    if table.match is None:
        return None
    return policy.answer(reaction, table.match, _listeners(table.setup), table.conversation)


def _listeners(setup: Setup) -> policy.Listeners:
    seats = () if setup.muted else setup.seats
    bots = {number: seat.name for number, seat in enumerate(seats) if seat.kind != HUMAN and seat.name}
    # The games of one night share a salt.
    return policy.Listeners(bots, len(setup.token_hashes) > 1, f"{setup.salt} {setup.previous}")
