"""Getting ready."""

from greenroom.games.bebop.edition.pieces import COLOURS, DICE, FEATURES, Feature
from greenroom.games.bebop.rules.board import Board
from greenroom.games.bebop.rules.events import GoesFirst, Queued, TokensDealt
from greenroom.games.bebop.rules.phases.dice import draw, draw_into_hand
from greenroom.games.bebop.rules.state import BebopState, bare
from greenroom.kernel.chance import Chance
from greenroom.kernel.parts import Event


def set_up(board: Board, chance: Chance, events: list[Event]) -> BebopState:
    state = bare(board)
    state.bag = list(COLOURS) * board.set_up.dice
    state.queue = tuple(draw(state, chance) for _ in range(board.set_up.queue))
    events += [Queued(DICE[die]) for die in state.queue]

    bills = _deal_tokens(board, chance)
    state.bills = [tuple(map(FEATURES.index, bill)) for bill in bills]
    events.append(TokensDealt({stage.id: bills[stage.number] for stage in board.stages}))

    for seat in range(board.players):
        for _ in range(board.edition.starting_dice):
            draw_into_hand(state, seat, chance, events)
    state.first = state.active = chance.choose(range(board.players))
    events.append(GoesFirst(state.first))
    return state


def _deal_tokens(board: Board, chance: Chance) -> list[tuple[Feature, ...]]:
    """Each stage's features. The deal starts again whenever a stage gets a feature twice."""
    singles, doubles, triples = (
        [stage for stage in board.stages if len(stage.spaces) == size] for size in (1, 2, 3)
    )
    bills = [FEATURES] * len(board.stages)
    while True:
        tokens = [*FEATURES] * (board.set_up.tokens - len(triples))
        # Double stages go first, so that a bad deal is given up early.
        for stage in doubles:
            one, other = bills[stage.number] = chance.draw(tokens), chance.draw(tokens)
            if one == other:
                break
        else:
            for stage in singles:
                bills[stage.number] = (chance.draw(tokens),)
            return bills
