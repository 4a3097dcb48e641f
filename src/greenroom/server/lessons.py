"""A chapter played as far as the learner's moves take it. Nothing is kept, and no table is involved."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from greenroom.kernel.chance import ScriptedChance
from greenroom.kernel.codec import to_json
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.game import set_up
from greenroom.kernel.hooks.lessons import LEARNER, Ask, Chapter, Play, Say, Scripted
from greenroom.kernel.match import Match, with_chance
from greenroom.kernel.parts import Action, Event, Move
from greenroom.kernel.rules import AnyRules

_NEVER_COMPARED = ("text", "revision")


class OffScript(IllegalMove):
    """A move that the rules allow, but that is not the lesson's."""


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing that the page shows: a sentence, a task, or the table between moves."""

    match: Match
    step: int
    moves: int
    """How many moves the learner had made."""
    suggested: Move = ()
    """In a task, what is left to do."""


def rules_for(standard: AnyRules, chapter: Chapter[Any]) -> AnyRules:
    return standard if chapter.edition is None else type(standard)(chapter.edition, standard.version)


def play_chapter(rules: AnyRules, chapter: Chapter[Any], moves: Sequence[Move]) -> Iterator[Beat]:
    """The beats from the start to the first task that those moves leave undone, or to the chapter's end."""
    chance = ScriptedChance(chapter.draws, 0)
    match = set_up(rules, len(chapter.rivals) + 1, chapter.options, chance)
    assert not chance.wanted, f"{chapter.name}: the set-up never drew {chance.wanted}"
    made, begun = 0, False
    for number, step in enumerate(chapter.steps):
        if isinstance(step, Play):
            match = _scripted(match, step.seat, step, number)
            if begun and step.shown:
                yield Beat(match, number, made)
            continue
        begun = True
        if isinstance(step, Say):
            yield Beat(match, number, made)
            continue
        task = _Task(chapter, step, number, match)
        while task.left:
            yield Beat(task.match, number, made, task.left)
            if made == len(moves):
                return
            task.take(moves[made])
            made += 1
        match = task.match
        following = chapter.steps[number + 1]
        if isinstance(following, Play):
            yield Beat(match, number + 1, made)
    if made < len(moves):
        raise OffScript("This chapter has no more moves to make.")


def _actions(move: Scripted[Any], match: Match, seat: int) -> Move:
    return (move,) if isinstance(move, Action) else move(match.view(seat)) if callable(move) else move


def _played(match: Match, seat: int, move: Move, chance: ScriptedChance) -> Match:
    after = with_chance(match, chance)
    after.play(seat, *move)
    return after


def _scripted(match: Match, seat: int, step: Play[Any] | Ask[Any], number: int) -> Match:
    chance = ScriptedChance(step.draws, number)
    after = _played(match, seat, _actions(step.move, match, seat), chance)
    assert not chance.wanted, f"step {number} never drew {chance.wanted}"
    return after


class _Task:
    """A move is taken if it ends as the script's does, or if the rest of the script's move still can."""

    def __init__(self, chapter: Chapter[Any], step: Ask[Any], number: int, match: Match) -> None:
        self._chapter, self._step, self._number = chapter, step, number
        self._earlier = len(match.events(LEARNER))
        self._goal = self._outcome(_scripted(match, LEARNER, step, number))
        self.match = match
        self.left = _actions(step.move, match, LEARNER)

    def take(self, move: Move) -> None:
        after = self._after(self.match, move)
        if self._outcome(after) == self._goal:
            self.match, self.left = after, ()
            return
        try:
            left = self._left(after, move)
            on_the_way = self._outcome(self._after(after, left)) == self._goal
        except (IllegalMove, LookupError):
            on_the_way = False
        if not on_the_way:
            raise OffScript(self._step.why)
        self.match, self.left = after, left

    def _left(self, after: Match, move: Move) -> Move:
        if callable(self._step.move):
            return _actions(self._step.move, after, LEARNER)
        return tuple(action for action in self.left if action not in move)

    def _after(self, match: Match, move: Move) -> Match:
        return _played(match, LEARNER, move, ScriptedChance(self._step.draws, self._number))

    def _outcome(self, match: Match) -> tuple[object, ...]:
        """What has happened in this task, and what may happen next, as some actions have no event."""
        happened = Counter(map(self._essence, match.events(LEARNER)[self._earlier :]))
        return happened, match.actors(), {type(action) for action in match.legal(LEARNER)}

    def _essence(self, event: Event) -> str:
        def plain(value: object) -> object:
            if isinstance(value, dict):
                skipped = (*_NEVER_COMPARED, *self._step.free)
                return {key: plain(item) for key, item in value.items() if key not in skipped}
            if isinstance(value, list):
                return sorted(json.dumps(plain(item)) for item in value)
            return self._chapter.kind_of(value) if isinstance(value, str) else value

        return json.dumps(plain(to_json(event)))
