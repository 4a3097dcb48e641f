"""Bots against bots: one game, or many on several cores."""

from array import array
from collections import Counter, defaultdict, deque
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import median
from typing import TypeAlias

from greenroom.bots.bot import Bot, bot, levels
from greenroom.bots.own import OwnBot, OwnBotError, is_own
from greenroom.bots.pool import Pool
from greenroom.kernel.chance import mix
from greenroom.kernel.errors import GreenroomError, IllegalMove, unknown
from greenroom.kernel.game import Game, check_players, rules_of
from greenroom.kernel.match import Match
from greenroom.kernel.options import read_options

Player: TypeAlias = Bot | OwnBot | Random
"""A `Random` plays at random, without building views."""

_BATCH = 8
"""The most games that a worker is handed at once, so that progress shows and an interrupt is prompt."""


def level_of(name: str) -> str:
    """The level of a bot that is written `LEVEL[:CHARACTER]`."""
    return name.partition(":")[0]


def named_bot(game: Game, name: str, seed: int, budget: float = 1.0) -> Bot | OwnBot:
    """The bot that is written `LEVEL[:CHARACTER]` or `package.module:name`."""
    if is_own(game, name):
        return OwnBot(game, name, seed)
    level, colon, character = name.partition(":")
    if level not in levels(game):
        wrong = unknown("bot level", level, levels(game))
        raise GreenroomError(f"{wrong} A bot of your own is written package.module:name.")
    return bot(game, level, seed, budget, character=character if colon else None)


def player_for(game: Game, name: str, seed: int, budget: float = 1.0) -> Player:
    return Random(seed) if level_of(name) == "random" else named_bot(game, name, seed, budget)


def make_move(match: Match, seat: int, player: Player) -> None:
    if isinstance(player, Random):
        match.play(seat, player.choice(match.legal(seat)))
        return
    move = player.choose(view := match.view(seat))
    try:
        match.play(seat, *move)
    except IllegalMove as refusal:
        if isinstance(player, OwnBot):
            raise player.refused(view, move, refusal) from None
        raise


def play(match: Match, bots: Sequence[Player]) -> Match:
    """Play a match to its end."""
    while not match.over:
        seat = match.actors()[0]
        make_move(match, seat, bots[seat])
    return match


def shares(match: Match) -> tuple[float, ...]:
    """Each seat's share of the win: none before the end."""
    return tuple(1 / len(match.winners) if seat in match.winners else 0.0 for seat in range(match.players))


@dataclass(frozen=True, slots=True)
class Result:
    levels: tuple[str, ...]
    """By seat."""
    winners: tuple[int, ...]
    ending: str
    turns: int


@dataclass(frozen=True, slots=True)
class Series:
    """A numbered run of games. A game's number sets its seed, and rotates the levels round the seats."""

    game: Game
    players: int
    levels: Sequence[str]
    """One for all seats, or one for each. Each is written as for `named_bot`."""
    seed: int
    options: Mapping[str, object] = field(default_factory=dict)
    budget: float = 1.0
    """The work of experts and legends, as a multiple of the usual."""

    def __post_init__(self) -> None:
        rules = rules_of(self.game)
        check_players(rules, self.players)
        read_options(rules.shapes.options, self.options)
        for level in self.levels:
            named_bot(self.game, level, self.seed, self.budget)
        if len(self.levels) not in (1, self.players):
            raise GreenroomError(
                f"Give one bot level for all seats, or one for each of the {self.players}, "
                f"not {len(self.levels)}."
            )

    @property
    def rules(self) -> int:
        return rules_of(self.game).version

    def seating(self, number: int) -> tuple[str, ...]:
        return tuple(self.levels[(seat - number) % len(self.levels)] for seat in range(self.players))

    def match(self, number: int) -> Match:
        """That game, played to its end."""
        match = self.game.start(self.players, mix(self.seed, b"game %d" % number), **self.options)
        bots = [
            player_for(self.game, level, mix(self.seed, b"game %d seat %d" % (number, seat)), self.budget)
            for seat, level in enumerate(self.seating(number))
        ]
        try:
            return play(match, bots)
        except OwnBotError as error:
            raise error.in_game(number) from None

    def result(self, number: int) -> Result:
        match = self.match(number)
        assert match.ending is not None
        return Result(self.seating(number), match.winners, match.ending, match.turns)

    def results(self, games: int, workers: int = 1) -> Generator[Result, None, None]:
        """The results of the first games, in order. They are the same with any number of workers."""
        workers = min(workers, games)
        if workers <= 1:
            yield from map(self.result, range(games))
            return
        size = max(1, min(_BATCH, games // (4 * workers)))
        with Pool(workers) as pool:
            batches = deque(
                pool.submit(self._batch, range(games)[n : n + size]) for n in range(0, games, size)
            )
            while batches:
                yield from batches.popleft().result()

    def _batch(self, numbers: range) -> list[Result]:
        return list(map(self.result, numbers))


@dataclass(frozen=True, slots=True)
class Turns:
    min: int
    median: float
    max: int


@dataclass(frozen=True, slots=True)
class Summary:
    games: int
    wins: dict[str, float]
    """Each level's share of the games. A shared win is split."""
    seat_wins: list[float]
    endings: dict[str, int]
    turns: Turns


def summarise(results: Iterable[Result]) -> Summary:
    """Totals over the results, of which there must be at least one."""
    wins, seat_wins = defaultdict[str, float](float), defaultdict[int, float](float)
    endings, turns = Counter[str](), array("I")
    for result in results:
        for seat, level in enumerate(result.levels):
            share = (seat in result.winners) / len(result.winners)
            wins[level] += share
            seat_wins[seat] += share
        endings[result.ending] += 1
        turns.append(result.turns)
    return Summary(
        games=len(turns),
        wins={level: won / len(turns) for level, won in wins.items()},
        seat_wins=[won / len(turns) for won in seat_wins.values()],
        endings=dict(endings.most_common()),
        turns=Turns(min(turns), median(turns), max(turns)),
    )
