"""selfplay.c, compiled, and the real game's positions in its terms."""

import ctypes
import subprocess
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

import greenroom
from greenroom.games.bebop.bots.legend.evaluation import Evaluation
from greenroom.games.bebop.bots.legend.network import Network, Weights
from greenroom.games.bebop.edition.hexes import Hexes, set_of
from greenroom.games.bebop.edition.pieces import COLOURS, DICE, SAFE_FROM_THE_BOOT
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.games.bebop.rules.state import BebopState
from greenroom.kernel.match import state_of

Array = NDArray[Any]

_PHASES = ("turn", "reroll", "take", "insta_book", "second_claim", "over")
_SEATS, _HAND, _STAGES, _HEXES, _NONE = 4, 3, 20, 128, -1


@cache
def library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        source, built = Path(__file__).with_name("selfplay.c"), Path(folder, "selfplay.so")
        flags = ["-O3", "-march=native", "-ffast-math", "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, "-o", built, source, "-lm"], check=True)
        loaded = ctypes.CDLL(str(built))
    loaded.train.restype = ctypes.c_float
    return loaded


def aligned(data: bytes) -> Array:
    """A copy at an address that suits vector instructions, with room for a struct's padding."""
    room = np.zeros(len(data) + 128, np.uint8)
    copy = room[-room.ctypes.data % 64 :][: len(data)]
    copy[:] = np.frombuffer(data, np.uint8)
    return copy


def pointer(array: Array) -> ctypes.c_void_p:
    return array.ctypes.data_as(ctypes.c_void_p)


def _padded(values: Iterable[int], length: int, filler: int = 0) -> list[int]:
    return [*values, *[filler] * length][:length]


def _sets(sets: Iterable[Hexes], length: int) -> bytes:
    return b"".join(hexes.to_bytes(_HEXES // 8, "little") for hexes in _padded(sets, length))


@cache
def _board(board: Board) -> Array:
    stages = board.stages
    numbers = [board.players, len(stages), board.set_up.dice, *board.edition.rating_track]
    return aligned(
        _sets(board.beside, _HEXES)
        + _sets([stage.beside for stage in stages], _STAGES)
        + _sets([stage.needs for stage in stages], _STAGES)
        + _sets([set_of(stage.spaces) for stage in stages], _STAGES)
        + _sets([board.normal_set, board.vip_set], 2)
        + np.array(numbers, np.int32).tobytes()
    )


def disagreement(network: Array, rounded: Weights, players: int) -> float:
    """The most points by which the forecasts of the C and of the package differ, through one game."""
    game, ours, worst = greenroom.load("bebop"), Network(rounded, players), 0.0
    match, bot, theirs = (
        game.start(players, seed=0),
        greenroom.bot(game, seed=0),
        np.zeros(_SEATS, np.float32),
    )
    while not match.over:
        state, seat = bebop_state(match), match.actors()[0]
        if state.phase in _PHASES:
            position = packed(state, seat if players == 2 else None)
            library().forecast(pointer(network), pointer(position), pointer(theirs))
            forecast = Evaluation(ours, state.board, [1 - seat] if players == 2 else []).forecast(state)
            worst = max(worst, *abs(theirs[:players] - forecast))
        match.play(seat, *bot.choose(match.view(seat)))
    return worst


def bebop_state(match: greenroom.Match) -> BebopState:
    return cast("BebopState", state_of(match))


def packed(state: BebopState, viewer: int | None = None) -> Array:
    """The `State` of game.h."""
    safe = [spot for spot, tile in enumerate(state.tiles) if tile in SAFE_FROM_THE_BOOT]
    places = [state.empty_normal, state.empty_vip, state.empty_backstage, safe]
    small = [
        *(state.active, _PHASES.index(state.phase), state.latest or 0, _NONE if viewer is None else viewer),
        *_padded([die for hand in state.hands for die in _padded(hand, _HAND, _NONE)], _SEATS * _HAND, _NONE),
        *[_NONE] * _SEATS * _HAND,
        *_padded([count for supply in state.supplies for count in supply], _SEATS * 6),
        *_padded(map(sum, state.supplies), _SEATS),
        *_padded([count for tokens in state.tokens for count in tokens], _SEATS * 3),
        *state.markers,
        *_padded(map(set_of, state.stage_tokens), _STAGES),
        *map(state.queue.count, range(len(DICE))),
        *map(state.bag.count, COLOURS),
        *_padded(state.tiles, _HEXES),
    ]
    points = map(sum, zip(state.family_points, state.stage_points, state.banner_points, strict=True))
    return aligned(
        _sets([*state.colours, *state.faces, *state.banners], 13)
        + _sets(state.fans, _SEATS)
        + _sets(map(set_of, state.open), _SEATS)
        + _sets([state.booked, *map(set_of, places)], 5)
        + np.uintp(_board(state.board).ctypes.data).tobytes()
        + np.array(_padded(points, _SEATS), np.int16).tobytes()
        + np.array(small, np.int8).tobytes()
    )
