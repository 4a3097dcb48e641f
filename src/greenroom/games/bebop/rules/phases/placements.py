"""The legal claims and bookings of a turn."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias, overload

from greenroom.games.bebop.rules.actions import AnyAction
from greenroom.games.bebop.rules.phases.seats import powers
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import distinct, in_stock

Block: TypeAlias = tuple[int, Sequence[Sequence[AnyAction]], Sequence[int], Sequence[int]]
"""A number of actions, their lookup table, some tiles or dice, and the hexes on which each may go."""


class Placements(Sequence[AnyAction]):
    """An immutable sequence of a turn's hundreds of actions, each looked up on demand."""

    __slots__ = ("_blocks", "_length")

    def __init__(self, length: int, blocks: list[Block]) -> None:
        self._blocks = blocks
        self._length = length

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> AnyAction: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[AnyAction]: ...

    def __getitem__(self, index: int | slice) -> AnyAction | Sequence[AnyAction]:
        if type(index) is int and index >= 0:
            for length, table, pieces, spots in self._blocks:
                if index < length:
                    return table[pieces[index // len(spots)]][spots[index % len(spots)]]
                index -= length
            raise IndexError("There are not that many legal actions.")
        return tuple(self)[index]

    def __iter__(self) -> Iterator[AnyAction]:
        rows = [(table[piece], spots) for _, table, pieces, spots in self._blocks for piece in pieces]
        return iter([row[spot] for row, spots in rows for spot in spots])

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, Placements | tuple | list) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))


def placements(state: BebopState, seat: int) -> Placements:
    board, supply, spots = state.board, state.supplies[seat], state.open[seat]
    length = 0
    blocks: list[Block] = []
    if len(spots) < board.open_seats:
        tiles, empty = in_stock(supply), state.empty_normal
        length = len(tiles) * len(empty)
        blocks.append((length, board.claims, tiles, empty))
        for tile, reach in powers(state, seat):
            blocks.append((len(reach), board.claims, (tile,), reach))
            length += len(reach)
    if state.phase == "turn":
        dice = distinct(state.hands[seat])
        blocks.append((books := len(dice) * len(spots), board.books, dice, spots))
        length += books
    return Placements(length, blocks)
