"""How much skill matters: one player who is better or worse than the rest."""

from collections.abc import Iterator
from random import Random

from greenroom.balance.topics import SKILL
from greenroom.bots.arena import Series, level_of, make_move, named_bot
from greenroom.bots.bot import bot, levels
from greenroom.bots.own import is_own
from greenroom.kernel.chance import mix
from greenroom.kernel.game import rules_of
from greenroom.kernel.match import Match, state_of
from greenroom.kernel.measures import Reading, win_of

EXTRA_GAME_EVERY = 4
MAX_EXTRA_GAMES = 1000
"""Every fourth game is followed by an extra one, until there are this many."""

RANDOM_MOVE_ONE_IN = 5
CARELESS = "careless"
"""The run's usual bot, except that it sometimes moves at random."""


def skill_readings(series: Series, number: int, played: Match) -> Iterator[Reading]:
    """With mixed levels, the game itself is the reading. With equal bots, an extra game is played."""
    if len(set(series.levels)) > 1:
        for seat, level in enumerate(series.seating(number)):
            label = level if is_own(series.game, level) else _label(level)
            yield SKILL.of(label, win_of(state_of(played), seat))
    elif number % EXTRA_GAME_EVERY == 0 and number // EXTRA_GAME_EVERY < MAX_EXTRA_GAMES:
        usual = level_of(series.levels[0])
        # A searcher would take longer than all the rest of the run.
        left_out = (usual, *rules_of(series.game).searchers())
        others = [level for level in levels(series.game) if level not in left_out]
        kinds = others if usual == "random" else [CARELESS, *others]
        lap, kind = divmod(number // EXTRA_GAME_EVERY, len(kinds))
        yield SKILL.of(
            _label(kinds[kind]), _play_extra_game(series, number, kinds[kind], lap % series.players)
        )


def _label(kind: str) -> str:
    return f"{kind[0].upper()}{kind[1:]} bot"


def _play_extra_game(series: Series, number: int, kind: str, test_seat: int) -> float:
    game, seed = series.game, mix(series.seed, b"skill %d" % number)
    match, rng = game.start(series.players, seed, **series.options), Random(seed)
    usual = named_bot(game, series.levels[0], seed, series.budget)
    tested = bot(game, "random" if kind == CARELESS else kind, seed)
    while not match.over:
        seat = match.actors()[0]
        differs = seat == test_seat and (kind != CARELESS or rng.randrange(RANDOM_MOVE_ONE_IN) == 0)
        make_move(match, seat, tested if differs else usual)
    return win_of(state_of(match), test_seat)
