"""An immutable list of things in the order of their seqs. Adding to it copies nothing."""

from itertools import takewhile
from typing import Generic, TypeVar

from rpds import List

T = TypeVar("T")


class Timeline(Generic[T]):
    __slots__ = ("_newest_first", "_seq_before", "last_seq")

    def __init__(
        self, newest_first: "List[tuple[int, T]] | None" = None, last_seq: int = 0, seq_before: int = 0
    ) -> None:
        self._newest_first = List() if newest_first is None else newest_first
        self.last_seq = last_seq
        self._seq_before = seq_before
        """No item but the newest has a later seq."""

    def plus(self, seq: int, item: T) -> "Timeline[T]":
        return Timeline(self._newest_first.push_front((seq, item)), seq, self.last_seq)

    def without_last(self) -> "Timeline[T]":
        rest = self._newest_first.drop_first()
        return Timeline(rest, last := next((seq for seq, _ in rest), 0), last)

    def after(self, seq: int) -> list[tuple[int, T]]:
        """Oldest first."""
        if seq >= self.last_seq:
            return []
        if seq >= self._seq_before:  # as for every socket after every move
            return [next(iter(self._newest_first))]
        return list(takewhile(lambda pair: pair[0] > seq, self._newest_first))[::-1]

    def __len__(self) -> int:
        return len(self._newest_first)
