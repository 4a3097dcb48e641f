"""What a player may do now."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias, overload

from greenroom.games.bebop.rules.actions import KEEP_DICE, REROLLS, TAKE_FROM_BAG, TAKES, AnyAction
from greenroom.games.bebop.rules.phases.seats import powers
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import distinct, in_stock

Block: TypeAlias = tuple[int, Sequence[Sequence[AnyAction]], Sequence[int], Sequence[int]]
"""How many actions; their table; and some tiles or dice, each of which may go on each of some hexes."""


class Placements(Sequence[AnyAction]):
    """A turn's hundreds of actions, looked up on demand. Nothing that it holds ever changes."""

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


def legal(state: BebopState, seat: int) -> Sequence[AnyAction]:
    if seat != state.active:
        return ()
    phase = state.phase
    if phase in ("turn", "second_claim"):
        return _placements(state, seat)
    if phase == "reroll":
        return _rerolls(state.hands[seat])
    if phase == "take":
        takes = {die: TAKES[die] for die in state.queue}.values()
        return (*takes, TAKE_FROM_BAG) if state.bag else tuple(takes)
    return _orders(state) if phase == "order" else _insta_books(state, seat)


def _orders(state: BebopState) -> Sequence[AnyAction]:
    return tuple([state.board.stages[number].perform for number in state.due])


def _insta_books(state: BebopState, seat: int) -> Sequence[AnyAction]:
    assert state.latest is not None
    return tuple([state.board.books[die][state.latest] for die in distinct(state.hands[seat])])


def _placements(state: BebopState, seat: int) -> Placements:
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


@lru_cache(maxsize=4096)
def _rerolls(hand: tuple[int, ...]) -> tuple[AnyAction, ...]:
    return (KEEP_DICE, *(REROLLS[die] for die in distinct(hand)))
