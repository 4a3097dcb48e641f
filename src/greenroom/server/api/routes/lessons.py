"""Scripted lessons. The page sends all of the learner's moves each time, so a lesson needs no table."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from greenroom.kernel.codec import to_json
from greenroom.kernel.errors import unknown
from greenroom.kernel.game import read_action, rules_of
from greenroom.kernel.hooks.lessons import LEARNER, Chapter, Play, Say
from greenroom.kernel.match import Match, events_by_move
from greenroom.kernel.parts import Data
from greenroom.kernel.rules import AnyRules
from greenroom.server import lessons
from greenroom.server.api.dependencies import Server, Services
from greenroom.server.api.messages.fields import (
    GameAction,
    GameComponents,
    GameEvent,
    GamePreview,
    GameView,
    RequestBody,
    SentAction,
)
from greenroom.server.api.messages.table_state import SeatState
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core.setup import BADGES, HUMAN

router = APIRouter(prefix="/api/games/{game}/lessons")

MOST_MOVES = 200


class LessonMoves(RequestBody):
    moves: Annotated[list[Annotated[list[SentAction], Field(max_length=32)]], Field(max_length=MOST_MOVES)]
    """All that the learner has made in this chapter."""


@dataclass(frozen=True, slots=True)
class ChapterInfo(Data):
    name: str
    title: str
    about: str
    basic: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Beat(Data):
    seq: int
    """How many moves all seats have made."""
    progress: float
    view: GameView
    preview: GamePreview
    text: str
    """Empty while a rival moves."""
    at: list[str]
    suggested: list[GameAction]
    """The move that the learner is asked for, if any."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson(Data):
    seats: list[SeatState]
    components: GameComponents
    events: list[GameEvent]
    moved_at: int
    beats: list[Beat]
    """From the learner's last move to their next, or to the end of the chapter."""


def _rules(server: Services, game: str) -> AnyRules:
    catalog = server.tables.catalog
    if game not in catalog.kinds:
        raise Refusal(ErrorCode.NOT_FOUND, unknown("game", game, catalog.kinds))
    return rules_of(catalog.game(game))


@router.get("")
async def list_chapters(game: str, server: Server) -> list[ChapterInfo]:
    return [ChapterInfo(c.name, c.title, c.about, c.basic) for c in _rules(server, game).lessons()]


@router.post("/{chapter}")
async def play_lesson(game: str, chapter: str, body: LessonMoves, server: Server) -> Lesson:
    """A move that is not the lesson's is refused as illegal, with the reason."""
    rules = _rules(server, game)
    chapters = {one.name: one for one in rules.lessons()}
    if chapter not in chapters:
        raise Refusal(ErrorCode.NOT_FOUND, unknown("chapter", chapter, chapters))
    return await asyncio.to_thread(_lesson, rules, chapters[chapter], body)


def _lesson(standard: AnyRules, chapter: Chapter[Any], body: LessonMoves) -> Lesson:
    rules = lessons.rules_for(standard, chapter)
    moves = [tuple(read_action(rules, action) for action in move) for move in body.moves]
    played = list(lessons.play_chapter(rules, chapter, moves))
    beats = [beat for beat in played if beat.moves == len(moves)]
    match = beats[-1].match
    # What led up to the first sentence is not news.
    since = played[max(0, len(played) - len(beats) - 1)]
    rivals = [("casual", name) for name in chapter.rivals]
    return Lesson(
        seats=[
            SeatState(kind=kind, name=name, badge=badge, connected=True)
            for (kind, name), badge in zip([(HUMAN, "You"), *rivals], BADGES, strict=False)
        ],
        components=to_json(rules.components(match.view(None))),
        events=_events(match),
        moved_at=_seq(since.match) + bool(moves),
        beats=[_beat(rules, chapter, beat) for beat in beats],
    )


def _seq(match: Match) -> int:
    return len(events_by_move(match)) - 1


def _events(match: Match) -> list[dict[str, Any]]:
    return [
        {**to_json(seen), "seq": seq}
        for seq, events in enumerate(events_by_move(match))
        for event in events
        if (seen := event.seen_by(LEARNER))
    ]


def _beat(rules: AnyRules, chapter: Chapter[Any], beat: lessons.Beat) -> Beat:
    step, view = chapter.steps[beat.step], beat.match.view(LEARNER)
    told = [not isinstance(other, Play) for other in chapter.steps]
    return Beat(
        seq=_seq(beat.match),
        progress=sum(told[: beat.step]) / (sum(told) - 1),
        view=to_json(view),
        preview=to_json(rules.preview(view)),
        text="" if isinstance(step, Play) else step.text,
        at=step.at.split() if isinstance(step, Say) else [],
        suggested=to_json(beat.suggested),
    )
