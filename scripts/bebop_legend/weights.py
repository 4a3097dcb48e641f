"""The network as selfplay.c holds it, and as the package ships it."""

import gzip
import json
from pathlib import Path

import numpy as np

from greenroom.games.bebop.bots.legend.network import (
    KINDS,
    ROW_SCALE,
    TOP_SCALE,
    WIDTH,
    LayerWeights,
    Weights,
)
from scripts.bebop_legend.simulator import Array, aligned

_SLOTS, _VALUES = 12, 64
_LAYER_ROWS = 2 * len(KINDS) * 3 * _SLOTS * _VALUES
_ROWS = _LAYER_ROWS + len(KINDS) * (WIDTH + 1) + 2
_DENSE_SCALE = 0.25

_ITEMS = (
    ((40, 11, 11, 3, 6, 3), (32, 20, 25, 16, 35, 16, 6, 4)),
    ((11, 15, 7, 6, 27, 10, 8), (56, 8, 9, 27, 27, 15, 5, 6)),
    ((4, 9), (9, 9, 9, 9, 9, 4, 9)),
)
"""For each kind of item, how many values each slot has: about the table, and about a seat."""
_CONTEXT = ((17, 9, 3), (7, 24, 16))


def untrained() -> Array:
    spreads = np.where(np.arange(_ROWS) < _LAYER_ROWS, 0.03, 0.1)[:, None]
    return in_memory(np.random.default_rng(0).normal(0, 1, (_ROWS, WIDTH)) * spreads)


def in_memory(rows: Array) -> Array:
    return aligned(rows.astype(np.float32).tobytes()).view(np.float32).reshape(_ROWS, WIDTH)


def rounded(network: Array) -> Weights:
    layers = np.rint(network[:_LAYER_ROWS] * ROW_SCALE).astype(int).reshape(-1, 3, _SLOTS, _VALUES, WIDTH)
    top, direct = np.split(network[_LAYER_ROWS:-2], [len(KINDS) * WIDTH])
    dense = np.column_stack([top * _DENSE_SCALE, direct.ravel()]).reshape(len(KINDS), WIDTH, WIDTH + 1)
    shapes = (*_ITEMS, *[_CONTEXT] * len(KINDS))
    cut = [_cut(layer, *shape) for layer, shape in zip(layers, shapes, strict=True)]
    dense, bias, out = (np.rint(part * TOP_SCALE).astype(int).tolist() for part in (dense, *network[-2:]))
    return Weights(items=cut[: len(KINDS)], context=cut[len(KINDS) :], top=dense, bias=bias, out=out)


def _cut(layer: Array, table: tuple[int, ...], seat: tuple[int, ...]) -> LayerWeights:
    rows = [
        [slot[:values].tolist() for slot, values in zip(part, sizes, strict=False)]
        for part, sizes in zip(layer, (table, seat, seat), strict=True)
    ]
    return LayerWeights(table=rows[0], any=rows[1], own=rows[2])


def save(weights: Weights, path: Path) -> None:
    path.write_bytes(gzip.compress(json.dumps(weights, separators=(",", ":")).encode(), mtime=0))
