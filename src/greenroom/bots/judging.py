"""The coach's chances and review, as the library gives them."""

from dataclasses import dataclass
from random import Random

from greenroom.bots import coach
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.game import Game, check_view, rules_of
from greenroom.kernel.match import Match
from greenroom.kernel.parts import Advice, Move, ViewT, WithMoves


@dataclass(frozen=True, slots=True)
class Mistake(WithMoves):
    """A move that was worse than the coach's hint."""

    move: int
    turn: int
    played: Move
    better: Advice
    cost: float
    kind: str


def chances(game: Game[ViewT], view: ViewT) -> tuple[float, ...]:
    """Each seat's chance of winning, as the coach estimates it from that view alone."""
    check_view(rules := rules_of(game), view)
    if view.ending is not None:
        return tuple((seat in view.winners) / len(view.winners) for seat in range(len(view.scores)))
    judge = rules.judge()
    assert judge is not None
    return tuple(judge.chances(view, Random(0)))


def review(match: Match, seat: int) -> list[Mistake]:
    """That seat's mistakes so far, in order. Each is judged from the view that the seat had."""
    if not isinstance(match, Match):
        raise GreenroomError(f"Expected a match, not a {type(match).__name__}.")
    match.legal(seat)  # refuses a seat that the match lacks
    moves, game = range(len(match.record()["moves"])), Game(match._rules)
    found: list[coach.Mistake] = []
    start: int | None = 0
    while start is not None:
        part = coach.review(game, match, seat, moves, start)
        found += part.mistakes
        start = part.next
    return [
        Mistake(it.move, it.turn, it.played, it.regret.better, it.regret.cost, it.regret.kind) for it in found
    ]
