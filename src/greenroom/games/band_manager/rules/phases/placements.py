"""The legal actions in a negotiation. A big hand has hundreds, so each is looked up on demand."""

from collections.abc import Iterator, Mapping, Sequence
from typing import overload

from greenroom.games.band_manager.rules.actions import DraftCard, Lay
from greenroom.games.band_manager.rules.terms import Placed
from greenroom.kernel.parts import Action


class Placements(Sequence[Action]):
    """Each card in each slot that takes it, then `others`. A card that is already there gives `undo`."""

    __slots__ = ("_length", "_others", "_placed", "_places", "_undo")

    def __init__(
        self,
        places: Sequence[DraftCard | Lay],
        placed: Sequence[Placed],
        undo: Mapping[str, Action],
        others: list[Action],
    ) -> None:
        self._places, self._placed, self._undo, self._others = places, placed, undo, others
        self._length = len(places) + len(others)

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Action: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Action]: ...

    def __getitem__(self, index: int | slice) -> Action | Sequence[Action]:
        if type(index) is not int or index < 0:
            return tuple(self)[index]
        if index >= len(self._places):
            return self._others[index - len(self._places)]
        place = self._places[index]
        card, slot = place.card, place.slot
        for placed in self._placed:
            if placed.card == card and placed.slot == slot:
                return self._undo[slot]
        return place

    def __iter__(self) -> Iterator[Action]:
        slots, undo = {placed.card: placed.slot for placed in self._placed}, self._undo
        if not slots:
            return iter([*self._places, *self._others])
        return iter([undo[p.slot] if slots.get(p.card) == p.slot else p for p in self._places] + self._others)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return repr(tuple(self))
