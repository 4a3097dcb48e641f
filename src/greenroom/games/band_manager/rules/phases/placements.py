"""The legal actions in a negotiation. A big hand has hundreds, so each is looked up on demand."""

from collections.abc import Iterator, Mapping, Sequence
from typing import overload

from greenroom.games.band_manager.rules.ruleset import Places
from greenroom.kernel.parts import Action


class Placements(Sequence[Action]):
    """Each card in each slot that takes it, then `others`. A card that is `placed` there gives `undo`."""

    __slots__ = ("_length", "_others", "_placed", "_places", "_spans", "_undo")

    def __init__(
        self,
        places: Places,
        placed: Mapping[str, str],
        undo: Mapping[str, Action],
        others: Sequence[Action],
    ) -> None:
        self._places, self._spans = places
        self._placed, self._undo, self._others = placed, undo, others
        self._length = len(self._places) + len(others)

    def parts(self) -> tuple[Places, Mapping[str, str], Mapping[str, Action], Sequence[Action]]:
        """What it was made from."""
        return (self._places, self._spans), self._placed, self._undo, self._others

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Action: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Action]: ...

    def __getitem__(self, index: int | slice) -> Action | Sequence[Action]:
        if type(index) is not int or index < 0:
            return tuple(self)[index]
        places = self._places
        if index >= len(places):
            return self._others[index - len(places)]
        place = places[index]
        return self._undo[place.slot] if self._placed.get(place.slot) == place.card else place

    def __iter__(self) -> Iterator[Action]:
        places = self._places
        actions = [*places, *self._others]
        for slot, card in self._placed.items():
            for index in self._spans[card]:
                if places[index].slot == slot:
                    actions[index] = self._undo[slot]
                    break
        return iter(actions)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return repr(tuple(self))
