"""Builds a state from a view."""

from array import array
from bisect import insort
from operator import itemgetter

from greenroom.games.bebop.edition.pieces import (
    COLOURS,
    DIE_NUMBER,
    EMPTY_NORMAL,
    EMPTY_OTHER,
    FEATURE_NUMBERS,
    FEATURES,
    TILE_NUMBER,
    TILES,
    numbers_of,
)
from greenroom.games.bebop.rules.phases.dice import draw
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.games.bebop.rules.state import BebopState, empty_state
from greenroom.games.bebop.rules.view import BebopView
from greenroom.kernel.chance import Chance

_BY_COLOUR, _BY_FEATURE, _BY_TILE = itemgetter(*COLOURS), itemgetter(*FEATURES), itemgetter(*TILES)


def visible_state(board: Board, view: BebopView) -> BebopState:
    """All that the view shows. A hand behind a screen is empty, and its unseen dice are in the bag."""
    state = empty_state(board, memory_aids=view.options.memory_aids)
    state.turns, state.winners, state.ending = view.turns, view.winners, view.ending
    state.phase, state.first, state.active = view.phase, view.first, view.active
    state.latest = None if view.latest is None else board.numbers[view.latest]
    state.boots = view.boots
    state.due = tuple([board.stage_numbers[stage] for stage in view.due])
    for colour in COLOURS:
        state.bag += [colour] * view.unseen[colour]
    state.queue = numbers_of(view.queue)
    state.stage_tokens = [FEATURE_NUMBERS[view.stages[stage.id]] for stage in board.stages]
    state.markers = [*_BY_FEATURE(view.markers)]
    state.banners = [*map(board.hexes_named, _BY_COLOUR(view.banners))]
    for seat, player in enumerate(view.players):
        state.hands[seat] = numbers_of(player.dice or ())
        state.memories[seat] = player.glimpsed
        state.set_supply(seat, _BY_TILE(player.supply))
        state.tokens[seat] = _BY_FEATURE(player.tokens)
        state.family_points[seat] = player.points.families
        state.stage_points[seat] = player.points.stages
        state.banner_points[seat] = player.points.banners
    _place_tiles(state, view)
    return state


def glimpsed_state(board: Board, view: BebopView) -> BebopState:
    """The same, but a hand behind a screen holds the dice that were glimpsed."""
    state = visible_state(board, view)
    for seat, player in enumerate(view.players):
        if player.dice is None:
            state.hands[seat] = sorted(DIE_NUMBER[one.colour][one.face] for one in player.glimpsed)
    if not view.bag:
        # The unseen dice are all behind a screen, and none can be drawn.
        state.bag = []
    return state


def _place_tiles(state: BebopState, view: BebopView) -> None:
    board, tiles = state.board, state.tiles
    for name, placed in view.placed.items():
        spot, die = board.numbers[name], placed.die
        tiles[spot] = TILE_NUMBER[placed.tile]
        if die is None:
            insort(state.open[placed.owner], spot)
        else:
            state.put_die(placed.owner, DIE_NUMBER[die.colour][die.face], spot)
    backstage = [spot for stage in board.stages if not view.stages[stage.id] for spot in stage.spaces]
    state.empty_normal = array("H", [spot for spot in board.normal if tiles[spot] == EMPTY_NORMAL])
    state.empty_vip = tuple([spot for spot in board.vip if tiles[spot] == EMPTY_OTHER])
    state.empty_backstage = tuple([spot for spot in sorted(backstage) if tiles[spot] == EMPTY_OTHER])


def imagine(board: Board, view: BebopView, chance: Chance) -> BebopState:
    state = visible_state(board, view)
    for seat, player in enumerate(view.players):
        if player.dice is None:
            hand = []
            for glimpse in player.glimpsed:
                # A reroll changes one die of the hand at most, so a face in doubt is likelier kept than not.
                rerolled = not glimpse.sure and chance.choose(range(player.dice_count)) == 0
                face = chance.choose(board.edition.faces) if rerolled else glimpse.face
                hand.append(DIE_NUMBER[glimpse.colour][face])
            hand += [draw(state, chance) for _ in range(player.dice_count - len(hand))]
            state.hands[seat] = sorted(hand)
    return state


def fits(board: Board, view: BebopView) -> bool:
    """Whether a match on this board could have that view."""
    dice = view.bag + len(view.queue) + sum(player.dice_count for player in view.players)
    dice += sum(placed.die is not None for placed in view.placed.values())
    seats = len(view.placed) + sum(sum(player.supply.values()) for player in view.players)
    return (
        view.stages.keys() == board.stage_numbers.keys()
        and view.placed.keys() <= board.numbers.keys()
        and max(view.markers.values()) < len(board.edition.rating_track)
        and dice == board.set_up.dice * len(COLOURS)
        and seats == sum(board.supply) * board.players
    )
