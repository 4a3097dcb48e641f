"""What a player may do now."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias, overload

from greenroom.games.bebop.actions import KEEP_DICE, REROLLS, TAKE_FROM_BAG, TAKES, AnyAction
from greenroom.games.bebop.pieces import BACKSTAGE_PASS, BOOT, VIP
from greenroom.games.bebop.seats import bootable
from greenroom.games.bebop.state import BebopState
from greenroom.games.bebop.tuples import distinct, in_stock

Block: TypeAlias = tuple[Sequence[Sequence[AnyAction]], Sequence[int], Sequence[int]]
"""A table of actions, and some tiles or dice, each of which may go on each of some hexes."""


class Placements(Sequence[AnyAction]):
    """A turn's hundreds of actions, looked up on demand. Nothing that it holds ever changes."""

    __slots__ = ("_blocks", "_length")

    def __init__(self, blocks: list[Block]) -> None:
        length = 0
        for _, pieces, spots in blocks:
            length += len(pieces) * len(spots)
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
            for table, pieces, spots in self._blocks:
                width = len(spots)
                if index < len(pieces) * width:
                    return table[pieces[index // width]][spots[index % width]]
                index -= len(pieces) * width
            raise IndexError("There are not that many legal actions.")
        return tuple(self)[index]

    def __iter__(self) -> Iterator[AnyAction]:
        blocks = self._blocks
        return iter(
            [table[piece][spot] for table, pieces, spots in blocks for piece in pieces for spot in spots]
        )

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, Placements | tuple | list) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))


def legal(state: BebopState, seat: int) -> Sequence[AnyAction]:
    if seat != state.active:
        return ()
    phase, board = state.phase, state.board
    if phase == "turn":
        blocks = _claims(state, seat) if len(state.open[seat]) < board.edition.open_seats else []
        blocks.append((board.books, distinct(state.hands[seat]), state.open[seat]))
        return Placements(blocks)
    if phase == "reroll":
        return _rerolls(state.hands[seat])
    if phase == "take":
        takes = [TAKES[die] for die in dict.fromkeys(state.queue)]
        return (*takes, TAKE_FROM_BAG) if state.bag else tuple(takes)
    if phase == "second_claim":
        return Placements(_claims(state, seat))
    if phase == "insta_book":
        assert state.latest is not None
        return tuple([board.books[die][state.latest] for die in distinct(state.hands[seat])])
    return tuple([board.stages[number].perform for number in state.due])


def _claims(state: BebopState, seat: int) -> list[Block]:
    claims, supply = state.board.claims, state.supplies[seat]
    blocks: list[Block] = [(claims, in_stock(supply), state.empty_normal)]
    if supply[VIP]:
        blocks.append((claims, (VIP,), state.empty_vip))
    if supply[BACKSTAGE_PASS]:
        blocks.append((claims, (BACKSTAGE_PASS,), state.empty_backstage))
    if supply[BOOT]:
        blocks.append((claims, (BOOT,), bootable(state, seat)))
    return blocks


@lru_cache(maxsize=4096)
def _rerolls(hand: tuple[int, ...]) -> tuple[AnyAction, ...]:
    return (KEEP_DICE, *(REROLLS[die] for die in distinct(hand)))
