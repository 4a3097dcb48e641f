"""Hints during a game, the review after it, and who the bots are.

Nothing is kept between calls, so any server can answer any of them.
"""

from typing import Annotated

from fastapi import APIRouter, Query

from greenroom.bots import coach
from greenroom.bots.characters import CHARACTERS, Character
from greenroom.kernel.codec import to_json
from greenroom.kernel.game import rules_of
from greenroom.kernel.match import Match
from greenroom.server.callers import Player, Server, TheTable, Viewer
from greenroom.server.coach_messages import Hint, Mistake, Review
from greenroom.server.messages import Frame
from greenroom.server.refusal import Refusal
from greenroom.server.replay_routes import MoveNumber
from greenroom.server.table import Table

router = APIRouter(prefix="/api")


@router.get("/characters")
async def characters() -> tuple[Character, ...]:
    return CHARACTERS


@router.get("/tables/{table_id}/hint")
async def hint(table: TheTable, player: Player, server: Server) -> Hint:
    """What the expert would do in the caller's seat, and why."""
    view, seq = table.playing().view(table.seat_of(player)), table.log.seq
    if not table.log.setup.hints_on:
        raise Refusal(403, "hints_off", "Hints are off at this table. The host can turn them on.")
    advice = await server.thinkers.run(coach.hint, table.key, view, server.thinkers.budget)
    return Hint(seq, to_json(advice.move), advice.reason)


@router.get("/tables/{table_id}/review")
async def review(
    table: TheTable, viewer: Viewer, server: Server, start: Annotated[int, Query(ge=0)] = 0
) -> Review:
    """A slice of the review, from the caller's seat. Ask again from `next` until it is null."""
    match, seat = _reviewed(table, viewer, start)
    if rules_of(table.log.game).expert is None:
        raise Refusal(404, "no_review", "This game has no expert to review it.")
    seqs, by_people = table.log.move_seqs(), set(table.log.answers.values())
    chosen = {number for number, seq in enumerate(seqs) if seq in by_people}
    part = await server.thinkers.run(coach.review, table.key, match, seat, chosen, start)
    mistakes = [
        Mistake(
            move=mistake.move,
            seq=seqs[mistake.move],
            turn=mistake.turn,
            played=to_json(mistake.played),
            better=to_json(mistake.regret.better.move),
            reason=mistake.regret.better.reason,
            cost=mistake.regret.cost,
        )
        for mistake in part.mistakes
    ]
    return Review(len(seqs), part.next, part.chances, mistakes)


@router.get("/tables/{table_id}/review/{move}")
async def position(move: MoveNumber, table: TheTable, viewer: Viewer, server: Server) -> Frame:
    """What the caller saw after that many moves. Unlike a replay's frame, it has their undrawn cards."""
    match, seat = _reviewed(table, viewer, move)
    view, preview = await server.thinkers.run(coach.seen_after, table.key, match, seat, move)
    return Frame(move, to_json(view), to_json(preview), [])


def _reviewed(table: Table, viewer: str | None, move: int) -> tuple[Match, int | None]:
    match = table.finished()
    if move > len(table.log.move_seqs()):
        raise Refusal(404, "no_such_move", f"This game has no move {move}.")
    return match, None if viewer is None else table.seat_of(viewer)
