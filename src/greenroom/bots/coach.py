"""The expert's judgement as help for a player. Like a bot, it is handed the player's views alone."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import islice
from random import Random

from greenroom.bots.arena import shares
from greenroom.bots.bot import bot, levels
from greenroom.kernel.expert import Regret
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.match import Match
from greenroom.kernel.parts import Advice, Data, Move, View
from greenroom.kernel.records.history import in_order
from greenroom.kernel.records.replay import retrace

_SLICE = 16
_A_DECISION = 4
"""The work in one slice of a review, and that of judging a decision, where a turn's chances count 1."""
_LEAST_COST = 0.005
"""Less would be shown as no cost at all."""


def hint(game: Game, view: View, budget: float) -> Advice:
    """The same view gets the same hint, so asking again is no second opinion."""
    if rules_of(game).bot_waits_for(view):
        return Advice((), "Wait for the others to answer, and then choose.")
    return bot(game, levels(game)[-1], 0, budget).advise(view)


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

    `chosen` has the moves, counted from 0, that a person chose. Each position is judged by itself, so any
    process gives the same slice, and it does not matter where slices start.
    """
    rules = rules_of(game)
    assert rules.expert is not None
    expert, moves = rules.expert(rules), in_order(match._history)
    chances: list[Chances] = []
    mistakes: list[Mistake] = []
    turn, work = -1, 0
    for number, then in enumerate(retrace(match)):
        turn, begins = then.turns, then.turns != turn
        if number < start:
            continue
        if work >= _SLICE:
            return Slice(chances, mistakes, number)
        if then.over:
            chances.append(Chances(number, turn, shares(then)))
            break
        if begins:
            # One seed for all, so that the luck of the samples does not make the line wobble.
            chances.append(Chances(number, turn, expert.chances(then.view(seat), Random(0))))
            work += 1
        if number in chosen and moves[number][0] == seat and len((view := then.view(seat)).legal) > 1:
            played = moves[number][1]
            regret = expert.regret(view, played, Random(number), 1.0)
            if regret and regret.cost >= _LEAST_COST:
                mistakes.append(Mistake(number, turn, played, regret))
            work += _A_DECISION
    return Slice(chances, mistakes, None)


def seen_after(game: Game, match: Match, seat: int | None, moves: int) -> tuple[View, Data]:
    """The seat's view after that many moves, and its preview."""
    view = next(islice(retrace(match), moves, None)).view(seat)
    return view, rules_of(game).preview(view)
