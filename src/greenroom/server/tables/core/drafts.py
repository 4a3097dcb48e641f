"""A move that a person has prepared. The clock or a stand-in makes it in place of a bot's choice.

A draft is no entry of the log, whose seqs would tell the table that somebody is typing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from greenroom.kernel.codec import to_json
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.match import moment
from greenroom.kernel.parts import Action, Data
from greenroom.server.tables.core.state import Table


@dataclass(frozen=True, slots=True)
class Draft(Data):
    seat: int
    by: str
    """Its author's token hash."""
    decision: tuple[int, int, int]
    """The turn, the ballot and the seq of the seat's last move. It lapses when any of them changes."""
    actions: list[Any]
    """As JSON."""


def _decision(table: Table, seat: int) -> tuple[int, int, int]:
    return (*moment(table.started_match()), table.moved_at.get(seat, 0))


def new_draft(table: Table, by: str, seen: int, actions: Sequence[object]) -> Draft:
    """It is refused when a move would be, except that it need not be legal yet."""
    seat = table.seat_of(by)
    table.check_may_move(seat, seen)
    return Draft(seat, by, _decision(table, seat), [to_json(table.game.action(data)) for data in actions])


def is_current(table: Table, draft: Draft) -> bool:
    """It outlasts an author who leaves, but never passes to another person."""
    holder = table.setup.seats[draft.seat].token_hash
    return holder in (draft.by, None) and draft.decision == _decision(table, draft.seat)


def drafted_move(table: Table, draft: Draft | None) -> list[Action]:
    """Empty unless the draft is current, its seat is waited for, and all of it is legal."""
    match = table.started_match()
    if draft is None or not is_current(table, draft) or draft.seat not in match.actors():
        return []
    try:
        actions = [table.game.action(data) for data in draft.actions]
        match.copy().play(draft.seat, *actions)
    except GreenroomError:
        return []
    return actions
