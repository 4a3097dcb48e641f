"""Hints during a game, the review after it, and who the bots are.

Each depends on the game alone, so any server can answer it, and an answer can be kept and shared.
"""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic_core import to_json as dump

from greenroom.bots import coach
from greenroom.bots.characters import CHARACTERS, Character
from greenroom.kernel.codec import to_json
from greenroom.kernel.game import rules_of
from greenroom.kernel.parts import Data
from greenroom.server.api.dependencies import Player, RequestedTable, Server, Viewer
from greenroom.server.api.messages.answers import Frame
from greenroom.server.api.messages.fields import GameAction
from greenroom.server.api.openapi import OPTIONAL_TOKEN
from greenroom.server.api.routes.replay import MoveNumber, json_answer
from greenroom.server.bots.workers import BotWorkerPool, Lane
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.ratings.mistakes import awaits_review, keep_mistakes, kinds_of_mistake
from greenroom.server.tables.core.commands import TakeHint
from greenroom.server.tables.core.state import Table
from greenroom.store.store import Store

router = APIRouter(prefix="/api")


@dataclass(frozen=True, slots=True)
class Hint(Data):
    seq: int
    actions: list[GameAction]
    """Empty when the advice is to wait."""
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Mistake(Data):
    move: int
    """How many moves had been made before it."""
    seq: int
    turn: int
    played: list[GameAction]
    better: list[GameAction]
    """What a hint would have said. Empty if that was to wait."""
    reason: str
    cost: float
    kind: str
    """Empty if the game has no kinds of mistake."""
    kind_text: str


@dataclass(frozen=True, slots=True)
class Review(Data):
    """One slice."""

    moves: int
    next: int | None
    chances: list[coach.Chances]
    mistakes: list[Mistake]


@router.get("/characters")
async def characters(server: Server) -> list[Character]:
    kinds = server.tables.catalog.kinds
    return [
        replace(one, styles={game: kind.styles[one.name] for game, kind in kinds.items() if kind.styles})
        for one in CHARACTERS
    ]


@router.get("/tables/{table_id}/hint")
async def hint(runtime: RequestedTable, player: Player, server: Server) -> Hint:
    """What the coach would do in the caller's seat, and why. It makes a rated game unrated."""
    await runtime.execute(TakeHint(player))
    table = runtime.table
    seat = table.seat_of(player)
    ask = partial(server.workers.run_on_match, Lane.HINT, runtime.id, table, coach.next_hint, seat)
    advice = await server.workers.answers.get(("hint", runtime.id, table.changed_at, seat), ask)
    return Hint(table.seq, to_json(advice.move), advice.reason)


@router.get("/tables/{table_id}/review", response_model=Review, openapi_extra=OPTIONAL_TOKEN)
async def review(
    runtime: RequestedTable, viewer: Viewer, server: Server, start: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """A slice of the review, from the caller's seat. Ask again from `next` until it is null."""
    table = runtime.table
    seat = _reviewer(table, viewer, start)
    if rules_of(table.game).judge_kind() is None:
        raise Refusal(ErrorCode.NO_REVIEW, "This game has no expert to review it.")
    ask = partial(_slice, server.workers, runtime.id, table, seat, start)
    part, as_json = await server.workers.answers.get(("review", runtime.id, seat, start), ask)
    if viewer is not None:
        await _add_to_record(server.store, runtime.id, viewer, part)
    return json_answer(as_json)


async def _add_to_record(store: Store, table_id: str, holder: str, part: Review) -> None:
    found, is_last = {(it.turn, it.kind) for it in part.mistakes if it.kind}, part.next is None
    if (found or is_last) and await store.read(partial(awaits_review, table_id=table_id, holder=holder)):
        await store.write(lambda connection: keep_mistakes(connection, table_id, holder, found, is_last))


async def _slice(
    workers: BotWorkerPool, table_id: str, table: Table, seat: int | None, start: int
) -> tuple[Review, bytes]:
    """As JSON too, since everybody who waits for it is answered at the same moment."""
    seqs, chosen = await workers.answers.get(("moves", table_id), partial(asyncio.to_thread, _moves, table))
    part = await workers.run_on_match(Lane.REVIEW, table_id, table, coach.review, seat, chosen, start)
    texts = kinds_of_mistake(type(rules_of(table.game)))
    mistakes = [
        Mistake(
            move=mistake.move,
            seq=seqs[mistake.move],
            turn=mistake.turn,
            played=to_json(mistake.played),
            better=to_json(mistake.regret.better.move),
            reason=mistake.regret.better.reason,
            cost=mistake.regret.cost,
            kind=mistake.regret.kind,
            kind_text=texts.get(mistake.regret.kind, ""),
        )
        for mistake in part.mistakes
    ]
    found = Review(len(seqs), part.next, part.chances, mistakes)
    return found, dump(to_json(found))


@router.get("/tables/{table_id}/review/{move}", openapi_extra=OPTIONAL_TOKEN)
async def position(move: MoveNumber, runtime: RequestedTable, viewer: Viewer, server: Server) -> Frame:
    """What the caller saw after that many moves. Unlike a replay's frame, it has their undrawn cards."""
    table, run = runtime.table, server.workers.run_on_match
    seat = _reviewer(table, viewer, move)
    view, preview = await run(Lane.REPLAY, runtime.id, table, coach.seen_after, seat, move)
    return Frame(move, to_json(view), to_json(preview), [])


def _moves(table: Table) -> tuple[list[int], set[int]]:
    """Each move's seq, and the numbers of those that people chose."""
    # `set` alone would not let other threads run, and a long game has tens of thousands.
    seqs, by_people = table.move_seqs(), {seq for _, seq in table.idempotency_keys.items()}
    return seqs, {number for number, seq in enumerate(seqs) if seq in by_people}


def _reviewer(table: Table, viewer: str | None, move: int) -> int | None:
    """The caller's seat, if the game is over and has that move."""
    table.finished_match()
    if move >= len(table.events):  # which begin with the set-up's
        raise Refusal(ErrorCode.NO_SUCH_MOVE, f"This game has no move {move}.")
    return None if viewer is None else table.seat_of(viewer)
