"""Hints and game reviews from a game's judge. Like a bot, the coach sees only the player's views."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import islice
from random import Random

from greenroom.bots.arena import shares
from greenroom.bots.hints import TurnHints
from greenroom.bots.hints import hint as hint
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.history import in_order
from greenroom.kernel.hooks.expert import Regret
from greenroom.kernel.match import Match
from greenroom.kernel.parts import Advice, Data, Move, View
from greenroom.kernel.records.replay import retrace

_WORK_PER_SLICE = 16
_WORK_PER_DECISION = 4
"""Units of work, where estimating the chances at the start of a turn counts as 1."""
_LEAST_COST = 0.005
"""A smaller cost would be shown as 0%."""


def next_hint(game: Game, match: Match, seat: int) -> Advice:
    """The seat's hint now. While the player carries out an earlier one, it is what is left of that."""
    hints = TurnHints(game, seat)
    for position in retrace(match):
        if position.turns == match.turns:
            hints.see(position)
    return hints.hint(hints.view)


@dataclass(frozen=True, slots=True)
class Chances:
    move: int
    """How many moves had been made."""
    turn: int
    chances: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Mistake:
    move: int
    turn: int
    played: Move
    regret: Regret


@dataclass(frozen=True, slots=True)
class Slice:
    chances: list[Chances]
    mistakes: list[Mistake]
    next: int | None
    """Where the following slice starts, if there is one."""


def review(game: Game, match: Match, seat: int | None, chosen: Container[int], start: int) -> Slice:
    """The chances as each turn began and the seat's mistakes, from that many moves into the match.

    `chosen` has the moves, counted from 0, that a person chose. Each is measured against the hint that
    they had or could have had, and none that carries out a hint is a mistake. Any process gives the same
    slice, and it does not matter where slices start.
    """
    expert, moves = rules_of(game).judge(), in_order(match._history)
    assert expert is not None
    chances: list[Chances] = []
    mistakes: list[Mistake] = []
    turn, work, hints = -1, 0, None
    for number, position in enumerate(retrace(match)):
        turn, begins = position.turns, position.turns != turn
        if begins and seat is not None:
            hints = TurnHints(game, seat)
        if hints:
            hints.see(position)
        if number < start:
            continue
        if work >= _WORK_PER_SLICE:
            return Slice(chances, mistakes, number)
        if position.over:
            chances.append(Chances(number, turn, shares(position)))
            break
        if begins:
            # Every turn uses the same seed, so that sampling noise does not show in the chart.
            chances.append(Chances(number, turn, expert.chances(position.view(seat), Random(0))))
            work += 1
        if hints and number in chosen and moves[number][0] == seat and len(hints.view.legal) > 1:
            played = moves[number][1]
            regret = expert.regret(hints.view, played, hints.hint, Random(number))
            if regret and regret.cost >= _LEAST_COST and not hints.advised(played):
                mistakes.append(Mistake(number, turn, played, regret))
            work += _WORK_PER_DECISION
    return Slice(chances, mistakes, None)


def seen_after(game: Game, match: Match, seat: int | None, moves: int) -> tuple[View, Data]:
    """The seat's view after that many moves, and its preview."""
    view = next(islice(retrace(match), moves, None)).view(seat)
    return view, rules_of(game).preview(view)
