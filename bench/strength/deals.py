"""Playing a row's deals, and timing its decisions."""

import time
from collections import deque
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import greenroom
from bench.awkward import Player, opponents
from bench.strength.rows import ISMCTS, Kind, Row
from greenroom import Action, Match
from greenroom.bots.arena import shares
from greenroom.bots.pool import Pool
from greenroom.kernel.chance import mix

STALLED_AFTER = 5000
"""The moves after which a game counts as stalled. A game among bots takes a few hundred."""
_RANDOM_STALLED_AFTER = 200_000
"""Random players haggle for some 30,000 moves in a game of Band Manager."""

_load = cache(greenroom.load)


class Timed:
    """A player, and the CPU time of each decision in which it had a choice."""

    def __init__(self, player: Player, times: list[float]) -> None:
        self._player = player
        self._times = times

    def choose(self, view: Any) -> Sequence[Action]:
        start = time.process_time()
        move = self._player.choose(view)
        if len(view.legal) > 1:
            self._times.append(time.process_time() - start)
        return move


@dataclass(frozen=True, slots=True)
class Outcome:
    won: float
    """The one player's share of the win."""
    moves: int
    ending: str | None
    """None for a game that stalled."""
    times: list[float]
    """The CPU time of each decision: the one player's or, if that is scripted, the others'."""
    peer_seconds: float
    """The total CPU time of OpenSpiel's bot, if it played."""


def outcome(row: Row, seed: int, place: int) -> Outcome:
    """That deal, with the one player in that seat."""
    game, scripted = _load(row.game), opponents(row.game)
    times: list[float] = []
    peer_times: list[float] = []
    players: list[Player] = []
    for seat in range(row.players):
        level, character, budget = Kind.read(row.one if seat == place else row.others)
        own_seed = mix(seed, b"seat %d" % seat)
        if level in scripted:
            players.append(scripted[level](game, own_seed))
        elif level == ISMCTS:
            from bench.strength.ismcts import Ismcts  # only this row needs the research extra

            players.append(Timed(Ismcts(game, row.players, own_seed, times), peer_times))
        else:
            bot = greenroom.bot(game, level, own_seed, budget, character=character)
            players.append(Timed(bot, times) if seat == place or row.one in scripted else bot)
    match = game.start(row.players, seed)
    most = _RANDOM_STALLED_AFTER if "random" in (row.one, row.others) else STALLED_AFTER
    moves = play(match, players, place if row.one in scripted else None, most)
    return Outcome(shares(match)[place], moves, match.ending, times, sum(peer_times))


def play(match: Match, players: Sequence[Player], butts_in: int | None, most: int = STALLED_AFTER) -> int:
    """Play until the game ends or stalls, and count the moves. One seat may act after any other's move."""
    moves, last = 0, butts_in
    while not match.over and moves < most:
        seat = match.actors()[0]
        move: Sequence[Action] = ()
        if butts_in is not None and butts_in not in (seat, last) and match.legal(butts_in):
            move = players[butts_in].choose(match.view(butts_in))
        last = butts_in if move and butts_in is not None else seat
        match.play(last, *(move or players[seat].choose(match.view(seat))))
        moves += 1
    return moves


def deal(row: Row, seed: int) -> list[Outcome]:
    return [outcome(row, seed, place) for place in range(row.players)]


def deals(row: Row, seeds: range, workers: int) -> Generator[list[Outcome], None, None]:
    """In the order of their seeds, so that a test stops at the same deal with any number of workers."""
    if workers == 1:
        yield from (deal(row, seed) for seed in seeds)
        return
    with Pool(workers) as pool:
        coming = deque(pool.submit(deal, row, seed) for seed in seeds)
        while coming:
            yield coming.popleft().result()
