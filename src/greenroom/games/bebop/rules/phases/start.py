"""Set-up: the queue, the tokens, the hands and the first player."""

from greenroom.games.bebop.edition.pieces import COLOURS, DICE, FEATURE_NUMBERS, FEATURES, Feature
from greenroom.games.bebop.rules.events import GoesFirst, Queued, TokensDealt
from greenroom.games.bebop.rules.options import Options
from greenroom.games.bebop.rules.phases.dice import draw, draw_into_hand
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.games.bebop.rules.state import BebopState, empty_state
from greenroom.kernel.chance import Chance
from greenroom.kernel.parts import Event


def set_up(board: Board, options: Options, chance: Chance, events: list[Event]) -> BebopState:
    state = empty_state(board, memory_aids=options.memory_aids)
    state.bag = list(COLOURS) * board.set_up.dice
    state.queue = [draw(state, chance) for _ in range(board.set_up.queue)]
    events += [Queued(DICE[die]) for die in state.queue]

    dealt = _deal_tokens(board, chance)
    state.stage_tokens = [*map(FEATURE_NUMBERS.__getitem__, dealt)]
    events.append(TokensDealt({stage.id: dealt[stage.number] for stage in board.stages}))

    for seat in range(board.players):
        for _ in range(board.edition.starting_dice):
            draw_into_hand(state, seat, chance, events)
    state.first = state.active = chance.choose(range(board.players), "first player")
    events.append(GoesFirst(state.first))
    return state


def _deal_tokens(board: Board, chance: Chance) -> list[tuple[Feature, ...]]:
    """Each stage's features. The deal starts again whenever a stage gets a feature twice."""
    singles, doubles, triples = board.stages_of_size.values()
    dealt = [FEATURES] * len(board.stages)
    while True:
        tokens = [*FEATURES] * (board.set_up.tokens - len(triples))
        # Double stages go first, so that a bad deal is given up early.
        for stage in doubles:
            one, other = dealt[stage] = chance.draw(tokens, "tokens"), chance.draw(tokens, "tokens")
            if one == other:
                break
        else:
            for stage in singles:
                dealt[stage] = (chance.draw(tokens, "tokens"),)
            return dealt
