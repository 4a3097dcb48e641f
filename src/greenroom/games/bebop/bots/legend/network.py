"""The network that forecasts each seat's final score.

A position is a set of items: each token on a stage, each kind of die, and the tiles. An item is a few small
numbers about the table and about each seat, and each number picks a row of weights. An item's rows are added
and rectified, the items of each kind are pooled, and one dense layer turns the pools into points.

A vector is one Python integer with 32 bits for each unit of each seat. One addition then does the work of up
to 128, and the result is the same on any machine.
"""

import gzip
import json
from collections.abc import Sequence
from functools import cache
from operator import getitem, mul
from pathlib import Path
from struct import Struct
from typing import TypeAlias, TypedDict

Vector: TypeAlias = int
Row: TypeAlias = list[int]

KINDS = ("token", "die", "tile")
WIDTH = 32
ROW_SCALE, TOP_SCALE = 512, 2048
"""The integers that stand for 1 in an item's rows, and in the dense layer."""
_BITS = 32


class LayerWeights(TypedDict):
    """By slot and then by value. A seat's value adds `any` for all seats, and `own` for that seat as well."""

    table: list[list[Row]]
    any: list[list[Row]]
    own: list[list[Row]]


class Weights(TypedDict):
    items: list[LayerWeights]
    context: list[LayerWeights]
    top: list[list[Row]]
    """By kind and pooled unit, what it adds to each dense unit, and last to the points themselves."""
    bias: Row
    out: Row


def weights_file(players: int) -> Path:
    """Two players have a network of their own, as they play behind screens."""
    return Path(__file__).with_name("two_players.json.gz" if players == 2 else "more_players.json.gz")


def _packed(row: Sequence[int]) -> Vector:
    return sum([unit << _BITS * place for place, unit in enumerate(row)])


class Layer:
    def __init__(self, weights: LayerWeights, players: int) -> None:
        shifts = [_BITS * WIDTH * seat for seat in range(players)]
        for_all = sum([1 << shift for shift in shifts])
        self._table = [[_packed(row) * for_all for row in slot] for slot in weights["table"]]
        slots = [
            [(_packed(shared) * for_all, _packed(own)) for shared, own in zip(*rows, strict=True)]
            for rows in zip(weights["any"], weights["own"], strict=True)
        ]
        self._seats = [
            [[shared + (own << shift) for shared, own in slot] for slot in slots] for shift in shifts
        ]

    def table(self, values: Sequence[int]) -> Vector:
        return sum(map(getitem, self._table, values))

    def seat(self, seat: int, values: Sequence[int]) -> Vector:
        return sum(map(getitem, self._seats[seat], values))


class Network:
    def __init__(self, weights: Weights, players: int) -> None:
        self.tokens, self.dice, self.tiles = (Layer(layer, players) for layer in weights["items"])
        self.context = [Layer(layer, players) for layer in weights["context"]]
        """By kind of item."""
        self._players = players
        self._signs = _packed([1 << _BITS - 1] * WIDTH * players)
        self._units = Struct(f"<{WIDTH * players}I")
        self._top = [[*map(_packed, rows)] for rows in weights["top"]]
        self._top_signs = _packed([1 << _BITS - 1] * (WIDTH + 1))
        self._top_start = _packed(weights["bias"]) * ROW_SCALE + self._top_signs
        self._top_units = Struct(f"<{WIDTH + 1}i")
        self._out = weights["out"]

    def rectified(self, vector: Vector) -> Vector:
        """With its negative units set to 0."""
        raised = vector + self._signs
        positive = raised & self._signs
        return raised & positive - (positive >> _BITS - 1)

    def points(self, pools: Sequence[Vector], stage_scale: float) -> list[float]:
        """What each seat has yet to score, up to a constant. `stage_scale` multiplies the stages' part."""
        units = [self._units.unpack(pool.to_bytes(self._units.size, "little")) for pool in pools]
        size, points = self._top_units.size, []
        for start in range(0, WIDTH * self._players, WIDTH):
            parts = [
                sum(map(mul, pool[start : start + WIDTH], rows))
                for pool, rows in zip(units, self._top, strict=True)
            ]
            raised = sum(parts, self._top_start) % (1 << 8 * size)
            *dense, direct = self._top_units.unpack((raised ^ self._top_signs).to_bytes(size, "little"))
            direct += (stage_scale - 1) * (parts[0] >> _BITS * WIDTH)
            dense_points = sum([unit * out for unit, out in zip(dense, self._out, strict=True) if unit > 0])
            points.append((direct + dense_points / TOP_SCALE) / (ROW_SCALE * TOP_SCALE))
        return points


@cache
def network_for(players: int) -> Network:
    return Network(json.loads(gzip.decompress(weights_file(players).read_bytes())), players)
