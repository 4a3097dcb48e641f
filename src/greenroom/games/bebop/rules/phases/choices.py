"""The legal actions of each phase. They are listed in plain loops, which measure quicker than caches."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias, overload

from greenroom.games.bebop.edition.pieces import BACKSTAGE_PASS, BOOT, NO_DIE, VIP
from greenroom.games.bebop.rules.actions import KEEP_DICE, REROLLS, TAKE_FROM_BAG, TAKES, AnyAction
from greenroom.games.bebop.rules.phases.seats import powers
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import distinct

Block: TypeAlias = tuple[int, Sequence[Sequence[AnyAction]], Sequence[int], Sequence[int]]
"""A number of actions, their lookup table, some tiles or dice, and the hexes on which each may go."""


class Placements(Sequence[AnyAction]):
    """An immutable sequence of a turn's hundreds of actions, each looked up on demand."""

    __slots__ = ("_blocks", "_length")
    # `placements` sets these, which is twice as fast as an `__init__`.
    _blocks: list[Block]
    _length: int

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
                    width = len(spots)
                    return table[pieces[index // width]][spots[index % width]]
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


def placements(state: BebopState, seat: int) -> Sequence[AnyAction]:
    board, spots = state.board, state.open[seat]
    tiles = state.in_stock[seat]
    if len(spots) >= board.open_seats or not tiles:
        return _bookings(state, seat, spots)
    supply, empty = state.supplies[seat], state.empty_normal[:]
    length = len(tiles) * len(empty)
    blocks: list[Block] = [(length, board.claims, tiles, empty)]
    if supply[VIP] or supply[BACKSTAGE_PASS] or supply[BOOT]:
        for tile, reach in powers(state, seat):
            blocks.append((count := len(reach), board.claims, (tile,), reach))
            length += count
    if spots and state.phase == "turn":
        dice = distinct(state.hands[seat])
        blocks.append((count := len(dice) * len(spots), board.books, dice, spots.copy()))
        length += count
    actions = Placements()
    actions._blocks = blocks
    actions._length = length
    return actions


def insta_books(state: BebopState, seat: int) -> Sequence[AnyAction]:
    assert state.latest is not None
    return _bookings(state, seat, [state.latest])


def _bookings(state: BebopState, seat: int, spots: list[int]) -> Sequence[AnyAction]:
    books, found, last = state.board.books, [], NO_DIE
    for die in state.hands[seat]:
        if die != last:
            last, row = die, books[die]
            for spot in spots:
                found.append(row[spot])
    return tuple(found)


def rerolls(state: BebopState, seat: int) -> Sequence[AnyAction]:
    found: list[AnyAction] = [KEEP_DICE]
    last = NO_DIE
    for die in state.hands[seat]:
        if die != last:
            last = die
            found.append(REROLLS[die])
    return tuple(found)


def takes(state: BebopState, seat: int) -> Sequence[AnyAction]:
    found: list[AnyAction] = []
    unlisted = [True] * len(TAKES)
    for die in state.queue:
        if unlisted[die]:
            unlisted[die] = False
            found.append(TAKES[die])
    if state.bag:
        found.append(TAKE_FROM_BAG)
    return tuple(found)


def orders(state: BebopState, seat: int) -> Sequence[AnyAction]:
    return tuple([state.board.performs[number] for number in state.due])
