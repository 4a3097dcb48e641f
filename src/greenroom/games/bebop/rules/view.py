"""What one seat knows."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from greenroom.games.bebop.edition.hexes import size
from greenroom.games.bebop.edition.pieces import (
    COLOUR_OF,
    COLOURS,
    DICE,
    FEATURES,
    TILES,
    Colour,
    Die,
    Feature,
    Tile,
)
from greenroom.games.bebop.edition.schema import PLAYERS
from greenroom.games.bebop.rules.actions import AnyAction
from greenroom.games.bebop.rules.flow import actors, legal
from greenroom.games.bebop.rules.memory import Glimpse
from greenroom.games.bebop.rules.options import Options
from greenroom.games.bebop.rules.phases.finale import scores
from greenroom.games.bebop.rules.state import BebopState, Booting, Phase
from greenroom.kernel.parts import Data, View, quick_maker


@dataclass(frozen=True, slots=True)
class Placed(Data):
    """A seat on the board, open while it has no die."""

    owner: int
    tile: Tile
    die: Die | None


@dataclass(frozen=True, slots=True)
class Points(Data):
    families: int
    stages: int
    banners: int


@dataclass(frozen=True, slots=True)
class PlayerView(Data):
    dice: tuple[Die, ...] | None
    """None behind another's screen."""
    dice_count: int
    glimpsed: tuple[Glimpse, ...]
    """What the table knows of a hand behind a screen. Empty without memory aids."""
    supply: dict[Tile, int]
    tokens: dict[Feature, int]
    points: Points


@dataclass(frozen=True, slots=True, kw_only=True)
class BebopView(View):
    legal: tuple[AnyAction, ...]
    options: Options
    phase: Phase
    first: int
    active: int
    latest: str | None
    """The hex last claimed or booked."""
    players: tuple[PlayerView, ...]
    placed: dict[str, Placed]
    """By hex."""
    stages: dict[str, tuple[Feature, ...]]
    """The tokens on each, space by space; none once it has performed."""
    due: tuple[str, ...]
    """Stages that are set off and wait to be put in order."""
    markers: dict[Feature, int]
    """Places on the rating track, from 0."""
    banners: dict[Colour, tuple[str, ...]]
    """The family that has each; empty while it is beside the board."""
    queue: tuple[Die, ...]
    bag: int
    unseen: dict[Colour, int]
    """The dice in the bag, together with those behind a screen that were never glimpsed."""
    boots: tuple[Booting, ...] = ()
    """Who has booted whom, the earliest first."""


class _InSight(NamedTuple):
    """What the views of one position have in common. A view gets its own copy of each dict."""

    scores: tuple[int, ...]
    players: list[tuple[Any, ...]]
    """The fields of each `PlayerView`, with no screens."""
    placed: dict[str, Placed]
    stages: dict[str, tuple[Feature, ...]]
    markers: dict[Feature, int]
    banners: dict[Colour, tuple[str, ...]]
    queue: tuple[Die, ...]
    unseen: dict[Colour, int]
    """But for the dice behind screens."""


def view_of(state: BebopState, seat: int | None) -> BebopView:
    board = state.board
    # A server makes a view for each seat of the same position, so the last position's parts are kept.
    common = board.memo.get("view", _made_from(state), lambda: _in_sight(state))
    players, unseen = [], common.unseen.copy()
    for owner, (dice, count, glimpsed, supply, tokens, points) in enumerate(common.players):
        if board.secret_dice:
            # Counted from what is in sight, so that it cannot give a hand away.
            for known in dice if owner == seat else glimpsed:
                unseen[known.colour] -= 1
            dice = dice if owner == seat else None
        players.append(_player_view(dice, count, glimpsed, supply.copy(), tokens.copy(), points))
    return _view(
        seat=seat,
        actors=actors(state),
        legal=() if seat is None or state.ending else tuple(legal(state, seat)),
        turns=state.turns,
        scores=common.scores,
        winners=state.winners,
        ending=state.ending,
        options=_options(board.name, state.memory_aids),
        phase=state.phase,
        first=state.first,
        active=state.active,
        latest=None if state.latest is None else board.names[state.latest],
        players=tuple(players),
        placed=common.placed.copy(),
        stages=common.stages.copy(),
        due=tuple([board.stages[number].id for number in state.due]) if state.due else (),
        markers=common.markers.copy(),
        banners=common.banners.copy(),
        queue=common.queue,
        bag=len(state.bag),
        unseen=unseen,
        boots=state.boots,
    )


def _made_from(state: BebopState) -> object:
    """A snapshot of all that `_in_sight` reads."""
    return (
        [*map(tuple, (*state.hands, *state.supplies, *state.open, state.queue))],
        [*state.memories, *state.tokens, *state.fans],
        [*state.family_points, *state.stage_points, *state.banner_points],
        [*state.stage_tokens, *state.markers, *state.banners, state.tiles + state.dice],
    )


def _in_sight(state: BebopState) -> _InSight:
    board = state.board
    points = map(_points, state.family_points, state.stage_points, state.banner_points)
    players = zip(state.hands, state.memories, map(tuple, state.supplies), state.tokens, points, strict=True)
    return _InSight(
        scores(state),
        [
            (_dice(hand), len(hand), memory, _by_name(TILES, supply), _by_name(FEATURES, tokens), scored)
            for hand, memory, supply, tokens, scored in players
        ],
        _seats(state),
        board.named_stage_tokens(tuple(state.stage_tokens)),
        _by_name(FEATURES, tuple(state.markers)),
        board.named_banners(tuple(state.banners)),
        _dice(state.queue),
        _unseen(state),
    )


def _seats(state: BebopState) -> dict[str, Placed]:
    names, tiles, dice = state.board.names, state.tiles, state.dice
    return {
        names[spot]: theirs[tiles[spot]][dice[spot]]
        for theirs, fans, spots in zip(_PLACED, state.fans, state.open, strict=False)
        for spot in (*state.board.members(fans), *spots)
    }


def _unseen(state: BebopState) -> dict[Colour, int]:
    each = state.board.set_up.dice
    unseen = [each - size(booked) for booked in state.colours]
    for dice in (state.queue,) if state.board.secret_dice else (state.queue, *state.hands):
        for die in dice:
            unseen[COLOUR_OF[die]] -= 1
    return dict(zip(COLOURS, unseen, strict=True))


_PLACED = [
    [[Placed(owner, tile, die) for die in (*DICE, None)] for tile in TILES] for owner in range(max(PLAYERS))
]
_view, _player_view = quick_maker(BebopView), quick_maker(PlayerView)
_cached = lru_cache(maxsize=2048)
_options = _cached(Options)
_points = _cached(Points)


def _dice(numbers: list[int]) -> tuple[Die, ...]:
    return tuple([DICE[die] for die in numbers])


@_cached
def _by_name(names: tuple[str, ...], counts: tuple[int, ...]) -> dict[Any, int]:
    return dict(zip(names, counts, strict=True))
