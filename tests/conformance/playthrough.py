"""A whole game, with some positions kept for the checks that are too slow to run at every move."""

from dataclasses import dataclass
from random import Random

import greenroom
from greenroom.kernel.match import last_move
from tests.conformance.probes import probe_of


@dataclass
class Position:
    """A match just before `mover` plays `move`, which is empty at the end."""

    game: greenroom.Game
    match: greenroom.Match
    number: int
    mover: int
    move: tuple
    strays: list
    """Actions from all over the game, most of them not legal here."""

    @property
    def probe(self):
        return probe_of(self.game.name)

    def rng(self):
        return Random(self.number)

    def seats(self):
        """The mover and one other: over many positions that is everybody."""
        return self.mover, self.rng().choice([s for s in range(self.match.players) if s != self.mover])


def _random(match, bot, rng, met):
    """As the random bot plays, without the cost of its views."""
    seat = rng.choice(match.actors())
    return seat, (rng.choice(match.legal(seat)),)


def _casual(match, bot, rng, met):
    seat = match.actors()[0]
    return seat, tuple(bot.choose(match.view(seat)))


def _unruly(match, bot, rng, met):
    """Casual play that anybody may interrupt with any type of action, new types first.

    Random play hardly ever strikes a deal and casual play hardly ever breaks one. This does both.
    """
    if rng.random() < 0.7:
        return _casual(match, bot, rng, met)
    choices = sorted({(seat, action.type) for seat in range(match.players) for action in match.legal(seat)})
    seat, kind = rng.choice([choice for choice in choices if choice[1] not in met] or choices)
    return seat, (rng.choice([action for action in match.legal(seat) if action.type == kind]),)


STYLES = {"random": _random, "casual": _casual, "unruly": _unruly}


def play_through(game, players, options, style, seed):
    """Keeps the first of each type of action and each kind of reveal, ever fewer later moves, and the end."""
    probe, rng = probe_of(game.name), Random(seed)
    match = game.start(players, seed, **options)
    bot = greenroom.bot(game, "casual", seed)
    positions, strays, met, reveals, number = [], [], set(), set(), 0
    while not match.over:
        assert number < probe.MOST_MOVES, "the game does not end"
        assert match.actors(), "nobody is waited for"
        seat, move = STYLES[style](match, bot, rng, met)
        assert move, "a bot that is waited for does not move"
        kinds = {action.type for action in move}
        keep = not kinds <= met or rng.random() < 6 / (number + 10)
        before = match.copy() if keep or move[-1].ends_move else None
        events = match.play(seat, *move)
        drew = bool(last_move(match)[2])
        assert move[-1].ends_move or not drew, f"{move} draws chance"
        if move[-1].ends_move and (reveal := (drew, *[event.type for event in events[-1:]])) not in reveals:
            reveals.add(reveal)
            keep = True
        if keep:
            met |= kinds
            strays += move
            positions.append(Position(game, before, number, seat, move, strays))
        number += 1
    return [*positions, Position(game, match, number, 0, (), strays)]
